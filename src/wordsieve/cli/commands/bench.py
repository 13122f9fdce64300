"""The `bench` command measures how many guesses one or more strategies need."""

from typing import Annotated

from wordsieve.api import benchmarks
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, CsvFlag, JsonFlag, SharedOptions, flag
from wordsieve.errors import ConflictError, InputError
from wordsieve.options.readers import read_value
from wordsieve.options.table import OPTIONS
from wordsieve.render.blocks import Styled, as_markdown
from wordsieve.render.rankings import comparison_table, render_benchmark
from wordsieve.solver.bench import Comparison, compare_benchmarks


def bench(
    options: SharedOptions,
    games: Annotated[
        int | None, flag("--games N", "Play a seeded sample (default with several boards: 1,000).")
    ],
    compare: Annotated[
        str | None, flag("--compare A,B", "Play these strategies on the same games.")
    ],
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Play every answer, and count the guesses.

    Example: wordsieve bench --game classic --strategy entropy --opener salet
    """
    if compare is None:
        with screen.progress_bar() as progress:
            result = benchmarks.bench(games=games, progress=progress, **options)
        screen.print_result(result, render_benchmark(result), json, csv)
    else:
        comparison = _compare_strategies(compare, games, options)
        markdown = Styled(as_markdown(comparison_table(comparison)), "command")
        screen.print_result(comparison, [markdown], json, csv)


def _compare_strategies(
    strategy_names: str, games: int | None, options: SharedOptions
) -> Comparison:
    """Benchmark each strategy in a comma-separated list on the same games, and compare them."""
    if "strategy" in options:
        raise ConflictError("`compare` names the strategies. Leave out `strategy`.", "strategy")
    names = [name.strip() for name in strategy_names.split(",") if name.strip()]
    if not names:
        raise InputError("Name the strategies to `compare`, as in optimal,entropy")
    strategies = {name: read_value(OPTIONS["strategy"], name, "compare") for name in names}
    results = {}
    with screen.progress_bar() as progress:
        for name, strategy in strategies.items():
            results[name] = benchmarks.bench(
                games=games, progress=progress, strategy=strategy, **options
            )
    screen.print_notes(*results[names[0]].notes)
    return compare_benchmarks(results)


command = Command(bench, "bench", main_options="opener strategy")
