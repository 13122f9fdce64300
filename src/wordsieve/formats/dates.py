"""This module reads dates and puzzle numbers as spreadsheets and archives write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args

from wordsieve.errors import AmbiguousInputError, InputError
from wordsieve.game.days import FIRST_DAY, day_of_puzzle

DayOrder = Literal["dmy", "mdy", "ymd"]
"""A DayOrder is the order of the day, the month and the year in a date such as 03/04/25."""
DAY_ORDERS: tuple[DayOrder, ...] = get_args(DayOrder)
"""These are the orders in which a date's day, month and year may be written."""

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH_NAME = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
"""This matches the day of the month in a date, such as `4` or `4th`."""
_YEAR = r"(?P<year>\d{4}|\d\d)"
"""This matches a year of four digits or of two."""
_SEPARATOR = r"[-/,\s]{1,4}"
"""This matches the punctuation or spaces between the parts of a date that names its month."""
_TIME = r"(?:[t\s,]{1,3}\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\s?(?:[ap]m|z|utc|[-+]\d\d:?\d\d)?)?"
"""This matches the time of day that may follow a date."""
_DATE_PATTERNS = [
    re.compile(rf"(?<![\w-]){form}{_TIME}(?!\w)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.]{_YEAR}",
        rf"{_MONTH_NAME}{_SEPARATOR}{_DAY}{_SEPARATOR}(?P<year>20\d\d)",
        rf"{_DAY}{_SEPARATOR}{_MONTH_NAME}{_SEPARATOR}{_YEAR}",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<serial>4[4-9]\d{3})(?:\.0+)?",  # a spreadsheet's count of days
    )
]
"""Each pattern matches one way of writing a date. The patterns are tried in this order."""
_PUZZLE_NUMBER = re.compile(r"#? ?(?:\d[,.\s]\d{3}|\d{1,4})")
"""This matches a puzzle number, such as `1234` or `#1,234`."""


class DateReadings(NamedTuple):
    """A DateReadings holds what one written date means in each order of day, month and year.

    A field is None if the text is not a valid date in that order.
    """

    dmy: date | None
    mdy: date | None
    ymd: date | None


def unambiguous_date(day: date | None) -> DateReadings:
    """Return the readings of a date that is the same in every order of day, month and year."""
    return DateReadings(day, day, day)


def find_date(text: str) -> tuple[DateReadings, str] | None:
    """Return the possible readings of a date in the text, and the date as it was written.

    Return None if the text has no date.
    """
    match = next(filter(None, (form.search(text) for form in _DATE_PATTERNS)), None)
    if not match:
        return None
    parts = match.groupdict()
    if "serial" in parts:
        return unambiguous_date(date(1899, 12, 30) + timedelta(int(parts["serial"]))), match[0]
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        first = int(parts["first"])
        second = int(parts["second"])
        ymd = _date_or_none(2000 + first, second, int(parts["year"]))
        # A two-digit year rarely comes first, so that reading must be a day that had a puzzle.
        if ymd and not FIRST_DAY <= ymd <= date.today():
            ymd = None
        return DateReadings(
            _date_or_none(year, second, first), _date_or_none(year, first, second), ymd
        ), match[0]
    month = _MONTHS.index(parts["name"].casefold()) + 1 if "name" in parts else int(parts["month"])
    return unambiguous_date(_date_or_none(year, month, int(parts["day"]))), match[0]


def matches_yearless_date(day: date, text: str) -> bool:
    """Return whether a date written with no year, such as `Mar. 04` or `4/3`, can be `day`."""
    numbers = sorted(map(int, re.findall(r"\d{1,9}", text)))
    names_the_month = _MONTHS[day.month - 1] in text.lower()
    return numbers == ([day.day] if names_the_month else sorted([day.day, day.month]))


def is_yearless_date(text: str) -> bool:
    """Return whether the text is a day and a month with no year, such as `Mar. 04`."""
    leap_year = 2024  # in which 29 February is a date too
    return any(find_date(f"{text}{separator}{leap_year}") is not None for separator in " /")


def _date_or_none(year: int, month: int, day: int) -> date | None:
    """Return the date with this year, month and day, or None if the calendar has no such date."""
    try:
        return date(year, month, day)
    except ValueError:
        return None


def infer_day_order(dates: list[tuple[int, DateReadings, str]], name: str) -> DayOrder:
    """Return the order of day, month and year that the dates in a file are written in.

    Each item is a date's line number, readings and text. One date such as 13/01/25 can settle the
    order for the whole file. Raise AmbiguousInputError if a date could still be two days.
    """
    orders = [*DAY_ORDERS]
    for (
        _,
        readings,
        _,
    ) in dates:  # the caller refuses any date that fits none of the remaining orders
        orders = [order for order in orders if getattr(readings, order)] or orders
    for line, readings, written in dates:
        days = {getattr(readings, order) for order in orders} - {None}
        if len(days) > 1:
            raise AmbiguousInputError(
                f"{name}, line {line}: {written} is ambiguous: it could be "
                f"{' or '.join(map(str, sorted(days)))}. Write dates as YYYY-MM-DD, or import "
                f"with `order` {' or '.join(orders)}.",
                option="order",
            )
    return orders[0]


def parse_puzzle_day(text: str) -> date | None:
    """Return the day of the puzzle whose number is written like `#1,234`; for other text, None."""
    return day_of_puzzle(int(re.sub(r"\D", "", text))) if _PUZZLE_NUMBER.fullmatch(text) else None


def require_puzzle_day(day: date, first: date, last: date) -> None:
    """Raise InputError, saying that `day` had no puzzle, unless it is from `first` to `last`."""
    if not first <= day <= last:
        raise InputError(
            f"There has been no puzzle on {day}. Give a day from {FIRST_DAY} to today."
        )


def format_day_ranges(days: Sequence[date]) -> str:
    """Write sorted days as ranges, like `2026-03-01/2026-03-09 2026-03-11/2026-03-11`."""
    all_days = set(days)
    one_day = timedelta(1)
    firsts = [day for day in days if day - one_day not in all_days]
    lasts = [day for day in days if day + one_day not in all_days]
    return " ".join(f"{first}/{last}" for first, last in zip(firsts, lasts, strict=True))


def parse_day_ranges(spans: str) -> frozenset[date]:
    """Return the days in ranges written like `2026-03-01/2026-03-09`, up to today.

    Days before the first puzzle are left out. Text in any other form raises ValueError.
    """
    days = set[int]()
    for span in spans.split():
        first, last = map(date.fromisoformat, span.split("/"))
        days.update(
            range(max(first, FIRST_DAY).toordinal(), min(last, date.today()).toordinal() + 1)
        )
    return frozenset(map(date.fromordinal, days))
