from datetime import date
from typing import Annotated

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag
from wordsieve.render import reports


def backtest(
    options: Options,
    first: Annotated[
        date | None,
        flag("--from D", "The first day (default: your stored days, or the last 60).", "first"),
    ],
    last: Annotated[date | None, flag("--to D", "The last day to play.", "last")],
    json: Json,
    csv: Csv,
) -> None:
    """Replay past days, each knowing only earlier ones.

    Example: wordsieve backtest --from 2026-01-01 --to 2026-03-31
    """
    with screen.progress() as progress:
        result = api.backtest(first, last, progress=progress, **options)
    screen.result(result, reports.benchmark(result), json, csv)


command = Command(backtest, "backtest", usual="history strategy")
