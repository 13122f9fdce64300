"""This module makes journal entries from typed words, a table, a chat or another journal."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from wordsieve.coach.played import clues_of, read_played_boards, read_played_game
from wordsieve.errors import FileError, InputError, WordsieveError, replace_option_names
from wordsieve.formats.chat import PostedResults, parse_json_unless_chat, read_posted_results
from wordsieve.formats.dates import DayOrder, require_puzzle_day
from wordsieve.formats.game_table import GameRow, find_game_table, read_games
from wordsieve.formats.journal_file import ME, is_journal, parse_journal
from wordsieve.formats.share import ShareText
from wordsieve.game.boards import guesses_made, is_over
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, is_win
from wordsieve.game.constraints import Mode
from wordsieve.game.days import FIRST_DAY
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import Note, kind_of
from wordsieve.game.phrases import counted
from wordsieve.journal.entry import Entry, clean_player_name, entries_from_records
from wordsieve.journal.merging import GameSource
from wordsieve.solver.play import require_findable
from wordsieve.variants.catalogue import VARIANTS

WINNING_ROW_ADDED = Note("The answer was taken to be the winning guess.", "row added")
"""This note tells the user that the answer was added to a game as its last guess."""
_SUPPORTED_FORMATS = (
    "wordsieve reads share text, a chat from WhatsApp, Slack or Discord, a table with a column of "
    "guesses or scores, blocks of words with a blank line between games, and its own journal."
)
"""This sentence ends the error for an unreadable file, and lists the formats that are read."""


class ImportedGames(NamedTuple):
    """An ImportedGames holds the games read from a file, before they are added to the journal."""

    entries: list[Entry]
    user_keys: dict[str, Any]
    """These are the top-level keys that the user added to the file, if it is a journal."""
    source: GameSource
    notes: list[str]


def entry_from_rows(
    start: Position, rows: Iterable[str], answer: str | None, day: datetime.date | None
) -> tuple[Entry, list[str]]:
    """Return the journal entry for a finished game's rows, and notes for the user.

    The winning row may be left out if `answer` is given.
    """
    game = start.game
    _require_saveable(game)
    rows = list(rows)
    if answer and not rows:
        rows = [answer]
    if not rows:
        raise InputError(
            "There is no game to keep. Give the words played, as in: slate crony brick"
        )
    if game.boards > 1:
        return _entry_for_boards(start, rows, answer, day)
    typed = read_played_game(game, rows, answer, ShareText([]))
    clues: list[Clue] = []
    disagreements: list[str] = []
    if typed.shown or game.variant.also_wins:  # otherwise the words alone are saved
        clues, disagreements = clues_of(game, typed)
    guesses = typed.words
    answer = typed.answer
    notes = typed.notes + disagreements
    if answer is None:
        raise InputError("The last row is not a win. Give the word that it was with `answer`.")
    require_findable(start, answer)
    notes += [game.not_listed_message(word) for word in guesses if not game.accepts(word)]
    grid = [clue.colours for clue in clues]
    is_rearranged = guesses[-1] != answer and bool(grid) and is_win(grid[-1])
    if guesses[-1] != answer and not is_rearranged and len(guesses) < game.turns:
        guesses.append(answer)
        grid.append(GREEN * game.length)
        notes.append(WINNING_ROW_ADDED)
    entry = replace(blank_entry(game, day), answer=answer, guesses=tuple(guesses))
    if is_rearranged or (clues and not entry.has_clues):
        entry = replace(entry, grid=tuple(grid))
    return entry, notes


def _entry_for_boards(
    start: Position, rows: list[str], answer: str | None, day: datetime.date | None
) -> tuple[Entry, list[str]]:
    """Return the journal entry for a finished game of several boards, and notes for the user."""
    game = start.game
    boards, answers = read_played_boards(start, rows, answer)
    if not is_over(boards):
        raise InputError("That game is not finished. Give every guess, the winning ones too.")
    if not answers:
        raise InputError("That game was lost. Give the unsolved boards' answers with `answer`.")
    for word in answers:
        require_findable(start, word)
    guesses = tuple(guesses_made(boards))
    notes = [game.not_listed_message(word) for word in guesses if not game.accepts(word)]
    return replace(blank_entry(game, day), answer=",".join(answers), guesses=guesses), notes


def can_be_saved(game: Game) -> bool:
    """Return whether the journal can save a game, which must use its variant's own feedback rule.

    The journal saves a game's name, and not its rule.
    """
    return game.variant.is_in_journal and game.rule == VARIANTS[game.name].rule


def _require_saveable(game: Game) -> None:
    """Raise InputError if the journal cannot save games of this kind."""
    game.require_hidden_word("A journal")
    if not can_be_saved(game):
        raise InputError(
            "A journal keeps a game only with its own rule. Choose it with `game` alone, and "
            "leave out `feedback` and `answers`.",
            option="feedback",
        )


def blank_entry(game: Game, day: datetime.date | None) -> Entry:
    """Return a journal entry that has only a game's date and rules, and no guesses yet."""
    _require_saveable(game)
    if day:
        require_puzzle_day(
            day, FIRST_DAY if game.variant.has_puzzles else day, latest_possible_day()
        )
    entry = Entry(player=ME, date=day, game=game.name, mode=game.mode, turns=game.turns)
    if game.spelling.language:
        return replace(entry, language=game.spelling.language, accents=game.spelling.accents)
    return entry


def latest_possible_day() -> datetime.date:
    """Return the latest date that a game may have: tomorrow, to allow for other time zones."""
    return datetime.date.today() + datetime.timedelta(1)


def read_games_in_files(
    texts: Mapping[str, str], name: str, get_start: Callable[[], Position], order: DayOrder | None
) -> ImportedGames:
    """Return the games in a journal, a table or a chat, given as texts by file name.

    `get_start` returns the starting position for a table's games, and is called only for a table.
    Raise FileError, calling the source `name`, if no games are found.
    """
    only_text = next(iter(texts.values())) if len(texts) == 1 else ""
    data = parse_json_unless_chat(only_text, name)
    if is_journal(data):
        records, user_keys = parse_journal(data, name)
        return ImportedGames(entries_from_records(records, name), user_keys, "journal", [])
    posted = read_posted_results(texts)
    if only_text and data is None and not (posted.is_chat and posted.results):
        try:
            table, notes = find_game_table(only_text, name)
        except FileError:
            if not (posted.results or posted.is_chat):
                raise
            table, notes = None, []
        if table:
            imported = _import_table(read_games(table, name, order), name, get_start())
            return imported._replace(notes=[*notes, *imported.notes])
    if posted.results:
        return _import_posts(posted, name)
    if posted.is_chat:
        problem = "is a chat, but no one in it has shared a whole Wordle result"
    elif not only_text:
        problem = "holds no chat"
    elif data is not None:
        problem = "is JSON, but not a journal, nor an export from Slack or Discord"
    elif posted.skipped:
        problem = "has squares or scores, but no whole result under a line like Wordle 1,500 3/6"
    else:
        problem = "has no Wordle result, and no row of headings such as date, guesses or score"
    raise FileError(f"{name} {problem}. {_SUPPORTED_FORMATS}")


def _import_table(rows: list[GameRow], name: str, start: Position) -> ImportedGames:
    """Return the games in a table's rows, or raise FileError if any row is not a valid game."""
    entries = []
    winning_rows_added = 0
    remarks = [*start.game.notes]
    for row in rows:
        try:
            entry, notes = _entry_from_table_row(row, start)
        except WordsieveError as error:
            cause = replace_option_names(error, {"answer": "a column headed answer"})
            raise FileError(f"{name}, line {row.line}: {cause} Nothing was imported.") from None
        for note in notes:
            if kind_of(note) == "row added":
                winning_rows_added += 1
            else:
                remarks.append(f"Line {row.line}: {note}")
        player = clean_player_name(row.player) if row.player else ME
        entries.append(replace(entry, player=player, mode=row.mode or entry.mode))
    if conflicting := _conflicting_results(entries):
        remarks.append(f"Skipped {counted(len(conflicting), 'score')} for a day that has another.")
    if winning_rows_added:
        remarks.append(
            f"In {counted(winning_rows_added, 'game')}, the answer was added as the winning guess."
        )
    return ImportedGames(entries, {}, "table", remarks)


def _entry_from_table_row(row: GameRow, start: Position) -> tuple[Entry, list[str]]:
    """Return the journal entry for one row of a table of games, and notes for the user."""
    game = start.game
    score = game.turns + 1 if row.score == 0 else row.score
    if row.words:
        entry, notes = entry_from_rows(start, row.words, row.answer, row.date)
        if score not in (None, entry.score):
            raise InputError(f"Its words give {entry}, but its score differs. Mend one of them.")
        return entry, notes
    assert score
    if score > game.turns + 1:
        raise InputError(
            f"A game takes 1 to {game.turns} guesses, not {score}. Write X for a loss."
        )
    answer = game.read_word(row.answer) if row.answer else ""
    return replace(blank_entry(game, row.date), answer=answer, bare_score=score), []


def _conflicting_results(entries: list[Entry]) -> list[Entry]:
    """Return the results with no guesses that differ from their player's first for that puzzle.

    The journal does not save such results.
    """
    first_results: dict[object, Entry] = {}
    conflicting = []
    for entry in entries:
        first = first_results.setdefault((entry.player_key, entry.puzzle_date), entry)
        differs = first.score != entry.score or len({first.grid, entry.grid} - {()}) > 1
        if entry.puzzle_date and differs and not entry.guesses:
            conflicting.append(entry)
    return conflicting


def _import_posts(posted: PostedResults, name: str) -> ImportedGames:
    """Return the games that were posted as share text, in a chat or in pasted text."""
    entries = []
    skipped = posted.skipped
    for author, share in posted.results:
        if share.day and FIRST_DAY <= share.day <= latest_possible_day():
            mode: Mode = "hard" if share.hard else "normal"
            entry = Entry(
                clean_player_name(author or ME), share.day, mode=mode, grid=tuple(share.rows)
            )
            entries.append(entry if share.rows else replace(entry, bare_score=share.score))
        else:
            skipped += 1
    conflicting = _conflicting_results(entries)
    if conflicting and not posted.is_chat:
        raise FileError(
            f"{name} has different results for {conflicting[0].date}, and does not say whose each "
            "is. Put a name before each, as in Ann: Wordle 1,500 3/6"
        )
    skipped += len(conflicting)
    notes = [*posted.notes]
    if skipped:
        notes.append(
            f"Skipped {counted(skipped, 'result')}: quoted, cut short, a player's second of a "
            "day, or not of an NYT puzzle."
        )
    return ImportedGames(entries, {}, "chat", notes)
