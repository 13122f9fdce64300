from typing import Annotated

import click

import wordsieve
from wordsieve import notices
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag
from wordsieve.errors import InputError
from wordsieve.options import OPTIONS
from wordsieve.show import reports
from wordsieve.tasks.bench import Comparison, compared


def bench(
    options: Options,
    games: Annotated[
        int | None, flag("--games N", "Play a seeded sample (default with several boards: 1,000).")
    ],
    compare: Annotated[
        str | None, flag("--compare A,B", "Play these strategies on the same games.")
    ],
    json: Json,
    csv: Csv,
) -> None:
    """Play every answer, and count the guesses.

    Example: wordsieve bench --game classic --strategy entropy --opener salet
    """
    if compare is None:
        with screen.progress() as progress:
            result = wordsieve.bench(games=games, progress=progress, **options)
        show_benchmark(result, json, csv)
    elif json:
        screen.print_json(_comparison(compare, games, options))
    elif csv:
        screen.print_csv(*reports.comparison(_comparison(compare, games, options)))
    else:
        click.echo(reports.markdown(*reports.comparison(_comparison(compare, games, options))))


def _comparison(listed: str, games: int | None, options: Options) -> Comparison:
    """An option draws a warning only if none of the strategies can use it."""
    if options.pop("strategy", None):
        notices.unused("strategy", "`compare` names the strategies")
    if not (names := [*filter(None, map(str.strip, listed.split(",")))]):
        raise InputError("Name the strategies to `compare`, as in optimal,entropy")
    strategies = {name: OPTIONS["strategy"].read(name, "compare") for name in names}
    heard, results = list[tuple[str, str | None]](), {}
    with screen.progress() as progress, notices.listening(lambda *notice: heard.append(notice)):
        for name, strategy in strategies.items():
            results[name] = wordsieve.bench(
                games=games, progress=progress, strategy=strategy, **options
            )
    for message, option in heard:
        if not option or sum(other == option for _, other in heard) >= len(results):
            notices.warn(option, message)
    return compared(results)


def show_benchmark(result: wordsieve.Benchmark, json: bool, csv: bool) -> None:
    if json:
        screen.print_json(result)
    elif csv:
        screen.print_csv(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
    else:
        screen.say(*reports.benchmark(result, screen.block()))


command = Command(bench, "bench", usual="opener strategy")
