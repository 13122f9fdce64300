"""Past answers: the user's own CSV file, then the bundled ones, and last those of saved games."""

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
from wordsieve.formats.history_columns import ANSWER
from wordsieve.formats.history_file import parse_history
from wordsieve.formats.journal_file import OWNER, read_journal
from wordsieve.formats.storage import back_up, locked, write_text
from wordsieve.formats.text import read_bytes, read_text
from wordsieve.game import limits
from wordsieve.game.days import History

STALE_DAYS = 120
"""With more days missing, games are noticeably longer. See docs/figures.md."""
_WESTMOST = timedelta(hours=12)


def read_history(path: PathLike, order: DayOrder | None = None) -> History:
    """From a file, or from a folder with one for each day."""
    check_path("history", path)
    if Path(path).is_dir():
        from wordsieve.formats.archive import texts_in  # slow to import

        texts, skipped = texts_in(path, str(path), limits.HISTORY_FILE_BYTES)
    else:
        texts, skipped = {str(path): read_text(path, limits.HISTORY_FILE_BYTES)}, []
    parts = [parse_history(text, name, order) for name, text in texts.items()]
    return History(
        {day: word for part in parts for day, word in part.dated.items()},
        frozenset(word for part in parts for word in part.undated),
        (*skipped, *(note for part in parts for note in part.notes)),
    )


def as_history(source: History | PathLike) -> History:
    return source if isinstance(source, History) else read_history(source)


def stored_path() -> Path:
    return data_folder() / "history.csv"


def journal_path() -> Path:
    return data_folder() / "journal.json"


def last_changed() -> tuple[int, ...]:
    times = []
    for path in (stored_path(), journal_path()):
        with suppress(OSError):
            times.append(path.stat().st_mtime_ns)
    return tuple(times)


def stored() -> History:
    """Return the user's own history: the file, and the days that only saved games fill."""
    own, saved = in_the_file(), _in_the_journal()
    return History({**saved.dated, **own.dated}, own.undated, saved.notes)


def kept_answers() -> dict[date, str]:
    """Return the answers of the owner's saved games, for days that the bundled answers lack."""
    return dict(_in_the_journal().dated)


def _in_the_journal() -> History:
    """Read saved games' answers. They stand only there, so that saving a game is one write."""
    path = journal_path()
    try:
        records = read_journal(path).records if path.is_file() else []
        games = filter(_gives_its_answer, reversed(records))
        answers = {date.fromisoformat(game["date"]): game["answer"] for game in games}
    except (WordsieveError, OSError, ValueError, LookupError, TypeError, AttributeError):
        note = f"{path} cannot be read, so its games' answers are not counted as past ones."
        return History(notes=(note,))
    return History({day: word for day, word in answers.items() if day not in bundled_answers()})


def _gives_its_answer(game: Mapping[str, Any]) -> bool:
    is_owners = (game.get("player") or OWNER).casefold() == OWNER
    return bool(is_owners and game.get("gives_answer") and ANSWER.match(game["answer"]))


def in_the_file() -> History:
    """No file, or an empty one, is an empty history."""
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
    """Add to the history's file. Where they clash, the file wins unless told to `overwrite`."""

    def merged(old: History) -> History:
        dated = {**old.dated, **new.dated} if overwrite else {**new.dated, **old.dated}
        return History(dated, old.undated | (new.undated - old.words()))

    old = _change(merged)
    clashes = {d: word for d, word in sorted(old.dated.items()) if new.dated.get(d, word) != word}
    return Merge(len(new.dated.keys() - old.dated.keys()) + len(new.undated - old.words()), clashes)


def forget(is_unwanted: Callable[[date | None, str], bool]) -> History:
    """Take answers out of the history's file, and return them."""

    def part(old: History, unwanted: bool) -> History:
        dated = {day: word for day, word in old.dated.items() if is_unwanted(day, word) == unwanted}
        return History(dated, frozenset(w for w in old.undated if is_unwanted(None, w) == unwanted))

    return part(_change(lambda old: part(old, unwanted=False)), unwanted=True)


def _change(changed: Callable[[History], History]) -> History:
    """Returns what was there. A file that cannot be read is left alone."""
    with locked(path := stored_path()):
        try:
            old = in_the_file()
        except FileError as error:
            raise FileError(
                f"{error} Nothing was changed: mend that file, or move it away."
            ) from None
        if (new := changed(old)) != old:
            if len((text := new.as_csv()).encode()) > limits.HISTORY_FILE_BYTES:
                raise LimitError(
                    f"The history would be larger than {limits.HISTORY_FILE_BYTES / 1e6:g} MB, "
                    "the limit, so nothing was changed. Add only real answers."
                )
            _back_up_if_edited(path, old)
            write_text(path, text)
    return old


def _back_up_if_edited(path: Path, content: History) -> None:
    """Rewriting the file would drop any columns or comments that the user has added."""
    data = read_bytes(path, limits.HISTORY_FILE_BYTES) if path.exists() else b""
    if data and data != content.as_csv().encode():
        back_up(path, data)
