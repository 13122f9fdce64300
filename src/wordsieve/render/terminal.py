"""Lines and tables as Rich draws them in a terminal."""

from rich.table import Table as Grid
from rich.text import Text

from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW
from wordsieve.game.spelling import Terms
from wordsieve.render.blocks import Bar, Block, Cell, Styled, Table, Tiles

_STYLES = {"strong": "bold", "faint": "dim", "guess": "bold green", "command": ""}
_SHAPES = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} ", UNKNOWN: " {}?", "": " {} "}
"""The brackets carry the colour's meaning where there is no colour."""
_TILE_STYLES = {
    GREEN: "bold #ffffff on #538d4e",
    YELLOW: "bold #000000 on #c9b458",
    GREY: "#ffffff on #3a3a3c",
}


def drawn(block: Block, bar: str) -> Text | Grid:
    """Bars are made of the character `bar`."""
    if isinstance(block, Table):
        grid = Grid(box=None, header_style="dim")
        for index, heading in enumerate(block.headings):
            grid.add_column(heading, justify="right" if index else "left")
        for row in block.rows:
            grid.add_row(*(_text(cell, bar) for cell in row))
        return grid
    if isinstance(block, tuple):
        return Text.assemble(*(_text(span, bar) for span in block))
    return _text(block, bar)


def is_for_copying(block: Block) -> bool:
    """Then its lines must not be broken."""
    return isinstance(block, Styled) and block.style == "command"


def _text(cell: Cell, bar: str) -> Text:
    match cell:
        case Styled(text, style):
            return Text(text, _STYLES[style])
        case Bar(width, colour):
            return Text(bar * width, colour, justify="left")
        case Tiles():
            return _tiles(cell)
    return Text(str(cell))


def _tiles(tiles: Tiles) -> Text:
    """`[C](R) A  N  E `"""
    row = Text("  ")
    for colours in tiles.boards:
        for letter, colour in tiles.faces(colours):
            row.append(_SHAPES[colour].format(letter), _style(colour, tiles.spelling.terms))
        row.append("  " if colours else " " * (3 * len(tiles.word) + 2))
    return row


def _style(colour: str, terms: Terms) -> str:
    if colour not in _TILE_STYLES:
        return "bold"
    if not terms.shades:
        return _TILE_STYLES[colour]
    _, dark = terms.shades[(GREEN, YELLOW, GREY).index(colour)]
    return f"bold #ffffff on {dark}"
