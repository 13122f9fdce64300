"""This module builds the `Advice` for the next guess from the solver's results."""

import copy
from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.game.boards import (
    Boards,
    dead_end_message,
    guesses_made,
    notes_for_boards,
    rows_as_text,
    unsolved,
)
from wordsieve.game.game import Position
from wordsieve.game.phrases import describe_loss_rate, percent
from wordsieve.solver import familiar
from wordsieve.solver.advice import Advice, Alternative, Board, Candidate, FamiliarWordsCost
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import NOTABLE_LOSS, GuessScore, RankedGuesses
from wordsieve.solver.corrections import Correction
from wordsieve.solver.estimates import estimate
from wordsieve.solver.kinds.base import Solver
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import GUESSES_SHOWN, SolverOptions
from wordsieve.solver.results import game_fields_of

_FAMILIAR_ADVICE_SHARE = 0.6
"""When only familiar words may be played, this share of the time goes to the advice.

The rest goes to finding how much better an unrestricted guess would be.
"""


def advise(boards: Boards, options: SolverOptions, listed: int | None = None) -> Advice:
    """Return the advice for a game's boards. `listed` is the most candidates to list."""
    budget = options.budget()
    boards = tuple(analysis_of(board).position for board in boards)
    game = boards[0].game
    advice = _advice_without_guess(boards, listed)
    if dead_end_message(boards):
        return advice
    if not unsolved(boards):
        return replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)

    solver = solver_for(unsolved(boards), options)
    ranked = advised_guesses(solver, budget, GUESSES_SHOWN)
    if not ranked.scores:
        return replace(advice, notes=[*advice.notes, solver.why_no_guess()])
    is_restricted = solver.restrict_to_familiar().options.common
    if familiar.unwanted_words(boards, options) and not is_restricted:
        advice.notes.append("No familiar word fits, so any word may be advised.")
    advice.notes.extend(solver.warnings(ranked))

    best = ranked.best
    claim = ranked.claim
    alternative = solver.familiar_alternative(ranked, budget)
    return replace(
        advice,
        guess=best.guess,
        expected=best.expected,
        total=solver.total(ranked),
        estimated=best.win_probability is None,
        proved=claim.proved,
        covered=claim.covered,
        guaranteed=claim.guaranteed,
        claim=claim.words(game.spelling.terms),
        details=[_describe_score(ranked), *claim.explanation(game.spelling.terms)],
        win_probability=best.win_probability,
        alternatives=[Alternative(**vars(other)) for other in _runners_up(ranked, boards)],
        groups=solver.groups(best.guess),
        reason=solver.reason(ranked),
        familiar=Alternative(**vars(alternative)) if alternative else None,
        common=_cost_of_familiar_words(solver, ranked, budget) if is_restricted else None,
    )


def advised_guesses(
    solver: Solver, budget: Budget, count: int, guarantee: bool = True
) -> RankedGuesses:
    """Return the best `count` guesses, found with the same share of the budget as `advise` uses."""
    share = _FAMILIAR_ADVICE_SHARE if solver.restrict_to_familiar().options.common else 1
    return solver.best_guesses(budget.part(share), count, guarantee)


def _runners_up(ranked: RankedGuesses, boards: Boards) -> list[GuessScore]:
    """Return the other guesses worth offering: not yet played, and not a whole guess worse."""
    played = guesses_made(boards)
    return [
        other
        for other in ranked.scores[1:]
        if other.guess not in played and other.loss_and_risk_against(ranked.best)[0] < 1
    ]


def likely_corrections(boards: Boards) -> list[Correction]:
    """Return corrections for colours that may have been mistyped, the likeliest first."""
    return solver_for(boards, SolverOptions()).corrections(boards)


def _describe_score(ranked: RankedGuesses) -> str:
    """Return a sentence that gives the best guess's expected guesses and any chance of losing."""
    expected = ranked.best.expected
    chance = ranked.best.win_probability
    guesses = f"{'roughly ' if chance is None else ''}{expected:.2f} more guesses"
    text = f"Expect {guesses}, counting this one."
    if chance is None or chance in (0, 1):
        return text
    # Words left out of the search count as lost.
    at_least = "at least " if ranked.claim.covered < 1 and chance <= 0.999 else ""
    return f"{text} The chance of winning is {at_least}{percent(chance)}."


def _advice_without_guess(boards: Boards, listed: int | None) -> Advice:
    """Return the part of the advice that needs no search: clues, candidates, fixes and notes."""
    summaries = [
        Board(len(board.words_left), _candidates(board, listed), board.solved) for board in boards
    ]
    corrections = analysis_of(boards[0]).cached(
        ("corrections", boards), lambda: likely_corrections(boards)
    )
    return Advice(
        **game_fields_of(boards[0].game),
        clues=rows_as_text(boards),
        remaining=sum(
            board.remaining for board in summaries if not board.solved or len(summaries) == 1
        ),
        candidates=summaries[0].candidates if len(summaries) == 1 else [],
        boards=summaries if len(summaries) > 1 else [],
        past_answers=boards[0].game.past_answers_among(
            word for board in boards for word in board.words_left[:listed]
        ),
        corrections=copy.deepcopy(corrections),
        notes=notes_for_boards(boards),
    )


def _candidates(position: Position, listed: int | None) -> list[Candidate]:
    """Return the `listed` likeliest candidates, or all if it is None, with their probabilities."""

    def likeliest() -> list[Candidate]:
        return [Candidate(word, chance) for word, chance in position.probabilities(listed).items()]

    if listed is not None:
        return likeliest()
    return list(analysis_of(position).cached("candidates", likeliest))


def _cost_of_familiar_words(
    solver: Solver, advised: RankedGuesses, budget: Budget
) -> FamiliarWordsCost:
    """Return how much worse the advised familiar word is than the best word of any kind."""
    boards = solver.boards
    any_word = solver.with_options(replace(solver.options, common=False))
    unrestricted = any_word.best_guesses(
        budget.part(1 - _FAMILIAR_ADVICE_SHARE), 1, guarantee=False
    )
    restricted = advised.best
    best = unrestricted.best
    if (restricted.win_probability is None) != (best.win_probability is None) and len(boards) == 1:
        restricted = estimate(boards[0], restricted.guess)
        best = estimate(boards[0], best.guess)
    is_exact = advised.claim.proved and unrestricted.claim.proved
    loss, risk = restricted.loss_and_risk_against(best)
    if restricted.guess == best.guess and not is_exact:
        loss = 0.0  # the searches differ, and not the guesses
    if not is_exact or advised.claim.covered != unrestricted.claim.covered:
        risk = 0.0
    if loss >= NOTABLE_LOSS:
        cost = f"{loss:.2f} guesses" if is_exact else f"about {loss:.2f} guesses"
    else:
        cost = "nothing" if is_exact and not loss else "next to nothing"
    summary = f"Keeping to familiar words costs {cost} here"
    if risk:
        summary += f", but loses {describe_loss_rate(risk, more=True)}"
    if (risk or loss >= NOTABLE_LOSS) and best.guess != restricted.guess:
        summary += f", against {boards[0].game.spelling.capitals(best.guess)}"
    return FamiliarWordsCost(best=best.guess, loss=loss, risk=risk, summary=f"{summary}.")
