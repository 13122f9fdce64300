"""The next guess."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack, cast

from wordsieve.advice import plans, strategies
from wordsieve.advice.corrections import corrections_for
from wordsieve.advice.options import Options, Thinking, check_names, excluding, settings_from
from wordsieve.advice.plans import Verdict
from wordsieve.advice.results import Advice, Alternative, Board, Candidate, Group
from wordsieve.advice.settings import Settings, Strategy
from wordsieve.errors import InputError
from wordsieve.game import boards as several
from wordsieve.game.boards import Boards
from wordsieve.game.position import Position
from wordsieve.rules.spelling import counted

RUNNERS_UP = 4


def suggest(
    position: Position | Sequence[Position],
    strategy: Strategy = "optimal",
    seconds: float | None = 1,
    **options: Unpack[Thinking],
) -> Advice:
    """The guess to play next, with the runners-up. `seconds=None` lifts the time limit.

    For several boards give a position for each; a solved one needs no further rows.
    """
    check_names(options, Thinking.__optional_keys__)
    settings = settings_from(cast(Options, {**options, "strategy": strategy, "seconds": seconds}))
    boards = (position,) if isinstance(position, Position) else several.together(position)
    return advise(tuple(excluding(board, options) for board in boards), settings)


def advise(boards: Boards, settings: Settings) -> Advice:
    advice, unsolved = _describe(boards), tuple(board for board in boards if not board.solved)
    if several.dead_end(boards):
        return advice
    if not unsolved:
        return replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)
    position, count = unsolved[0], 1 + RUNNERS_UP
    verdict = (
        strategies.judge(position, settings, count)
        if len(boards) == 1
        else strategies.judge_several(unsolved, settings, count)
    )
    if not verdict.outlooks:
        raise InputError("There is no other word worth playing. Play one that you passed over.")
    (best, *others), game = verdict.outlooks, position.game
    if best.guess not in game:
        advice.notes.append(
            f"{game.spelling.capitals(best.guess)} is not in the word list.{game._near(best.guess)}"
        )
    if settings.strategy == "optimal" and (risk := _risk(position, verdict)):
        advice.notes.append(risk)
    groups = _groups(position, best.guess) if len(unsolved) == 1 else []
    return replace(
        advice,
        guess=best.guess,
        expected=best.expected,
        total=plans.total(position, best) if len(unsolved) == 1 else None,
        proved=verdict.proved,
        covered=verdict.covered,
        estimated=best.win_probability is None,
        guaranteed=best.guaranteed,
        win_probability=best.win_probability,
        alternatives=[Alternative(o.guess, o.expected, o.win_probability) for o in others],
        groups=groups,
        reason=_why_not_a_candidate(position, best.guess, groups) if groups else None,
    )


def _describe(boards: Boards) -> Advice:
    """All of the advice that needs no thinking."""
    described = {
        board: Board(
            len(board._candidates),
            [Candidate(*entry) for entry in board.probabilities().items()],
            board.solved,
        )
        for board in set(boards)  # at the start they are all alike, and their lists are long
    }
    each = [described[board] for board in boards]
    return Advice(
        clues=several.rows(boards),
        remaining=sum(board.remaining for board in each if not board.solved or len(each) == 1),
        candidates=each[0].candidates if len(each) == 1 else [],
        boards=each if len(each) > 1 else [],
        corrections=corrections_for(boards),
        notes=several.notes(boards),
    )


def _risk(position: Position, verdict: Verdict) -> str | None:
    """Says so when even the words searched may not all be found in time."""
    chance = verdict.outlooks[0].win_probability
    if not position.turns_left:
        return "No turns are left."
    if (
        chance is None
        or chance > verdict.covered - 1e-12
        or (chance > 0.999 * verdict.covered and not verdict.proved)
    ):
        return None
    turns = counted(position.game.turns, "turn")
    if verdict.proved:
        return f"A win within {turns} cannot be guaranteed. This guess has the best chance."
    return f"No way was found to guarantee a win within {turns}. Playing for the best chance found."


def _groups(position: Position, guess: str) -> list[Group]:
    chances = position.probabilities()
    groups = (
        Group(colours, len(words), sum(map(chances.__getitem__, words)))
        for colours, words in position._groups(guess).items()
    )
    return sorted(groups, key=lambda group: -group.probability)


def _why_not_a_candidate(position: Position, guess: str, groups: list[Group]) -> str | None:
    if guess in position._candidates or len(position._candidates) < 3:
        return None
    sizes = [group.count for group in groups]
    words = counted(sum(sizes), "word")
    effect = (
        f"its colours tell all {words} apart"
        if max(sizes) == 1
        else f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
    )
    return f"{position.game.spelling.capitals(guess)} cannot be the answer, but {effect}."
