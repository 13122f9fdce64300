"""Which part of a row of past answers is which. Where there are headings, only they decide."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats.dates import find_date, numbered_day
from wordsieve.formats.table import WORD_HEADINGS, Table, TableRow, cell_at, table_of, tables_in

ANSWER = re.compile(r"[A-Za-z]{5}")
_WORDS = [
    *(rf".*\b{name}s?\b.*" for name in ("solution", "answer")),
    r"wordle|wordle word|word of the day",
    "|".join(name for name in WORD_HEADINGS if not name.startswith("guess")),
]
"""Headings of the answers' column, the surest first."""
_DATE = r".*\b(date|datum|fecha)\b.*|day|data|when|(last |first )?(used|played)( on)?"
_PUZZLE = r"(puzzle|problem|wordle)( (#|no|nr|num|number))?|days since launch"
_COUNT = r"(game|day)( (#|no|number))?|#|no|nr|num|number"
_USED = r"(is |was |already )?(used|played|past)( \w+)?|date used"
_MARKS = dict.fromkeys(["true", "yes", "y", "1", "x", "✓"], True)
_MARKS |= dict.fromkeys(["false", "no", "n", "0", ""], False)


class PastRow(NamedTuple):
    line: int
    """In JSON, the entry's number."""
    text: str
    word: str | None = None
    """None if no heading says where it is."""
    date: str = ""
    number: str = ""
    is_used: bool = True


def from_table(rows: list[TableRow], name: str) -> list[PastRow]:
    table = next(filter(_is_headed, tables_in(rows)), Table([], rows))
    # A row that does not line up with the headings has to make sense by itself.
    width = len(table.names) if len(table.names) > 1 else None
    whole = replace(table, rows=[row for row in table.rows if len(row[1]) == width])
    others = [_loose(line, cells) for line, cells in table.rows if len(cells) != width]
    return sorted(_by_headings(whole, name) + others, key=lambda record: record.line)


def from_json(data: object, name: str) -> list[PastRow]:
    """Records, pairs or words in an array; or an object keyed by dates, numbers or words."""
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        if any(key.lower() in WORD_HEADINGS and ANSWER.fullmatch(str(data[key])) for key in data):
            data = [data]
        elif len(arrays) == 1:
            data = arrays[0]
        else:
            data = [[{"#": k} if numbered_day(k) else k, value] for k, value in data.items()]
    assert isinstance(data, list)
    loose, named = [], []
    for line, item in enumerate(data, 1):
        parts = item if isinstance(item, list) else [item]
        if any(isinstance(part, dict | bool) for part in parts):
            named.append((line, dict(cell for part in parts for cell in _json_cells(part))))
        else:
            loose.append(_loose(line, [str(part) for part in parts if part is not None]))
    return sorted(loose + _by_headings(table_of(named), name), key=lambda record: record.line)


def _json_cells(part: object) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        yield from ((key, "" if value is None else str(value)) for key, value in part.items())
    elif isinstance(part, bool):
        yield "used", str(part)
    else:
        text = str(part)
        yield "word" if ANSWER.fullmatch(text) else "date" if find_date(text) else "number", text


def _is_headed(table: Table) -> bool:
    """GUESS and WORDS may be answers, so they head a table only beside another heading."""
    if any(find_date(name.replace(" ", "-")) or find_date(name) for name in table.names):
        return False
    if table.columns(f"{_DATE}|{_PUZZLE}|{_COUNT}|{_USED}"):
        return bool(table.columns("|".join([*_WORDS, "guess(es)?"])))
    return any(name in WORD_HEADINGS and len(name) != 5 for name in table.names)


def _loose(line: int, cells: list[str]) -> PastRow:
    """A number counts as a date only where it is marked: a bare 1, 2, 3 may be mere rows."""
    marked = (cell for cell in cells if cell.startswith("#") and numbered_day(cell))
    return PastRow(line, " ".join(cells), number=next(marked, ""))


def puzzle_column(table: Table) -> int | None:
    """One with a vague heading, such as `#`, may only count the rows."""
    number, count = (table.column(heading, fits=numbered_day) for heading in (_PUZZLE, _COUNT))
    counts_rows = "1" in table.cells(count) and "0" not in table.cells(count)
    return count if number is None and not counts_rows else number


def _by_headings(table: Table, name: str) -> list[PastRow]:
    if not table.rows:
        return []
    if (word := table.column(*_WORDS, fits=lambda cell: not numbered_day(cell))) is None:
        raise FileError(f"{name} has no column of answers. Give one the heading: answer")
    date = table.column(_DATE, fits=lambda cell: not (numbered_day(cell) or cell.lower() in _MARKS))
    number, used = puzzle_column(table), table.column(_USED)
    if (used, date, number) == (None, None, None):
        _refuse_marks(table, name)

    def record(line: int, cells: list[str]) -> PastRow:
        is_used = used is None or _MARKS.get(cells[used].lower(), True)
        when = cell_at(cells, date), cell_at(cells, number)
        return PastRow(line, " ".join(cells), cells[word], *when, is_used)

    return [record(*row) for row in table.rows]


def _refuse_marks(table: Table, name: str) -> None:
    """Undated words beside a column of yes and no may be a list of all words, used or not."""
    for column, heading in enumerate(table.names):
        if {_MARKS.get(cell.lower()) for cell in table.cells(column)} == {True, False}:
            raise FileError(
                f"{name} has a column of yes and no, {quoted(heading)}. If it says which words "
                "have been answers, give it the heading: used. If not, delete it."
            )
