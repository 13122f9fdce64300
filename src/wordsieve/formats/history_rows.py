"""This module splits each row of a file of past answers into its word, date and puzzle number.

If the file has headings, they alone decide which cell is which.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats import columns
from wordsieve.formats.columns import (
    WORD_HEADINGS,
    YES_OR_NO,
    columns_headed_as,
    find_column,
    find_puzzle_column,
    find_table,
)
from wordsieve.formats.dates import find_date, parse_puzzle_day
from wordsieve.formats.table import HeadedRows, TableRow, cell_at, table_from_records
from wordsieve.game.days import ANSWER_PATTERN

_DETAIL_KINDS = (
    columns.HISTORY_DATE,
    columns.PUZZLE_NUMBER,
    columns.PUZZLE_OR_ROW_NUMBER,
    columns.HISTORY_USED,
)
"""These kinds of column say when, or whether, a word in a table of past answers was used."""


class HistoryRow(NamedTuple):
    """A HistoryRow is one row of a file of past answers, with its parts still as text."""

    line: int
    """This is the row's line number or, in a JSON file, the entry's number."""
    text: str
    """This is the text of the whole row."""
    word: str | None = None
    """This is the cell that holds the answer, or None if no heading says which cell does."""
    date: str = ""
    number: str = ""
    """This is the puzzle number as it was written, or an empty string."""
    is_used: bool = True
    """This is false if the file says that the word has not been an answer yet."""


def rows_from_table(rows: list[TableRow], name: str) -> list[HistoryRow]:
    """Return the rows of a table of past answers, each split into word, date and puzzle number."""
    table = find_table(rows, _has_history_headings) or HeadedRows([], rows)
    # A row that does not line up with the headings is read as if there were no headings.
    width = len(table.headings) if len(table.headings) > 1 else None
    aligned = replace(table, rows=[row for row in table.rows if len(row[1]) == width])
    unaligned = [
        _row_without_headings(line, cells) for line, cells in table.rows if len(cells) != width
    ]
    return sorted(_rows_by_headings(aligned, name) + unaligned, key=lambda row: row.line)


def rows_from_json(data: object, name: str) -> list[HistoryRow]:
    """Return the rows of a JSON file of past answers, split into word, date and puzzle number.

    The JSON is an array of records, pairs or words, or an object keyed by dates, numbers or words.
    """
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        if any(
            key.lower() in WORD_HEADINGS and ANSWER_PATTERN.fullmatch(str(data[key]))
            for key in data
        ):
            data = [data]
        elif len(arrays) == 1:
            data = arrays[0]
        else:
            data = [
                [{"#": key} if parse_puzzle_day(key) else key, value] for key, value in data.items()
            ]
    assert isinstance(data, list)
    unlabelled = []
    labelled = []
    for line, item in enumerate(data, 1):
        parts = item if isinstance(item, list) else [item]
        if any(isinstance(part, dict | bool) for part in parts):
            labelled.append((line, dict(cell for part in parts for cell in _json_cells(part))))
        else:
            unlabelled.append(
                _row_without_headings(line, [str(part) for part in parts if part is not None])
            )
    return sorted(
        unlabelled + _rows_by_headings(table_from_records(labelled), name), key=lambda row: row.line
    )


def _json_cells(part: object) -> Iterator[tuple[str, str]]:
    """Yield a heading and a cell for each value in part of a JSON entry of past answers.

    A bare value is given the heading that its form suggests: used, word, date or number.
    """
    if isinstance(part, dict):
        yield from ((key, "" if value is None else str(value)) for key, value in part.items())
    elif isinstance(part, bool):
        yield "used", str(part)
    else:
        text = str(part)
        if ANSWER_PATTERN.fullmatch(text):
            yield "word", text
        elif find_date(text):
            yield "date", text
        else:
            yield "number", text


def _has_history_headings(table: HeadedRows) -> bool:
    """Return whether a table's headings are those of past answers, and not a row of data.

    GUESS and WORDS could be answers, so they count as headings only beside another heading.
    """
    if any(find_date(text.replace(" ", "-")) or find_date(text) for text in table.headings):
        return False
    if columns_headed_as(table, *_DETAIL_KINDS):
        return bool(columns_headed_as(table, columns.HISTORY_ANSWER, columns.HISTORY_GUESS))
    return any(heading in WORD_HEADINGS and len(heading) != 5 for heading in table.headings)


def _row_without_headings(line: int, cells: list[str]) -> HistoryRow:
    """Return a row of past answers from cells that have no headings.

    A number is taken for a puzzle number only after `#`, since a bare 1, 2, 3 may count the rows.
    """
    marked = (cell for cell in cells if cell.startswith("#") and parse_puzzle_day(cell))
    return HistoryRow(line, " ".join(cells), number=next(marked, ""))


def _rows_by_headings(table: HeadedRows, name: str) -> list[HistoryRow]:
    """Return the rows of a table of past answers, using its headings to tell the cells apart."""
    if not table.rows:
        return []
    word_column = find_column(table, columns.HISTORY_ANSWER)
    if word_column is None:
        raise FileError(f"{name} has no column of answers. Give one the heading: answer")
    date_column = find_column(table, columns.HISTORY_DATE)
    number_column = find_puzzle_column(table)
    used_column = find_column(table, columns.HISTORY_USED)
    if (used_column, date_column, number_column) == (None, None, None):
        _refuse_yes_no_column(table, name)
    return [
        HistoryRow(
            line=line,
            text=" ".join(cells),
            word=cells[word_column],
            date=cell_at(cells, date_column),
            number=cell_at(cells, number_column),
            is_used=used_column is None or YES_OR_NO.get(cells[used_column].lower(), True),
        )
        for line, cells in table.rows
    ]


def _refuse_yes_no_column(table: HeadedRows, name: str) -> None:
    """Raise FileError if a table of undated words has an unexplained column of yes and no.

    Such a table may list every word, whether or not it has been an answer.
    """
    for column, heading in enumerate(table.headings):
        if {YES_OR_NO.get(cell.lower()) for cell in table.cells(column)} == {True, False}:
            raise FileError(
                f"{name} has a column of yes and no, {quoted(heading)}. If it says which words "
                "have been answers, give it the heading: used. If not, delete it."
            )
