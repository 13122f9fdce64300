"""Measure how well the solver plays the NYT's real puzzles. This takes about 15 minutes."""

import statistics
import time
from collections.abc import Iterator
from datetime import date
from functools import reduce
from itertools import chain
from typing import Any

from common import print_table, read_reference_table

import wordsieve
from wordsieve.game.days import History
from wordsieve.variants.nyt.history import bundled_answers

HISTORY = History(bundled_answers())
"""This history has only the bundled past answers, so that the user's own cannot change a result."""

FIRST_BACKTEST_DAY = date(2026, 4, 1)
LAST_BACKTEST_DAY = date(2026, 11, 16)

MODEL_DAY = date(2026, 11, 17)
"""When every word is played as the answer, each is weighted by its likelihood on this day."""


def measure_backtests() -> Iterator[list[str]]:
    """Yield a table row for each of several settings, with its mean guesses on real puzzles."""
    settings: dict[str, dict[str, Any]] = {
        "default": {},
        "--strategy entropy": {"strategy": "entropy"},
        "--no-history": {"use_history": False},
        "--hard": {"hard": True},
    }
    for name, options in settings.items():
        result = wordsieve.backtest(
            FIRST_BACKTEST_DAY, LAST_BACKTEST_DAY, history=HISTORY, **options
        )
        interval = "{:.3f} to {:.3f}".format(*result.interval)
        yield [
            f"backtest, {name}",
            f"{result.mean:.3f} ({interval}), {result.lost} lost of {result.games}",
        ]


def measure_expected_guesses() -> Iterator[list[str]]:
    """Yield table rows for playing every allowed word as the answer, weighted by its likelihood."""
    for strategy in ("optimal", "entropy"):
        result = wordsieve.bench(history=HISTORY, date=MODEL_DAY, strategy=strategy)
        lost = (
            f"{result.lost / result.games:.2%} of words lost, {result.weighted_lost:.4%} weighted"
        )
        yield [
            f"all 14,855 words on {MODEL_DAY}, {strategy}",
            f"expected {result.weighted_mean:.4f}; {lost}",
        ]


def measure_suggestion_times() -> Iterator[list[str]]:
    """Yield a table row with the time for each suggestion while playing the last 60 puzzles."""
    times = []
    for day in sorted(HISTORY.dated)[-60:]:
        game = wordsieve.Game.nyt(HISTORY, day, mode="hard" if day.day % 2 else "normal")
        position = game.start()
        while not position.solved:
            began = time.perf_counter()
            guess = wordsieve.suggest(position).guess
            times.append(time.perf_counter() - began)
            position = position.after(guess, wordsieve.score(guess, HISTORY.dated[day]))
    yield [
        f"{len(times)} suggestions on the last 60 days",
        f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s",
    ]


def with_one_tile_recoloured(clues: list[str]) -> Iterator[list[str]]:
    """Yield the clues of a five-letter game with each tile in turn set to each possible colour."""
    for row, clue in enumerate(clues):
        for recoloured in {
            clue[:place] + colour + clue[place + 1 :] for place in range(6, 11) for colour in "gy."
        }:
            yield [*clues[:row], recoloured, *clues[row + 1 :]]


def measure_corrections() -> Iterator[list[str]]:
    """Yield a table row for how often a mistyped colour is among the first three corrections.

    The mistakes are made in every fourth real game. Only those that leave no candidate count.
    """
    start = wordsieve.Game.nyt(history=False).start()
    was_corrected = []
    for game in read_reference_table("real-games.tsv")[::4]:
        true_clues = game["clues"].split()
        for typed_clues in with_one_tile_recoloured(true_clues):
            if any(clue.endswith("ggggg") for clue in typed_clues[:-1]):
                continue  # a row after a win is refused outright
            position = reduce(wordsieve.Position.after, typed_clues, start)
            if not position.candidates():
                offered = wordsieve.suggest(position).corrections[:3]
                was_corrected.append(true_clues in [correction.clues for correction in offered])
    yield [
        f"{len(was_corrected):,} slips of one tile",
        f"true rows in the first three: {statistics.mean(was_corrected):.1%}",
    ]


if __name__ == "__main__":
    wordsieve.suggest(wordsieve.Game.classic().start().after("salet=..y.g"))  # Load the engine.
    rows = chain(
        measure_suggestion_times(),
        measure_corrections(),
        measure_backtests(),
        measure_expected_guesses(),
    )
    print_table(["measure", "result"], rows)
