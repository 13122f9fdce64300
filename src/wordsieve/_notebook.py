"""The fragments of HTML that results show as in Jupyter."""

from collections.abc import Iterable, Sequence
from html import escape

_TILES = {"g": ("green", "#538d4e"), "y": ("yellow", "#9a8420"), ".": ("grey", "#787c7e")}
_TILE_STYLE = "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center"


def tiles(clues: Iterable[object]) -> str:
    """A row of coloured tiles for each clue, given in its written form, `crane=..y.g`."""
    rows = []
    for clue in clues:
        word, _, boards = str(clue).partition("=")
        cells = ("".join(map(_tile, word, colours)) for colours in boards.split(","))
        rows.append(f"<div>{'&emsp;'.join(cells)}</div>")
    return "".join(rows)


def _tile(letter: str, colour: str) -> str:
    name, shade = _TILES[colour]
    style = f"{_TILE_STYLE};color:#fff;font-weight:700;text-transform:uppercase;background:{shade}"
    return f'<span title="{name}" style="{style}">{escape(letter)}</span>'


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in (head, *body)) + "</table>"
