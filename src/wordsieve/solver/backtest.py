"""This module replays real days' puzzles, with the solver knowing only earlier days' answers."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.days import FIRST_DAY
from wordsieve.game.game import Position
from wordsieve.solver.bench import Benchmark, benchmark_options, guess_counts_of, summarise_games
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, play_game

Z_SCORE_95 = 1.96
"""A 95% confidence interval reaches this many standard errors to each side of the mean."""

_MAX_TIME_AHEAD = timedelta(366)
"""A day that is further in the future than this is never listed as missing from a backtest.

A last day beyond it is taken to mean "to the end of the history".
"""


@dataclass(frozen=True, kw_only=True)
class Backtest(Benchmark):
    """A backtest holds the solver's results on the real puzzles of past days."""

    interval: tuple[float, float]
    """This is the 95% confidence interval of the mean number of guesses."""
    days: dict[str, list[str]]
    """This maps each day, written like 2026-01-31, to the guesses made on that day."""
    missing: list[str]
    """These are the days asked for that have no known answer, and so were not played."""


def replay_days(
    answers: Mapping[date, str],
    first: date | None,
    last: date | None,
    start_on: Callable[[date], Position],
    options: SolverOptions,
) -> Backtest:
    """Play each day's answer from the position that `start_on` gives, and return the results.

    `first` and `last` are the ends of the period asked for. They are used only to list missing
    days.
    """
    days = sorted(answers)
    if not days:
        raise InputError(
            "The history has no dated answers in that period. "
            "Give a file of them with `history`, or run history update."
        )

    options = benchmark_options(options)

    def play_day(day: date, worker_budget: Budget) -> Played:
        start = start_on(day)
        if can_be_found(start, answers[day]):
            return play_game(start, [answers[day]], options, worker_budget)
        return Played(answers=[answers[day]], guesses=[], clues=[], won=False)

    turns = start_on(days[0]).game.turns
    games = options.budget().each(play_day, days, "playing")
    result = summarise_games(games, turns)
    scores = guess_counts_of(games, turns)
    margin = (
        Z_SCORE_95 * statistics.stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else turns
    )
    return Backtest(
        **vars(result),
        interval=(result.mean - margin, result.mean + margin),
        days={str(day): played.guesses for day, played in zip(days, games, strict=True)},
        missing=[str(day) for day in _days_requested(days, first, last) if day not in answers],
    )


def _days_requested(played: list[date], first: date | None, last: date | None) -> list[date]:
    """Return every day from `first` to `last`, or just the days played if neither is given.

    If one end is not given, the first or last day played takes its place.
    """
    if not (first or last):
        return played
    first = max(first or played[0], FIRST_DAY)
    last = min(last or played[-1], date.today() + _MAX_TIME_AHEAD)
    return [first + timedelta(days) for days in range((last - first).days + 1)]
