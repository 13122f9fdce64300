"""Advice on the next guess: the solver's answers, gathered into one result."""

import copy
from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.game.boards import Boards, dead_end, notes_on, rows_as_text, unsolved
from wordsieve.game.game import Position
from wordsieve.game.phrases import games_lost, percent
from wordsieve.solver import familiar
from wordsieve.solver.advice import Advice, Alternative, Board, Candidate, Price
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import NOTABLE_LOSS, RankedGuesses
from wordsieve.solver.corrections import Correction
from wordsieve.solver.estimates import estimate
from wordsieve.solver.kinds.base import Solver
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SHOWN, SolverOptions
from wordsieve.solver.results import about

_FAMILIAR_SHARE = 0.6
"""When keeping to familiar words, this share of the time goes to the advice, and the rest to finding
what that costs."""


def advise(boards: Boards, thinking: SolverOptions, listed: int | None = None) -> Advice:
    """Return the advice for a game's boards. `listed` is the most candidates to list."""
    budget = thinking.budget()
    boards = tuple(analysis_of(board).position for board in boards)
    game = boards[0].game
    advice = _describe(boards, listed)
    if dead_end(boards):
        return advice
    if not unsolved(boards):
        return replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)

    solver = solver_for(unsolved(boards), thinking)
    ranked = advised_guesses(solver, budget, SHOWN)
    if not ranked.scores:
        return replace(advice, notes=[*advice.notes, solver.why_no_guess()])
    is_restricted = solver.restricted().options.common
    if familiar.unwanted_words(boards, thinking) and not is_restricted:
        advice.notes.append("No familiar word fits, so any word may be advised.")
    advice.notes.extend(solver.warnings(ranked))

    best, claim = ranked.best, ranked.claim
    rival = solver.familiar_rival(ranked, budget)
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
        details=[_figures(ranked), *claim.explained(game.spelling.terms)],
        win_probability=best.win_probability,
        alternatives=[Alternative(**vars(other)) for other in ranked.scores[1:]],
        groups=solver.groups(best.guess),
        reason=solver.reason(ranked),
        familiar=Alternative(**vars(rival)) if rival else None,
        common=_price(solver, ranked, budget) if is_restricted else None,
    )


def advised_guesses(
    solver: Solver, budget: Budget, count: int, guarantee: bool = True
) -> RankedGuesses:
    """Return the guesses that advice names, found in the time that advice gives them."""
    share = _FAMILIAR_SHARE if solver.restricted().options.common else 1
    return solver.best_guesses(budget.part(share), count, guarantee)


def likely_slips(boards: Boards) -> list[Correction]:
    """Return corrections for colours that may have been mistyped, the likeliest first."""
    return solver_for(boards, SolverOptions()).corrections(boards)


def _figures(verdict: RankedGuesses) -> str:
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
    corrections = analysis_of(boards[0]).cached(
        ("corrections", boards), lambda: likely_slips(boards)
    )
    return Advice(
        **about(boards[0].game),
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
    return list(analysis_of(position).cached("candidates", likeliest))


def _price(solver: Solver, advised: RankedGuesses, budget: Budget) -> Price:
    """What the advice that keeps to familiar words gives away."""
    boards = solver.boards
    any_word = solver.with_options(replace(solver.options, common=False))
    free = any_word.best_guesses(budget.part(1 - _FAMILIAR_SHARE), 1, guarantee=False)
    ours, best = advised.best, free.best
    if (ours.win_probability is None) != (best.win_probability is None) and len(boards) == 1:
        ours, best = estimate(boards[0], ours.guess), estimate(boards[0], best.guess)
    is_exact = advised.claim.proved and free.claim.proved
    loss, risk = ours.gives_away(best)
    if ours.guess == best.guess and not is_exact:
        loss = 0.0  # the searches differ, and not the guesses
    if not is_exact or advised.claim.covered != free.claim.covered:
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
