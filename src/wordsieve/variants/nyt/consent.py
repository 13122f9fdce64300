"""fetching.json: whether the user wants past answers fetched, and which days have been."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordsieve.formats.folders import data_folder
from wordsieve.formats.storage import locked, write_text

OFFER = (
    "wordsieve guesses better if it knows recent answers, and {days:,} days are missing. "
    "Fetch them from the New York Times, now and whenever you play? It never asks for today's."
)


class Fetching(NamedTuple):
    automatic: bool | None = None
    """None until the user has been asked."""
    confirmed: frozenset[str] = frozenset()
    """Days whose stored answer came from the NYT, or has been compared with it."""


def remembered() -> Fetching:
    """A file that cannot be read gives no consent."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((data_folder() / "fetching.json").read_bytes()):
            case {"automatic": bool() | None as automatic, "confirmed": list(days)}:
                return Fetching(automatic, frozenset(map(str, days)))
    return Fetching()


def remember(automatic: bool | None = None, confirmed: Iterable[date] = ()) -> None:
    with locked(path := data_folder() / "fetching.json"):
        old = remembered()
        content = {
            "format": 1,
            "automatic": old.automatic if automatic is None else automatic,
            "confirmed": sorted(old.confirmed.union(map(str, confirmed))),
        }
        write_text(path, json.dumps(content) + "\n")
