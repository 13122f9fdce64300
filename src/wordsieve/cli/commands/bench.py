from typing import Annotated

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag
from wordsieve.errors import ConflictError, InputError
from wordsieve.options.readers import read_value
from wordsieve.options.table import OPTIONS
from wordsieve.render import reports
from wordsieve.render.blocks import Styled, as_markdown
from wordsieve.solver.bench import Comparison, compared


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
            result = api.bench(games=games, progress=progress, **options)
        screen.result(result, reports.benchmark(result), json, csv)
    else:
        comparison = _comparison(compare, games, options)
        markdown = Styled(as_markdown(reports.comparison(comparison)), "command")
        screen.result(comparison, [markdown], json, csv)


def _comparison(listed: str, games: int | None, options: Options) -> Comparison:
    if "strategy" in options:
        raise ConflictError("`compare` names the strategies. Leave out `strategy`.", "strategy")
    if not (names := [*filter(None, map(str.strip, listed.split(",")))]):
        raise InputError("Name the strategies to `compare`, as in optimal,entropy")
    strategies = {name: read_value(OPTIONS["strategy"], name, "compare") for name in names}
    results = {}
    with screen.progress() as progress:
        for name, strategy in strategies.items():
            results[name] = api.bench(games=games, progress=progress, strategy=strategy, **options)
    screen.notes(*results[names[0]].notes)
    return compared(results)


command = Command(bench, "bench", usual="opener strategy")
