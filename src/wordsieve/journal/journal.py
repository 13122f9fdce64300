"""The public `Journal`."""

import datetime
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Unpack

from wordsieve import limits, notices
from wordsieve.errors import InputError, WordsieveError, check_choice, check_path, quoted
from wordsieve.files.archive import texts_in
from wordsieve.files.dates import ORDERS, DayOrder, find_date
from wordsieve.files.folders import data_folder
from wordsieve.files.text import PathLike
from wordsieve.game.game import variant_of
from wordsieve.game.position import Position
from wordsieve.history import store as history
from wordsieve.journal import imports, marking, store
from wordsieve.journal.entry import ME, Entry, as_text, player_name
from wordsieve.journal.record import Record, find_player, players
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
        self.path = data_folder() / "journal.json" if path is None else Path(path)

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
        with store.changing(self.path) as entries:
            if not store.merge([*entries], [entry]):
                return Amendment(0, f"That game is kept already: {entry}.", notes)
            store.merge(entries, [entry := _with_history(entry, notes)])
        also = " Its answer is now in the history." if entry.in_history else ""
        return Amendment(1, f"Kept {entry}.{also}", notes)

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
        """Add a table of games, a chat export or an exported journal, given as a file or as bytes.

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
            new, is_table = imports.from_file(texts, name, start, order)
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
        with store.changing(self.path) as entries:
            new = _dated(new, given.values.get("history"), notes)
            added = store.merge(entries, new)
        return Amendment(len(added), _understood(new, len(added)), notes)

    def remove(self, *games: str | datetime.date, player: str | None = None) -> Amendment:
        """Remove one player's games, each named by its answer or its day. With none named, all."""
        if not (games or player):
            raise InputError("Say what to remove: an answer, a day, or a whole `player`.")

        def named(own: list[Entry]) -> list[Entry]:
            return [entry for game in games for entry in _named(own, str(game))] if games else own

        gone = removed_from(self, player or ME, named)
        return Amendment(len(gone), removal_of(gone), [f"To undo this, import {_bin_of(self)}"])

    def export(self) -> str:
        """The whole journal, as `import_file` takes it."""
        return as_text(store.read(self.path))

    def record(self, player: str | None = None, **options: Unpack[Keywords]) -> Record:
        """What the games show. Those not yet rated are searched first, and their ratings kept."""
        return record_of(self, player, by_keywords("journal", None, options))


def removed_from(
    journal: Journal, player: str, choose: Callable[[list[Entry]], list[Entry]]
) -> list[Entry]:
    """Remove the games that are chosen from a player's, and keep them in a file beside it."""
    with store.changing(journal.path) as entries:
        name = find_player(entries, player)
        gone = dict.fromkeys(choose([entry for entry in entries if entry.player == name]))
        with store.changing(_bin_of(journal)) as removed:
            removed[:] = gone
        entries[:] = [entry for entry in entries if entry not in gone]
        if added := {(e.date, e.answer) for e in gone if e.in_history and e.date}:
            history.forget(lambda *answer: answer in added)
    return [*gone]


def removal_of(gone: list[Entry]) -> str:
    return f"Removed {gone[0] if len(gone) == 1 else counted(len(gone), 'game')}."


def _bin_of(journal: Journal) -> Path:
    return journal.path.with_name(f"{journal.path.stem}-removed.json")


def record_of(journal: Journal, player: str | None, given: Given, most: float = math.inf) -> Record:
    """At `most` so many seconds go to rating games."""
    entries, notes = store.read(journal.path), []
    name = find_player(entries, player) if player else None
    if due := [entry for entry in entries if entry.is_due and name in (None, entry.player)]:
        source = given.values.get("history")

        def start_of(entry: Entry) -> Position:
            options = entry.options() | ({"history": source} if entry.puzzle else {})
            if "length" in options and not entry.variant.needs:  # five letters would not name it
                options["game"] = make_game(GameSpec(entry.game, options["length"]))
            return resolve("game", options).start(["date"])

        if most:
            notes = marking.mark_those_due(journal.path, due, start_of, _thinking(given), most)
            entries = store.read(journal.path)
    unrated = sum(entry.is_due and name in (None, entry.player) for entry in entries)
    return Record(players(entries, name), unrated, notes)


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


def _with_history(entry: Entry, notes: list[str]) -> Entry:
    if not entry.puzzle:
        return entry
    try:
        merge = history.store(history.History({entry.puzzle: entry.answer}))
    except WordsieveError as error:
        notes.append(f"The answer was not added to the history. {error}")
        return entry
    if merge.clashes:
        notes.append(f"The history has another answer for {entry.date}, and keeps it.")
    return replace(entry, in_history=bool(merge.added))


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
    found = [e for e in own if (day or word) and word in ("", e.answer) and day in (None, e.date)]
    if not found:
        raise InputError(f"No game of {own[0].player} matches {quoted(text)}. Nothing was removed.")
    return found
