"""Which part of a row of past answers is which. Where there are headings, only they decide."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.files.dates import find_date, numbered_day
from wordsieve.files.text import WORD_HEADINGS, TableRow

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
_MOST_COLUMNS = 60
_NONE = "?"
"""No heading is this, once it has been made plain."""
_MARKS = dict.fromkeys(["true", "yes", "y", "1", "x", "✓"], True)
_MARKS |= dict.fromkeys(["false", "no", "n", "0", ""], False)


class PastRow(NamedTuple):
    line: int
    text: str
    word: str | None = None
    """None if no heading says where it is."""
    date: str = ""
    number: str = ""
    is_used: bool = True


def from_table(rows: list[TableRow], name: str) -> list[PastRow]:
    top = next((index for index, (_, cells) in enumerate(rows[:10]) if _is_heading(cells)), -1)
    names, body = [*map(_plain, rows[top][1])] if top >= 0 else [], rows[top + 1 :]
    if len(names) < 2:
        return [_loose(*row) for row in body]
    # A row that does not line up with the headings has to make sense by itself.
    whole = [(n, dict(zip(names, row, strict=True))) for n, row in body if len(row) == len(names)]
    others = [_loose(line, cells) for line, cells in body if len(cells) != len(names)]
    return sorted(_by_headings(whole, name) + others, key=lambda record: record.line)


def from_json(data: object, name: str) -> list[PastRow]:
    """Records, pairs or words in an array; or an object from dates or words to the rest."""
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        is_record = any(k.lower() in WORD_HEADINGS and ANSWER.fullmatch(str(data[k])) for k in data)
        data = (
            [data] if is_record else arrays[0] if len(arrays) == 1 else [*map(list, data.items())]
        )
    assert isinstance(data, list)
    loose, named = [], []
    for line, item in enumerate(data, 1):
        parts = item if isinstance(item, list) else [item]
        if any(isinstance(part, dict | bool) for part in parts):
            named.append((line, dict(cell for part in parts for cell in _json_cells(part))))
        else:
            loose.append(_loose(line, [str(part) for part in parts if part is not None]))
    return sorted(loose + _by_headings(named, name), key=lambda record: record.line)


def _json_cells(part: object) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        yield from ((_plain(k), "" if v is None else str(v)) for k, v in part.items())
    elif isinstance(part, bool):
        yield "used", str(part)
    else:
        text = str(part)
        yield "word" if ANSWER.fullmatch(text) else "date" if find_date(text) else "number", text


def _plain(heading: str) -> str:
    """`printDate`, `print_date` -> `print date`."""
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def _is_heading(cells: list[str]) -> bool:
    """GUESS and WORDS may be answers, so they head a table only beside another heading."""
    names = [*map(_plain, cells)]
    if any(find_date(cell) for cell in cells):
        return False
    if any(re.fullmatch(f"{_DATE}|{_PUZZLE}|{_COUNT}|{_USED}", name) for name in names):
        return any(re.fullmatch("|".join([*_WORDS, "guess(es)?"]), name) for name in names)
    return any(name in WORD_HEADINGS and len(name) != 5 for name in names)


def _loose(line: int, cells: list[str]) -> PastRow:
    """A number counts as a date only where it is marked: a bare 1, 2, 3 may be mere rows."""
    marked = (cell for cell in cells if cell.startswith("#") and numbered_day(cell))
    return PastRow(line, " ".join(cells), number=next(marked, ""))


def _by_headings(rows: list[tuple[int, dict[str, str]]], name: str) -> list[PastRow]:
    if not rows:
        return []
    keys = [*dict.fromkeys(key for _, row in rows for key in row)][:_MOST_COLUMNS]
    columns = {key: [row.get(key, "") for _, row in rows] for key in keys}

    def column(heading: str, fits: Callable[[str], object]) -> str:
        """The first with such a heading, unless most of what it holds does not fit."""
        for key, cells in columns.items():
            filled = [*filter(None, cells)]
            if re.fullmatch(heading, key) and 2 * len([*filter(fits, filled)]) >= len(filled):
                return key
        return _NONE

    choices = (column(heading, lambda cell: not numbered_day(cell)) for heading in _WORDS)
    if (word := next((key for key in choices if key != _NONE), None)) is None:
        raise FileError(f"{name} has no column of answers. Give one the heading: answer")
    date = column(_DATE, lambda cell: not (numbered_day(cell) or cell.lower() in _MARKS))
    number, count = (column(heading, numbered_day) for heading in (_PUZZLE, _COUNT))
    if number == _NONE and {"0", "1"} & {*columns.get(count, ())} != {"1"}:  # or it counts rows
        number = count
    if (used := column(_USED, bool)) == date == number == _NONE:
        _refuse_marks(columns, name)

    def record(line: int, row: dict[str, str]) -> PastRow:
        is_used = used == _NONE or _MARKS.get(row.get(used, "").lower(), True)
        cells = (row.get(word, ""), row.get(date, ""), row.get(number, ""))
        return PastRow(line, " ".join(row.values()), *cells, is_used)

    return [record(*row) for row in rows]


def _refuse_marks(columns: dict[str, list[str]], name: str) -> None:
    """Undated words beside a column of yes and no may be a list of all words, used or not."""
    for key, cells in columns.items():
        if {_MARKS.get(cell.lower()) for cell in cells} == {True, False}:
            raise FileError(
                f"{name} has a column of yes and no, {quoted(key)}. If it says which words have "
                "been answers, give it the heading: used. If not, delete it."
            )
