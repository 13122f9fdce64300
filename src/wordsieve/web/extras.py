"""This module adds to a reply what only the page needs, under the reply's `page` key."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from wordsieve.coach.rating import Ratings
from wordsieve.coach.review import Review
from wordsieve.errors import WordsieveError
from wordsieve.formats.dates import format_day_ranges
from wordsieve.game.clue import Clue
from wordsieve.game.notes import kind_of
from wordsieve.solver.filter import FilterResult, filter_boards
from wordsieve.variants.loading import day_of_game
from wordsieve.web.catalogue import GameInfo, describe_variant
from wordsieve.web.request import Request

_WORDS_LISTED_IN_REVIEW = 60
"""Each turn of a review lists at most this many of the words that it left."""


def extras_for_page(request: Request, result: object) -> dict[str, object]:
    """Return the extra data that the page needs with a result."""
    if isinstance(result, GameInfo):
        game = request.game()
        return {
            "variant": describe_variant(game.variant, game.spelling.terms),
            "offensive": sorted(game.spelling.offensive.intersection(game.guesses)),
        }
    extras: dict[str, object] = {
        "unfinished": bool(request.ran_out and request.ran_out.is_set()),
        "unknown_days": format_day_ranges(sorted(request.unknown_days)),
    }
    if isinstance(result, FilterResult):
        lies = request.boards()[0].certain_lies()
        extras["lies"] = [{"row": row + 1, "place": place + 1} for row, place in lies]
        extras["similar"] = similar_words(request, (row.rpartition("=")[0] for row in result.clues))
    if isinstance(result, Ratings):
        extras["warns"] = kind_of(result.ratings[0].reasons[0]) == "trap"
    if isinstance(result, Review):
        extras["earlier_day"] = _earlier_puzzle(request, result)
        extras["words_left"] = _words_left_by_turn(request, result)
    return extras


def similar_words(request: Request, words: Iterable[str]) -> dict[str, list[str]]:
    """Return the listed words that the player may have meant by each word that the game refuses."""
    with suppress(WordsieveError):  # the request may have been refused for its game
        game = request.game()
        return {word: game.similar_words(word) for word in words if not game.accepts(word)}
    return {}


def _earlier_puzzle(request: Request, review: Review) -> dict[str, object] | None:
    """Return the day of an earlier puzzle that a reviewed game may have been, and what to ask."""
    day = day_of_game(replace(request, today=None).game(), review.answer or "", request.today)
    return {"day": day.other, "question": day.question} if day.other else None


def _words_left_by_turn(request: Request, review: Review) -> list[FilterResult]:
    """Return the likeliest words that fitted after each turn of a reviewed game, on its own day."""
    start = replace(request, today=review.date or request.today).resolve_options().start()
    clues = tuple(Clue(turn.guess, turn.colours) for turn in review.turns)
    return [
        filter_boards((replace(start, clues=clues[: row + 1]),), _WORDS_LISTED_IN_REVIEW)
        for row in range(len(clues))
    ]
