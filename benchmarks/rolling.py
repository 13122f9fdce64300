"""Bits and guesses on real days, each scored by a fit that saw only earlier ones.

It also gives what a stale history costs. Needs what tools/fit_likelihood.py does.
"""

import math
import statistics
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from common import print_table

import wordsieve
from wordsieve.game.days import History
from wordsieve.variants.nyt import likelihood
from wordsieve.variants.nyt.history import bundled_answers

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from fit_likelihood import Words, as_appeals

ANSWERS = bundled_answers()
FITS = [date(2026, month, 1) for month in (4, 6, 8, 10)] + [max(ANSWERS) + timedelta(1)]
LAST_STRETCH = date(2026, 10, 29)
STALE = (42, 120, 365)


def days_scored(words: Words) -> Iterator[date]:
    """While each day is being scored, the model has the appeals fitted before it."""
    for first, end in pairwise(FITS):
        appeals = as_appeals(words.steps(before=first))
        likelihood.appeals = lambda appeals=appeals: appeals
        yield from (first + timedelta(n) for n in range((end - first).days))


def game_on(day: date, stale: int = 0) -> wordsieve.Game:
    return wordsieve.Game.nyt(History(ANSWERS).before(day - timedelta(stale)), day)


def bits(day: date, stale: int = 0) -> float:
    return -math.log2(game_on(day, stale).start().probabilities()[ANSWERS[day]])


def rows() -> Iterator[list[str]]:
    words, found, stale = Words(), {}, {days: [] for days in STALE}
    for day in days_scored(words):
        played = wordsieve.backtest(day, day, history=History(ANSWERS))
        found[day] = bits(day), played.mean, played.lost
        for days, extra in stale.items():
            extra.append(bits(day, days) - found[day][0])
    for name, days in {
        "all": [*found],
        f"before {LAST_STRETCH}": [day for day in found if day < LAST_STRETCH],
        f"from {LAST_STRETCH}": [day for day in found if day >= LAST_STRETCH],
    }.items():
        surprise, guesses, lost = zip(*map(found.get, days), strict=True)
        means = f"{statistics.mean(surprise):.2f}", f"{statistics.mean(guesses):.3f}"
        yield [f"{len(days)}, {name}", *means, str(sum(lost))]
    for days, extra in stale.items():
        yield [f"all, with the last {days} days missing", f"{statistics.mean(extra):+.2f}", "", ""]


if __name__ == "__main__":
    print_table(["days", "bits a day", "guesses", "lost"], rows())
