"""Games as they come in: from words that were played, a table, a chat or another journal."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from wordsieve import notices
from wordsieve.errors import FileError, InputError, WordsieveError, naming
from wordsieve.files.dates import FIRST_DAY, DayOrder, require_puzzle
from wordsieve.files.text import parse_json
from wordsieve.game.game import accepts, not_listed, require_hidden_words, variant_of
from wordsieve.game.position import Position
from wordsieve.game.variant import USUAL_LENGTH
from wordsieve.journal.entry import ME, Entry, from_json, is_journal, player_name
from wordsieve.phrases import counted
from wordsieve.readers.chat import Message, read_chat
from wordsieve.readers.gametable import read_games
from wordsieve.readers.played import read_played
from wordsieve.readers.share import Share, shares_in
from wordsieve.rules.colours import is_win
from wordsieve.tasks.play import require_findable

WINNING_ROW_ADDED = notices.Note("The answer was taken to be the winning guess.", "row added")


def played(
    start: Position, rows: Iterable[str], answer: str | None, day: datetime.date | None
) -> tuple[Entry, list[str]]:
    """A finished game, in which the winning row may be left out, and notes on it."""
    game = start.game
    require_hidden_words(game, "A journal")
    if not (rows := [*rows] or [*filter(None, [answer])]):
        raise InputError(
            "There is no game to keep. Give the words played, as in: slate crony brick"
        )
    clues, answer, notes = read_played(game, rows, answer, Share([]))
    if answer is None:
        raise InputError("The last row is not a win. Give the word that it was with `answer`.")
    require_findable(start, answer)
    if day:
        require_puzzle(day, FIRST_DAY if variant_of(game).has_puzzles else day, latest_day())
    guesses = tuple(clue.word for clue in clues)
    notes += [not_listed(game, word) for word in guesses if not accepts(game, word)]
    if guesses[-1] != answer and len(guesses) < game.turns:
        guesses, notes = (*guesses, answer), [*notes, WINNING_ROW_ADDED]
    entry = Entry(ME, day, game.name, game.mode, game.turns, answer=answer, guesses=guesses)
    if game.spelling.language:
        entry = replace(entry, language=game.spelling.language, accents=game.spelling.accents)
    return entry, notes


def latest_day() -> datetime.date:
    """It is already tomorrow for some players."""
    return datetime.date.today() + datetime.timedelta(1)


def from_file(
    texts: Mapping[str, str], name: str, start: Callable[[], Position], order: DayOrder | None
) -> tuple[list[Entry], bool]:
    """The games in a file, or in an archive's files, and whether they come from a table."""
    if (messages := read_chat(texts)) is not None:
        return _from_chat(messages, name), False
    if len(texts) != 1:
        raise FileError(f"{name} holds no chat from WhatsApp, Slack or Discord. Name one file.")
    (text,) = texts.values()
    if is_journal(data := parse_json(text, name)):
        return [replace(entry, in_history=False) for entry in from_json(data, name)], False
    if data is not None:
        raise FileError(f"{name} is JSON, but not a journal or a chat. Save games as a table.")
    return _from_table(text, name, start(), order), True


def _from_table(text: str, name: str, start: Position, order: DayOrder | None) -> list[Entry]:
    entries, completed = [], 0
    for row in read_games(text, name, order):
        try:
            entry, notes = played(start, row.words, row.answer, row.date)
            if row.score not in (None, entry.score if entry.won else 0):
                raise InputError(
                    f"Its words give {entry}, but its score differs. Mend one of them."
                )
        except WordsieveError as error:
            cause = naming(error, {"answer": "a column headed answer"})
            raise FileError(f"{name}, line {row.line}: {cause} Nothing was imported.") from None
        for note in notes:
            if notices.kind_of(note) == "row added":
                completed += 1
            else:
                notices.tell(f"Line {row.line}: {note}")
        player = player_name(row.player) if row.player else ME
        entries.append(replace(entry, player=player, mode=row.mode or entry.mode))
    if completed:
        notices.tell(f"In {counted(completed, 'game')}, the answer was added as the winning guess.")
    return entries


def _from_chat(messages: list[Message], name: str) -> list[Entry]:
    entries, skipped = [], 0
    for author, text in messages:
        for share in shares_in(text):
            if share and _is_whole(share):
                entry = Entry(player_name(author), share.day, grid=tuple(share.rows))
                entries.append(replace(entry, mode="hard") if share.hard else entry)
            else:
                skipped += 1
    if skipped:
        notices.tell(f"Skipped {counted(skipped, 'post')} without the whole grid of an NYT puzzle.")
    if not entries:
        raise FileError(
            f"{name} is a chat, but no one in it has shared a Wordle grid. Name another."
        )
    return entries


def _is_whole(share: Share) -> bool:
    rows, is_real = share.rows, share.day is not None and share.day <= latest_day()
    is_over = len(rows) == Entry.turns or (len(rows) < Entry.turns and is_win(rows[-1]))
    return is_real and is_over and len(rows[0]) == USUAL_LENGTH
