"""This module defines the public `Journal`, and the operations that the front ends share."""

import datetime
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.coach.played import start_of_played_game
from wordsieve.errors import (
    FileError,
    InputError,
    PathLike,
    check_choice,
    check_path,
    check_type,
    quoted,
)
from wordsieve.formats.archive import read_text_files
from wordsieve.formats.dates import DAY_ORDERS, DayOrder, find_date
from wordsieve.formats.journal_file import ME
from wordsieve.formats.results import Result
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.days import History, HistorySource
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN
from wordsieve.journal import imports, persistence, ratings
from wordsieve.journal.entry import PRACTICE, Entry, clean_player_name
from wordsieve.journal.grouping import choose_game, game_name, summarise_games
from wordsieve.journal.merging import GameSource, MergeResult, merge, with_name_as_own
from wordsieve.journal.record import (
    RECENT_GAMES,
    JournalStatistics,
    games_of_player,
    player_statistics,
    unify_player_names,
)
from wordsieve.journal.removal import (
    describe_games,
    describe_removal,
    edit_with_undo,
    remove_games,
    removed_games_path,
    replaced_games_path,
)
from wordsieve.options.resolve import (
    GameOrName,
    ResolvedOptions,
    read_words_argument,
    require_one_board,
    resolve,
    resolve_keywords,
)
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.loading import (
    GameDay,
    day_of_game,
    days_of_answers,
    make_game,
    requested_date,
)
from wordsieve.variants.nyt import history, past_answers


@dataclass(frozen=True)
class JournalChange(Result):
    """This result reports a change to the journal: games that were added or removed."""

    games: int
    """This counts the games that were added or removed."""
    summary: str
    notes: list[str]


class SaveOutcome(NamedTuple):
    """This class reports the outcome of saving games, including any games that they replaced.

    Each front end offers its own way to restore the `replaced` games.
    """

    games: int
    """This counts the games that were added."""
    summary: str
    notes: list[str]
    replaced: list[Entry]


class Journal:
    """A Journal is a file of the games that you and your friends have played.

    With no `path`, it is your own journal.
    """

    def __init__(self, path: PathLike | None = None) -> None:
        if path is not None:
            check_path("path", path)
        self.path = history.journal_path() if path is None else Path(path)

    def add(
        self,
        rows: Iterable[Clue | str],
        /,
        game: GameOrName = None,
        *,
        answer: str | None = None,
        player: str | None = None,
        **options: Any,
    ) -> JournalChange:
        """Save a finished game, given as in `review`.

        It replaces any saved game that it corrects.
        """
        resolved = resolve_keywords("keep", game, options)
        entry, day, notes = entry_for_finished_game(
            resolved, read_words_argument(rows, "rows"), answer, player
        )
        notes += day.notes(remedy="remove this game and add it again with")
        return as_journal_change(self, save_game(self, entry, notes))

    def import_file(
        self,
        source: PathLike | bytes,
        /,
        game: GameOrName = None,
        *,
        player: str | None = None,
        order: DayOrder | None = None,
        **options: Any,
    ) -> JournalChange:
        """Add the games in share text, a chat, a table or an exported journal: a file, or its
        bytes.

        `player` says whose a table's games are, or picks one person from a file that names its
        players.
        """
        resolved = resolve_keywords("keep", game, options)
        return as_journal_change(self, import_games(self, source, resolved, player, order))

    def remove(self, *games: str | datetime.date, player: str | None = None) -> JournalChange:
        """Remove one player's games, each named by its answer or its day.

        If no games are named, all the games of `player` are removed.
        """
        if not (games or player):
            raise InputError("Say what to remove: an answer, a day, or a whole `player`.")

        def select_games(players_games: list[Entry]) -> list[Entry]:
            found = []
            for game in map(str, games):
                matches = _matching_games(players_games, game)
                if not matches:
                    raise InputError(f"No saved game matches {quoted(game)}. Nothing was removed.")
                found += matches
            return found if games else players_games

        removed = remove_games(self.path, player or ME, select_games)
        undo = f"To undo this, import {removed_games_path(self.path)}"
        return JournalChange(len(removed), describe_removal(removed), [undo])

    def export(self) -> str:
        """Return the whole journal as text that `import_file` can read."""
        return persistence.export_text(self.path)

    def record(
        self, player: str | None = None, game: GameOrName = None, **options: Any
    ) -> JournalStatistics:
        """Return players' statistics for one `game`: by default the NYT's, or the most played.

        Any games that are not yet rated are rated first, and their ratings are saved.
        """
        check_type("game", game, str | Game | None, "a game's name, or a Game")
        if isinstance(game, Game):
            answer = ",".join([game.guesses[0]] * game.boards)
            name: str | None = game_name(replace(imports.blank_entry(game, None), answer=answer))
        else:
            name = game
        record = journal_statistics(self, player, name, resolve_keywords("journal", None, options))
        if isinstance(game, str) and game and not record.players and record.game not in VARIANTS:
            saved_names = ", ".join(each.name for each in record.games) or "none yet"
            raise InputError(
                f"{quoted(game)} is no game of the journal, which has {saved_names}.", option="game"
            )
        return record


def as_journal_change(journal: Journal, saved: SaveOutcome) -> JournalChange:
    """Return the public result of saving games, with a note on how to undo any replacement."""
    undo = [f"To undo this, import {replaced_games_path(journal.path)}"] if saved.replaced else []
    return JournalChange(saved.games, saved.summary, [*saved.notes, *undo])


def entry_for_finished_game(
    resolved: ResolvedOptions,
    rows: Iterable[str],
    answer: str | None,
    player: str | None,
    today: datetime.date | None = None,
) -> tuple[Entry, GameDay, list[str]]:
    """Return a finished game's journal entry, how its day was decided, and notes on its rows."""
    start = start_of_played_game(resolved)
    asked = resolved.values.get("date")
    if start.game.variant.has_puzzles:
        asked = requested_date(start.game) or asked
    entry, notes = imports.entry_from_rows(start, rows, answer, asked)
    day = GameDay(asked) if asked else day_of_game(start.game, entry.answer, today)
    entry = replace(entry, date=day.day, player=clean_player_name(player or ME))
    (entry,) = _rate_if_own_word_list([entry], start, resolved)
    return entry, day, [*start.game.notes, *notes]


def save_game(journal: Journal, entry: Entry, notes: list[str]) -> SaveOutcome:
    """Save one game in the journal, and report what changed.

    The answer of the user's own daily game becomes a past answer, if no other source has that
    day's.
    """
    is_owners = _is_default_journal(journal) and entry.player_key == ME
    known = _known_answer(entry.puzzle_date)
    if known and known != entry.answer:
        notes = [*notes, f"The history has another answer for {entry.date}, and keeps it."]
    entry = replace(entry, gives_answer=bool(is_owners and entry.puzzle_date))
    added, replaced = _merge_into_file(journal, [entry], "player")
    if replaced:
        summary = f"Kept {entry}, in place of {describe_games(replaced)}."
    elif added:
        summary = f"Kept {entry}."
    else:
        summary = f"That game is kept already: {entry}."
    if added and not replaced and entry.gives_answer and not known:
        summary += " Its answer now counts as a past one."
    return SaveOutcome(len(added), summary, notes, replaced)


def _is_default_journal(journal: Journal) -> bool:
    """Return whether a journal is the user's default one, and not a file somewhere else."""
    return journal.path.resolve() == history.journal_path().resolve()


def _known_answer(day: datetime.date | None) -> str | None:
    """Return a day's answer from the history file or the bundled list, or None if they lack it.

    Those two sources take precedence over the answer of any saved game.
    """
    if not day:
        return None
    try:
        own = history.read_stored_file()
    except FileError:  # the game can be saved all the same
        own = History()
    return history.with_bundled(own).dated.get(day)


def _merge_into_file(
    journal: Journal,
    new: list[Entry],
    source: GameSource,
    user_keys: dict[str, Any] | None = None,
) -> MergeResult:
    """Merge new games into the journal's file, and write any that they replace to the undo file."""
    undo_file = replaced_games_path(journal.path)
    with edit_with_undo(journal.path, undo_file, user_keys) as (entries, removed):
        merged = merge(entries, new, source)
        removed += merged.replaced
    return merged


def import_games(
    journal: Journal,
    source: PathLike | bytes,
    resolved: ResolvedOptions,
    player: str | None,
    order: DayOrder | None,
) -> SaveOutcome:
    """Add the games in a file, or in its bytes, to the journal, and report what changed.

    An option that is only a default is ignored for games that state other rules.
    """
    if not isinstance(source, bytes):
        check_path("source", source)
    if order is not None:
        check_choice("order", order, DAY_ORDERS)
    if "date" in resolved.values:
        raise InputError("Each game in a file has its own day. Leave out `date`.", option="date")
    name = "That file" if isinstance(source, bytes) else str(source)
    start = cache(lambda: require_one_board(resolved.start()))  # only a table needs a game
    texts, skipped = read_text_files(source, name, limits.JOURNAL_BYTES)
    new, user_keys, kind, notes = imports.read_games_in_files(texts, name, start, order)
    notes = [*skipped, *notes]
    if player and {entry.player_key for entry in new} == {ME}:
        new = [replace(entry, player=clean_player_name(player)) for entry in new]
    else:
        new = games_of_player(new, player, name)
    if kind == "table":
        unsaved = merge(persistence.read_entries(journal.path), new, kind).added
        rated = dict(zip(unsaved, _rate_if_own_word_list(unsaved, start(), resolved), strict=True))
        new = [rated.get(entry, entry) for entry in new]
    else:
        _require_options_match_games(new, resolved, name)
    new = _fill_in_dates(new, resolved.values.get("history"), notes)
    added, replaced = _merge_into_file(journal, new, kind, user_keys)
    summary = _import_summary(new, len(added))
    if replaced:
        summary += f" That replaces {describe_games(replaced)}."
    return SaveOutcome(len(added), summary, notes, replaced)


def _require_options_match_games(
    entries: list[Entry], resolved: ResolvedOptions, name: str
) -> None:
    """Raise InputError if an option contradicts the rules that the imported games state."""
    asked = dict(resolved.without_options(*resolved.defaults).values)
    if resolved.caller_position:
        asked["game"] = resolved.caller_position.game.name
    for entry in entries:
        stated = {
            "game": entry.game,
            "mode": entry.mode,
            "turns": entry.turns,
            "boards": entry.boards,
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


def journal_statistics(
    journal: Journal,
    player: str | None,
    game: str | None,
    resolved: ResolvedOptions,
    max_seconds: float = math.inf,
    *,
    own_name: str | None = None,
    listed: int = RECENT_GAMES,
) -> JournalStatistics:
    """Return the players' statistics for one kind of game, first rating any unrated games.

    No further game is begun once `max_seconds` have been spent on rating. Games under the name
    `own_name`, from a chat, count as the owner's. Each player's latest `listed` games are listed.
    """
    entries = persistence.read_entries(journal.path)
    game = choose_game(games_of_player(entries, player), game)

    def unrated_games() -> list[Entry]:
        return [
            entry
            for entry in games_of_player(entries, player)
            if entry.needs_rating and game_name(entry) == game
        ]

    def starting_position(entry: Entry) -> Position:
        return resolve("game", options_for_entry(entry, resolved.values.get("history"))).start()

    notes = []
    unrated = unrated_games() if max_seconds else []
    if unrated:
        rated: dict[Entry, Entry] = {}
        solver_options = _rating_options(resolved)
        notes = ratings.rate_and_save_games(
            journal.path, unrated, starting_position, solver_options, rated, max_seconds
        )
        entries = ratings.with_ratings(persistence.read_entries(journal.path), rated)
    entries = unify_player_names(with_name_as_own(entries, own_name))
    players_games = games_of_player(entries, player)
    of_the_game = [entry for entry in entries if game_name(entry) == game]
    past, _ = past_answers(GameOptions(history=resolved.values.get("history")))
    only = players_games[0].player if player else None
    shown = player_statistics(of_the_game, only, past or History(), listed)
    return JournalStatistics(
        shown, len(unrated_games()), notes, game, summarise_games(players_games)
    )


def options_for_entry(entry: Entry, source: HistorySource = None) -> dict[str, Any]:
    """Return the keyword options that set up a saved game again, with `source` as its history."""
    options = entry.options()
    if entry.puzzle_date:
        options["history"] = source
    # A `length` of 5 alone would select the default game, so this one is built by its name.
    if "length" in options and not entry.variant.required_option:
        options["game"] = make_game(GameOptions(entry.game, options["length"], boards=entry.boards))
    return options


def list_saved_games(journal: Journal, player: str | None) -> list[Entry]:
    """Return one player's saved games, or everyone's if `player` is None, the earliest first."""
    own = games_of_player(unify_player_names(persistence.read_entries(journal.path)), player)
    return sorted(own, key=lambda entry: entry.date or datetime.date.min)


def find_saved_game(journal: Journal, text: str) -> tuple[Entry, list[str]]:
    """Return the user's latest saved game with the day or answer in `text`, and any notes.

    A real game is preferred to a practice game. There is a note if several games match.
    """
    own = [entry for entry in list_saved_games(journal, None) if entry.player in (ME, PRACTICE)]
    found = _matching_games(own, text)
    if not found:
        raise InputError(f"No kept game matches {quoted(text)}. See them with: journal list")
    with_guesses = [entry for entry in found if entry.guesses]
    if not with_guesses:
        raise InputError(f"{found[-1]} was kept without its words. Give them, to review it.")
    entry = max(with_guesses[::-1], key=lambda entry: entry.player == ME)
    if len(found) > 1:
        return entry, [f"{counted(len(found), 'kept game')} match. This is {entry}."]
    return entry, []


def _rating_options(resolved: ResolvedOptions) -> SolverOptions:
    """Return the solver options for rating saved games, with a short time limit by default."""
    if "exact" not in resolved.values:
        resolved = resolved.with_implied_options(seconds=ratings.SECONDS_PER_GUESS)
    return resolved.solver_options(())


def _rate_if_own_word_list(
    entries: list[Entry], start: Position, resolved: ResolvedOptions
) -> list[Entry]:
    """Return the games, rated at once if they were played on a user's own word list.

    The journal holds no word lists, so such games cannot be rated later.
    """
    rated: dict[Entry, Entry] = {}
    if start.game.variant.required_option == "words":
        ratings.rate_games(
            entries, lambda entry: _start_in_mode(start, entry), _rating_options(resolved), rated
        )
    return [rated.get(entry, entry) for entry in entries]


def _start_in_mode(start: Position, entry: Entry) -> Position:
    """Return the starting position of the game of `start`, in the mode of a saved game."""
    return Position(replace(start.game, mode=entry.mode))


def _fill_in_dates(entries: list[Entry], source: HistorySource, notes: list[str]) -> list[Entry]:
    """Return the games, with each undated NYT game dated to the last day that had its answer.

    A game whose answer is not in the history stays undated, because games in a file are not assumed
    to be today's. If any game is dated, a note is appended to `notes`.
    """
    days = days_of_answers(source)
    dated = [
        replace(entry, date=days.get(entry.answer))
        if entry.variant.has_puzzles and entry.boards == 1 and not entry.date
        else entry
        for entry in entries
    ]
    if count := sum(new.date != old.date for new, old in zip(dated, entries, strict=True)):
        notes.append(f"The history gave the day of {counted(count, 'game')}.")
    return dated


def _import_summary(found: list[Entry], added: int) -> str:
    """Return a summary of an import: how many games were read, and how many were added."""
    people = len({entry.player_key for entry in found})
    days = [entry.date for entry in found if entry.date]
    who = f" by {counted(people, 'player')}" if people > 1 else ""
    when = f", from {min(days)} to {max(days)}" if len({*days}) > 1 else ""
    undated = f" ({len(found) - len(days):,} undated)" if 0 < len(days) < len(found) else ""
    known = f": {len(found) - added:,} already there" if added < len(found) else ""
    new = f"{added:,}" if added else "none"
    return f"Read {counted(len(found), 'game')}{who}{when}{undated}. Added {new}{known}."


def _matching_games(entries: list[Entry], text: str) -> list[Entry]:
    """Return the games that match an answer, a day, or both, as in `brick 2026-01-31`."""
    readings, written = find_date(text) or (None, "")
    if readings and (not readings.dmy or readings.dmy != readings.mdy):
        raise InputError(f"Write the day like 2026-01-31, not {written}.")
    word = PLAIN.normalise(text.replace(written, "").strip())
    day = readings and readings.dmy
    if not (day or word):
        return []
    return [
        entry
        for entry in entries
        if word in ("", entry.answer, *entry.answers) and day in (None, entry.date)
    ]
