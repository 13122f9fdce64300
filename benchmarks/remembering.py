"""Measure how much caching speeds up a repeated question, and whether memory stays in bounds."""

import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain

from common import print_table, real_first_clues, run_process

import wordsieve
from wordsieve import Game, Position, engine

RATING_COUNT = 5000
"""The test of memory rates this many guesses in one process."""


def time_question(ask: Callable[[Position], object], start: Position, clue: str) -> float:
    """Return the seconds that `ask` takes on the position that follows one clue."""
    began = time.perf_counter()
    ask(start.after(clue))
    return time.perf_counter() - began


def measure_repeated_questions() -> Iterator[list[str]]:
    """Yield table rows that compare the first and second time that a question is asked."""
    clues = sorted(set(real_first_clues()))[::6]
    start = Game.nyt().start()
    wordsieve.suggest(start.after("crane=..y.g"))  # Load the engine.
    questions: dict[str, Callable[[Position], object]] = {
        "`suggest`": wordsieve.suggest,
        "`rate`": lambda position: wordsieve.rate(position, "moist"),
    }
    for name, ask in questions.items():
        pairs = []
        for clue in clues:
            engine.clear_caches()
            pairs.append((time_question(ask, start, clue), time_question(ask, start, clue)))
        first_ms = 1000 * statistics.median(first for first, _ in pairs)
        again_ms = 1000 * statistics.median(again for _, again in pairs)
        speedups = [first / again for first, again in pairs]
        yield [
            f"{name} after {len(clues)} real first rows, and again",
            f"median {first_ms:.0f} ms and {again_ms:.1f} ms; {statistics.median(speedups):.0f} "
            f"times as fast, and at least {min(speedups):.0f} times",
        ]


def measure_separate_ratings() -> Iterator[list[str]]:
    """Yield a table row that compares rating 30 guesses in one call with rating each separately."""
    start = Game.classic().start()
    clue = "salet=....."
    guesses = start.after(clue).candidates()[:30]
    engine.clear_caches()
    together = time_question(lambda position: wordsieve.rate(position, guesses), start, clue)
    engine.clear_caches()
    separately = time_question(
        lambda position: [wordsieve.rate(position, guess) for guess in guesses], start, clue
    )
    yield ["30 ratings in a list; one by one", f"{together:.2f} s; {separately:.2f} s"]


def rate_random_positions() -> None:
    """Fill the caches by rating guesses in three games, each after one or two random clues."""
    rng = random.Random(0)
    games = [Game.nyt(), Game.classic(), Game.classic(mode="hard")]
    for _ in range(RATING_COUNT):
        game = rng.choice(games)
        position = game.start()
        answer = rng.choice(game.answers[:2315])
        for _ in range(rng.choice([1, 2, 2])):
            word = rng.choice(game.guesses)
            if word != answer:
                position = position.after(word, wordsieve.score(word, answer))
        wordsieve.rate(position, rng.choice(position.candidates()), seconds=0.1)


def measure_peak_memory() -> Iterator[list[str]]:
    """Yield a table row for each memory limit, with the most that a long run of ratings used."""
    for megabytes in (64, 256, 1024):
        os.environ["WORDSIEVE_MEMORY"] = str(megabytes)
        result = run_process([sys.executable, __file__, "ratings"])
        yield [
            f"{RATING_COUNT:,} varied ratings, `WORDSIEVE_MEMORY={megabytes}`",
            f"at most {result.peak_megabytes:.0f} MB",
        ]


if __name__ == "__main__":
    if sys.argv[1:] == ["ratings"]:
        rate_random_positions()
    else:
        # Memory is measured first, because a child process starts as large as its parent.
        rows = chain(
            measure_peak_memory(), measure_repeated_questions(), measure_separate_ratings()
        )
        print_table(["job", "result"], rows)
