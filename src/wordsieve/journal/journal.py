"""The public `Journal`."""

import datetime
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Unpack

from wordsieve import limits, notices
from wordsieve.errors import InputError, check_choice, check_path, quoted
from wordsieve.files.archive import texts_in
from wordsieve.files.dates import ORDERS, DayOrder, find_date
from wordsieve.files.text import PathLike
from wordsieve.game.game import variant_of
from wordsieve.game.position import Position
from wordsieve.history import store as history
from wordsieve.journal import answers, imports, marking, store
from wordsieve.journal.entry import ME, PRACTICE, Entry, player_name
from wordsieve.journal.record import Record, find_player, players
from wordsieve.journal.removal import bin_of, removal_of, removed_from
from wordsieve.loading import day_of_answer, days_of_answers, make_game
from wordsieve.options import Keywords
from wordsieve.phrases import counted
from wordsieve.resolve import AnyGame, Given, by_keywords, listed_words, one_board, resolve
from wordsieve.result import Result
from wordsieve.rules.clue import Clue
from wordsieve.rules.spelling import PLAIN, capitals
from wordsieve.strategy.thinking import Thinking
from wordsieve.words.lists import GameSpec


@dataclass(frozen=True)
class Amendment(Result):
    """What was done to the journal."""

    games: int
    """How many were added, or removed."""
    summary: str
    notes: list[str]


class Journal:
    """The games that you and your friends have played, kept in one file: by default, your own."""

    def __init__(self, path: PathLike | None = None) -> None:
        if path is not None:
            check_path("path", path)
        self.path = history.journal_path() if path is None else Path(path)

    def add(
        self,
        rows: Iterable[Clue | str],
        /,
        game: AnyGame = None,
        *,
        answer: str | None = None,
        player: str | None = None,
        **options: Unpack[Keywords],
    ) -> Amendment:
        """Keep a finished game, given as in `review`. An NYT game's answer joins the history."""
        given = by_keywords("keep", game, options)
        start, day = one_board(given.start(heeded=["date"])), given.values.get("date")
        entry, notes = imports.played(start, listed_words(rows, "rows"), answer, day)
        if (
            not day
            and entry.variant.has_puzzles
            and (day := day_of_answer(start.game, entry.answer))
        ):
            notes.append(
                f"The history dates {capitals(entry.answer)} {day}. `date` sets another day."
            )
        entry = replace(entry, date=day or datetime.date.today(), player=player_name(player or ME))
        (entry,) = _marked_now([entry], start, given)
        if store.merge(store.read(self.path), [entry]):
            entry = replace(entry, gives_answer=True)
        if not (added := self._added([entry], notes)):
            return Amendment(0, f"That game is kept already: {entry}.", notes)
        is_counted = added[0].gives_answer or added[0].in_history
        also = " Its answer is now in the history." if is_counted else ""
        return Amendment(1, f"Kept {entry}.{also}", notes)

    def _added(
        self, new: list[Entry], notes: list[str], keys: dict[str, Any] | None = None
    ) -> list[Entry]:
        with store.changing(self.path, keys) as entries:
            added = store.merge(entries, answers.counted_in(new, self.path, notes))
        if not answers.is_read_by_the_history(self.path):
            answers.copy_to_history(added, notes)
        return added

    def import_file(
        self,
        source: PathLike | bytes,
        /,
        game: AnyGame = None,
        *,
        player: str | None = None,
        order: DayOrder | None = None,
        **options: Unpack[Keywords],
    ) -> Amendment:
        """Add share text, a chat, a table of games or an exported journal: a file, or its bytes.

        `player` says whose a table's games are, or picks one person from a file that names them.
        """
        if not isinstance(source, bytes):
            check_path("source", source)
        if order is not None:
            check_choice("order", order, ORDERS)
        given = by_keywords("keep", game, options).without(["date"], "each game has its own day")
        name = "That file" if isinstance(source, bytes) else str(source)
        start = cache(lambda: one_board(given.start()))  # only a table needs a game
        notes: list[str] = []
        with notices.collecting(notes):
            texts = texts_in(source, name, limits.JOURNAL_BYTES)
            new, own_keys, is_table = imports.from_file(texts, name, start, order)
        if player and {entry.player for entry in new} == {ME}:
            new = [replace(entry, player=player_name(player)) for entry in new]
        elif player:
            chosen = find_player(new, player, name)
            new = [entry for entry in new if entry.player == chosen]
        if is_table:
            unknown = store.merge(store.read(self.path), new)
            marked = dict(zip(unknown, _marked_now(unknown, start(), given), strict=True))
            new = [marked.get(entry, entry) for entry in new]
        else:
            given.without(
                given.values.keys() - {"history"}, "each game in that file has its own rules"
            )
            if order:
                notices.unused("order", "that file's dates are not in doubt")
        new = _dated(new, given.values.get("history"), notes)
        added = self._added(new, notes, own_keys)
        if count := sum(entry.gives_answer or entry.in_history for entry in added):
            notes.append(f"The history now has the answer of {counted(count, 'game')}.")
        return Amendment(len(added), _understood(new, len(added)), notes)

    def remove(self, *games: str | datetime.date, player: str | None = None) -> Amendment:
        """Remove one player's games, each named by its answer or its day. With none named, all."""
        if not (games or player):
            raise InputError("Say what to remove: an answer, a day, or a whole `player`.")

        def named(own: list[Entry]) -> list[Entry]:
            found = []
            for game in map(str, games):
                if not (matches := _named(own, game)):
                    raise InputError(
                        f"No game of {own[0].player} matches {quoted(game)}. Nothing was removed."
                    )
                found += matches
            return found if games else own

        gone = removed_from(self.path, player or ME, named)
        return Amendment(len(gone), removal_of(gone), [f"To undo this, import {bin_of(self.path)}"])

    def export(self) -> str:
        """The whole journal, as `import_file` takes it."""
        return store.exported(self.path)

    def record(self, player: str | None = None, **options: Unpack[Keywords]) -> Record:
        """What the games show. Those not yet rated are searched first, and their ratings kept."""
        return record_of(self, player, by_keywords("journal", None, options))


def record_of(journal: Journal, player: str | None, given: Given, most: float = math.inf) -> Record:
    """At `most` so many seconds go to rating games."""
    entries, notes = store.read(journal.path), []
    name = find_player(entries, player) if player else None
    if due := [entry for entry in entries if entry.is_due and name in (None, entry.player)]:
        source = given.values.get("history")

        def start_of(entry: Entry) -> Position:
            return resolve("game", options_of(entry, source)).start(["date"])

        if most:
            done, thinking = dict[Entry, Entry](), _thinking(given)
            notes = marking.mark_those_due(journal.path, due, start_of, thinking, done, most)
            entries = marking.with_marks(store.read(journal.path), done)
    unrated = sum(entry.is_due and name in (None, entry.player) for entry in entries)
    return Record(players(entries, name), unrated, notes)


def options_of(entry: Entry, source: history.HistorySource = None) -> dict[str, Any]:
    """Those that make its game again."""
    options = entry.options()
    if entry.puzzle:
        options["history"] = source
    if "length" in options and not entry.variant.needs:  # five letters would not name it
        options["game"] = make_game(GameSpec(entry.game, options["length"]))
    return options


def games_of(journal: Journal, player: str | None) -> list[Entry]:
    """One player's or everyone's, the earliest first."""
    entries = store.read(journal.path)
    name = find_player(entries, player) if player else None
    own = (entry for entry in entries if name in (None, entry.player))
    return sorted(own, key=lambda entry: entry.date or datetime.date.min)


def kept_game(journal: Journal, text: str) -> Entry:
    """The owner's game with that day or answer, to review: the latest, if there are several."""
    own = [entry for entry in games_of(journal, None) if entry.player in (ME, PRACTICE)]
    if not (found := _named(own, text)):
        raise InputError(f"No kept game matches {quoted(text)}. See them with: journal list")
    if not (whole := [entry for entry in found if entry.guesses]):
        raise InputError(f"{found[-1]} was kept without its words. Give them, to review it.")
    entry = max(whole[::-1], key=lambda entry: entry.player == ME)
    if len(found) > 1:
        notices.tell(f"{counted(len(found), 'kept game')} match. This is {entry}.")
    return entry


def _thinking(given: Given) -> Thinking:
    if "exact" not in given.values:
        given = given.assuming(seconds=marking.SECONDS)
    return given.thinking(())


def _marked_now(entries: list[Entry], start: Position, given: Given) -> list[Entry]:
    """The journal holds no word lists, so a game on the user's own cannot be rated later."""
    done: dict[Entry, Entry] = {}
    if variant_of(start.game).needs == "words":
        marking.mark_each(entries, lambda e: _in_mode(start, e), _thinking(given), done)
    return [done.get(entry, entry) for entry in entries]


def _in_mode(start: Position, entry: Entry) -> Position:
    return Position(replace(start.game, mode=entry.mode))


def _dated(entries: list[Entry], source: history.HistorySource, notes: list[str]) -> list[Entry]:
    """An NYT game with no date gets the day of its answer, if the history has it."""
    days = days_of_answers(source)
    dated = [
        replace(e, date=days.get(e.answer)) if e.variant.has_puzzles and not e.date else e
        for e in entries
    ]
    if count := sum(new.date != old.date for new, old in zip(dated, entries, strict=True)):
        notes.append(f"The history gave the day of {counted(count, 'game')}.")
    return dated


def _understood(found: list[Entry], added: int) -> str:
    people, days = len({entry.player for entry in found}), [e.date for e in found if e.date]
    who = f" by {counted(people, 'player')}" if people > 1 else ""
    when = f", from {min(days)} to {max(days)}" if len({*days}) > 1 else ""
    undated = f" ({len(found) - len(days):,} undated)" if 0 < len(days) < len(found) else ""
    known = f": {len(found) - added:,} already there" if added < len(found) else ""
    new = f"{added:,}" if added else "none"
    return f"Read {counted(len(found), 'game')}{who}{when}{undated}. Added {new}{known}."


def _named(own: list[Entry], text: str) -> list[Entry]:
    """`brick`, `2026-01-31`, or both: `brick 2026-01-31`."""
    readings, written = find_date(text) or (None, "")
    if readings and (not readings.dmy or readings.dmy != readings.mdy):
        raise InputError(f"Write the day like 2026-01-31, not {written}.")
    word = PLAIN.normalise(text.replace(written, "").strip())
    day = readings and readings.dmy
    return [e for e in own if (day or word) and word in ("", e.answer) and day in (None, e.date)]
