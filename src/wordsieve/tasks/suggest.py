"""The next guess."""

from collections.abc import Iterator
from dataclasses import replace

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, dead_end, notes_on, rows_as_text, unsolved
from wordsieve.game.game import accepts, not_listed
from wordsieve.game.play import adversary
from wordsieve.game.position import Position, chances, weights_left, words_left
from wordsieve.phrases import counted, one_more_loss
from wordsieve.strategy import common, strategies
from wordsieve.strategy.optimal import OPTIMAL
from wordsieve.strategy.outlook import SHOWN, Verdict, estimate, given_away, weighed_groups
from wordsieve.strategy.promises import Promise, promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.advice import Advice, Alternative, Board, Candidate, Group, Price
from wordsieve.tasks.corrections import corrections_for
from wordsieve.tasks.rating import NOTABLE_LOSS

_OWN_SHARE = 0.6
"""Of the time, when keeping to familiar words. The rest goes to finding what that costs."""


def advise(boards: Boards, thinking: Thinking, listed: int | None = None) -> Advice:
    """`listed` is the most candidates to list."""
    advice, left = _describe(boards, listed), unsolved(boards)
    if dead_end(boards):
        return advice
    if not left:
        return replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)
    position, is_kept = left[0], bool(common.restricted(left, thinking)[1].unfamiliar)
    verdict = strategies.judge(left, thinking.part(_OWN_SHARE if is_kept else 1), SHOWN)
    if not verdict.outlooks and position.game.target and not thinking.avoid:
        return replace(
            advice, notes=[*advice.notes, "The target has been lost: no win ends on it."]
        )
    if not verdict.outlooks:
        raise InputError("There is no other word worth playing. Play one that you passed over.")
    (best, *others), promised = verdict.outlooks, promise(left, verdict)
    if not accepts(position.game, best.guess):
        advice.notes.append(not_listed(position.game, best.guess))
    if thinking.unfamiliar and not is_kept:
        advice.notes.append("No familiar word fits, so any word may be advised.")
    if not position.turns_left:
        advice.notes.append("No turns are left.")
    elif position.game.target and not verdict.line and best.win_probability == 0:
        advice.notes.append("Playing on like this loses the target.")
    elif thinking.strategy is OPTIMAL and best.win_probability is not None:
        advice.notes.extend(_risk(position, best.win_probability, promised))
    outcomes = _groups(position, best.guess) if len(left) == 1 else []
    reason = _why_not_a_candidate(position, best.guess, outcomes) if outcomes else None
    if position.game.adversary:
        advice.notes.extend(_strange_replies(position))
        reply = adversary(position, best.guess)
        outcomes = [replace(group, probability=1.0) for group in outcomes if group.colours == reply]
        line = ", ".join(map(position.game.spelling.capitals, verdict.line))
        reason = f"The whole win: {line}." if verdict.line[1:] else None
    return replace(
        advice,
        **vars(best),
        **vars(promised),
        estimated=best.win_probability is None,
        alternatives=[Alternative(**vars(other)) for other in others],
        groups=outcomes,
        reason=reason,
        common=_price(left, verdict, thinking) if is_kept else None,
    )


def _strange_replies(position: Position) -> Iterator[str]:
    for row, clue in enumerate(position.clues):
        usual = adversary(replace(position, clues=position.clues[:row]), clue.word)
        if usual != clue.colours:
            yield f"Absurdle would answer row {row + 1} with {usual}, so it may differ again."


def _price(boards: Boards, kept: Verdict, thinking: Thinking) -> Price:
    unbound = replace(thinking.part(1 - _OWN_SHARE), unfamiliar=frozenset())
    free = strategies.judge(boards, unbound, 1)
    ours, best = kept.outlooks[0], free.outlooks[0]
    if (ours.win_probability is None) != (best.win_probability is None) and len(boards) == 1:
        ours, best = (estimate(boards[0], outlook.guess) for outlook in (ours, best))
    exact, (loss, risk) = kept.complete and free.complete, given_away(ours, best)
    loss *= exact or ours.guess != best.guess
    risk *= exact and kept.covered == free.covered
    cost = f"{'about ' * (not exact)}{loss:.2f} guesses"
    if loss < NOTABLE_LOSS:
        cost = "nothing" if exact and not loss else "next to nothing"
    summary = f"Keeping to familiar words costs {cost} here"
    if risk:
        summary += f", but loses {one_more_loss(risk)}"
    if (risk or loss >= NOTABLE_LOSS) and best.guess != ours.guess:
        summary += f", against {boards[0].game.spelling.capitals(best.guess)}"
    return Price(best.guess, loss, risk, f"{summary}.")


def _describe(boards: Boards, listed: int | None) -> Advice:
    """All of the advice that needs no thinking."""
    described = {
        board: Board(
            len(words_left(board)),
            [Candidate(*entry) for entry in chances(board, listed).items()],
            board.solved,
        )
        for board in set(boards)  # at the start they are all alike, and their lists are long
    }
    each = [described[board] for board in boards]
    return Advice(
        clues=rows_as_text(boards),
        remaining=sum(board.remaining for board in each if not board.solved or len(each) == 1),
        candidates=each[0].candidates if len(each) == 1 else [],
        boards=each if len(each) > 1 else [],
        corrections=corrections_for(boards),
        notes=notes_on(boards),
    )


def _risk(position: Position, chance: float, promised: Promise) -> list[str]:
    """Says so when even the words searched may not all be found in time."""
    if chance > (promised.covered - 1e-12 if promised.proved else 0.999 * promised.covered):
        return []
    turns = counted(position.game.turns, "turn")
    if position.game.adversary:
        found = "There is no win" if promised.proved else "No win was found"
        return [f"{found} within {turns}, so this is the way to a later one."]
    if promised.proved:
        return [f"A win within {turns} cannot be guaranteed. The advice has the best chance."]
    return [
        f"No way was found to guarantee a win within {turns}. Playing for the best chance found."
    ]


def _groups(position: Position, guess: str) -> list[Group]:
    total = sum(weights_left(position))
    outcomes = (
        Group(colours, len(weights), sum(weights) / total)
        for colours, weights in weighed_groups(position, guess).items()
    )
    return sorted(outcomes, key=lambda group: -group.probability)


def _why_not_a_candidate(position: Position, guess: str, outcomes: list[Group]) -> str | None:
    if guess in words_left(position) or len(words_left(position)) < 3:
        return None
    sizes = [group.count for group in outcomes]
    words = counted(sum(sizes), position.game.spelling.noun)
    effect = (
        f"its colours tell all {words} apart"
        if max(sizes) == 1
        else f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
    )
    return f"{position.game.spelling.capitals(guess)} cannot be the answer, but {effect}."
