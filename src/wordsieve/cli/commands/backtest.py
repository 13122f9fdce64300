"""The `backtest` command lets the solver replay past daily puzzles."""

from datetime import date
from typing import Annotated

from wordsieve.api import benchmarks
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, CsvFlag, JsonFlag, SharedOptions, flag
from wordsieve.render.rankings import render_benchmark


def backtest(
    options: SharedOptions,
    first: Annotated[
        date | None,
        flag("--from D", "The first day (default: your stored days, or the last 60).", "first"),
    ],
    last: Annotated[date | None, flag("--to D", "The last day to play.", "last")],
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Replay past days, each knowing only earlier ones.

    Example: wordsieve backtest --from 2026-01-01 --to 2026-03-31
    """
    with screen.progress_bar() as progress:
        result = benchmarks.backtest(first, last, progress=progress, **options)
    screen.print_result(result, render_benchmark(result), json, csv)


command = Command(backtest, "backtest", main_options="history strategy")
