"""The next guess."""

import copy
from collections.abc import Iterator
from dataclasses import replace

from wordsieve.coach.rating import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.formats.results import with_aside
from wordsieve.game.boards import Boards, dead_end, notes_on, rows_as_text, unsolved
from wordsieve.game.colours import as_squares
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, games_lost, percent
from wordsieve.solver import common, opening, strategies
from wordsieve.solver.advice import Advice, Alternative, Board, Candidate, Group, Price
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import Claim, Verdict
from wordsieve.solver.corrections import corrections_for
from wordsieve.solver.coverage import size_searched, total_of
from wordsieve.solver.estimates import estimate, weighed_groups
from wordsieve.solver.optimal import OPTIMAL
from wordsieve.solver.options import SHOWN, Thinking
from wordsieve.variants.familiar import unfamiliar_words
from wordsieve.variants.offensive import crude_words

_NEARLY, _FAMILIAR_SECONDS = 0.05, 0.06
"""A familiar word is named if it costs so few guesses more, and is found in so long."""
_OWN_SHARE = 0.6
"""Of the time, when keeping to familiar words. The rest goes to finding what that costs."""


def advise(boards: Boards, thinking: Thinking, listed: int | None = None) -> Advice:
    """`listed` is the most candidates to list."""
    budget = thinking.budget()
    boards = tuple(analysis_of(board).position for board in boards)
    advice, left, spelling = _describe(boards, listed), unsolved(boards), boards[0].game.spelling
    if dead_end(boards):
        return with_aside(advice, spelling)
    if not left:
        won = replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)
        return with_aside(won, spelling)
    position, is_restricted = left[0], _is_restricted(left, thinking)
    verdict = verdict_for(left, thinking, budget, SHOWN)
    if not verdict.outlooks and position.game.target and not thinking.avoid:
        advice.notes.append("The target has been lost: no win ends on it.")
        return with_aside(advice, spelling)
    if not verdict.outlooks:
        raise InputError("There is no other word worth playing. Play one that you passed over.")
    if thinking.unfamiliar and not is_restricted:
        advice.notes.append("No familiar word fits, so any word may be advised.")
    advice.notes.extend(_warnings(position, verdict, thinking))
    best, claim = verdict.best, verdict.claim
    groups = _groups(position, best.guess) if len(left) == 1 else []
    advice = replace(
        advice,
        guess=best.guess,
        expected=best.expected,
        total=total_of(position, verdict) if len(left) == 1 else None,
        estimated=best.win_probability is None,
        proved=claim.proved,
        covered=claim.covered,
        guaranteed=claim.guaranteed,
        claim=claim.words(spelling.terms),
        win_probability=best.win_probability,
        alternatives=[Alternative(**vars(other)) for other in verdict.outlooks[1:]],
        groups=groups,
        reason=_reason(position, verdict, groups),
        familiar=_familiar(position, verdict, thinking, budget) if len(left) == 1 else None,
        common=_price(left, verdict, thinking, budget) if is_restricted else None,
    )
    return with_aside(
        advice, spelling, claim, [_figures(verdict), *claim.explained(spelling.terms)]
    )


def verdict_for(
    boards: Boards, thinking: Thinking, budget: Budget, count: int, guarantee: bool = True
) -> Verdict:
    """What the advice for some open boards rests on."""
    share = _OWN_SHARE if _is_restricted(boards, thinking) else 1
    return strategies.judge(boards, thinking, budget.part(share), count, guarantee)


def _is_restricted(boards: Boards, thinking: Thinking) -> bool:
    return bool(common.restricted(boards, thinking)[1].unfamiliar)


def _figures(verdict: Verdict) -> str:
    expected, chance = verdict.best.expected, verdict.best.win_probability
    if chance is None:
        return f"Expect roughly {expected:.2f} more guesses."
    if chance in (0, 1):
        return f"Expect {expected:.2f} more guesses."
    # Words left out of the search count as lost.
    at_least = "at least " if verdict.claim.covered < 1 and chance <= 0.999 else ""
    return f"Expect {expected:.2f} more guesses, with {at_least}{percent(chance)} to win."


def _describe(boards: Boards, listed: int | None) -> Advice:
    """All of the advice that needs no thinking."""
    each = [Board(len(b.words_left), _candidates(b, listed), b.solved) for b in boards]
    corrections = analysis_of(boards[0]).recall(
        ("corrections", boards), lambda: corrections_for(boards)
    )
    return Advice(
        clues=rows_as_text(boards),
        remaining=sum(board.remaining for board in each if not board.solved or len(each) == 1),
        candidates=each[0].candidates if len(each) == 1 else [],
        boards=each if len(each) > 1 else [],
        corrections=copy.deepcopy(corrections),
        notes=notes_on(boards),
    )


def _candidates(position: Position, listed: int | None) -> list[Candidate]:
    def likeliest() -> list[Candidate]:
        return [Candidate(word, chance) for word, chance in position.probabilities(listed).items()]

    if listed is not None:
        return likeliest()
    return list(analysis_of(position).recall("candidates", likeliest))


def _warnings(position: Position, verdict: Verdict, thinking: Thinking) -> Iterator[str]:
    game, best = position.game, verdict.best
    if not game.accepts(best.guess):
        yield game.not_listed_message(best.guess)
    if best.guess in position.doubtful_guesses:
        yield (
            f"{game.mode.capitalize()} mode may refuse {game.spelling.capitals(best.guess)}, "
            "depending on the colour of a ? tile. Give that colour if you can."
        )
    if not position.turns_left:
        yield "No turns are left."
    elif game.target and not verdict.line and best.win_probability == 0:
        yield "Playing on like this loses the target."
    elif thinking.strategy is OPTIMAL and (risk := _risk(position, verdict.claim)):
        yield risk
    if not game.adversary:
        return
    for row, clue in enumerate(position.clues):
        usual = replace(position, clues=position.clues[:row]).adversarys_reply(clue.word)
        if not game.rule.fits(clue.colours, usual):
            title, reply = game.variant.title, as_squares(usual, game.spelling.terms)
            yield f"{title} would answer row {row + 1} with {reply}, so it may differ again."


def _risk(position: Position, claim: Claim) -> str | None:
    """Says so when even the words searched may not all be found in time."""
    if not claim.lost or (claim.lost < NOTABLE_RISK * claim.weight and not claim.proved):
        return None
    turns = counted(position.game.turns, "turn")
    if position.game.adversary:
        found = "There is no win" if claim.proved else "No win was found"
        return f"{found} within {turns}, so this is the way to a later one."
    return claim.no_sure_win(position.game.spelling.terms, position.game.turns)


def _groups(position: Position, guess: str) -> list[Group]:
    def likeliest_first() -> list[Group]:
        weighed = weighed_groups(position, guess)
        total = sum(map(sum, weighed.values()))
        groups = [
            Group(colours, len(weights), sum(weights) / total)
            for colours, weights in weighed.items()
        ]
        return sorted(groups, key=lambda group: -group.probability)

    groups = list(analysis_of(position).recall(("groups", guess), likeliest_first))
    if position.game.adversary:
        reply = position.adversarys_reply(guess)
        return [replace(group, probability=1.0) for group in groups if group.colours == reply]
    return groups


def _reason(position: Position, verdict: Verdict, groups: list[Group]) -> str | None:
    """Why the guess is worth playing, if it cannot win at once."""
    spelling, guess = position.game.spelling, verdict.best.guess
    if position.game.adversary:
        line = ", ".join(map(spelling.capitals, verdict.line))
        return f"The whole win: {line}." if len(verdict.line) > 1 else None
    if not groups or guess in position.words_left or len(position.words_left) < 3:
        return None
    sizes = [group.count for group in groups]
    words = counted(len(position.words_left), spelling.terms.word)
    if position.game.rule.lies and max(sizes) > 1:
        effect = f"even with a lie it leaves at most {max(sizes):,} of the {words}"
    elif max(sizes) == 1:
        effect = f"its colours tell all {words} apart"
    else:
        effect = (
            f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
        )
    return f"{spelling.capitals(guess)} cannot be the answer, but {effect}."


def _familiar(
    position: Position, verdict: Verdict, thinking: Thinking, budget: Budget
) -> Alternative | None:
    best, claim = verdict.best, verdict.claim
    is_a_choice = claim.source in ("search", "book") and len(position.words_left) > 2
    if not is_a_choice or claim.lost is None or claim.familiar_only or position.game.adversary:
        return None
    obscure = unfamiliar_words(position.game)
    if best.guess not in obscure:
        return None
    unwanted = obscure | thinking.avoid | crude_words(position.game.spelling)
    unwanted |= position.doubtful_guesses
    rival = next((other for other in verdict.outlooks if other.guess not in unwanted), None)
    if not rival and claim.source == "book":
        listed = opening.from_book(position, replace(thinking, avoid=unwanted))
        rival = listed.best if listed else None
    elif not rival and not claim.lost:
        seconds = None if thinking.seconds is None else min(budget.seconds, _FAMILIAR_SECONDS)
        size, analysis = size_searched(position, claim), analysis_of(position, thinking.avoid)
        rival = analysis.nearly_as_good(budget.briefly(seconds), size, best, unwanted, _NEARLY)
    if not rival:
        return None
    loss, risk = rival.gives_away(best)
    return Alternative(**vars(rival)) if loss <= _NEARLY and not risk else None


def _price(boards: Boards, familiar: Verdict, thinking: Thinking, budget: Budget) -> Price:
    """What the advice that keeps to familiar words gives away."""
    any_word = replace(thinking, unfamiliar=frozenset())
    free = strategies.judge(boards, any_word, budget.part(1 - _OWN_SHARE), 1, guarantee=False)
    ours, best = familiar.best, free.best
    if (ours.win_probability is None) != (best.win_probability is None) and len(boards) == 1:
        ours, best = estimate(boards[0], ours.guess), estimate(boards[0], best.guess)
    is_exact = familiar.claim.proved and free.claim.proved
    loss, risk = ours.gives_away(best)
    if ours.guess == best.guess and not is_exact:
        loss = 0.0  # the searches differ, and not the guesses
    if not is_exact or familiar.claim.covered != free.claim.covered:
        risk = 0.0
    if loss >= NOTABLE_LOSS:
        cost = f"{loss:.2f} guesses" if is_exact else f"about {loss:.2f} guesses"
    else:
        cost = "nothing" if is_exact and not loss else "next to nothing"
    summary = f"Keeping to familiar words costs {cost} here"
    if risk:
        summary += f", but loses {games_lost(risk, more=True)}"
    if (risk or loss >= NOTABLE_LOSS) and best.guess != ours.guess:
        summary += f", against {boards[0].game.spelling.capitals(best.guess)}"
    return Price(best.guess, loss, risk, f"{summary}.")
