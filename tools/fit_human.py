"""Fit the `human` strategy's habits to people's daily means: python tools/fit_human.py RESULTS.csv

The table has the columns date, word, mean and hard_mean. The days from TESTED_FROM are kept out of
the fit, and measure it. It starts from the bundled habits, and takes about ten minutes.
"""

import csv
import json
import statistics
import sys
from pathlib import Path

import numpy as np
from packages import write

from wordsieve import Game
from wordsieve.coach.difficulty import simulated
from wordsieve.solver.human import People, fitted
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.vocabulary import vocabulary_of

TESTED_FROM = "2024-07-01"
COLUMNS = {"normal": "mean", "hard": "hard_mean"}
ROUNDS = 2
NUDGE = 0.3
"""Each habit's effect is measured by moving it so far: enough to outweigh the players' luck."""
DAMPING = 3
"""Holds still the habits of which the days say little."""
VOCABULARY = vocabulary_of(Game.nyt().start())
Days = list[dict[str, str]]


def means(habits: dict[str, float], words: list[str], mode: str) -> list[float]:
    people = People(VOCABULARY, habits)
    return [simulated(people, word, mode, 6).mean for word in words]


def errors(habits: dict[str, float], days: Days) -> np.ndarray:
    words = [day["word"] for day in days]
    ours = [mean for mode in COLUMNS for mean in means(habits, words, mode)]
    return np.array(ours) - [float(day[column]) for column in COLUMNS.values() for day in days]


def improved(habits: dict[str, float], days: Days) -> dict[str, float]:
    """One damped step of Gauss and Newton's method."""
    now = errors(habits, days)
    nudged = (habits | {name: value + NUDGE} for name, value in habits.items())
    slopes = np.array([(errors(other, days) - now) / NUDGE for other in nudged])
    steps = np.linalg.solve(slopes @ slopes.T + DAMPING * np.eye(len(habits)), -slopes @ now)
    return {name: round(habits[name] + step, 2) for name, step in zip(habits, steps, strict=True)}


def report(title: str, habits: dict[str, float], days: Days) -> None:
    for mode, column in COLUMNS.items():
        ours = means(habits, [day["word"] for day in days], mode)
        real = [float(day[column]) for day in days]
        gaps = np.subtract(ours, real)
        fit = f"r {statistics.correlation(ours, real):.3f}, mean error {abs(gaps).mean():.3f}"
        print(f"{title}, {len(days)} days, {mode}: {fit}, bias {gaps.mean():+.3f}", flush=True)


def percentiles(habits: dict[str, float], mode: str) -> list[float]:
    past = sorted({*bundled_answers().values()})
    return [round(cut, 3) for cut in statistics.quantiles(means(habits, past, mode), n=100)]


if __name__ == "__main__":
    every = list(csv.DictReader(Path(sys.argv[1]).read_text("utf-8").splitlines()))
    seen = [day for day in every if day["date"] < TESTED_FROM]
    found = dict(fitted()["habits"])
    for number in range(ROUNDS):
        found = improved(found, seen)
        report(f"round {number + 1}", found, seen)
    report("not seen", found, [day for day in every if day not in seen])
    cuts = {mode: percentiles(found, mode) for mode in COLUMNS}
    write("human.json", json.dumps({"habits": found, "percentiles": cuts}) + "\n")
