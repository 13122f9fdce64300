"""The journal's file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.storage import locked, write_text
from wordsieve.formats.text import parse_json, read_text
from wordsieve.game import limits
from wordsieve.journal.entry import Entry, as_text, from_json, own_keys


def read(path: Path) -> list[Entry]:
    return _whole(path)[0]


def exported(path: Path) -> str:
    return as_text(*_whole(path))


def _whole(path: Path) -> tuple[list[Entry], dict[str, Any]]:
    """The games, and the user's own keys. No file, or an empty one, is an empty journal."""
    if not path.exists() or not path.stat().st_size:
        return [], {}
    try:
        data = parse_json(read_text(path, limits.JOURNAL_BYTES), str(path))
        return from_json(data, str(path)), own_keys(data)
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
