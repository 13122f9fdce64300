"""This module numbers the NYT's daily puzzles and defines `History`. It never reads the clock."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import TypeAlias

from wordsieve.errors import InputError, PathLike, quoted

FIRST_DAY = date(2021, 6, 19)
"""Wordle's puzzle number 0 was published on this day."""
ANSWER_PATTERN = re.compile(r"[A-Za-z]{5}")
"""This matches a word that could be an NYT answer: five letters from A to Z, in either case."""


def day_of_puzzle(number: int) -> date:
    return FIRST_DAY + timedelta(number)


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def as_day(value: object, option: str = "date") -> date | None:
    """Convert an option's date, datetime or ISO text to a date. None stays None."""
    try:
        return None if value is None else datetime.fromisoformat(str(value)).date()
    except ValueError:
        message = f"`{option}` cannot be {quoted(value)}. Write a date like 2026-01-31."
        raise InputError(message, option=option) from None


PastAnswers: TypeAlias = Mapping[str, date | None]
"""This maps each past answer to the last day that had it, or to None if that day is unknown."""


@dataclass(frozen=True)
class History:
    """A history is a record of words that have been the answer of the NYT's daily puzzle."""

    dated: Mapping[date, str] = field(default_factory=dict, hash=False)
    """This mapping gives the answer of each day that is on record."""
    undated: frozenset[str] = frozenset()
    """These words are known to have been answers, but their days are not known."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """These messages tell the user what was skipped when the history was read."""

    def words(self) -> frozenset[str]:
        """Return every past answer, with or without a date."""
        return self.undated.union(self.dated.values())

    def last_days(self) -> PastAnswers:
        """Return each past answer with the last day that had it."""
        days: dict[str, date | None] = dict.fromkeys(self.undated)
        return days | {word: day for day, word in sorted(self.dated.items())}

    def before(self, day: date) -> "History":
        """Return the history without the answers of `day` and later. Undated answers stay."""
        dated = {when: word for when, word in self.dated.items() if when < day}
        return History(dated, self.undated)

    def missing_days(self, today: date, since: date | None = None) -> list[date]:
        """Return the days from `since` (or the first puzzle) to yesterday that have no answer."""
        first = since or FIRST_DAY
        days = (first + timedelta(offset) for offset in range((today - first).days))
        return [day for day in days if day not in self.dated]

    def as_csv(self) -> str:
        """Return the history as CSV text with the columns date and word, undated answers first."""
        rows = [("", word) for word in sorted(self.undated)] + sorted(self.dated.items())
        return "date,word\n" + "".join(f"{when},{word}\n" for when, word in rows)


HistorySource: TypeAlias = PathLike | History | bool | None
"""A source of past answers is a file's path, a `History`, or False for no history.

True and None both mean the user's stored answers together with the bundled ones.
"""
