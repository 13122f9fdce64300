"""Replaying real days, each knowing only the days before it."""

import statistics
from dataclasses import dataclass
from datetime import date
from typing import Unpack

from wordsieve.advice import strategies
from wordsieve.advice.options import (
    Options,
    one_board,
    repeatable_settings_from,
    start_from,
)
from wordsieve.advice.playing import Benchmark, Played, play_from, tally
from wordsieve.advice.threads import in_threads
from wordsieve.errors import InputError
from wordsieve.game.game import Game
from wordsieve.history import store as past


@dataclass(frozen=True, kw_only=True)
class Backtest(Benchmark):
    interval: tuple[float, float]
    """The mean's 95% confidence interval."""
    days: dict[str, list[str]]
    """The guesses made on each day, written like 2026-01-31."""


def backtest(
    first: date | None = None,
    last: date | None = None,
    game: Game | str | None = None,
    *,
    use_history: bool = True,
    **options: Unpack[Options],
) -> Backtest:
    """Play each day from `first` to `last` that the history has an answer for.

    With `use_history=False` the history supplies the answers, but the solver does not see it.
    """
    source = options.get("history")
    known = past.stored() if source is None or isinstance(source, bool) else past.as_history(source)
    days = [day for day in sorted(known.dated) if (first or day) <= day <= (last or day)]
    if not days:
        raise InputError(
            "The history has no dated answers in that period. "
            "Give a file of them with --history, or run history update."
        )
    settings = repeatable_settings_from(options)
    # Undated words are left out, the bundled ones included, as they might be later days' answers.
    visible = past.History(known.dated) if use_history and source is not False else False

    def play_day(day: date) -> Played:
        start = start_from(game, options | {"history": visible, "date": day})
        if known.dated[day] not in start.game:
            return Played([known.dated[day]], [], [], won=False)
        return play_from(start, [known.dated[day]], settings.for_one_thread())

    strategies.prepare(settings)
    turns = one_board(start_from(game, options | {"history": False})).game.turns
    games = in_threads(play_day, days, settings, "playing")
    result = tally(games, turns)
    scores = [played._score(turns) for played in games]
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else turns
    return Backtest(
        **vars(result),
        interval=(result.mean - margin, result.mean + margin),
        days={str(day): played.guesses for day, played in zip(days, games, strict=True)},
    )
