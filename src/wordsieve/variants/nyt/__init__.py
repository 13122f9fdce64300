"""Today's New York Times game. Any guess may be the answer, as likely as `history/` says."""

import datetime
from dataclasses import replace

from wordsieve.errors import WordsieveError
from wordsieve.game.constraints import MODES
from wordsieve.game.days import History, HistorySource
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, whole_weights
from wordsieve.variants.nyt import history as store
from wordsieve.variants.nyt.likelihood import likelihoods


def lists(spec: GameOptions) -> Lists:
    known, notes = past_answers(spec)
    weights = whole_weights(likelihoods(known, spec.date or datetime.date.today()))
    return Lists(weights, notes=notes, variant=NYT if known else WITHOUT_HISTORY)


def history_of(spec: GameOptions) -> HistorySource:
    """Games of several boards have their own answers, so the NYT's count only if asked for."""
    is_unsaid = spec.history is None and spec.date is None
    return False if is_unsaid and (spec.boards or 1) > 1 else spec.history


def past_answers(spec: GameOptions) -> tuple[History | None, tuple[str, ...]]:
    """The history that the options name, if any, and notes on what could not be read."""
    source = history_of(spec)
    if source is False:
        return None, ()
    if source is not None and source is not True:
        own = store.as_history(source)
        return own, own.notes[:3]
    try:
        known = store.known()
        return known, known.notes
    except WordsieveError as error:
        return store.with_bundled(History()), (f"{error} Going on without your history.",)


NYT = Variant(
    name="nyt",
    label="NYT",
    about="today's New York Times game",
    lists=lists,
    order=1,
    heeds=("history", "date"),
    shares_rows=True,
    is_daily=True,
    has_puzzles=True,
    has_estimated_weights=True,
    in_book=MODES,
)
WITHOUT_HISTORY = replace(
    NYT, name="nyt-no-history", label="NYT words", is_offered=False, has_puzzles=False
)
GAMES = [NYT, WITHOUT_HISTORY]
