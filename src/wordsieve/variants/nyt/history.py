"""This module reads and stores the NYT's past answers.

There are three sources. In order of priority, they are the user's own CSV file, the answers bundled
with wordsieve, and the answers of the user's saved games.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from wordsieve.errors import FileError, LimitError, PathLike, WordsieveError, check_path
from wordsieve.formats import bundled
from wordsieve.formats.dates import DayOrder
from wordsieve.formats.folders import data_folder
from wordsieve.formats.journal_file import ME, read_journal
from wordsieve.formats.storage import back_up, locked, write_text
from wordsieve.formats.text import read_bytes, read_text
from wordsieve.game import limits
from wordsieve.game.days import ANSWER_PATTERN, History

STALE_DAYS = 120
"""A history is stale if it lacks more than this many days, as games get noticeably longer.

`benchmarks/rolling.py` measures that cost.
"""
_MAX_LAG_BEHIND_UTC = timedelta(hours=12)
"""The westernmost time zone is this far behind UTC."""


def read_history(path: PathLike, order: DayOrder | None = None) -> History:
    """Return the past answers in a file, or in a folder that has one file for each day.

    `order` says how to read ambiguous dates such as 01/02/2024.
    """
    from wordsieve.formats.history_file import parse_history  # slow to import

    check_path("history", path)
    if Path(path).is_dir():
        from wordsieve.formats.archive import read_text_files  # slow to import

        texts, skipped = read_text_files(path, str(path), limits.HISTORY_FILE_BYTES)
    else:
        texts = {str(path): read_text(path, limits.HISTORY_FILE_BYTES)}
        skipped = []
    parts = [parse_history(text, name, order) for name, text in texts.items()]
    return History(
        {day: word for part in parts for day, word in part.dated.items()},
        frozenset(word for part in parts for word in part.undated),
        (*skipped, *(note for part in parts for note in part.notes)),
    )


def as_history(source: History | PathLike) -> History:
    """Return `source` if it is already a `History`, or else read the history at that path."""
    return source if isinstance(source, History) else read_history(source)


def stored_path() -> Path:
    """Return the path of the CSV file that stores the user's own record of past answers."""
    return data_folder() / "history.csv"


def journal_path() -> Path:
    """Return the path of the journal, the file that stores the user's saved games."""
    return data_folder() / "journal.json"


def last_changed() -> tuple[int, ...]:
    """Return the modification times of the history file and the journal, for use in a cache key."""
    times = []
    for path in (stored_path(), journal_path()):
        with suppress(OSError):
            times.append(path.stat().st_mtime_ns)
    return tuple(times)


def stored() -> History:
    """Return the user's own past answers: the history file's, and those of saved games."""
    own = read_stored_file()
    saved = _read_journal_answers()
    return History({**saved.dated, **own.dated}, own.undated, saved.notes)


def saved_game_answers() -> dict[date, str]:
    """Return the answers of the owner's saved games, for days that the bundled answers lack."""
    return dict(_read_journal_answers().dated)


def _read_journal_answers() -> History:
    """Return the answers of the owner's saved games, for days that the bundled answers lack.

    They are not copied to the history file, so that saving a game takes only one write.
    """
    path = journal_path()
    try:
        records = read_journal(path).records if path.is_file() else []
        games = filter(_counts_as_past_answer, reversed(records))
        answers = {date.fromisoformat(game["date"]): game["answer"] for game in games}
    except (WordsieveError, OSError, ValueError, LookupError, TypeError, AttributeError):
        note = f"{path} cannot be read, so its games' answers are not counted as past ones."
        return History(notes=(note,))
    return History({day: word for day, word in answers.items() if day not in bundled_answers()})


def _counts_as_past_answer(game: Mapping[str, Any]) -> bool:
    """Return whether a saved game is the owner's, and is marked as giving its day's answer."""
    is_owners = (game.get("player") or ME).casefold() == ME
    return bool(is_owners and game.get("gives_answer") and ANSWER_PATTERN.match(game["answer"]))


def read_stored_file() -> History:
    """Return the past answers in the user's history file. A missing or empty file has none."""
    path = stored_path()
    try:
        is_empty = path.stat().st_size == 0
    except (FileNotFoundError, NotADirectoryError):
        is_empty = True
    except OSError:
        is_empty = False  # reading the file will report the fault
    return History() if is_empty else read_history(path)


@cache
def bundled_answers() -> Mapping[date, str]:
    """Return the NYT's past answers that ship with wordsieve, by day."""
    _heading, *rows = (line.split(",") for line in bundled.text("past-answers.csv").split())
    return {date.fromisoformat(day): word for day, word in rows}


def with_bundled(own: History) -> History:
    """Return the user's history merged with the bundled answers. The user's word wins a clash.

    An undated word stops being undated if the merged history has a day for it.
    """
    dated = {**bundled_answers(), **own.dated}
    return History(dated, own.undated.difference(dated.values()), own.notes)


def known() -> History:
    """Return every past answer on record: the user's own, and the bundled ones."""
    return with_bundled(stored())


def day_in_progress(now: datetime) -> date:
    """Return the earliest day that has not ended in every time zone, so its answer is secret."""
    return (now.astimezone(UTC) - _MAX_LAG_BEHIND_UTC).date()


@dataclass(frozen=True)
class MergeResult:
    """This result says what happened when answers were added to the user's history file."""

    added: int
    """This many of the answers were new to the file."""
    clashes: dict[date, str]
    """This mapping gives the file's earlier word for each day on which the new word differed."""


def store(new: History, overwrite: bool = False) -> MergeResult:
    """Add answers to the user's history file. On a clash the old word stays, unless `overwrite`."""

    def merge(old: History) -> History:
        dated = {**old.dated, **new.dated} if overwrite else {**new.dated, **old.dated}
        return History(dated, old.undated | (new.undated - old.words()))

    old = _update_history_file(merge)
    clashes = {d: word for d, word in sorted(old.dated.items()) if new.dated.get(d, word) != word}
    added = len(new.dated.keys() - old.dated.keys()) + len(new.undated - old.words())
    return MergeResult(added, clashes)


def forget(is_unwanted: Callable[[date | None, str], bool]) -> History:
    """Remove from the history file, and return, the answers that `is_unwanted(day, word)` picks."""

    def select(old: History, unwanted: bool) -> History:
        dated = {day: word for day, word in old.dated.items() if is_unwanted(day, word) == unwanted}
        return History(dated, frozenset(w for w in old.undated if is_unwanted(None, w) == unwanted))

    before = _update_history_file(lambda old: select(old, unwanted=False))
    return select(before, unwanted=True)


def _update_history_file(transform: Callable[[History], History]) -> History:
    """Apply `transform` to the history file under a lock, and return the previous history.

    A file that cannot be read is left unchanged.
    """
    path = stored_path()
    with locked(path):
        try:
            old = read_stored_file()
        except FileError as error:
            raise FileError(
                f"{error} Nothing was changed: mend that file, or move it away."
            ) from None
        new = transform(old)
        if new != old:
            text = new.as_csv()
            if len(text.encode()) > limits.HISTORY_FILE_BYTES:
                raise LimitError(
                    f"The history would be larger than {limits.HISTORY_FILE_BYTES / 1e6:g} MB, "
                    "the limit, so nothing was changed. Add only real answers."
                )
            _back_up_if_edited(path, old)
            write_text(path, text)
    return old


def _back_up_if_edited(path: Path, content: History) -> None:
    """Back up the history file if it has anything, such as comments, that a rewrite would drop."""
    data = read_bytes(path, limits.HISTORY_FILE_BYTES) if path.exists() else b""
    if data and data != content.as_csv().encode():
        back_up(path, data)
