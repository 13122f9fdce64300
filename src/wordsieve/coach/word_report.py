"""The report on one answer, and its card: an SVG picture that needs no font or script."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours, shades_of
from wordsieve.game.phrases import percent
from wordsieve.game.spelling import Spelling
from wordsieve.solver.play import Played

_WIDTH, _MARGIN, _ROW, _LINE = 640, 28, 34, 21
_CHART, _BOARD_WIDTH, _LONGEST_BAR = 350, 230, 190
"""Where the chart begins, and the room for the tiles and for a bar."""
_LETTERS_A_LINE = 78
_INK, _SOFT = "#1a1a1b", "#5f6368"


@dataclass(frozen=True)
class SolversGame(Played):
    remaining: list[int]
    """The words left after each guess."""


@dataclass(frozen=True)
class Opening:
    """How a popular opener fares."""

    word: str
    colours: Colours
    remaining: int
    human_mean: float | None


@dataclass(frozen=True, kw_only=True)
class WordReport:
    word: str
    human_mean: float
    """A lost game counts as one more than the turns allowed."""
    human_lost: float
    percentile: int
    """In 100 of the NYT's past answers, how many are easier."""
    histogram: dict[int, float]
    """The share of people who win with each number of guesses."""
    summary: str
    family: list[str]
    trap: str | None
    """The family's pattern, such as `_ight`, if it is large enough to be one."""
    reasons: list[str]
    hints: list[str]
    solver: SolversGame | None
    openers: list[Opening]

    def shares(self) -> dict[str, float]:
        """The histogram, and then X for those who lose."""
        wins = {str(score): share for score, share in self.histogram.items()}
        return wins | {"X": self.human_lost}


def as_svg(word: WordReport, mode: str, caveats: list[str], spelling: Spelling) -> str:
    title, shades = spelling.capitals(word.word), shades_of(spelling.terms)
    in_mode = "" if mode == "normal" else f", in {mode} mode"
    parts = [_text(_MARGIN, 54, title, 32, weight="bold")]
    top = _paragraphs(parts, 84, [word.summary], _INK) + 18
    parts.append(_text(_MARGIN, top, f"The solver, and the {spelling.terms.words} left", 13, _SOFT))
    parts.append(_text(_CHART, top, f"People's guesses{in_mode}", 13, _SOFT))
    board, chart = [*_board(word, spelling)], [*_chart(word, shades[GREEN], shades[YELLOW])]
    for rows in (board, chart):
        for number, row in enumerate(rows):
            parts.append(f'<g transform="translate(0 {top + 12 + number * _ROW})">{row}</g>')
    end = _paragraphs(parts, top + 40 + max(len(board), len(chart)) * _ROW, word.reasons, _INK)
    credit = "People's figures are from wordsieve's model of how they play."
    height = _paragraphs(parts, end + 4, [*caveats, credit], _SOFT)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
            f'viewBox="0 0 {_WIDTH} {height}" role="img" font-family="Helvetica,Arial,sans-serif">',
            f"<title>{escape(f'{title}: {word.summary}')}</title>",
            f'<rect x="1" y="1" width="{_WIDTH - 2}" height="{height - 2}" rx="12" fill="#fff" '
            f'stroke="{shades[GREY]}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _paragraphs(parts: list[str], top: int, texts: list[str], fill: str) -> int:
    """Adds their lines, and says where the next would go."""
    lines = [line for text in texts for line in textwrap.wrap(text, _LETTERS_A_LINE)]
    parts += [_text(_MARGIN, top + n * _LINE, line, 15, fill) for n, line in enumerate(lines)]
    return top + len(lines) * _LINE


def _board(word: WordReport, spelling: Spelling) -> Iterator[str]:
    assert word.solver
    step, shades = min(_ROW, _BOARD_WIDTH // len(word.word)), shades_of(spelling.terms)
    for clue, left in zip(word.solver.clues, word.solver.remaining, strict=True):
        (guess, _, colours), row = clue.rpartition("="), ""
        for place, (face, colour) in enumerate(
            zip(spelling.capitals(guess), colours, strict=False)
        ):
            x = _MARGIN + place * step
            row += _box(x, step - 3, shades[colour])
            row += _text(x + (step - 3) // 2, 21, face, step // 2, "#fff", "bold", "middle")
        count = "" if guess == word.word else f"{left:,}"
        yield row + _text(_MARGIN + len(guess) * step + 8, 21, count, 15)


def _chart(word: WordReport, won: str, lost: str) -> Iterator[str]:
    shares = word.shares()
    for score, share in shares.items():
        length = round(_LONGEST_BAR * share / max(shares.values()))
        bar = _box(_CHART + 24, max(1, length), lost if score == "X" else won)
        figure = _text(_CHART + 32 + length, 21, percent(share) if share else "", 13, _SOFT)
        yield _text(_CHART, 21, score, 15) + bar + figure


def _box(x: int, width: int, fill: str) -> str:
    return f'<rect x="{x}" width="{width}" height="{_ROW - 3}" rx="3" fill="{fill}"/>'


def _text(
    x: int,
    y: int,
    text: str,
    size: int,
    fill: str = _INK,
    weight: str = "normal",
    anchor: str = "start",
) -> str:
    style = f'font-size="{size}" fill="{fill}" font-weight="{weight}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
