"""How a guess measures up to the best one. The figures all come from the position's analysis."""

from collections.abc import Sequence

from wordsieve.coach.rating import Rating, Ratings, in_words, measure_of
from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.boards import is_over, notes_on, require_a_word, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import about


def rate_typed(
    position: Position, typed: Sequence[str], thinking: SolverOptions, budget: Budget
) -> list[Rating]:
    """Rate some typed guesses. Each must be one that could be played here."""
    return [in_words(inputs) for inputs in _worths(position, typed, thinking, budget)]


def ratings_of(position: Position, typed: Sequence[str], thinking: SolverOptions) -> Ratings:
    """Return the result of the `rate` command."""
    worths = _worths(position, typed, thinking, thinking.budget())
    ratings = [in_words(inputs) for inputs in worths]
    return Ratings(
        **about(position.game),
        clues=rows_as_text((position,)),
        remaining=len(position.words_left),
        ratings=ratings,
        details=measure_of(worths),
        notes=[*notes_on((position,)), *(note for rating in ratings for note in rating.notes)],
    )


def _worths(
    position: Position, typed: Sequence[str], thinking: SolverOptions, budget: Budget
) -> list[RatingInputs]:
    position = analysis_of(position).position
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is no guess to rate. Give fewer clues.")
    guesses = [legal_word(position, text) for text in typed]
    solver = solver_for((position,), thinking)
    worths = list[RatingInputs]()
    for guess in guesses:
        budget.report("rating", len(worths), len(guesses))
        worths.append(solver.worth(guess, budget))
    if len(worths) == 1 or all(worth.claim.proved for worth in worths):
        return worths
    # The later ones may have learnt more of the best guess, and one list must have one measure.
    return [solver.worth(guess, budget.for_recalling()) for guess in guesses]


def rate_any_word(
    position: Position, guess: str, thinking: SolverOptions, budget: Budget
) -> Rating:
    """Rate a guess that has been played, even one that the game would refuse."""
    return in_words(solver_for((position.going_on(),), thinking).worth(guess, budget))
