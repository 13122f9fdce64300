"""The page's own routes, for practice, the cheat sheet, the journal and fresh history."""

import threading
from dataclasses import dataclass, field, replace
from datetime import date

from wordsieve import coach
from wordsieve.errors import InputError
from wordsieve.files.dates import find_date
from wordsieve.files.text import decode
from wordsieve.game.boards import is_over, rows_as_text
from wordsieve.history import consent, store
from wordsieve.journal.entry import ME, Entry, as_text
from wordsieve.journal.journal import Amendment, Journal, record_of
from wordsieve.journal.record import Record
from wordsieve.journal.removal import removal_of, removed_from
from wordsieve.loading import uses_the_store
from wordsieve.readers.chat import read_results
from wordsieve.readers.gametable import is_list_of_games
from wordsieve.readers.pasted import Pasted, read_pasted
from wordsieve.resolve import one_board
from wordsieve.tasks.cheatsheet import Slice, next_slice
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
        from wordsieve.history import fetch  # a browser has no use for it

        notes = fetch.in_the_background(today)
    finally:
        _fetching.release()
    return Freshness(True, "", missing - len(store.known().missing_days(today)), notes)


def practice(request: Request) -> Refereed:
    """Nothing is kept, since the seed gives the same word every turn. No guess means giving up."""
    game = coach.practice(request.given(), request.own.get("clues", ()))
    guess = request.own.get("guess")
    game = game.after(guess) if guess else game
    is_shown = not guess or is_over(game.boards)
    return Refereed(rows_as_text(game.boards), [*game.answers] if is_shown else [])


def cheats(request: Request) -> Slice:
    """After the first slice, `guess` is the first word, which must then stay the same."""
    start = one_board(*request.boards(given := request.given(most=1)))
    first, wanted = request.own.get("guess"), request.own.get("colours", ())
    return next_slice(start, given.thinking((start,)), first, wanted)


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
    results, _, is_chat = read_results({"That": text})
    return is_chat or len(results) > 1 or any(not share.rows for _, share in results)


def record(request: Request) -> Record:
    """Games are rated for `seconds` at a time, so that the page can show its progress."""
    given = replace(request, options={}, cut_short=None).given()
    return record_of(Journal(), request.own.get("player"), given, request.seconds(1))


def add(request: Request) -> Amendment:
    rows, answer = request.own.get("clues", ()), request.own.get("answer")
    return Journal().add(
        rows, answer=answer, player=request.own.get("player"), **request.with_defaults()
    )


def import_file(request: Request) -> Amendment:
    options = request.with_defaults()
    options.update(date=None, order=request.own.get("order"))
    return Journal().import_file(request.upload, **options)


def export(_: Request) -> Exported:
    return Exported(Journal().export())


def remove(request: Request) -> Removed:
    """The one game with that label and those guesses; or, with no label, all of the player's."""
    label, guesses = request.own.get("entry"), tuple(request.own.get("guesses", ()))

    def chosen(own: list[Entry]) -> list[Entry]:
        if not label:
            return own
        if not (alike := [e for e in own if (str(e), e.guesses) == (label, guesses)]):
            raise InputError("That game is no longer in the journal.")
        return alike[-1:]

    gone = removed_from(Journal().path, request.own.get("player", ME), chosen)
    return Removed(removal_of(gone), as_text(gone))
