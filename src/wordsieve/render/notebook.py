"""Lines and tables as HTML. Importing this gives results their look in Jupyter."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from wordsieve.coach.explain import Explanation
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review
from wordsieve.game.colours import name_of, shades_of
from wordsieve.game.game import Position
from wordsieve.game.spelling import Terms
from wordsieve.render import advice as games
from wordsieve.render import explanations, reports
from wordsieve.render.blocks import Bar, Block, Blocks, Cell, Styled, Table, Tiles
from wordsieve.solver.advice import Advice
from wordsieve.solver.bench import Benchmark
from wordsieve.solver.openers.ranking import Ranking
from wordsieve.solver.play import Played
from wordsieve.solver.trees.tree import Tree

_TAGS = {"strong": "b", "faint": "small", "guess": "b", "command": "code"}
_UNCOLOURED = "none;color:inherit;outline:1px dashed"
_TILE_STYLE = (
    "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center;"
    "color:#fff;font-weight:700;background:"
)


def as_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_block, blocks))


def _block(block: Block) -> str:
    if isinstance(block, Table):
        head = "".join(f"<th>{escape(heading)}</th>" for heading in block.headings)
        body = ("".join(f"<td>{_span(cell)}</td>" for cell in row) for row in block.rows)
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in (head, *body)) + "</table>"
    spans = block if isinstance(block, tuple) else (block,)
    return f"<div>{''.join(map(_span, spans))}</div>"


def _span(cell: Cell) -> str:
    match cell:
        case Styled(text, style):
            return f"<{_TAGS[style]}>{escape(text)}</{_TAGS[style]}>"
        case Bar(width, colour):
            return f'<span style="color:{colour}">{"█" * width}</span>'
        case Tiles(_, boards, spelling):
            faces = (cell.faces(colours) for colours in boards)
            return "".join(_board(each, spelling.terms) + "&emsp;" for each in faces)
    return escape(str(cell))


def _board(faces: list[tuple[str, str]], terms: Terms) -> str:
    shades = shades_of(terms)
    return "".join(
        f'<span title="{escape(name_of(colour, terms)) if colour else ""}" '
        f'style="{_TILE_STYLE}{shades.get(colour, _UNCOLOURED)}">{escape(face)}</span>'
        for face, colour in faces
    )


def _shown_by(kind: Any, blocks: Callable[[Any], Blocks]) -> None:
    kind._repr_html_ = lambda result: as_html(blocks(result))


_shown_by(Position, games.position)
_shown_by(Advice, games.advice)
_shown_by(Played, games.played)
_shown_by(Rating, reports.rating)
_shown_by(Review, reports.review)
_shown_by(Explanation, explanations.explanation)
_shown_by(Benchmark, reports.benchmark)
_shown_by(Ranking, reports.ranking)
_shown_by(Tree, reports.tree)
