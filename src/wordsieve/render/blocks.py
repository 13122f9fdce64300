"""This module defines blocks: lines and tables of output that are independent of any format.

It also writes a table as CSV or as Markdown.
"""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from wordsieve.formats.table import escape_formula_cell
from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW, Colours, displayed_colours
from wordsieve.game.phrases import escape_markdown
from wordsieve.game.spelling import Spelling

BarColour: TypeAlias = Literal["green", "yellow", "red", "blue"]
"""A bar in a bar chart has one of these colours."""


@dataclass(frozen=True)
class Styled:
    """This is a piece of text with a display style.

    The "command" style marks text that the user may copy, so its lines are never wrapped.
    """

    text: str
    style: Literal["strong", "faint", "guess", "command"]


@dataclass(frozen=True)
class Tiles:
    """This is one guess shown as a row of coloured tiles, on one or more boards."""

    word: str
    boards: Sequence[Colours]
    """These are the guess's colours on each board. A board that was already solved has none."""
    spelling: Spelling

    def tile_faces(self, colours: Colours) -> list[tuple[str, str]]:
        """Return the text and the colour of each tile, given the guess's colours on one board.

        In a game whose replies only count the colours, the letters are uncoloured, and are followed
        by one tile for each count.
        """
        letters = self.spelling.capitals(self.word)
        if not self.spelling.terms.is_counted:
            return list(zip(letters, displayed_colours(colours), strict=False))
        colour_order = (
            [GREEN, YELLOW, GREY, UNKNOWN] if UNKNOWN in colours else [GREEN, YELLOW, GREY]
        )
        counts = [(str(colours.count(colour)), colour) for colour in colour_order]
        return [(letter, "") for letter in letters] + counts


@dataclass(frozen=True)
class Bar:
    """This is one horizontal bar of a bar chart."""

    width: int
    """The width is the bar's length in characters."""
    colour: BarColour = "green"


def scaled_bar(fraction: float, full_width: int, colour: BarColour = "green") -> Bar:
    """Return a chart bar whose length is a fraction of `full_width` characters.

    The length is rounded up, so that any fraction above zero is visible.
    """
    return Bar(math.ceil(fraction * full_width), colour)


Span: TypeAlias = str | Styled | Tiles | Bar
"""A span is one part of a line of output: plain text, styled text, tiles or a bar."""
Cell: TypeAlias = Span | float | None
"""A cell is one entry of a table: a span, a number or None."""


@dataclass(frozen=True)
class Table:
    """This is a table for display. Its first column is text, and the other columns are figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def without_empty_columns(self) -> "Table":
        """Return a copy of the table without the columns in which every cell is empty."""
        columns = [n for n in range(len(self.headings)) if any(row[n] != "" for row in self.rows)]
        return Table(
            [self.headings[n] for n in columns], [[row[n] for n in columns] for row in self.rows]
        )


Block: TypeAlias = Span | tuple[Span, ...] | Table
"""A block is one unit of output: a line made of one or more spans, or a table."""
Blocks: TypeAlias = Iterator[Block]
"""This type is a stream of lines and tables to show, in order."""


def render_heading(text: str) -> Blocks:
    """Yield a blank line and then a bold heading."""
    yield from ("", Styled(text, "strong"))


def as_csv(table: Table) -> str:
    """Return a table as CSV, with text escaped so that a spreadsheet cannot run it as a formula."""

    def escape_formula(cell: Cell) -> Cell:
        return escape_formula_cell(cell) if isinstance(cell, str) else cell

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([table.headings, *(map(escape_formula, row) for row in table.rows)])
    return text.getvalue()


def as_markdown(table: Table) -> str:
    """Return a table as Markdown, with its columns padded so that they line up in a terminal."""
    cells = [
        table.headings,
        *([escape_markdown(str(row[0])), *map(str, row[1:])] for row in table.rows),
    ]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)
