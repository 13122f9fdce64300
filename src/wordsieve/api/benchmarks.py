"""These public functions play many games, and count the guesses."""

import datetime
from dataclasses import replace
from typing import Any

from wordsieve.errors import ConflictError
from wordsieve.game.days import History, as_day
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.options.resolve import GameOrName, require_one_board, resolve_keywords
from wordsieve.solver.backtest import Backtest, replay_days
from wordsieve.solver.bench import Benchmark, bench_all, bench_sample
from wordsieve.variants.loading import with_changed_options
from wordsieve.variants.nyt import history

_DEFAULT_SAMPLE_GAMES = 1000
"""`bench` plays this number of games by default when a game has several boards."""
_DEFAULT_BACKTEST_DAYS = 60
"""`backtest` plays this number of recent days if it has no dates and the user has stored none."""


def bench(game: GameOrName = None, *, games: int | None = None, **options: Any) -> Benchmark:
    """Let the solver play every possible answer, and return how many guesses it needed.

    If `games` is given, or the game has several boards, the solver plays a seeded random sample
    instead. The sample has `games` games, or 1,000 by default. The same options always give the
    same result.
    """
    resolved = resolve_keywords("bench", game, options)
    start = resolved.start()
    solver_options = resolved.solver_options((start,))
    if games is None and start.game.boards == 1:
        result = bench_all(start, solver_options)
    else:
        result = bench_sample(
            start, solver_options, _DEFAULT_SAMPLE_GAMES if games is None else games
        )
    return replace(result, notes=[*start.game.notes])


def backtest(
    first: datetime.date | str | None = None,
    last: datetime.date | str | None = None,
    game: GameOrName = None,
    *,
    use_history: bool = True,
    **options: Any,
) -> Backtest:
    """Let the solver replay past daily puzzles, and return how many guesses it needed.

    The solver plays each day from `first` to `last` for which the history has an answer, and knows
    only the answers of earlier days. If neither date is given, it plays the days in your own stored
    history or, if you have stored none, the last 60 known days. With `use_history=False` the
    history still supplies each day's answer, but the solver is not told the earlier answers.
    """
    resolved = resolve_keywords("backtest", game, options)
    since = as_day(first, "first")
    until = as_day(last, "last")
    if "date" in resolved.values:
        message = "A backtest plays each game on its own day. For `date`, give `first` and `last`."
        raise ConflictError(message, "date")
    source = resolved.values.get("history", True)
    past_answers = history.known() if isinstance(source, bool) else history.as_history(source)
    dated = past_answers.dated
    answers = {day: word for day, word in dated.items() if (since or day) <= day <= (until or day)}
    if isinstance(source, bool) and not (since or until):  # every bundled day would be slow
        days = history.stored().dated or sorted(dated)[-_DEFAULT_BACKTEST_DAYS:]
        answers = {day: dated[day] for day in days}
    start = require_one_board(
        replace(resolved, values={**resolved.values, "history": False}).start()
    )
    start.game.require_hidden_word("A backtest")

    def start_on(day: datetime.date) -> Position:
        """Return the starting position for a day's puzzle, given the answers before that day."""
        if not (start.game.variant.is_daily and use_history and source):
            return start
        # Undated words are left out: they might be later days' answers.
        day_options = GameOptions(history=History(dated), date=day)
        return replace(start, game=with_changed_options(start.game, day_options))

    result = replay_days(answers, since, until, start_on, resolved.solver_options((start,)))
    return replace(result, notes=[*past_answers.notes, *start.game.notes])
