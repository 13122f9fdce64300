"""This module defines the report on how hard one answer is, and draws the report as a card.

A card is an SVG picture that needs no font file or script.
"""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from wordsieve.coach.difficulty import SIMULATION
from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours, tile_css_colours
from wordsieve.game.phrases import percent
from wordsieve.game.spelling import Spelling
from wordsieve.solver.play import Played

_CARD_WIDTH = 640
"""The SVG picture is this many pixels wide."""
_LEFT_MARGIN = 28
"""Text and tiles start this many pixels from the left of the picture."""
_ROW_HEIGHT = 34
"""A row of tiles, or a bar of the chart, takes up this many pixels of height."""
_LINE_HEIGHT = 21
"""A line of text takes up this many pixels of height."""
_CHART_LEFT = 350
"""The bar chart of people's scores starts this many pixels from the left of the picture."""
_BOARD_WIDTH = 230
"""A row of tiles in the solver's game is at most this many pixels wide."""
_LONGEST_BAR = 190
"""The longest bar in the chart of people's scores is this many pixels long."""
_CHARACTERS_PER_LINE = 78
"""The picture's paragraphs are wrapped at this many characters."""
_TEXT_COLOUR = "#1a1a1b"
"""The picture's main text is in this near-black colour."""
_MUTED_TEXT_COLOUR = "#5f6368"
"""The picture's captions and small print are in this grey."""


@dataclass(frozen=True)
class SolversGame(Played):
    """This is the game that the solver played against an answer, with the words left each turn."""

    remaining: list[int]
    """These are the numbers of words that still fit after each guess."""


@dataclass(frozen=True)
class OpenerOutcome:
    """This is what happens when a popular first guess is played against one answer."""

    word: str
    colours: Colours
    remaining: int
    """This many words still fit after the opener."""
    human_mean: float | None
    """This is the mean score of simulated people who start with the opener, if known.
    """


@dataclass(frozen=True, kw_only=True)
class WordReport:
    """A word report says how hard one answer is for people and why, and has hints for it."""

    word: str
    human_mean: float
    """This is the mean score of simulated people.

    A loss counts as one more than the turns allowed.
    """
    human_lost: float
    """This is the fraction of simulated people who do not find the answer in time."""
    percentile: int
    """This is the percentage of the NYT's past answers that are easier than this word."""
    histogram: dict[int, float]
    """This maps each number of guesses to the fraction of people who win with that many."""
    summary: str
    family: list[str]
    """These are the answer and the well-known words that differ from it in the same few places."""
    trap: str | None
    """This is the pattern that the `family` words share, such as `_ight`.

    It is None if they are too few to trap a player.
    """
    reasons: list[str]
    """These sentences say what makes the word hard."""
    hints: list[str]
    """These are hints for the word, from the vaguest to the most revealing."""
    solver: SolversGame | None
    openers: list[OpenerOutcome]

    def shares(self) -> dict[str, float]:
        """Return the fraction of people who get each score, with `X` last for those who lose."""
        wins = {str(score): share for score, share in self.histogram.items()}
        return wins | {"X": self.human_lost}


def render_card(report: WordReport, mode: str, caveats: list[str], spelling: Spelling) -> str:
    """Return an SVG picture of a word's report, with the solver's game and people's scores."""
    title = spelling.capitals(report.word)
    shades = tile_css_colours(spelling.terms)
    in_mode = "" if mode == "normal" else f", in {mode} mode"
    parts = [_svg_text(_LEFT_MARGIN, 54, title, 32, weight="bold")]
    top = _append_paragraphs(parts, 84, [report.summary], _TEXT_COLOUR) + 18
    parts.append(
        _svg_text(
            _LEFT_MARGIN,
            top,
            f"The solver, and the {spelling.terms.words} left",
            13,
            _MUTED_TEXT_COLOUR,
        )
    )
    parts.append(_svg_text(_CHART_LEFT, top, f"People's guesses{in_mode}", 13, _MUTED_TEXT_COLOUR))
    board = [*_board_rows(report, spelling)]
    chart = [*_chart_rows(report, win_colour=shades[GREEN], loss_colour=shades[YELLOW])]
    for rows in (board, chart):
        for number, row in enumerate(rows):
            parts.append(f'<g transform="translate(0 {top + 12 + number * _ROW_HEIGHT})">{row}</g>')
    end = _append_paragraphs(
        parts, top + 40 + max(len(board), len(chart)) * _ROW_HEIGHT, report.reasons, _TEXT_COLOUR
    )
    credit = f"The people are {SIMULATION}."
    height = _append_paragraphs(parts, end + 4, [*caveats, credit], _MUTED_TEXT_COLOUR)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_CARD_WIDTH}" height="{height}" '
            f'viewBox="0 0 {_CARD_WIDTH} {height}" role="img" '
            'font-family="Helvetica,Arial,sans-serif">',
            f"<title>{escape(f'{title}: {report.summary}')}</title>",
            f'<rect x="1" y="1" width="{_CARD_WIDTH - 2}" height="{height - 2}" rx="12" '
            f'fill="#fff" stroke="{shades[GREY]}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _append_paragraphs(parts: list[str], top: int, texts: list[str], fill: str) -> int:
    """Append wrapped lines of SVG text to `parts`, and return the next line's y coordinate."""
    lines = [line for text in texts for line in textwrap.wrap(text, _CHARACTERS_PER_LINE)]
    parts += [
        _svg_text(_LEFT_MARGIN, top + n * _LINE_HEIGHT, line, 15, fill)
        for n, line in enumerate(lines)
    ]
    return top + len(lines) * _LINE_HEIGHT


def _board_rows(report: WordReport, spelling: Spelling) -> Iterator[str]:
    """Yield the SVG for each row of the solver's game: its tiles, and the number of words left."""
    assert report.solver
    step = min(_ROW_HEIGHT, _BOARD_WIDTH // len(report.word))
    shades = tile_css_colours(spelling.terms)
    for clue, left in zip(report.solver.clues, report.solver.remaining, strict=True):
        guess, _, colours = clue.rpartition("=")
        tiles = zip(spelling.capitals(guess), colours, strict=False)
        row = ""
        for place, (letter, colour) in enumerate(tiles):
            x = _LEFT_MARGIN + place * step
            centre = x + (step - 3) // 2
            row += _svg_rectangle(x, step - 3, shades[colour])
            row += _svg_text(
                centre, 21, letter, step // 2, fill="#fff", weight="bold", anchor="middle"
            )
        count = "" if guess == report.word else f"{left:,}"
        yield row + _svg_text(_LEFT_MARGIN + len(guess) * step + 8, 21, count, 15)


def _chart_rows(report: WordReport, win_colour: str, loss_colour: str) -> Iterator[str]:
    """Yield the SVG for each bar in the chart of how many people get each score."""
    shares = report.shares()
    for score, share in shares.items():
        length = round(_LONGEST_BAR * share / max(shares.values()))
        bar = _svg_rectangle(
            _CHART_LEFT + 24, max(1, length), loss_colour if score == "X" else win_colour
        )
        figure = _svg_text(
            _CHART_LEFT + 32 + length, 21, percent(share) if share else "", 13, _MUTED_TEXT_COLOUR
        )
        yield _svg_text(_CHART_LEFT, 21, score, 15) + bar + figure


def _svg_rectangle(x: int, width: int, fill: str) -> str:
    """Return an SVG rectangle that is one row high, for a tile or a bar."""
    return f'<rect x="{x}" width="{width}" height="{_ROW_HEIGHT - 3}" rx="3" fill="{fill}"/>'


def _svg_text(
    x: int,
    y: int,
    text: str,
    size: int,
    fill: str = _TEXT_COLOUR,
    weight: str = "normal",
    anchor: str = "start",
) -> str:
    """Return an SVG element that shows text at a point, with special characters escaped."""
    style = f'font-size="{size}" fill="{fill}" font-weight="{weight}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
