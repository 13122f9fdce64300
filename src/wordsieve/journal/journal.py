"""The public `Journal`."""

import datetime
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import (
    FileError,
    InputError,
    PathLike,
    check_choice,
    check_path,
    check_type,
    quoted,
)
from wordsieve.formats.archive import texts_in
from wordsieve.formats.dates import ORDERS, DayOrder, find_date
from wordsieve.formats.results import Result
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.days import History, HistorySource
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN
from wordsieve.journal import imports, marking
from wordsieve.journal import storage as store
from wordsieve.journal.entry import ME, PRACTICE, Entry, player_name
from wordsieve.journal.grouping import chosen_game, game_name, kept_games
from wordsieve.journal.merging import Merged, Source, merge
from wordsieve.journal.record import Record, games_by, players, with_one_spelling
from wordsieve.journal.removal import (
    changing_with_undo,
    file_of_removed,
    file_of_replaced,
    in_brief,
    removal_of,
    removed_from,
)
from wordsieve.options.resolve import (
    AnyGame,
    ResolvedOptions,
    by_keywords,
    listed_words,
    one_board,
    resolve,
)
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.loading import GameDay, day_asked, day_of_game, days_of_answers, make_game
from wordsieve.variants.nyt import history


@dataclass(frozen=True)
class Amendment(Result):
    """What was done to the journal."""

    games: int
    """How many were added, or removed."""
    summary: str
    notes: list[str]


class Saved(NamedTuple):
    """What came of saving games. Each screen offers its own way back to those `replaced`."""

    games: int
    summary: str
    notes: list[str]
    replaced: list[Entry]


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
        **options: Any,
    ) -> Amendment:
        """Keep a finished game, given as in `review`. It replaces any that it corrects."""
        given = by_keywords("keep", game, options)
        entry, day, notes = finished_game(given, listed_words(rows, "rows"), answer, player)
        notes += day.notes(remedy="remove this game and add it again with")
        return amendment(self, save_game(self, entry, notes))

    def import_file(
        self,
        source: PathLike | bytes,
        /,
        game: AnyGame = None,
        *,
        player: str | None = None,
        order: DayOrder | None = None,
        **options: Any,
    ) -> Amendment:
        """Add share text, a chat, a table of games or an exported journal: a file, or its bytes.

        `player` says whose a table's games are, or picks one person from a file that names them.
        """
        given = by_keywords("keep", game, options)
        return amendment(self, import_games(self, source, given, player, order))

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
        undo = f"To undo this, import {file_of_removed(self.path)}"
        return Amendment(len(gone), removal_of(gone), [undo])

    def export(self) -> str:
        """The whole journal, as `import_file` takes it."""
        return store.exported(self.path)

    def record(self, player: str | None = None, game: AnyGame = None, **options: Any) -> Record:
        """What the games show, for one `game`: by default the NYT's, or else the most played.

        Those not yet rated are searched first, and their ratings kept.
        """
        check_type("game", game, str | Game | None, "a game's name, or a Game")
        if isinstance(game, Game):
            name: str | None = game_name(replace(imports.begun(game, None), answer=game.guesses[0]))
        else:
            name = game
        record = record_of(self, player, name, by_keywords("journal", None, options))
        if isinstance(game, str) and game and not record.players and record.game not in VARIANTS:
            kept = ", ".join(each.name for each in record.games) or "none yet"
            raise InputError(
                f"{quoted(game)} is no game of the journal, which has {kept}.", option="game"
            )
        return record


def amendment(journal: Journal, saved: Saved) -> Amendment:
    undo = [f"To undo this, import {file_of_replaced(journal.path)}"] if saved.replaced else []
    return Amendment(saved.games, saved.summary, [*saved.notes, *undo])


def finished_game(
    given: ResolvedOptions,
    rows: Iterable[str],
    answer: str | None,
    player: str | None,
    today: datetime.date | None = None,
) -> tuple[Entry, GameDay, list[str]]:
    """Return a game that is ready to save, how its day was decided, and notes on its rows."""
    start = one_board(given.start())
    asked = given.values.get("date")
    if start.game.variant.has_puzzles:
        asked = day_asked(start.game)
    entry, notes = imports.played(start, rows, answer, asked)
    day = GameDay(asked) if asked else day_of_game(start.game, entry.answer, today)
    entry = replace(entry, date=day.day, player=player_name(player or ME))
    (entry,) = _marked_now([entry], start, given)
    return entry, day, [*start.game.notes, *notes]


def save_game(journal: Journal, entry: Entry, notes: list[str]) -> Saved:
    """Save one game. The owner's answer fills its day, if no other source has one."""
    is_owners = _is_the_users_own(journal) and entry.player_key == ME
    known = _answer_on_record(entry.puzzle)
    if known and known != entry.answer:
        notes = [*notes, f"The history has another answer for {entry.date}, and keeps it."]
    entry = replace(entry, gives_answer=bool(is_owners and entry.puzzle))
    added, replaced = _merged_into(journal, [entry], "player")
    if replaced:
        summary = f"Kept {entry}, in place of {in_brief(replaced)}."
    elif added:
        summary = f"Kept {entry}."
    else:
        summary = f"That game is kept already: {entry}."
    if added and not replaced and entry.gives_answer and not known:
        summary += " Its answer now counts as a past one."
    return Saved(len(added), summary, notes, replaced)


def _is_the_users_own(journal: Journal) -> bool:
    return journal.path.resolve() == history.journal_path().resolve()


def _answer_on_record(day: datetime.date | None) -> str | None:
    """Return the answer that outranks any saved game's on that day, if there is one."""
    if not day:
        return None
    try:
        own = history.in_the_file()
    except FileError:  # the game can be saved all the same
        own = History()
    return history.with_bundled(own).dated.get(day)


def _merged_into(
    journal: Journal,
    new: list[Entry],
    source: Source,
    own_keys: dict[str, Any] | None = None,
) -> Merged:
    undo_file = file_of_replaced(journal.path)
    with changing_with_undo(journal.path, undo_file, own_keys) as (entries, gone):
        merged = merge(entries, new, source)
        gone += merged.replaced
    return merged


def import_games(
    journal: Journal,
    source: PathLike | bytes,
    given: ResolvedOptions,
    player: str | None,
    order: DayOrder | None,
) -> Saved:
    """Add a file's games. Options that are only defaults give way to games with other rules."""
    if not isinstance(source, bytes):
        check_path("source", source)
    if order is not None:
        check_choice("order", order, ORDERS)
    if "date" in given.values:
        raise InputError("Each game in a file has its own day. Leave out `date`.", option="date")
    name = "That file" if isinstance(source, bytes) else str(source)
    start = cache(lambda: one_board(given.start()))  # only a table needs a game
    texts, skipped = texts_in(source, name, limits.JOURNAL_BYTES)
    new, own_keys, kind, notes = imports.from_file(texts, name, start, order)
    notes = [*skipped, *notes]
    if player and {entry.player_key for entry in new} == {ME}:
        new = [replace(entry, player=player_name(player)) for entry in new]
    else:
        new = games_by(new, player, name)
    if kind == "table":
        unknown = merge(store.read(journal.path), new, kind).added
        marked = dict(zip(unknown, _marked_now(unknown, start(), given), strict=True))
        new = [marked.get(entry, entry) for entry in new]
    else:
        _require_no_other_rules(new, given, name)
    new = _dated(new, given.values.get("history"), notes)
    added, replaced = _merged_into(journal, new, kind, own_keys)
    summary = _understood(new, len(added))
    if replaced:
        summary += f" That replaces {in_brief(replaced)}."
    return Saved(len(added), summary, notes, replaced)


def _require_no_other_rules(entries: list[Entry], given: ResolvedOptions, name: str) -> None:
    """Refuse an option that contradicts a chat or a journal, whose games state their own rules."""
    asked = dict(given.dropping(*given.defaults).values)
    if given.own:
        asked["game"] = given.own.game.name
    for entry in entries:
        stated = {
            "game": entry.game,
            "mode": entry.mode,
            "turns": entry.turns,
            "length": entry.length or entry.variant.length,
            "language": entry.language,
            "accents": entry.accents,
            "feedback": entry.variant.rule.name,
            "words": None,
            "answers": None,
        }
        for option, value in stated.items():
            if asked.get(option, value) != value:
                raise InputError(
                    f"{name} gives each game's own rules, and `{option}` does not fit {entry}. "
                    f"Leave out `{option}`.",
                    option=option,
                )


def record_of(
    journal: Journal,
    player: str | None,
    game: str | None,
    given: ResolvedOptions,
    most: float = math.inf,
) -> Record:
    """Return the record of one game. At `most` so many seconds go to rating its games."""
    entries = store.read(journal.path)
    game = chosen_game(games_by(entries, player), game)

    def due() -> list[Entry]:
        return [e for e in games_by(entries, player) if e.is_due and game_name(e) == game]

    def start_of(entry: Entry) -> Position:
        return resolve("game", options_of(entry, given.values.get("history"))).start()

    notes = []
    if most and (unrated := due()):
        done: dict[Entry, Entry] = {}
        thinking = _thinking(given)
        notes = marking.mark_those_due(journal.path, unrated, start_of, thinking, done, most)
        entries = marking.with_marks(store.read(journal.path), done)
    entries = with_one_spelling(entries)
    own = games_by(entries, player)
    of_the_game = [entry for entry in entries if game_name(entry) == game]
    shown = players(of_the_game, own[0].player if player else None)
    return Record(shown, len(due()), notes, game, kept_games(own))


def options_of(entry: Entry, source: HistorySource = None) -> dict[str, Any]:
    """Those that make its game again."""
    options = entry.options()
    if entry.puzzle:
        options["history"] = source
    if "length" in options and not entry.variant.needs:  # five letters would not name it
        options["game"] = make_game(GameOptions(entry.game, options["length"]))
    return options


def games_of(journal: Journal, player: str | None) -> list[Entry]:
    """One player's or everyone's, the earliest first."""
    own = games_by(with_one_spelling(store.read(journal.path)), player)
    return sorted(own, key=lambda entry: entry.date or datetime.date.min)


def kept_game(journal: Journal, text: str) -> tuple[Entry, list[str]]:
    """Return the owner's latest game with that day or answer, and a note if there are several."""
    own = [entry for entry in games_of(journal, None) if entry.player in (ME, PRACTICE)]
    if not (found := _named(own, text)):
        raise InputError(f"No kept game matches {quoted(text)}. See them with: journal list")
    if not (whole := [entry for entry in found if entry.guesses]):
        raise InputError(f"{found[-1]} was kept without its words. Give them, to review it.")
    entry = max(whole[::-1], key=lambda entry: entry.player == ME)
    if len(found) > 1:
        return entry, [f"{counted(len(found), 'kept game')} match. This is {entry}."]
    return entry, []


def _thinking(given: ResolvedOptions) -> SolverOptions:
    if "exact" not in given.values:
        given = given.assuming(seconds=marking.SECONDS)
    return given.solver_options(())


def _marked_now(entries: list[Entry], start: Position, given: ResolvedOptions) -> list[Entry]:
    """The journal holds no word lists, so a game on the user's own cannot be rated later."""
    done: dict[Entry, Entry] = {}
    if start.game.variant.needs == "words":
        marking.mark_each(entries, lambda e: _in_mode(start, e), _thinking(given), done)
    return [done.get(entry, entry) for entry in entries]


def _in_mode(start: Position, entry: Entry) -> Position:
    return Position(replace(start.game, mode=entry.mode))


def _dated(entries: list[Entry], source: HistorySource, notes: list[str]) -> list[Entry]:
    """Give each undated NYT game the last day of its answer, if the history has one.

    Games in a file are old ones, so none is taken to be today's for want of a date.
    """
    days = days_of_answers(source)
    dated = [
        replace(e, date=days.get(e.answer)) if e.variant.has_puzzles and not e.date else e
        for e in entries
    ]
    if count := sum(new.date != old.date for new, old in zip(dated, entries, strict=True)):
        notes.append(f"The history gave the day of {counted(count, 'game')}.")
    return dated


def _understood(found: list[Entry], added: int) -> str:
    people, days = len({e.player_key for e in found}), [e.date for e in found if e.date]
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
