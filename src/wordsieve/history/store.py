"""Past answers: the bundled ones, and the user's own CSV file of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import TypeAlias

from wordsieve import limits
from wordsieve.errors import FileError
from wordsieve.files import bundled
from wordsieve.files.dates import FIRST_DAY, DayOrder
from wordsieve.files.folders import data_folder
from wordsieve.files.storage import back_up, locked, write_text
from wordsieve.files.text import PathLike, read_bytes, read_text
from wordsieve.history.historyfile import parse_history

STALE_DAYS = 120
"""With more days missing, games are noticeably longer. See docs/figures.md."""
_WESTMOST = timedelta(hours=12)


@dataclass(frozen=True)
class History:
    dated: Mapping[date, str] = field(default_factory=dict, hash=False)
    undated: frozenset[str] = frozenset()
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What was skipped in reading it."""

    def words(self) -> frozenset[str]:
        return self.undated.union(self.dated.values())

    def before(self, day: date) -> "History":
        """What was known on the morning of `day`."""
        dated = {when: word for when, word in self.dated.items() if when < day}
        return History(dated, self.undated)

    def missing_days(self, today: date, since: date | None = None) -> list[date]:
        """The days before today with no answer on record."""
        first = since or FIRST_DAY
        days = (first + timedelta(offset) for offset in range((today - first).days))
        return [day for day in days if day not in self.dated]

    def as_csv(self) -> str:
        rows = [("", word) for word in sorted(self.undated)] + sorted(self.dated.items())
        return "date,word\n" + "".join(f"{when},{word}\n" for when, word in rows)


HistorySource: TypeAlias = PathLike | History | bool | None
"""A file of past answers, or False for none. Otherwise, the stored and bundled ones."""


def read_history(path: PathLike, order: DayOrder | None = None) -> History:
    found = parse_history(read_text(path, limits.HISTORY_FILE_BYTES), str(path), order)
    return History(found.dated, found.undated, notes=tuple(found.notes))


def as_history(source: History | PathLike) -> History:
    return source if isinstance(source, History) else read_history(source)


def stored_path() -> Path:
    return data_folder() / "history.csv"


def last_changed() -> float:
    try:
        return stored_path().stat().st_mtime
    except OSError:
        return 0


def stored() -> History:
    """The user's own history. No file, or an empty one, is an empty history."""
    path = stored_path()
    try:
        is_empty = path.stat().st_size == 0
    except (FileNotFoundError, NotADirectoryError):
        is_empty = True
    except OSError:
        is_empty = False  # reading it will say what is wrong
    return History() if is_empty else read_history(path)


@cache
def bundled_answers() -> Mapping[date, str]:
    _heading, *rows = (line.split(",") for line in bundled.text("past-answers.csv").split())
    return {date.fromisoformat(day): word for day, word in rows}


def with_bundled(own: History) -> History:
    """On a day that both have, the user's word wins. An undated word may now have its date."""
    dated = {**bundled_answers(), **own.dated}
    return History(dated, own.undated.difference(dated.values()), own.notes)


def known() -> History:
    """The user's own answers, and the bundled ones."""
    return with_bundled(stored())


def day_in_progress(now: datetime) -> date:
    """The earliest that has not ended in every time zone. Its answer is still a secret."""
    return (now.astimezone(UTC) - _WESTMOST).date()


@dataclass(frozen=True)
class Merge:
    added: int
    clashes: dict[date, str]
    """The days for which the store had another word, and that word."""


def store(new: History, overwrite: bool = False) -> Merge:
    """Add to the user's history. Where they clash, the store wins unless told to `overwrite`."""

    def merged(old: History) -> History:
        dated = {**old.dated, **new.dated} if overwrite else {**new.dated, **old.dated}
        return History(dated, old.undated | (new.undated - old.words()))

    old = _change(merged)
    clashes = {d: word for d, word in sorted(old.dated.items()) if new.dated.get(d, word) != word}
    return Merge(len(new.dated.keys() - old.dated.keys()) + len(new.undated - old.words()), clashes)


def forget(is_unwanted: Callable[[date | None, str], bool]) -> History:
    """Take answers out of the user's history, and return them."""

    def part(old: History, unwanted: bool) -> History:
        dated = {day: word for day, word in old.dated.items() if is_unwanted(day, word) == unwanted}
        return History(dated, frozenset(w for w in old.undated if is_unwanted(None, w) == unwanted))

    return part(_change(lambda old: part(old, unwanted=False)), unwanted=True)


def _change(changed: Callable[[History], History]) -> History:
    """Returns what was there. A file that cannot be read is left alone."""
    with locked(path := stored_path()):
        try:
            old = stored()
        except FileError as error:
            raise FileError(
                f"{error} Nothing was changed: mend that file, or move it away."
            ) from None
        if (new := changed(old)) != old:
            _back_up_if_edited(path, old)
            write_text(path, new.as_csv())
    return old


def _back_up_if_edited(path: Path, content: History) -> None:
    """Rewriting the file would drop any columns or comments that the user has added."""
    data = read_bytes(path, limits.HISTORY_FILE_BYTES) if path.exists() else b""
    if data and data != content.as_csv().encode():
        back_up(path, data)
