"""This module loads the journal's games from its file, and saves changes under a lock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.journal_file import read_journal
from wordsieve.formats.storage import locked, write_text
from wordsieve.game import limits
from wordsieve.journal.entry import Entry, entries_as_json, entries_from_records


def read_entries(path: Path) -> list[Entry]:
    """Return the games in the journal at `path`. A missing file has none."""
    return _read_entries_and_keys(path)[0]


def export_text(path: Path) -> str:
    """Return the whole journal at `path` as text, in the current format."""
    return entries_as_json(*_read_entries_and_keys(path))


def _read_entries_and_keys(path: Path) -> tuple[list[Entry], dict[str, Any]]:
    """Return a journal's games, and the keys that the user has added at the top of its file."""
    try:
        records, user_keys = read_journal(path)
        return entries_from_records(records, str(path)), user_keys
    except FileError as error:
        raise FileError(f"{error} It was left alone; to start afresh, move it away.") from None


@contextmanager
def edit_entries(
    path: Path, new_user_keys: Mapping[str, Any] | None = None
) -> Iterator[list[Entry]]:
    """Lock the journal and yield its games to change in place, then save any changes.

    Nothing is written if an error is raised. Any `new_user_keys` are added at the top of the file.
    """
    with locked(path):
        before, user_keys = _read_entries_and_keys(path)
        entries = list(before)
        yield entries
        if entries != before:
            text = entries_as_json(entries, {**(new_user_keys or {}), **user_keys})
            if len(entries) > limits.JOURNAL_GAMES or len(text.encode()) > limits.JOURNAL_BYTES:
                raise LimitError(
                    f"A journal holds {limits.JOURNAL_GAMES:,} games and "
                    f"{limits.JOURNAL_BYTES // 10**6} MB at most. Export it, and remove some."
                )
            write_text(path, text)
