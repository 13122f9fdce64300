from typing import Annotated

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag
from wordsieve.show import reports


def bench(
    options: Options,
    games: Annotated[
        int | None, flag("--games N", "Play a seeded sample (default with several boards: 1,000).")
    ],
    json: Json,
    csv: Csv,
) -> None:
    """Play every answer, and count the guesses.

    Example: wordsieve bench --game classic --strategy entropy --opener salet
    """
    with screen.progress() as progress:
        result = wordsieve.bench(games=games, progress=progress, **options)
    show_benchmark(result, json, csv)


def show_benchmark(result: wordsieve.Benchmark, json: bool, csv: bool) -> None:
    if json:
        screen.print_json(result)
    elif csv:
        screen.print_csv(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
    else:
        screen.say(*reports.benchmark(result, "█" if screen.has_unicode() else "#"))


command = Command(bench, "bench", usual="opener strategy")
