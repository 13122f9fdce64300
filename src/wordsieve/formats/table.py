"""This module splits CSV, TSV, Markdown and similar text into rows and cells."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from wordsieve.errors import FileError

TableRow: TypeAlias = tuple[int, list[str]]
"""A TableRow is a line number, counted from 1, and the cells on that line."""

_HEADING_SEARCH_ROWS = 10
"""A table's headings are looked for in this many rows at the top of the file."""
_MAX_COLUMNS = 60
"""A table that is built from JSON records has at most this many columns."""
_SAMPLE_CHARACTERS = 200_000
"""A table's delimiter is chosen by looking at no more than this many of its first characters."""
_FORMULA_START = r"'*[-=+@]"
"""This matches the start of a cell that a spreadsheet would run as a formula, escaped or not."""
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *"(?:[^"]|"")*+"')
"""This matches a whole CSV cell in double quotes."""


@dataclass(frozen=True)
class HeadedRows:
    """A HeadedRows is a table read from a file: its column headings and the rows below them."""

    headings: list[str]
    """These are the normalised headings: `printDate` and `print_date` both become `print date`."""
    rows: list[TableRow]

    def cells(self, column: int | None) -> list[str]:
        """Return each row's cell in a column. A missing cell or column gives empty strings."""
        return [cell_at(cells, column) for _, cells in self.rows]


def cell_at(cells: Sequence[str], column: int | None) -> str:
    """Return a row's cell in a column, or an empty string if there is no such cell or column."""
    return cells[column] if column is not None and column < len(cells) else ""


def candidate_tables(rows: list[TableRow]) -> Iterator[HeadedRows]:
    """Yield one table for each of the first few rows, taking that row as the headings.

    The headings need not be the file's first row, because a title may come before them.
    """
    for top, (_, cells) in enumerate(rows[:_HEADING_SEARCH_ROWS]):
        yield HeadedRows([*map(_normalise_heading, cells)], rows[top + 1 :])


def table_from_records(records: Sequence[tuple[int, Mapping[str, str]]]) -> HeadedRows:
    """Return a table with a row for each numbered record, and a column for each key."""
    keys = [*dict.fromkeys(key for _, record in records for key in record)][:_MAX_COLUMNS]
    rows = [(number, [record.get(key, "") for key in keys]) for number, record in records]
    return HeadedRows([*map(_normalise_heading, keys)], rows)


def _normalise_heading(heading: str) -> str:
    """Return a heading as lower-case words and spaces: `printDate` becomes `print date`."""
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def split_rows(text: str, name: str) -> list[TableRow]:
    """Split a table's text into rows of cells, at its tabs, semicolons, commas or bars.

    Text with no such delimiter is split at spaces. Blank lines, `#` comments, code fences and the
    rule under a Markdown table's headings are left out. Error messages call the file `name`.
    """
    delimiter = _detect_delimiter(text)
    rows = []
    lines = enumerate(text.split("\n"), 1)
    for number, raw_line in lines:
        line = _strip_comment(raw_line)
        if not line:
            continue
        if delimiter == "|":
            line = line.strip().removeprefix("|").removesuffix("|")
        if delimiter and '"' in line:
            cells = _split_quoted_line(line, lines, delimiter, f"{name}, line {number}")
        else:
            cells = line.split(delimiter or None)
        rows.append((number, [_strip_quotes(cell.strip()) for cell in cells]))
    return rows


def _detect_delimiter(text: str) -> str:
    """Return the delimiter that is on most lines of a table, or an empty string if none is."""
    # Quoted cells are emptied first, because they may hold delimiters and line breaks.
    head = _QUOTED_CELL.sub('""', text[:_SAMPLE_CHARACTERS])
    sample = [*filter(None, map(_strip_comment, head.split("\n")[:1000]))]
    is_markdown = all(line.startswith("|") for line in sample[-3:])
    for delimiter in "|" if is_markdown else "\t;,|":
        if 2 * sum(delimiter in line.strip() for line in sample) > len(sample):
            return delimiter
    return ""


def _split_quoted_line(
    line: str, later_lines: Iterator[tuple[int, str]], delimiter: str, where: str
) -> list[str]:
    """Return the cells of a CSV line that has quotes, reading on if a cell spans several lines.

    Error messages call the line `where`.
    """
    unclosed = FileError(f"{where} has a quotation mark that is never closed. Mend it.")

    row_lines = [f"{line}\n"]

    def lines() -> Iterator[str]:
        """Yield lines as the CSV reader asks for them, and remember each in `row_lines`."""
        yield row_lines[0]
        for _, more in later_lines:
            row_lines.append(f"{more}\n")
            yield row_lines[-1]
        raise unclosed

    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(read(lines()))
        # A stray quotation mark is forgiven within a line, but may not swallow the rows after it.
        return cells if len(row_lines) == 1 else next(read(row_lines, strict=True))
    except csv.Error:
        raise unclosed from None


def _strip_comment(line: str) -> str:
    """Return a table's line without its `#` comment, or an empty string if it holds no data."""
    # A leading `#` may begin a puzzle number or be a heading, and is then not a comment.
    if "#" in line and not re.match(r'"?#(\d+\b|( ?\d+)?"?[,;\t|])', line):
        line = re.split(r'^\s*"?#|\s# (?! *[,;\t|])(?![^"]*"([,;\t|]|$))', line, maxsplit=1)[0]
    is_blank = not line.strip(" \t;,\xa0|:-") or line.startswith(("sep=", "```"))
    return "" if is_blank else line


def _strip_quotes(cell: str) -> str:
    """Return a cell without the pair of single or double quotes around it, if it has one."""
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def escape_formula_cell(cell: str) -> str:
    """Return a cell with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{cell}" if re.match(_FORMULA_START, cell) else cell


def unescape_formula_cells(text: str) -> str:
    """Remove the apostrophes that escape formulas from CSV text that has no quoted cells."""
    return re.sub(rf"(?m)(?:^|(?<=,))'(?={_FORMULA_START})", "", text)
