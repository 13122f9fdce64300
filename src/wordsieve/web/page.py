"""These handlers answer the routes that only the page uses, which are not part of the public API.

They cover practice, the cheat sheet, pasted text, the journal and fetching past answers.
"""

import threading
from dataclasses import dataclass, field, replace
from datetime import date

from wordsieve.coach.practice import start_practice
from wordsieve.errors import InputError
from wordsieve.formats.chat import read_posted_results
from wordsieve.formats.dates import find_date
from wordsieve.formats.game_table import is_list_of_games
from wordsieve.formats.journal_file import ME
from wordsieve.formats.pasted import PastedGame, read_pasted
from wordsieve.formats.text import decode
from wordsieve.game.boards import is_over, rows_as_text
from wordsieve.game.phrases import counted, wording
from wordsieve.journal.entry import Entry, entries_as_json, name_key
from wordsieve.journal.grouping import game_name
from wordsieve.journal.journal import (
    Journal,
    SaveOutcome,
    entry_for_finished_game,
    import_games,
    journal_statistics,
    save_game,
)
from wordsieve.journal.record import RECENT_GAMES, JournalStatistics
from wordsieve.journal.removal import describe_removal, remove_games
from wordsieve.options.resolve import Default, require_one_board, resolve
from wordsieve.solver.trees.cheat_sheet import PartialCheatSheet, advise_second_guesses
from wordsieve.variants.loading import uses_stored_history
from wordsieve.variants.nyt import consent, history
from wordsieve.web.request import Request

_UP_TO_DATE = "Past answers are up to date."
"""This is the status of fetching when no day is missing."""
_fetch_lock = threading.Lock()
"""This lock is held while past answers are fetched, so that only one fetch runs at a time."""


@dataclass(frozen=True)
class PracticeState:
    """This is the state of a practice game after the player has guessed or given up."""

    clues: list[str]
    answers: list[str]
    """This lists the hidden words once the game is over or given up, and is empty until then."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class JournalExport:
    """This reply holds the whole journal as JSON text, for the player to download."""

    text: str
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class SaveReply:
    """This reply tells the page what saving or importing games did to the journal."""

    summary: str
    undo: str
    """Importing this journal text restores the replaced games. It is empty if there were none."""
    game: str | None
    """This names the kind of game that a single game was saved under. It is None for an import."""
    notes: list[str]


@dataclass(frozen=True)
class DayQuestion:
    """This reply asks the player which day's puzzle a game was. The game has not been saved yet."""

    question: str
    day: date | None
    """This is the day of an earlier puzzle with the same answer, if the history has one."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class RemovalReply:
    """This reply tells the page which games were removed from the journal."""

    summary: str
    text: str
    """Importing this journal text restores the games that were removed."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class HistoryFetchStatus:
    """This reply says whether past answers are fetched automatically, and what a fetch found."""

    automatic: bool
    offer: str = ""
    """This question asks for permission to fetch past answers. It is empty if none is needed."""
    status: str = ""
    """This says, beside the switch in the settings, how fetching stands."""
    fetched: int = 0
    """This counts the past answers that the request fetched."""
    notes: list[str] = field(default_factory=list)


def update_history(request: Request) -> HistoryFetchStatus:
    """Record whether the player allows fetching past answers, and fetch the missing ones if asked.

    The field `automatic` gives or withdraws permission, and the field `now` asks for a fetch.
    """
    if "automatic" in request.inputs:
        consent.save_fetch_settings(automatic=request.inputs["automatic"])
    automatic = consent.load_fetch_settings().automatic
    today = min(request.today or date.max, date.today())
    if not uses_stored_history(request.game()):
        status = "Nothing is fetched now, because this game does not use stored past answers."
        return HistoryFetchStatus(bool(automatic), status=status)
    missing = len(history.known().missing_days(today))
    status = f"The answers of {counted(missing, 'day')} are missing." if missing else _UP_TO_DATE
    if automatic is None and missing > history.STALE_DAYS:
        return HistoryFetchStatus(False, consent.CONSENT_QUESTION.format(days=missing), status)
    if not (automatic and missing):
        return HistoryFetchStatus(bool(automatic), status=status)
    if not request.inputs.get("now") or not _fetch_lock.acquire(blocking=False):
        return HistoryFetchStatus(True, status=f"{status} Fetching them…")
    try:
        from wordsieve.variants.nyt import fetch  # the static site does not include this module

        notes = fetch.update_quietly(today)
    finally:
        _fetch_lock.release()
    still_missing = len(history.known().missing_days(today))
    status = notes[-1] if still_missing and notes else _UP_TO_DATE
    return HistoryFetchStatus(True, status=status, fetched=missing - still_missing, notes=notes)


def play_practice_turn(request: Request) -> PracticeState:
    """Colour the player's guess in a practice game, or reveal the answers if there is no guess.

    The server stores nothing between turns, because the seed gives the same hidden word each time.
    """
    game = start_practice(request.resolve_options(), request.inputs.get("clues", ()))
    guess = request.inputs.get("guess")
    if guess:
        game = game.after(guess)
    reveals_answers = not guess or is_over(game.boards)
    return PracticeState(rows_as_text(game.boards), [*game.answers] if reveals_answers else [])


def start_practice_game(request: Request) -> PracticeState:
    """Return the rows that a practice game starts with, such as the one that Fibble gives."""
    return PracticeState(rows_as_text(start_practice(request.resolve_options(), ()).boards), [])


def replies_of_adversary(request: Request) -> PracticeState:
    """Return the request's clues, followed by each of its `guesses` with the adversary's reply.

    Any guesses after a win are left out.
    """
    game = start_practice(request.resolve_options(), request.inputs.get("clues", ()))
    for guess in request.inputs.get("guesses", ()):
        if not is_over(game.boards):
            game = game.after(guess)
    return PracticeState(rows_as_text(game.boards), [])


def cheat_sheet_rows(request: Request) -> PartialCheatSheet:
    """Return the advised second guess after each requested colouring of the first guess.

    Every request but the first names the first word as `guess`, so that it cannot change midway.
    """
    resolved = request.resolve_options(max_seconds=1)
    start = require_one_board(*request.boards(resolved))
    first_guess = request.inputs.get("guess")
    colourings = request.inputs.get("colours", ())
    return advise_second_guesses(start, resolved.solver_options((start,)), first_guess, colourings)


def read_clue_text(request: Request) -> PastedGame:
    """Return the rows in uploaded clues or share text, or none if the text is for the journal."""
    text = decode(request.upload, "That")
    start = request.resolve_options().start()
    if text.lstrip()[0] in "[{" or _belongs_in_journal(text):
        return PastedGame()
    try:
        return read_pasted(text, start)
    except InputError:
        if find_date(text) or is_list_of_games(text):
            return PastedGame()
        raise


def _belongs_in_journal(text: str) -> bool:
    """Return whether text is a chat, several results or a bare score, and so not for the board."""
    results, _, is_chat, _ = read_posted_results({"That": text})
    return is_chat or len(results) > 1 or any(not share.rows for _, share in results)


def journal_record(request: Request) -> JournalStatistics:
    """Return the statistics of the saved games of one kind, such as Nerdle.

    Each request rates unrated games for `seconds` at most, so that the page can show progress.
    """
    resolved = replace(request, options={}, ran_out=None).resolve_options()
    player = request.inputs.get("player")
    game = request.inputs.get("game_name")
    return journal_statistics(
        Journal(),
        player,
        game,
        resolved,
        request.search_seconds(max_seconds=1),
        own_name=request.inputs.get("own_name"),
        listed=request.inputs.get("limit", RECENT_GAMES),
    )


def add_to_journal(request: Request) -> SaveReply | DayQuestion:
    """Save a finished game to the journal, or ask which day's puzzle it was if that is unclear.

    A game that was `imported` whole, as from a screenshot, is not assumed to be today's.
    """
    inputs = request.inputs
    resolved = resolve("keep", replace(request, today=None).library_options())
    entry, day, notes = entry_for_finished_game(
        resolved, inputs.get("clues", ()), inputs.get("answer"), inputs.get("player"), request.today
    )
    if inputs.get("undated"):
        entry = replace(entry, date=None)
    elif day.other:
        return DayQuestion(day.question, day.other)
    elif day.is_assumed and inputs.get("imported"):
        return DayQuestion(wording("which_puzzle"), None)
    saved = save_game(Journal(), entry, notes + day.notes(will_ask=True))
    return _save_reply(saved, game_name(entry))


def import_to_journal(request: Request) -> SaveReply:
    """Add the games in an uploaded file to the journal.

    The page's settings choose the kind of game for a table. Other files name their own kinds.
    """
    settings = request.merged_options() | {"date": None}
    options = {name: Default(value) for name, value in settings.items() if value is not None}
    resolved = resolve("keep", options)
    date_order = request.inputs.get("order")
    return _save_reply(import_games(Journal(), request.upload, resolved, None, date_order))


def _save_reply(saved: SaveOutcome, game: str | None = None) -> SaveReply:
    """Turn the result of saving games into the page's reply, with the text that undoes it."""
    undo = entries_as_json(saved.replaced) if saved.replaced else ""
    return SaveReply(summary=saved.summary, undo=undo, game=game, notes=saved.notes)


def export_journal(_: Request) -> JournalExport:
    return JournalExport(Journal().export())


def remove_from_journal(request: Request) -> RemovalReply:
    """Remove one of a player's saved games, or all their games of the kind `game_name`.

    The fields `entry` and `guesses` identify a single game, by its label and its words. The owner's
    games include those under `own_name`.
    """
    names = {name_key(request.inputs.get("player", ME))}
    if ME in names:
        names.add(name_key(request.inputs.get("own_name", ME)))
    label = request.inputs.get("entry")
    guesses = tuple(request.inputs.get("guesses", ()))
    kind = request.inputs.get("game_name")

    def select_entries(entries: list[Entry]) -> list[Entry]:
        matching = [e for e in entries if game_name(e) == kind and e.player_key in names]
        if label:
            matching = [e for e in matching if str(e) == label and e.guesses == guesses][-1:]
        if not matching:
            raise InputError("That game is no longer in the journal.")
        return matching

    removed = remove_games(Journal().path, None, select_entries)
    return RemovalReply(summary=describe_removal(removed), text=entries_as_json(removed))
