"""How results look in Jupyter. Importing this gives their classes a `_repr_html_`."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from wordsieve.game.position import Position, words_left
from wordsieve.phrases import counted, percent
from wordsieve.rules.colours import NAMES
from wordsieve.rules.spelling import capitals
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.bench import Benchmark
from wordsieve.tasks.openers import Ranking
from wordsieve.tasks.play import Played
from wordsieve.tasks.rating import Rating
from wordsieve.tasks.review import Review
from wordsieve.tasks.tree import Tree

_SHADES = {"g": "#538d4e", "y": "#9a8420", ".": "#787c7e"}
_TILE_STYLE = (
    "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center;"
    "color:#fff;font-weight:700;text-transform:uppercase;background:"
)


def _tiles(clues: Iterable[object]) -> str:
    """A row of coloured tiles for each clue, given in its written form, `crane=..y.g`."""
    rows = []
    for clue in clues:
        word, _, boards = str(clue).rpartition("=")
        cells = ("".join(map(_tile, word, colours)) for colours in boards.split(","))
        rows.append(f"<div>{'&emsp;'.join(cells)}</div>")
    return "".join(rows)


def _tile(letter: str, colour: str) -> str:
    style = _TILE_STYLE + _SHADES[colour]
    return f'<span title="{NAMES[colour]}" style="{style}">{escape(letter)}</span>'


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in (head, *body)) + "</table>"


def _shows(kind: Any) -> Callable[[Callable[[Any], str]], None]:
    return lambda show: setattr(kind, "_repr_html_", show)


@_shows(Position)
def _position(position: Position) -> str:
    words = words_left(position)
    summary = f"{counted(len(words), 'candidate')}: {', '.join(words[:10])}"
    return _tiles(position.clues) + _paragraph(summary)


@_shows(Advice)
def _advice(advice: Advice) -> str:
    summary, rows = f"{counted(advice.remaining, 'word')} left.", []
    if advice.guess:
        claim = f" (proved best{' for the likely words' * (advice.covered < 1)})" * advice.proved
        summary += f" Play {capitals(advice.guess)}{claim}."
        rows = [(advice.guess, f"{advice.expected:.3f}")]
    rows += [(other.guess, f"{other.expected:.3f}") for other in advice.alternatives]
    return _tiles(advice.clues) + _paragraph(summary) + _table(["guess", "expected guesses"], rows)


@_shows(Played)
def _played(played: Played) -> str:
    result = f"Won in {len(played.guesses)}." if played.won else "Lost."
    return _tiles(played.clues) + _paragraph(result)


@_shows(Benchmark)
def _benchmark(result: Benchmark) -> str:
    summary = f"{counted(result.games, 'game')}, mean {result.mean:.4f}, {result.lost:,} lost."
    return _paragraph(summary) + _table(["guesses", "games"], result.histogram.items())


@_shows(Ranking)
def _ranking(ranking: Ranking) -> str:
    rows = [
        (opener.word, opener.total or "", f"{opener.mean:.4f}", f"{opener.gap:+.4f}")
        for opener in ranking.openers
    ]
    return _table(["opener", "total", "mean", "costs"], rows)


@_shows(Rating)
def _rating(rating: Rating) -> str:
    row = [rating.guess, f"{rating.expected:.3f}", rating.best, _loss(rating), percent(rating.risk)]
    return _paragraph(rating.summary()) + _table(
        ["guess", "expected", "best", "loss", "risk"], [row]
    )


def _loss(rating: Rating) -> str:
    return f"{'~' * (not rating.proved)}{rating.loss:.3f}"


@_shows(Review)
def _review(review: Review) -> str:
    rows = [
        (
            t.guess,
            t.remaining,
            t.best,
            _loss(t),
            percent(t.risk),
            t.skill,
            "" if t.luck is None else t.luck,
        )
        for t in review.turns
    ]
    board = _tiles(f"{turn.guess}={turn.colours}" for turn in review.turns)
    return board + _table(["guess", "left", "best", "loss", "risk", "skill", "luck"], rows)


@_shows(Tree)
def _tree(tree: Tree) -> str:
    row = [tree.guess, f"{tree.mean:.4f}", tree.worst, tree.guaranteed]
    return _tiles(tree.clues) + _table(["guess", "mean", "worst", "guaranteed"], [row])
