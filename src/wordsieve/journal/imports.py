"""Games as they come in: from words that were played, a table, a chat or another journal."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from wordsieve.coach.played import clues_of, read_played
from wordsieve.errors import FileError, InputError, WordsieveError, naming
from wordsieve.formats.chat import Posted, json_in, read_results
from wordsieve.formats.dates import DayOrder, require_puzzle
from wordsieve.formats.game_table import GameRow, read_games, table_of_games
from wordsieve.formats.journal_file import is_journal, journal_in
from wordsieve.formats.share import Share
from wordsieve.game import notes as notices
from wordsieve.game.colours import GREEN
from wordsieve.game.constraints import Mode
from wordsieve.game.days import FIRST_DAY
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted
from wordsieve.journal.entry import ME, Entry, entries_from, player_name
from wordsieve.journal.merging import Source
from wordsieve.solver.play import require_findable
from wordsieve.variants.catalogue import VARIANTS

WINNING_ROW_ADDED = notices.Note("The answer was taken to be the winning guess.", "row added")
_WHAT_IS_READ = (
    "wordsieve reads share text, a chat from WhatsApp, Slack or Discord, a table with a column of "
    "guesses or scores, blocks of words with a blank line between games, and its own journal."
)


class Imported(NamedTuple):
    entries: list[Entry]
    own_keys: dict[str, Any]
    """Those that the user added to a journal."""
    source: Source
    notes: list[str]


def played(
    start: Position, rows: Iterable[str], answer: str | None, day: datetime.date | None
) -> tuple[Entry, list[str]]:
    """A finished game, in which the winning row may be left out, and notes on it."""
    game = start.game
    _require_keepable(game)
    if not (rows := [*rows] or [*filter(None, [answer])]):
        raise InputError(
            "There is no game to keep. Give the words played, as in: slate crony brick"
        )
    typed = read_played(game, rows, answer, Share([]))
    clues, disagreements = clues_of(game, typed) if typed.shown else ([], [])
    guesses, answer, notes = typed.words, typed.answer, typed.notes + disagreements
    if answer is None:
        raise InputError("The last row is not a win. Give the word that it was with `answer`.")
    require_findable(start, answer)
    notes += [game.not_listed_message(word) for word in guesses if not game.accepts(word)]
    grid = [clue.colours for clue in clues]
    if guesses[-1] != answer and len(guesses) < game.turns:
        guesses.append(answer)
        grid.append(GREEN * game.length)
        notes.append(WINNING_ROW_ADDED)
    entry = replace(begun(game, day), answer=answer, guesses=tuple(guesses))
    if clues and not entry.has_clues:
        entry = replace(entry, grid=tuple(grid))
    return entry, notes


def can_be_kept(game: Game) -> bool:
    """Return whether the journal can save a game. It saves the game's name, and not its rule."""
    return game.variant.is_in_journal and game.rule == VARIANTS[game.name].rule


def _require_keepable(game: Game) -> None:
    game.require_hidden_word("A journal")
    if not can_be_kept(game):
        raise InputError(
            "A journal keeps a game only with its own rule. Choose it with `game` alone, and "
            "leave out `feedback` and `answers`.",
            option="feedback",
        )


def begun(game: Game, day: datetime.date | None) -> Entry:
    """Return an entry that has only a game's day and rules."""
    _require_keepable(game)
    if day:
        require_puzzle(day, FIRST_DAY if game.variant.has_puzzles else day, latest_day())
    entry = Entry(ME, day, game.name, game.mode, game.turns)
    if game.spelling.language:
        return replace(entry, language=game.spelling.language, accents=game.spelling.accents)
    return entry


def latest_day() -> datetime.date:
    """It is already tomorrow for some players."""
    return datetime.date.today() + datetime.timedelta(1)


def from_file(
    texts: Mapping[str, str], name: str, start: Callable[[], Position], order: DayOrder | None
) -> Imported:
    """The games in a file, or in an archive's files."""
    only = next(iter(texts.values())) if len(texts) == 1 else ""
    if is_journal(data := json_in(only, name)):
        records, own_keys = journal_in(data, name)
        return Imported(entries_from(records, name), own_keys, "journal", [])
    posted = read_results(texts)
    if only and data is None and not (posted.is_chat and posted.results):
        try:
            table, notes = table_of_games(only, name)
        except FileError:
            if not (posted.results or posted.is_chat):
                raise
            table, notes = None, []
        if table:
            imported = _from_table(read_games(table, name, order), name, start())
            return imported._replace(notes=[*notes, *imported.notes])
    if posted.results:
        return _from_posts(posted, name)
    if posted.is_chat:
        seen = "is a chat, but no one in it has shared a whole Wordle result"
    elif not only:
        seen = "holds no chat"
    elif data is not None:
        seen = "is JSON, but not a journal, nor an export from Slack or Discord"
    elif posted.skipped:
        seen = "has squares or scores, but no whole result under a line like Wordle 1,500 3/6"
    else:
        seen = "has no Wordle result, and no row of headings such as date, guesses or score"
    raise FileError(f"{name} {seen}. {_WHAT_IS_READ}")


def _from_table(rows: list[GameRow], name: str, start: Position) -> Imported:
    entries, completed = [], 0
    remarks = [*start.game.notes]
    for row in rows:
        try:
            entry, notes = _from_row(row, start)
        except WordsieveError as error:
            cause = naming(error, {"answer": "a column headed answer"})
            raise FileError(f"{name}, line {row.line}: {cause} Nothing was imported.") from None
        for note in notes:
            if notices.kind_of(note) == "row added":
                completed += 1
            else:
                remarks.append(f"Line {row.line}: {note}")
        player = player_name(row.player) if row.player else ME
        entries.append(replace(entry, player=player, mode=row.mode or entry.mode))
    if seconds := _second_results(entries):
        remarks.append(f"Skipped {counted(len(seconds), 'score')} for a day that has another.")
    if completed:
        remarks.append(
            f"In {counted(completed, 'game')}, the answer was added as the winning guess."
        )
    return Imported(entries, {}, "table", remarks)


def _from_row(row: GameRow, start: Position) -> tuple[Entry, list[str]]:
    game = start.game
    score = game.turns + 1 if row.score == 0 else row.score
    if row.words:
        entry, notes = played(start, row.words, row.answer, row.date)
        if score not in (None, entry.score):
            raise InputError(f"Its words give {entry}, but its score differs. Mend one of them.")
        return entry, notes
    assert score
    if score > game.turns + 1:
        raise InputError(
            f"A game takes 1 to {game.turns} guesses, not {score}. Write X for a loss."
        )
    answer = game.read_word(row.answer) if row.answer else ""
    return replace(begun(game, row.date), answer=answer, bare_score=score), []


def _second_results(entries: list[Entry]) -> list[Entry]:
    """Those with no words that differ from a player's first of the day, and so will not be kept."""
    firsts: dict[object, Entry] = {}
    seconds = []
    for entry in entries:
        first = firsts.setdefault((entry.player_key, entry.puzzle), entry)
        differs = first.score != entry.score or len({first.grid, entry.grid} - {()}) > 1
        if entry.puzzle and differs and not entry.guesses:
            seconds.append(entry)
    return seconds


def _from_posts(posted: Posted, name: str) -> Imported:
    entries, skipped = [], posted.skipped
    for author, share in posted.results:
        if share.day and FIRST_DAY <= share.day <= latest_day():
            mode: Mode = "hard" if share.hard else "normal"
            entry = Entry(player_name(author or ME), share.day, mode=mode, grid=tuple(share.rows))
            entries.append(entry if share.rows else replace(entry, bare_score=share.score))
        else:
            skipped += 1
    if (seconds := _second_results(entries)) and not posted.is_chat:
        raise FileError(
            f"{name} has different results for {seconds[0].date}, and does not say whose each "
            "is. Put a name before each, as in Ann: Wordle 1,500 3/6"
        )
    skipped += len(seconds)
    notes = [*posted.notes]
    if skipped:
        notes.append(
            f"Skipped {counted(skipped, 'result')}: quoted, cut short, a player's second of a "
            "day, or not of an NYT puzzle."
        )
    return Imported(entries, {}, "chat", notes)
