"""Tables as people keep them. Each reader says which headings it looks for."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TypeAlias

from wordsieve.errors import FileError

TableRow: TypeAlias = tuple[int, list[str]]
"""A line's number, counted from 1, and its cells."""

WORD_HEADINGS = (
    *("word", "words", "solution", "answer", "answers", "guess", "guesses", "wordle"),
    *("wort", "mot", "palabra", "palavra", "parola", "woord", "слово", "kelime"),
)
_MOST_TITLE_ROWS, _MOST_COLUMNS, _SAMPLE = 10, 60, 200_000
_FORMULA = r"'*[-=+@]"
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *"(?:[^"]|"")*+"')


@dataclass(frozen=True)
class Table:
    names: list[str]
    """The headings, made plain: `printDate` and `print_date` are both `print date`."""
    rows: list[TableRow]

    def columns(self, heading: str) -> list[int]:
        """Those whose whole name matches that regex."""
        return [index for index, name in enumerate(self.names) if re.fullmatch(heading, name)]

    def column(self, *headings: str, fits: Callable[[str], object] = bool) -> int | None:
        """The first with such a heading, the surest first, unless most of its cells do not fit."""
        for index in chain.from_iterable(map(self.columns, headings)):
            filled = [*filter(None, self.cells(index))]
            if 2 * len([*filter(fits, filled)]) >= len(filled):
                return index
        return None

    def cells(self, column: int | None) -> list[str]:
        return [cell_at(cells, column) for _, cells in self.rows]


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def tables_in(rows: list[TableRow]) -> Iterator[Table]:
    """Each of the first few rows in turn as the headings, since a title may come before them."""
    for top, (_, cells) in enumerate(rows[:_MOST_TITLE_ROWS]):
        yield Table([*map(_plain, cells)], rows[top + 1 :])


def table_of(records: Sequence[tuple[int, Mapping[str, str]]]) -> Table:
    """From numbered records, such as JSON has."""
    keys = [*dict.fromkeys(key for _, record in records for key in record)][:_MOST_COLUMNS]
    rows = [(number, [record.get(key, "") for key in keys]) for number, record in records]
    return Table([*map(_plain, keys)], rows)


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def split_rows(text: str, name: str) -> list[TableRow]:
    """Cut lines at the file's tabs, semicolons or commas, or else at spaces.

    Blank lines, `#` comments, code fences and the rule under a Markdown heading are left out.
    """
    head = _QUOTED_CELL.sub('""', text[:_SAMPLE])  # which may hold marks, and many lines
    sample = [*filter(None, map(_content, head.split("\n")[:1000]))]
    marks = "|" if all(line.startswith("|") for line in sample[-3:]) else "\t;,|"
    mark = next(
        (m for m in marks if 2 * sum(m in line.strip() for line in sample) > len(sample)), ""
    )
    rows, lines = [], enumerate(text.split("\n"), 1)
    for number, whole in lines:
        if not (line := _content(whole)):
            continue
        if mark == "|":
            line = line.strip().removeprefix("|").removesuffix("|")
        if mark and '"' in line:
            cells = _quoted_cells(line, lines, mark, f"{name}, line {number}")
        else:
            cells = line.split(mark or None)
        rows.append((number, [_unquoted(cell.strip()) for cell in cells]))
    return rows


def _quoted_cells(line: str, later: Iterator[tuple[int, str]], mark: str, where: str) -> list[str]:
    """A cell in quotes may go on into the `later` lines."""
    unclosed = FileError(f"{where} has a quotation mark that is never closed. Mend it.")

    taken = [f"{line}\n"]

    def lines() -> Iterator[str]:
        yield taken[0]
        for _, more in later:
            taken.append(f"{more}\n")
            yield taken[-1]
        raise unclosed

    read = partial(csv.reader, delimiter=mark, skipinitialspace=True)
    try:
        cells = next(read(lines()))
        # A stray mark is forgiven within a line, but may not swallow the rows after it.
        return cells if len(taken) == 1 else next(read(taken, strict=True))
    except csv.Error:
        raise unclosed from None


def _content(line: str) -> str:
    if "#" in line and not re.match(r'"?#(\d+\b|( ?\d+)?"?[,;\t|])', line):  # a puzzle's number
        line = re.split(r'^\s*"?#|\s# (?! *[,;\t|])(?![^"]*"([,;\t|]|$))', line, maxsplit=1)[0]
    is_blank = not line.strip(" \t;,\xa0|:-") or line.startswith(("sep=", "```"))
    return "" if is_blank else line


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def shielded(cell: str) -> str:
    """Return a cell with an apostrophe before it if a spreadsheet would take it for a formula."""
    return f"'{cell}" if re.match(_FORMULA, cell) else cell


def without_shields(text: str) -> str:
    """Undo `shielded` for every cell of some CSV text that has no quoted cells."""
    return re.sub(rf"(?m)(?:^|(?<=,))'(?={_FORMULA})", "", text)
