"""The days of the NYT's puzzles, and a record of their answers. Nothing here reads the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import TypeAlias

from wordsieve.errors import InputError, PathLike, quoted

FIRST_DAY = date(2021, 6, 19)
"""The day of puzzle number 0."""


def day_of_puzzle(number: int) -> date:
    return FIRST_DAY + timedelta(number)


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def as_day(value: object, option: str = "date") -> date | None:
    """A date that an option gives, as a date, a time or ISO text."""
    try:
        return None if value is None else datetime.fromisoformat(str(value)).date()
    except ValueError:
        message = f"`{option}` cannot be {quoted(value)}. Write a date like 2026-01-31."
        raise InputError(message, option=option) from None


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
