"""This module reads a user's file of past answers, which may be a table, JSON or plain words."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats import dates
from wordsieve.formats.dates import DateReadings, DayOrder, find_date, parse_puzzle_day
from wordsieve.formats.history_rows import (
    HistoryRow,
    rows_from_json,
    rows_from_table,
)
from wordsieve.formats.table import split_rows
from wordsieve.formats.text import parse_json
from wordsieve.game.days import ANSWER_PATTERN, FIRST_DAY
from wordsieve.game.phrases import counted

_HEADING_WORDS = ("March", "April", "Today", "Words")
"""These five-letter words are taken for headings when they stand alone in a list of answers."""
_MAX_SWAPPED_ANSWERS = 3
"""A file of past answers is refused if it gives a day a second answer more often than this.

The NYT has swapped a day's word only a few times.
"""


class ParsedHistory(NamedTuple):
    """A ParsedHistory holds the past answers that were read from one file."""

    dated: dict[date, str]
    """This maps each day to its answer."""
    undated: frozenset[str]
    """These are the past answers for which the file gives no day."""
    notes: list[str]
    """The notes tell the user what was skipped or is unusual in the file."""


class _PastAnswer(NamedTuple):
    """A _PastAnswer is one answer found in a file, before the file's date order is known."""

    line: int
    word: str
    readings: DateReadings | None = None
    """These are the days that the answer's date could mean, or None if it has no date."""
    written: str = ""
    """This is the answer's date or puzzle number as the file writes it."""


def parse_history(text: str, name: str, order: DayOrder | None = None) -> ParsedHistory:
    """Return the past answers in a file's text, or raise an error if any row is unclear.

    If `order` is None, the order of day, month and year is inferred from the file's dates. Error
    messages call the file `name`.
    """
    data = parse_json(text, name)
    rows = (
        rows_from_table(split_rows(text, name), name)
        if data is None
        else rows_from_json(data, name)
    )
    unit = "line" if data is None else "entry"
    notes: list[str] = []
    entries: list[_PastAnswer] = []
    if unused := [row for row in rows if not row.is_used]:
        notes.append(f"Skipped {counted(len(unused), 'row')} not marked as used.")
    file_has_dates = any(find_date(row.date or row.text) for row in rows[:1000])
    is_title_case = 2 * sum(row.text.istitle() for row in rows) > len(rows)
    for row in rows:
        if row.text in _HEADING_WORDS and not is_title_case:
            notes.append(f"Skipped {unit} {row.line}, {row.text}, as a heading.")
        elif row.is_used:
            found = [*_answers_in_row(row, file_has_dates, f"{name}, {unit} {row.line}")]
            if not found:
                notes.append(f"Skipped {unit} {row.line}, which has no answer.")
            entries += found
    written_dates = [
        (entry.line, entry.readings, entry.written) for entry in entries if entry.readings
    ]
    order = order or dates.infer_day_order(written_dates, name)
    dated: dict[date, str] = {}
    undated = {entry.word for entry in entries if not entry.readings}
    swaps = 0
    for entry in entries:
        if not entry.readings:
            continue
        day = getattr(entry.readings, order)
        where = f"{name}, {unit} {entry.line}"
        if day is None or day < FIRST_DAY:
            raise _row_error(where, f"{quoted(entry.written)} is not a day since Wordle began")
        if dated.setdefault(day, entry.word) != entry.word:
            swaps += 1
            if swaps > _MAX_SWAPPED_ANSWERS:
                raise _row_error(where, f"{day} has several words, as other days do")
            undated.add(entry.word)
            notes.append(f"{day} has two answers. That of {unit} {entry.line} is kept undated.")
    return ParsedHistory(dated, frozenset(undated), notes)


def _row_error(where: str, cause: str) -> FileError:
    """Return the error for an unreadable row of past answers, with an example of a good row."""
    return FileError(f"{where}: {cause}. Write each row like 2024-01-31,crane.")


def _answers_in_row(row: HistoryRow, file_has_dates: bool, where: str) -> Iterator[_PastAnswer]:
    """Yield the past answers in one row: one dated word, or any number of undated words.

    `file_has_dates` says whether other rows have dates. Raise FileError if the row is unclear.
    """
    readings, written = _row_date(row, where)
    if not readings and re.match(r"[A-Za-z]{5}:", row.text):
        raise _row_error(where, f"{quoted(row.text)} has a label but no date")
    if row.word is not None:
        word_text = row.word
    elif written:
        word_text = row.text.replace(written, " ")
    else:
        word_text = row.text
    tokens = re.findall(r"[^\s,;:\"'#()*-]+", word_text)
    words = [token.lower() for token in tokens if ANSWER_PATTERN.fullmatch(token)]
    is_numbered = (
        len(tokens) == 2 and parse_puzzle_day(tokens[0].rstrip(".")) and not file_has_dates
    )
    if readings and len(words) == 1:
        yield _PastAnswer(row.line, words[0], readings, written)
    elif not readings and words and (is_numbered or len(words) == len(tokens)):
        yield from (_PastAnswer(row.line, word) for word in words)
    elif tokens or not readings:  # a date alone is a day that has not been filled in yet
        raise _row_error(
            where, f"cannot find one date and one five-letter answer in {quoted(row.text)}"
        )


def _row_date(row: HistoryRow, where: str) -> tuple[DateReadings | None, str]:
    """Return the possible readings of a past answer's date, or None, and the date as written.

    The row's puzzle number decides the day if the date is missing, lacks a year or is ambiguous.
    """
    found = find_date(row.text if row.word is None else row.date)
    puzzle_day = parse_puzzle_day(row.number)
    if found:
        readings, written = found
        if puzzle_day and puzzle_day in readings:
            return dates.unambiguous_date(puzzle_day), written
        return readings, written
    if puzzle_day and (not row.date or dates.matches_yearless_date(puzzle_day, row.date)):
        return dates.unambiguous_date(puzzle_day), row.number
    if puzzle_day and dates.is_yearless_date(row.date):
        raise FileError(
            f"{where}: puzzle {row.number} was on {puzzle_day:%B} {puzzle_day.day}, "
            f"{puzzle_day.year}, which disagrees with {quoted(row.text)}. Mend one of them."
        )
    if row.date or row.number:
        raise _row_error(where, f"cannot read the date in {quoted(row.text)}")
    return None, ""
