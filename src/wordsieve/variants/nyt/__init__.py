"""This package defines the New York Times game, in which any allowed guess may be the answer.

The `likelihood` module estimates each word's chance from the past answers.
"""

import datetime
from dataclasses import replace

from wordsieve.errors import WordsieveError
from wordsieve.game.constraints import MODES
from wordsieve.game.days import History, HistorySource
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, integer_weights
from wordsieve.variants.nyt import history
from wordsieve.variants.nyt.likelihood import likelihoods


def load_lists(options: GameOptions) -> Lists:
    """Return all the NYT's guesses as answers, weighted by their likelihood on the game's date."""
    known, notes = past_answers(options)
    day = options.date or datetime.date.today()
    weights = integer_weights(likelihoods(known, day))
    if not known:
        return Lists(weights, notes=notes, variant=WITHOUT_HISTORY)
    return Lists(weights, notes=notes, variant=NYT, past_answers=known.before(day).last_days())


def history_source(options: GameOptions) -> HistorySource:
    """Return the source of past answers that the options choose, or False for no history.

    Games of several boards have their own answers, so they use the NYT's only if asked to.
    """
    is_unspecified = options.history is None and options.date is None
    return False if is_unspecified and (options.boards or 1) > 1 else options.history


def past_answers(options: GameOptions) -> tuple[History | None, tuple[str, ...]]:
    """Return the history that the options choose, or None, and notes on what could not be read."""
    source = history_source(options)
    if source is False:
        return None, ()
    if source is not None and source is not True:
        own = history.as_history(source)
        return own, own.notes[:3]
    try:
        known = history.known()
        return known, known.notes
    except WordsieveError as error:
        return history.with_bundled(History()), (f"{error} Going on without your history.",)


NYT = Variant(
    name="nyt",
    label="NYT",
    about="today's New York Times game",
    lists=load_lists,
    order=1,
    applicable_options=("history", "date"),
    has_interchangeable_rows=True,
    is_daily=True,
    has_puzzles=True,
    has_estimated_weights=True,
    opening_book_modes=MODES,
)
WITHOUT_HISTORY = replace(
    NYT, name="nyt-no-history", label="NYT words", is_offered=False, has_puzzles=False
)
"""This variant has the NYT's words but ignores past answers, for other sites' copies of it."""
GAMES = [NYT, WITHOUT_HISTORY]
