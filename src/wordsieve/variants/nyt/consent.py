"""This module stores the user's consent to fetch past answers, and the days already fetched.

Both are saved in fetching.json, in the user's data folder.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordsieve.formats.folders import data_folder
from wordsieve.formats.storage import locked, write_text

CONSENT_QUESTION = (
    "wordsieve guesses better if it knows recent answers, and {days:,} days are missing. "
    "Fetch them from the New York Times, now and whenever you play? It never asks for today's."
)
"""This question asks the user for consent to fetch past answers from the NYT."""


class FetchSettings(NamedTuple):
    """These settings record whether to fetch past answers, and which days have been fetched."""

    automatic: bool | None = None
    """This says whether the user agreed to automatic fetching. It is None until they are asked."""
    confirmed: frozenset[str] = frozenset()
    """The stored answers of these days, as ISO dates, came from the NYT or were checked with it."""


def load_fetch_settings() -> FetchSettings:
    """Return the saved settings for fetching past answers. An unreadable file gives no consent."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((data_folder() / "fetching.json").read_bytes()):
            case {"automatic": bool() | None as automatic, "confirmed": list(days)}:
                return FetchSettings(automatic, frozenset(map(str, days)))
    return FetchSettings()


def save_fetch_settings(automatic: bool | None = None, confirmed: Iterable[date] = ()) -> None:
    """Save the user's choice about automatic fetching, if given, and add the confirmed days."""
    path = data_folder() / "fetching.json"
    with locked(path):
        old = load_fetch_settings()
        content = {
            "format": 1,
            "automatic": old.automatic if automatic is None else automatic,
            "confirmed": sorted(old.confirmed.union(map(str, confirmed))),
        }
        write_text(path, json.dumps(content) + "\n")
