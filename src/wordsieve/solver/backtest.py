"""Replaying real days, each knowing only the days before it."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.days import FIRST_DAY
from wordsieve.game.game import Position
from wordsieve.solver.bench import Benchmark, repeatable, scores_of, tally
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, play_game

STANDARD_ERRORS = 1.96
"""On each side of a mean, for 95% confidence."""

_FURTHEST_AHEAD = timedelta(366)
"""A last day beyond this stands for "to the end", and later days are not listed as missing."""


@dataclass(frozen=True, kw_only=True)
class Backtest(Benchmark):
    interval: tuple[float, float]
    """The mean's 95% confidence interval."""
    days: dict[str, list[str]]
    """The guesses made on each day, written like 2026-01-31."""
    missing: list[str]
    """The days asked for that have no known answer, and so were not played."""


def replay_days(
    answers: Mapping[date, str],
    first: date | None,
    last: date | None,
    start_on: Callable[[date], Position],
    thinking: SolverOptions,
) -> Backtest:
    if not (days := sorted(answers)):
        raise InputError(
            "The history has no dated answers in that period. "
            "Give a file of them with `history`, or run history update."
        )

    thinking = repeatable(thinking)

    def play_day(day: date, alone: Budget) -> Played:
        if can_be_found(start := start_on(day), answers[day]):
            return play_game(start, [answers[day]], thinking, alone)
        return Played([answers[day]], [], [], won=False)

    turns = start_on(days[0]).game.turns
    games = thinking.budget().each(play_day, days, "playing")
    result, scores = tally(games, turns), scores_of(games, turns)
    margin = (
        STANDARD_ERRORS * statistics.stdev(scores) / len(scores) ** 0.5
        if len(scores) > 1
        else turns
    )
    return Backtest(
        **vars(result),
        interval=(result.mean - margin, result.mean + margin),
        days={str(day): played.guesses for day, played in zip(days, games, strict=True)},
        missing=[str(day) for day in _days_asked(days, first, last) if day not in answers],
    )


def _days_asked(played: list[date], first: date | None, last: date | None) -> list[date]:
    """Return the days of the period. An end that was not given is the first or last day played."""
    if not (first or last):
        return played
    first = max(first or played[0], FIRST_DAY)
    last = min(last or played[-1], date.today() + _FURTHEST_AHEAD)
    return [first + timedelta(days) for days in range((last - first).days + 1)]
