"""Score the model of likely answers on real days, fitting it each time to earlier days only.

The table gives each day's surprise in bits and the solver's guesses, and also the extra bits that
an out-of-date history costs. This script needs the same packages as tools/fit_likelihood.py.
"""

import math
import statistics
import sys
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from common import PROJECT, print_table

import wordsieve
from wordsieve.game.days import History
from wordsieve.variants.nyt import likelihood
from wordsieve.variants.nyt.history import bundled_answers

sys.path.append(str(PROJECT / "tools"))
from fit_likelihood import AppealModel, appeals_from_steps

ANSWERS = bundled_answers()

PERIOD_BOUNDARIES = [date(2026, month, 1) for month in (4, 6, 8, 10)] + [
    max(ANSWERS) + timedelta(1)
]
"""The model is fitted afresh on each of these days, and is scored on the days until the next."""

SPLIT_DAY = date(2026, 10, 29)
"""The table also scores the days before this one, and the days from this one on, separately."""

MISSING_DAY_COUNTS = (42, 120, 365)
"""Each day is also scored with this many of the latest days missing from the history."""

read_bundled_appeals = likelihood.appeals
"""This is the package's own source of appeals, which the benchmark replaces with its own fits."""


class DayScore(NamedTuple):
    """A day's score tells how surprising its answer was, and how well the solver played."""

    bits: float
    guesses: float
    lost: int


def install_appeals(fitted: Mapping[str, float]) -> None:
    """Make the likelihood model use these appeals for each word, in place of the bundled fit."""

    def appeals(timeless: bool = False) -> Mapping[str, float]:
        return read_bundled_appeals(timeless=True) if timeless else fitted

    likelihood.appeals = appeals


def days_with_earlier_fit(model: AppealModel) -> Iterator[date]:
    """Yield each day to be scored, after installing appeals that were fitted to earlier days."""
    for first, end in pairwise(PERIOD_BOUNDARIES):
        install_appeals(appeals_from_steps(model.fit_steps(before=first)))
        yield from (first + timedelta(offset) for offset in range((end - first).days))


def surprise_in_bits(day: date, missing_days: int = 0) -> float:
    """Return -log2 of the probability of a day's answer, given a history that may end early."""
    game = wordsieve.Game.nyt(History(ANSWERS).before(day - timedelta(missing_days)), day)
    return -math.log2(game.start().probabilities()[ANSWERS[day]])


def measure_model() -> Iterator[list[str]]:
    """Yield table rows with the mean score of each period, and the cost of missing history."""
    scores: dict[date, DayScore] = {}
    extra_bits: dict[int, list[float]] = {count: [] for count in MISSING_DAY_COUNTS}
    for day in days_with_earlier_fit(AppealModel()):
        played = wordsieve.backtest(day, day, history=History(ANSWERS))
        scores[day] = DayScore(bits=surprise_in_bits(day), guesses=played.mean, lost=played.lost)
        for count, extras in extra_bits.items():
            extras.append(surprise_in_bits(day, count) - scores[day].bits)
    periods = {
        "all": list(scores.values()),
        f"before {SPLIT_DAY}": [score for day, score in scores.items() if day < SPLIT_DAY],
        f"from {SPLIT_DAY}": [score for day, score in scores.items() if day >= SPLIT_DAY],
    }
    for name, period in periods.items():
        yield [
            f"{len(period)}, {name}",
            f"{statistics.mean(score.bits for score in period):.2f}",
            f"{statistics.mean(score.guesses for score in period):.3f}",
            str(sum(score.lost for score in period)),
        ]
    for count, extras in extra_bits.items():
        label = f"all, with the last {count} days missing"
        yield [label, f"{statistics.mean(extras):+.2f}", "", ""]


if __name__ == "__main__":
    print_table(["days", "bits a day", "guesses", "lost"], measure_model())
