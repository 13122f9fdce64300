"""This module converts lines and tables into objects that Rich can print in a terminal."""

import rich.table
from rich.text import Text

from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW
from wordsieve.game.spelling import Terms
from wordsieve.render.blocks import Bar, Block, Cell, Styled, Table, Tiles

_TEXT_STYLES = {"strong": "bold", "faint": "dim", "guess": "bold green", "command": ""}
"""This table gives the Rich style for each text style."""
_TILE_BRACKETS = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} ", UNKNOWN: " {}?", "": " {} "}
"""This table gives the marks around a tile's letter, which show its colour in plain text."""
_TILE_STYLES = {
    GREEN: "bold #ffffff on #538d4e",
    YELLOW: "bold #000000 on #c9b458",
    GREY: "#ffffff on #3a3a3c",
}
"""This table gives the Rich style for each colour of tile, unless a game has its own colours."""


def to_rich(block: Block, bar_character: str) -> Text | rich.table.Table:
    """Return a line or a table as a Rich object, with chart bars drawn in `bar_character`."""
    if isinstance(block, Table):
        grid = rich.table.Table(box=None, header_style="dim")
        for index, heading in enumerate(block.headings):
            grid.add_column(heading, justify="right" if index else "left")
        for row in block.rows:
            grid.add_row(*(_cell_text(cell, bar_character) for cell in row))
        return grid
    if isinstance(block, tuple):
        return Text.assemble(*(_cell_text(span, bar_character) for span in block))
    return _cell_text(block, bar_character)


def is_for_copying(block: Block) -> bool:
    """Return whether a block is text that the user may copy, and so must not be wrapped."""
    return isinstance(block, Styled) and block.style == "command"


def _cell_text(cell: Cell, bar_character: str) -> Text:
    """Return one table cell, or one part of a line, as Rich text."""
    match cell:
        case Styled(text, style):
            return Text(text, _TEXT_STYLES[style])
        case Bar(width, colour):
            return Text(bar_character * width, colour, justify="left")
        case Tiles():
            return _tiles_text(cell)
    return Text(str(cell))


def _tiles_text(tiles: Tiles) -> Text:
    """Return a guess's coloured tiles as Rich text, such as `[C](R) A  N  E `."""
    row = Text("  ")
    for colours in tiles.boards:
        for letter, colour in tiles.tile_faces(colours):
            row.append(
                _TILE_BRACKETS[colour].format(letter), _tile_style(colour, tiles.spelling.terms)
            )
        row.append("  " if colours else " " * (3 * len(tiles.word) + 2))
    return row


def _tile_style(colour: str, terms: Terms) -> str:
    """Return the Rich style for a tile of this colour, in the game's own shades if it has any."""
    if colour not in _TILE_STYLES:
        return "bold"
    if not terms.shades:
        return _TILE_STYLES[colour]
    _, dark = terms.shades[(GREEN, YELLOW, GREY).index(colour)]
    return f"bold #ffffff on {dark}"
