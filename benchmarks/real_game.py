"""How well does the default game play real days? Takes about a quarter of an hour."""

import statistics
import time
from collections.abc import Iterator
from datetime import date
from functools import reduce

from common import print_table, reference_rows

import wordsieve
from wordsieve.game.days import History
from wordsieve.variants.nyt.history import bundled_answers

HISTORY = History(bundled_answers())
FIRST, LAST = date(2026, 4, 1), date(2026, 11, 16)
MODEL_DAY = date(2026, 11, 17)


def backtests() -> Iterator[list[str]]:
    runs = {
        "default": {},
        "--strategy entropy": {"strategy": "entropy"},
        "--no-history": {"use_history": False},
        "--hard": {"hard": True},
    }
    for name, options in runs.items():
        result = wordsieve.backtest(FIRST, LAST, history=HISTORY, **options)
        interval = "{:.3f} to {:.3f}".format(*result.interval)
        yield [
            f"backtest, {name}",
            f"{result.mean:.3f} ({interval}), {result.lost} lost of {result.games}",
        ]


def under_the_model() -> Iterator[list[str]]:
    """Every allowed word as the answer, weighted as the model had it on that day."""
    for strategy in ("optimal", "entropy"):
        result = wordsieve.bench(history=HISTORY, date=MODEL_DAY, strategy=strategy)
        lost = (
            f"{result.lost / result.games:.2%} of words lost, {result.weighted_lost:.4%} weighted"
        )
        yield [
            f"all 14,855 words on {MODEL_DAY}, {strategy}",
            f"expected {result.weighted_mean:.4f}; {lost}",
        ]


def thinking_time() -> Iterator[list[str]]:
    times = []
    for day in sorted(HISTORY.dated)[-60:]:
        position = wordsieve.Game.nyt(
            HISTORY, day, mode="hard" if day.day % 2 else "normal"
        ).start()
        while not position.solved:
            began = time.perf_counter()
            guess = wordsieve.suggest(position).guess
            times.append(time.perf_counter() - began)
            position = position.after(guess, wordsieve.score(guess, HISTORY.dated[day]))
    yield [
        f"{len(times)} suggestions on the last 60 days",
        f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s",
    ]


def wrong_tiles() -> Iterator[list[str]]:
    """Each wrong colour of each tile that leaves no word, in every fourth game."""
    start, found = wordsieve.Game.nyt(history=False).start(), []
    for game in reference_rows("real-games.tsv")[::4]:
        true = game["clues"].split()
        for row, clue in enumerate(true):
            for typed in {
                clue[:at] + colour + clue[at + 1 :] for at in range(6, 11) for colour in "gy."
            }:
                position = reduce(
                    wordsieve.Position.after, [*true[:row], typed, *true[row + 1 :]], start
                )
                if not position.candidates():
                    offered = wordsieve.suggest(position).corrections[:3]
                    found.append(true in [correction.clues for correction in offered])
    yield [
        f"{len(found):,} slips of one tile",
        f"true rows in the first three: {statistics.mean(found):.1%}",
    ]


if __name__ == "__main__":
    wordsieve.suggest(wordsieve.Game.classic().start().after("salet=..y.g"))  # loads the kernels
    jobs = thinking_time(), wrong_tiles(), backtests(), under_the_model()
    print_table(["measure", "result"], (row for job in jobs for row in job))
