"""Dates as spreadsheets and archives write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args

from wordsieve.errors import AmbiguousInputError, InputError
from wordsieve.game.days import FIRST_DAY, day_of_puzzle

DayOrder = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[DayOrder, ...] = get_args(DayOrder)

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NAME = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY, _YEAR, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)", r"[-/,\s]{1,4}"
_TIME = r"(?:[t\s,]{1,3}\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\s?(?:[ap]m|z|utc|[-+]\d\d:?\d\d)?)?"
_FORMS = [
    re.compile(rf"(?<![\w-]){form}{_TIME}(?!\w)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.]{_YEAR}",
        rf"{_NAME}{_GAP}{_DAY}{_GAP}(?P<year>20\d\d)",
        rf"{_DAY}{_GAP}{_NAME}{_GAP}{_YEAR}",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<serial>4[4-9]\d{3})(?:\.0+)?",  # a spreadsheet's count of days
    )
]
_PUZZLE = re.compile(r"#? ?(?:\d[,.\s]\d{3}|\d{1,4})")


class Readings(NamedTuple):
    """What a written date means in each order. None where it is no day of the calendar."""

    dmy: date | None
    mdy: date | None
    ymd: date | None


def surely(day: date | None) -> Readings:
    return Readings(day, day, day)


def find_date(text: str) -> tuple[Readings, str] | None:
    """The first date in a text, and how it was written."""
    match = next(filter(None, (form.search(text) for form in _FORMS)), None)
    if not match:
        return None
    parts = match.groupdict()
    if "serial" in parts:
        return surely(date(1899, 12, 30) + timedelta(int(parts["serial"]))), match[0]
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        ymd = _day(2000 + first, second, int(parts["year"]))
        if ymd and not FIRST_DAY <= ymd <= date.today():  # it is too rare an order to stretch to
            ymd = None
        return Readings(_day(year, second, first), _day(year, first, second), ymd), match[0]
    month = _MONTHS.index(parts["name"].casefold()) + 1 if "name" in parts else int(parts["month"])
    return surely(_day(year, month, int(parts["day"]))), match[0]


def is_written_as(day: date, text: str) -> bool:
    """Whether a date with no year, such as `Mar. 04` or `4/3`, can be this day."""
    numbers = sorted(map(int, re.findall(r"\d{1,9}", text)))
    is_named = _MONTHS[day.month - 1] in text.lower()
    return numbers == ([day.day] if is_named else sorted([day.day, day.month]))


def lacks_only_a_year(text: str) -> bool:
    leap_year = 2024  # in which 29 February is a date too
    return any(find_date(f"{text}{separator}{leap_year}") is not None for separator in " /")


def _day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def day_order(dates: list[tuple[int, Readings, str]], name: str) -> DayOrder:
    """From each date's line, readings and text. One such as a 13th settles a whole file."""
    orders = [*ORDERS]
    for _, when, _ in dates:  # a date that fits no order that is left is the reader's to refuse
        orders = [order for order in orders if getattr(when, order)] or orders
    for line, when, written in dates:
        if len(days := {getattr(when, order) for order in orders} - {None}) > 1:
            raise AmbiguousInputError(
                f"{name}, line {line}: {written} is ambiguous: it could be "
                f"{' or '.join(map(str, sorted(days)))}. Write dates as YYYY-MM-DD, or import "
                f"with `order` {' or '.join(orders)}.",
                option="order",
            )
    return orders[0]


def numbered_day(text: str) -> date | None:
    """The day of a puzzle written like `#1,234`, if that is what the text is."""
    return day_of_puzzle(int(re.sub(r"\D", "", text))) if _PUZZLE.fullmatch(text) else None


def require_puzzle(day: date, first: date, last: date) -> None:
    if not first <= day <= last:
        raise InputError(
            f"There has been no puzzle on {day}. Give a day from {FIRST_DAY} to today."
        )


def as_spans(days: Sequence[date]) -> str:
    """Days in order, written briefly: `2026-03-01/2026-03-09 2026-03-11/2026-03-11`."""
    every, one = set(days), timedelta(1)
    firsts = [day for day in days if day - one not in every]
    lasts = [day for day in days if day + one not in every]
    return " ".join(f"{first}/{last}" for first, last in zip(firsts, lasts, strict=True))


def days_in(spans: str) -> frozenset[date]:
    """Those that have had a puzzle. Text that is not from `as_spans` raises ValueError."""
    days = set[int]()
    for span in spans.split():
        first, last = map(date.fromisoformat, span.split("/"))
        days.update(
            range(max(first, FIRST_DAY).toordinal(), min(last, date.today()).toordinal() + 1)
        )
    return frozenset(map(date.fromordinal, days))
