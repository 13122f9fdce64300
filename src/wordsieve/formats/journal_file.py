"""This module reads and writes the journal's file: a JSON object with a record for each game.

The journal builds its entries from the records, and the history takes past answers from them. The
format is described in docs/files.md.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import FileError
from wordsieve.formats.text import parse_json, read_text
from wordsieve.game import limits

FORMAT_VERSION = 4
"""This is the version of the journal's file format that is written.

Version 2 added games that have only a score, and version 3 games with both words and a grid.
Version 4 added games of several boards, and wins by a rearranged answer.
"""

_READABLE_VERSIONS = (1, 2, 3, FORMAT_VERSION)
"""These are the versions of the journal's file format that can be read."""

ME = "me"
"""This is the player name for the user's own games, and for any game that names no player."""


class JournalFile(NamedTuple):
    """A JournalFile is the parsed JSON of a journal, before its games have been validated."""

    records: list[Any]
    """Each record is the JSON object of one game."""
    user_keys: dict[str, Any]
    """These are the keys and values that the user has added at the top level of the file."""


def read_journal(path: Path) -> JournalFile:
    """Read a journal's file. A missing or empty file gives an empty journal."""
    if not path.exists() or not path.stat().st_size:
        return JournalFile([], {})
    return parse_journal(parse_json(read_text(path, limits.JOURNAL_BYTES), str(path)), str(path))


def is_journal(data: object) -> bool:
    """Return whether some parsed JSON says that it is a wordsieve journal."""
    return isinstance(data, dict) and data.get("wordsieve") == "journal"


def parse_journal(data: Any, name: str) -> JournalFile:
    """Return the journal in some parsed JSON, in the current format, or raise FileError."""
    if not is_journal(data) or not isinstance(data.get("games"), list):
        raise FileError(f"{name} is not a journal. Write one with: wordsieve journal export")
    if data.get("format") not in _READABLE_VERSIONS:
        raise FileError(
            f"{name} is in a journal format that this version lacks. Upgrade wordsieve."
        )
    for record in data["games"]:
        if isinstance(record, dict) and record.pop("in_history", False):
            record["gives_answer"] = True
    user_keys = {key: data[key] for key in data if key not in ("wordsieve", "format", "games")}
    return JournalFile(data["games"], user_keys)


def journal_text(records: Iterable[Mapping[str, Any]], user_keys: Mapping[str, Any]) -> str:
    """Return the text of a journal, with a line for each game."""
    head = _as_json({"wordsieve": "journal", "format": FORMAT_VERSION, **user_keys})
    lines = ",\n".join(map(_as_json, records))
    return f'{head[:-1]}, "games": [\n{lines}\n]}}\n'


def _as_json(data: object) -> str:
    """Return data as JSON with non-ASCII letters unescaped. A lone surrogate stays escaped."""
    text = json.dumps(data, ensure_ascii=False, default=str)
    return text.encode(errors="backslashreplace").decode()
