"""This module rates guesses by comparing each with the best guess in the same position."""

from collections.abc import Sequence

from wordsieve.coach.rating import Rating, Ratings, describe_baseline, make_rating
from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.boards import is_over, notes_for_boards, require_a_candidate, rows_as_text
from wordsieve.game.clue import Clue
from wordsieve.game.colours import is_win
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import game_fields_of


def rate_typed_guesses(
    position: Position, typed: Sequence[str], options: SolverOptions, budget: Budget
) -> list[Rating]:
    """Return a rating for each typed guess, or raise an error if one cannot be played here."""
    return [make_rating(inputs) for inputs in _evaluate_guesses(position, typed, options, budget)]


def ratings_of(position: Position, typed: Sequence[str], options: SolverOptions) -> Ratings:
    """Return the ratings of typed guesses, with the position's details, as `rate` reports them."""
    evaluations = _evaluate_guesses(position, typed, options, options.budget())
    ratings = [make_rating(inputs) for inputs in evaluations]
    return Ratings(
        **game_fields_of(position.game),
        clues=rows_as_text((position,)),
        remaining=len(position.words_left),
        ratings=ratings,
        details=describe_baseline(evaluations),
        notes=[
            *notes_for_boards((position,)),
            *(note for rating in ratings for note in rating.notes),
        ],
    )


def _evaluate_guesses(
    position: Position, typed: Sequence[str], options: SolverOptions, budget: Budget
) -> list[RatingInputs]:
    """Check that each typed guess is legal, and return figures that compare it with the best."""
    position = analysis_of(position).position
    require_a_candidate(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is no guess to rate. Give fewer clues.")
    guesses = [legal_word(position, text) for text in typed]
    solver = solver_for((position,), options)
    evaluations = list[RatingInputs]()
    for guess in guesses:
        budget.report("rating", len(evaluations), len(guesses))
        evaluations.append(solver.compare_with_best(guess, budget))
    if len(evaluations) == 1 or all(inputs.claim.proved for inputs in evaluations):
        return evaluations
    # A later search may have found a better best guess. Ask again, with no more searching, so that
    # all the guesses are compared with the same one.
    return [solver.compare_with_best(guess, budget.for_cached_answers()) for guess in guesses]


def rate_any_word(position: Position, guess: str, options: SolverOptions, budget: Budget) -> Rating:
    """Rate a guess that has been played, even one that the game would refuse."""
    solver = solver_for((position.assuming_not_won(),), options)
    return make_rating(solver.compare_with_best(guess, budget), is_past=True)


def word_to_rate(position: Position, clue: Clue, answer: str | None) -> str:
    """Return the word that a row is rated as: its own, or the answer that it won by rearranging."""
    is_rearranged = is_win(clue.colours) and clue.word not in position.words_left
    return answer if answer and is_rearranged else clue.word
