"""The journal's file: a JSON object with a record for each game. See docs/files.md.

The journal makes entries of the records, and the history takes past answers from them.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import FileError
from wordsieve.formats.text import parse_json, read_text
from wordsieve.game import limits

FORMAT = 3
"""Format 2 added games that are only a score, and 3 those with both words and a grid."""

_OPENED_FORMATS = (1, 2, FORMAT)

OWNER = "me"
"""The player of the user's own games, and of any game for which no player is named."""


class JournalFile(NamedTuple):
    records: list[Any]
    own_keys: dict[str, Any]
    """The keys that the user has added at the top level."""


def read_journal(path: Path) -> JournalFile:
    """Read a journal. No file, or an empty one, is an empty journal."""
    if not path.exists() or not path.stat().st_size:
        return JournalFile([], {})
    return journal_in(parse_json(read_text(path, limits.JOURNAL_BYTES), str(path)), str(path))


def is_journal(data: object) -> bool:
    return isinstance(data, dict) and data.get("wordsieve") == "journal"


def journal_in(data: Any, name: str) -> JournalFile:
    """Return the journal that some parsed JSON holds, brought up to today's format."""
    if not is_journal(data) or not isinstance(data.get("games"), list):
        raise FileError(f"{name} is not a journal. Write one with: wordsieve journal export")
    if data.get("format") not in _OPENED_FORMATS:
        raise FileError(
            f"{name} is in a journal format that this version lacks. Upgrade wordsieve."
        )
    for record in data["games"]:
        if isinstance(record, dict) and record.pop("in_history", False):
            record["gives_answer"] = True
    own_keys = {key: data[key] for key in data if key not in ("wordsieve", "format", "games")}
    return JournalFile(data["games"], own_keys)


def journal_text(records: Iterable[Mapping[str, Any]], own_keys: Mapping[str, Any]) -> str:
    """Return the text of a journal, with a line for each game."""
    head = _as_json({"wordsieve": "journal", "format": FORMAT, **own_keys})
    lines = ",\n".join(map(_as_json, records))
    return f'{head[:-1]}, "games": [\n{lines}\n]}}\n'


def _as_json(data: object) -> str:
    """Write JSON with its letters unescaped. Half of a surrogate pair has to stay an escape."""
    text = json.dumps(data, ensure_ascii=False, default=str)
    return text.encode(errors="backslashreplace").decode()
