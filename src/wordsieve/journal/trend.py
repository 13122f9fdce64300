"""This module summarises a player's scores over time, and tests whether they are changing."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from wordsieve.journal.entry import Entry
from wordsieve.solver.backtest import Z_SCORE_95

_MIN_GAMES = 30
"""At least this many games are needed to estimate a trend, or the spread of a player's scores."""
_MIN_DAYS = 45
"""A trend is reported only if the player's games span at least this many days."""
_MIN_STANDARD_ERRORS = 2.75
"""A trend is reported only if its slope is more than this many standard errors from zero.

Chance alone gives such a slope in at most one journal in a hundred.
"""


@dataclass(frozen=True)
class MonthSummary:
    """A MonthSummary holds a player's number of games and mean score in one calendar month."""

    month: str
    """This is the year and the month, written like 2026-01."""
    games: int
    mean: float
    margin: float
    """This is the 95% margin of error of the month's mean score, in guesses."""
    solver_mean: float | None


@dataclass(frozen=True)
class Trend:
    """A Trend says whether a player's scores are getting better or worse over time."""

    change: float | None
    """This is the change in guesses per game from the first day to the last.

    It is None unless the change is clearly more than luck would give.
    """
    summary: str


def solver_mean(entries: Sequence[Entry]) -> float | None:
    """Return the solver's mean score on these games' answers, or None if no game is rated."""
    scores = [entry.solver for entry in entries if entry.solver]
    return statistics.fmean(scores) if scores else None


def summarise_months(entries: Sequence[Entry]) -> list[MonthSummary]:
    """Return a summary of a player's games in each month, the earliest first.

    The margins of error use the spread of all the games, since one month has too few to show it.
    """
    spread = statistics.stdev(e.score for e in entries) if len(entries) >= _MIN_GAMES else 1
    dated = sorted((entry for entry in entries if entry.date), key=lambda entry: str(entry.date))
    found = []
    for month, group in groupby(dated, lambda entry: str(entry.date)[:7]):
        games = [*group]
        mean = statistics.fmean(entry.score for entry in games)
        margin = Z_SCORE_95 * spread / len(games) ** 0.5
        found.append(
            MonthSummary(
                month=month,
                games=len(games),
                mean=mean,
                margin=margin,
                solver_mean=solver_mean(games),
            )
        )
    return found


def find_trend(entries: Sequence[Entry]) -> Trend:
    """Fit a straight line to the dated games' scores, and report whether it shows a real change."""
    days = [entry.date.toordinal() for entry in entries if entry.date]
    scores = [entry.score for entry in entries if entry.date]
    if not days:
        return Trend(None, "No game has a date, so there is no trend to show.")
    span = max(days) - min(days)
    if len(days) < _MIN_GAMES or span < _MIN_DAYS:
        needed = f"{_MIN_GAMES} dated games over {_MIN_DAYS} days"
        return Trend(None, f"Too soon to tell a trend from luck: that takes {needed}.")
    slope, intercept = statistics.linear_regression(days, scores)
    squared_residuals = sum(
        (score - intercept - slope * day) ** 2 for day, score in zip(days, scores, strict=True)
    )
    slope_error = (
        squared_residuals / (len(days) - 2) / (len(days) * statistics.pvariance(days))
    ) ** 0.5
    if abs(slope) <= _MIN_STANDARD_ERRORS * slope_error + 1e-12:
        return Trend(None, "No trend: the months differ by no more than luck would give.")
    verb, direction = ("Improving", "fewer") if slope < 0 else ("Slipping", "more")
    change = slope * span
    return Trend(
        change, f"{verb}: about {abs(change):.1f} {direction} guesses a game than at the start."
    )
