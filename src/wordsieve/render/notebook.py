"""This module renders lines and tables as HTML.

Importing the module makes Jupyter display the library's results as HTML.
"""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from wordsieve.coach.boards_review import BoardsReview
from wordsieve.coach.explain import Explanation
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review
from wordsieve.game.colours import tile_colour_name, tile_css_colours
from wordsieve.game.game import Position
from wordsieve.game.spelling import Terms
from wordsieve.render import advice, explanations
from wordsieve.render.blocks import Bar, Block, Blocks, Cell, Styled, Table, Tiles
from wordsieve.render.rankings import render_benchmark, render_ranking
from wordsieve.render.ratings import render_rating, render_review
from wordsieve.render.trees import render_tree_summary
from wordsieve.solver.advice import Advice
from wordsieve.solver.bench import Benchmark
from wordsieve.solver.openers.ranking import Ranking
from wordsieve.solver.play import Played
from wordsieve.solver.trees.tree import Tree

_STYLE_TAGS = {"strong": "b", "faint": "small", "guess": "b", "command": "code"}
"""This table gives the HTML tag for each text style."""
_UNCOLOURED_TILE_CSS = "none;color:inherit;outline:1px dashed"
"""This CSS takes the place of the background colour for a tile that has no colour."""
_TILE_CSS = (
    "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center;"
    "color:#fff;font-weight:700;background:"
)
"""This is the inline CSS of a letter tile. The background colour must be appended to it."""


def as_html(blocks: Iterable[Block]) -> str:
    """Return lines and tables as one piece of HTML."""
    return "".join(map(_block_html, blocks))


def _block_html(block: Block) -> str:
    """Return one line as an HTML `div`, or one table as an HTML `table`."""
    if isinstance(block, Table):
        head = "".join(f"<th>{escape(heading)}</th>" for heading in block.headings)
        body = ("".join(f"<td>{_cell_html(cell)}</td>" for cell in row) for row in block.rows)
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in (head, *body)) + "</table>"
    spans = block if isinstance(block, tuple) else (block,)
    return f"<div>{''.join(map(_cell_html, spans))}</div>"


def _cell_html(cell: Cell) -> str:
    """Return the HTML for one table cell, or for one part of a line."""
    match cell:
        case Styled(text, style):
            return f"<{_STYLE_TAGS[style]}>{escape(text)}</{_STYLE_TAGS[style]}>"
        case Bar(width, colour):
            return f'<span style="color:{colour}">{"█" * width}</span>'
        case Tiles(_, boards, spelling):
            faces = (cell.tile_faces(colours) for colours in boards)
            return "".join(_tiles_html(each, spelling.terms) + "&emsp;" for each in faces)
    return escape(str(cell))


def _tiles_html(faces: list[tuple[str, str]], terms: Terms) -> str:
    """Return the HTML for one row of tiles, given the text and the colour of each tile."""
    shades = tile_css_colours(terms)
    return "".join(
        f'<span title="{escape(tile_colour_name(colour, terms)) if colour else ""}" '
        f'style="{_TILE_CSS}{shades.get(colour, _UNCOLOURED_TILE_CSS)}">{escape(face)}</span>'
        for face, colour in faces
    )


def _register_html_display(result_class: Any, render: Callable[[Any], Blocks]) -> None:
    """Make Jupyter display instances of a class as the lines and tables that `render` yields."""
    result_class._repr_html_ = lambda result: as_html(render(result))


_register_html_display(Position, advice.render_position)
_register_html_display(Advice, advice.render_advice)
_register_html_display(Played, advice.render_played_game)
_register_html_display(Rating, render_rating)
_register_html_display(Review, render_review)
_register_html_display(BoardsReview, render_review)
_register_html_display(Explanation, explanations.render_explanation)
_register_html_display(Benchmark, render_benchmark)
_register_html_display(Ranking, render_ranking)
_register_html_display(Tree, render_tree_summary)
