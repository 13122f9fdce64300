"""This module renders explanations of how hard words are for people to guess."""

from wordsieve.coach.difficulty import SIMULATION
from wordsieve.coach.explain import Explanation
from wordsieve.coach.word_report import WordReport
from wordsieve.game.phrases import counted, percent
from wordsieve.game.spelling import Spelling
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, Tiles, render_heading, scaled_bar

_MAX_BAR_WIDTH = 30
"""The longest bar of a chart has this width, in characters."""


def render_explanation(result: Explanation) -> Blocks:
    """Yield a full report on one word's difficulty, or a table that ranks several words."""
    spelling = result.spelling
    if len(result.words) == 1:
        yield from _render_word_report(result.words[0], spelling)
    else:
        yield _difficulty_table(result, spelling)
    yield ""
    yield Styled(
        f"The figures for people are for {result.mode} mode, and come from {SIMULATION}. "
        "A lost game counts as one guess more than the game allows.",
        "faint",
    )


def _difficulty_table(result: Explanation, spelling: Spelling) -> Table:
    """Return a table of words and how hard people find them, the hardest first."""
    rows: list[list[Cell]] = [
        [
            spelling.capitals(each.word),
            f"{each.human_mean:.2f}",
            percent(each.human_lost) if each.human_lost else "-",
            each.percentile,
            f"{spelling.capitals(each.trap)} ({len(each.family)})" if each.trap else "-",
        ]
        for each in result.words
    ]
    return Table(["hardest first", "people", "lose", "percentile", "trap"], rows)


def _render_word_report(word: WordReport, spelling: Spelling) -> Blocks:
    """Yield the report on one word: people's scores, why it is hard, hints and sample games."""
    terms = spelling.terms
    yield Styled(spelling.capitals(word.word), "strong"), f": {word.summary}"
    shares = word.shares()
    for score, share in shares.items():
        if share:
            chart_bar = scaled_bar(
                share / max(shares.values()), _MAX_BAR_WIDTH, "red" if score == "X" else "green"
            )
            yield f"{score:>3} {percent(share):>5} ", chart_bar
    yield from render_heading(
        "What makes it harder" if word.percentile >= 50 else "What could go wrong"
    )
    for reason in word.reasons or ["Nothing stands out."]:
        yield f" {reason}"
    yield from render_heading("Hints, the gentlest first")
    for number, hint in enumerate(word.hints, 1):
        yield f" {number}. {hint}"
    if word.solver:
        yield from render_heading("The solver's game")
        for clue, left in zip(word.solver.clues, word.solver.remaining, strict=True):
            guess, _, colours = clue.rpartition("=")
            count = "" if guess == word.word else f"{counted(left, terms.word)} left"
            yield Tiles(guess, [colours], spelling), Styled(count, "faint")
    rows: list[list[Cell]] = [
        [
            Tiles(each.word, [each.colours], spelling),
            f"{each.remaining:,}",
            f"{each.human_mean:.1f}" if each.human_mean else "",
        ]
        for each in word.openers
    ]
    yield ""
    yield Table(
        ["  people's opener", f"{terms.words} left", "guesses"], rows
    ).without_empty_columns()
