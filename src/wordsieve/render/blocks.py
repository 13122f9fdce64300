"""Lines and tables, as yet for no screen in particular. They are plain text as Markdown and CSV."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from wordsieve.formats.table import shielded
from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW, Colours, as_seen
from wordsieve.game.phrases import in_markdown
from wordsieve.game.spelling import Spelling

Shade: TypeAlias = Literal["green", "yellow", "red", "blue"]


@dataclass(frozen=True)
class Styled:
    text: str
    style: Literal["strong", "faint", "guess", "command"]


@dataclass(frozen=True)
class Tiles:
    """One guess, on each of some boards. A board that was solved before it has no colours."""

    word: str
    boards: Sequence[Colours]
    spelling: Spelling

    def faces(self, colours: Colours) -> list[tuple[str, str]]:
        """What each tile shows on one board, and its colour. Counts follow a plain word."""
        letters = self.spelling.capitals(self.word)
        if not self.spelling.terms.is_counted:
            return list(zip(letters, as_seen(colours), strict=False))
        counted = [GREEN, YELLOW, GREY, UNKNOWN] if UNKNOWN in colours else [GREEN, YELLOW, GREY]
        counts = [(str(colours.count(colour)), colour) for colour in counted]
        return [(letter, "") for letter in letters] + counts


@dataclass(frozen=True)
class Bar:
    width: int
    """In characters."""
    colour: Shade = "green"


def bar(share: float, longest: int, colour: Shade = "green") -> Bar:
    """Any share at all gets a mark."""
    return Bar(math.ceil(share * longest), colour)


Span: TypeAlias = str | Styled | Tiles | Bar
Cell: TypeAlias = Span | float | None


@dataclass(frozen=True)
class Table:
    """Its first column is text, and the others are figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def without_empty_columns(self) -> "Table":
        kept = [n for n in range(len(self.headings)) if any(row[n] != "" for row in self.rows)]
        return Table(
            [self.headings[n] for n in kept], [[row[n] for n in kept] for row in self.rows]
        )


Block: TypeAlias = Span | tuple[Span, ...] | Table
"""A line, of one part or several, or a table."""
Blocks: TypeAlias = Iterator[Block]


def heading(text: str) -> Blocks:
    yield from ("", Styled(text, "strong"))


def as_csv(table: Table) -> str:
    """No text is left to start a formula."""

    def as_text(cell: Cell) -> Cell:
        return shielded(cell) if isinstance(cell, str) else cell

    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows([table.headings, *(map(as_text, row) for row in table.rows)])
    return text.getvalue()


def as_markdown(table: Table) -> str:
    """Padded, so that it reads in a terminal too."""
    cells = [
        table.headings,
        *([in_markdown(str(row[0])), *map(str, row[1:])] for row in table.rows),
    ]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)
