"""Scores over time, and whether they are really changing."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from wordsieve.journal.entry import Entry
from wordsieve.solver.backtest import STANDARD_ERRORS

_FEWEST_GAMES, _FEWEST_DAYS = 30, 45
_CONVINCING = 2.75
"""In standard errors. Chance alone gives this in at most one journal in a hundred."""


@dataclass(frozen=True)
class Month:
    month: str
    """Written like 2026-01."""
    games: int
    mean: float
    margin: float
    """Luck alone moves a mean of so many games this far, 19 times in 20."""
    solver_mean: float | None


@dataclass(frozen=True)
class Trend:
    change: float | None
    """In guesses a game, from the first day to the last. None unless clearly more than luck."""
    summary: str


def solver_mean(entries: Sequence[Entry]) -> float | None:
    scores = [entry.solver for entry in entries if entry.solver]
    return statistics.fmean(scores) if scores else None


def months(entries: Sequence[Entry]) -> list[Month]:
    """A few games say little of their own spread, so that of all the games is used."""
    spread = statistics.stdev(e.score for e in entries) if len(entries) >= _FEWEST_GAMES else 1
    dated = sorted((entry for entry in entries if entry.date), key=lambda entry: str(entry.date))
    found = []
    for month, group in groupby(dated, lambda entry: str(entry.date)[:7]):
        games = [*group]
        mean = statistics.fmean(entry.score for entry in games)
        margin = STANDARD_ERRORS * spread / len(games) ** 0.5
        found.append(Month(month, len(games), mean, margin, solver_mean(games)))
    return found


def trend(entries: Sequence[Entry]) -> Trend:
    """A straight line through every dated game's score."""
    days = [entry.date.toordinal() for entry in entries if entry.date]
    scores = [entry.score for entry in entries if entry.date]
    if not days:
        return Trend(None, "No game has a date, so there is no trend to show.")
    if len(days) < _FEWEST_GAMES or (span := max(days) - min(days)) < _FEWEST_DAYS:
        needed = f"{_FEWEST_GAMES} dated games over {_FEWEST_DAYS} days"
        return Trend(None, f"Too soon to tell a trend from luck: that takes {needed}.")
    slope, level = statistics.linear_regression(days, scores)
    scatter = sum(
        (score - level - slope * day) ** 2 for day, score in zip(days, scores, strict=True)
    )
    error = (scatter / (len(days) - 2) / (len(days) * statistics.pvariance(days))) ** 0.5
    if abs(slope) <= _CONVINCING * error + 1e-12:
        return Trend(None, "No trend: the months differ by no more than luck would give.")
    word, sign = ("Improving", "fewer") if slope < 0 else ("Slipping", "more")
    change = slope * span
    return Trend(
        change, f"{word}: about {abs(change):.1f} {sign} guesses a game than at the start."
    )
