"""The page's own routes, for practice, the cheat sheet, the journal and fresh history."""

import threading
from dataclasses import dataclass, field, replace
from datetime import date

from wordsieve.coach.practice import start_practice
from wordsieve.errors import InputError
from wordsieve.formats.chat import read_results
from wordsieve.formats.dates import find_date
from wordsieve.formats.game_table import is_list_of_games
from wordsieve.formats.pasted import Pasted, read_pasted
from wordsieve.formats.text import decode
from wordsieve.game.boards import is_over, rows_as_text
from wordsieve.journal.entry import ME, Entry, as_text
from wordsieve.journal.grouping import game_name
from wordsieve.journal.journal import (
    Journal,
    Saved,
    finished_game,
    import_games,
    record_of,
    save_game,
)
from wordsieve.journal.record import Record
from wordsieve.journal.removal import removal_of, removed_from
from wordsieve.options.resolve import Default, one_board, resolve
from wordsieve.solver.trees.cheat_sheet import Slice, next_slice
from wordsieve.variants.loading import uses_the_store
from wordsieve.variants.nyt import consent
from wordsieve.variants.nyt import history as store
from wordsieve.web.request import Request

_fetching = threading.Lock()


@dataclass(frozen=True)
class Refereed:
    clues: list[str]
    answers: list[str]
    """Empty until the game is over, or given up."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Exported:
    text: str
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Kept:
    summary: str
    undo: str
    """A journal of the games that were replaced, whose import puts them back; or else empty."""
    game: str | None
    """The name of the record that a single game has joined."""
    notes: list[str]


@dataclass(frozen=True)
class DayQuestion:
    """Nothing is saved until the player has said which puzzle the game was."""

    question: str
    day: date | None
    """The earlier puzzle that it may have been, if the history has one."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Removed:
    summary: str
    text: str
    """A journal of those games, whose import undoes it."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Freshness:
    automatic: bool
    offer: str = ""
    fetched: int = 0
    notes: list[str] = field(default_factory=list)


def freshen(request: Request) -> Freshness:
    """Note the player's choice, if this is one, and fetch `now` if they have agreed."""
    if "automatic" in request.own:
        consent.remember(automatic=request.own["automatic"])
    automatic, today = consent.remembered().automatic, min(request.today or date.max, date.today())
    missing = len(store.known().missing_days(today)) if uses_the_store(request.game()) else 0
    if automatic is None and missing > store.STALE_DAYS:
        return Freshness(False, consent.OFFER.format(days=missing))
    if not (automatic and missing and request.own.get("now") and _fetching.acquire(blocking=False)):
        return Freshness(bool(automatic))
    try:
        from wordsieve.variants.nyt import fetch  # a browser has no use for it

        notes = fetch.in_the_background(today)
    finally:
        _fetching.release()
    return Freshness(True, "", missing - len(store.known().missing_days(today)), notes)


def practice(request: Request) -> Refereed:
    """Nothing is kept, since the seed gives the same word every turn. No guess means giving up."""
    game = start_practice(request.given(), request.own.get("clues", ()))
    guess = request.own.get("guess")
    game = game.after(guess) if guess else game
    is_shown = not guess or is_over(game.boards)
    return Refereed(rows_as_text(game.boards), [*game.answers] if is_shown else [])


def cheats(request: Request) -> Slice:
    """After the first slice, `guess` is the first word, which must then stay the same."""
    start = one_board(*request.boards(given := request.given(most=1)))
    first, wanted = request.own.get("guess"), request.own.get("colours", ())
    return next_slice(start, given.solver_options((start,)), first, wanted)


def clues(request: Request) -> Pasted:
    """The rows in clues or share text. There are none if the text is rather for the journal."""
    text, start = decode(request.upload, "That"), request.given().start()
    if text.lstrip()[0] in "[{" or _is_a_log(text):
        return Pasted()
    try:
        return read_pasted(text, start)
    except InputError:
        if find_date(text) or is_list_of_games(text):
            return Pasted()
        raise


def _is_a_log(text: str) -> bool:
    """One share text is a game to enter. A chat, several results or a bare score are not."""
    results, _, is_chat, _ = read_results({"That": text})
    return is_chat or len(results) > 1 or any(not share.rows for _, share in results)


def record(request: Request) -> Record:
    """Games are rated for `seconds` at a time, so that the page can show its progress."""
    given = replace(request, options={}, ran_out=None).given()
    player, game = request.own.get("player"), request.own.get("game_name")
    return record_of(Journal(), player, game, given, request.seconds(1))


def add(request: Request) -> Kept | DayQuestion:
    """Save a game, or ask about its day. One `imported` whole, as a screenshot is, may be old."""
    own = request.own
    given = resolve("keep", replace(request, today=None).keywords())
    entry, day, notes = finished_game(
        given, own.get("clues", ()), own.get("answer"), own.get("player"), request.today
    )
    if own.get("undated"):
        entry = replace(entry, date=None)
    elif day.other:
        return DayQuestion(day.question, day.other)
    elif day.is_assumed and own.get("imported"):
        return DayQuestion("Which puzzle was this?", None)
    return _kept(save_game(Journal(), entry, notes + day.notes(will_ask=True)), game_name(entry))


def import_file(request: Request) -> Kept:
    """The page's settings choose the game of a table, and give way to any other file's games."""
    settings = request.with_defaults() | {"date": None}
    options = {name: Default(value) for name, value in settings.items() if value is not None}
    given, order = resolve("keep", options), request.own.get("order")
    return _kept(import_games(Journal(), request.upload, given, None, order))


def _kept(saved: Saved, game: str | None = None) -> Kept:
    return Kept(saved.summary, as_text(saved.replaced) if saved.replaced else "", game, saved.notes)


def export(_: Request) -> Exported:
    return Exported(Journal().export())


def remove(request: Request) -> Removed:
    """The one game with that label and those guesses; or else all the player's of `game_name`."""
    label, guesses = request.own.get("entry"), tuple(request.own.get("guesses", ()))

    def chosen(own: list[Entry]) -> list[Entry]:
        alike = [entry for entry in own if game_name(entry) == request.own.get("game_name")]
        if label:
            alike = [e for e in alike if (str(e), e.guesses) == (label, guesses)][-1:]
        if not alike:
            raise InputError("That game is no longer in the journal.")
        return alike

    gone = removed_from(Journal().path, request.own.get("player", ME), chosen)
    return Removed(removal_of(gone), as_text(gone))
