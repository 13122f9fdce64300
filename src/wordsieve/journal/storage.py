"""The journal's file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.journal_file import read_journal
from wordsieve.formats.storage import locked, write_text
from wordsieve.game import limits
from wordsieve.journal.entry import Entry, as_text, entries_from


def read(path: Path) -> list[Entry]:
    return _whole(path)[0]


def exported(path: Path) -> str:
    return as_text(*_whole(path))


def _whole(path: Path) -> tuple[list[Entry], dict[str, Any]]:
    """Return the games, and the keys that the user has added."""
    try:
        records, own_keys = read_journal(path)
        return entries_from(records, str(path)), own_keys
    except FileError as error:
        raise FileError(f"{error} It was left alone; to start afresh, move it away.") from None


@contextmanager
def changing(path: Path, more_keys: Mapping[str, Any] | None = None) -> Iterator[list[Entry]]:
    """The entries, to change in place. Unless there is an error, they are written back."""
    with locked(path):
        before, others = _whole(path)
        entries = list(before)
        yield entries
        if entries != before:
            text = as_text(entries, {**(more_keys or {}), **others})
            if len(entries) > limits.JOURNAL_GAMES or len(text.encode()) > limits.JOURNAL_BYTES:
                raise LimitError(
                    f"A journal holds {limits.JOURNAL_GAMES:,} games and "
                    f"{limits.JOURNAL_BYTES // 10**6} MB at most. Export it, and remove some."
                )
            write_text(path, text)
