"""The commands that let the solver play by itself."""

from datetime import date
from typing import Annotated, Any

import click

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Csv, GameFlags, Json, StrategyFlags, option


def play(
    game: GameFlags,
    thinking: StrategyFlags,
    hidden: Annotated[
        tuple[str, ...], click.Argument(["hidden"], nargs=-1, required=True, metavar="ANSWER...")
    ],
    json: Json,
) -> None:
    """Watch the solver play one game, with an answer for each board.

    Example: wordsieve play vigor
    """
    options = game.options()
    with screen.progress() as progress:
        played = wordsieve.play(
            hidden, boards=game.boards, turns=game.turns, **options, **thinking.options(progress)
        )
    if json:
        screen.print_json(played)
        return
    from wordsieve.cli import views

    views.board(played.clues, options["game"].spelling)
    screen.say(f"Solved in {len(played.guesses)}." if played.won else "Out of turns.")


def bench(
    game: GameFlags,
    thinking: StrategyFlags,
    games: Annotated[
        int | None,
        option("--games N", "Play a seeded sample (default with several boards: 1,000)."),
    ],
    json: Json,
    csv: Csv,
) -> None:
    """Play every answer, and count the guesses.

    Example: wordsieve bench --game classic --strategy entropy --opener salet
    """
    with screen.progress() as progress:
        result = wordsieve.bench(games=games, **game.options(), **thinking.options(progress))
    show_benchmark(result, json, csv)


def backtest(
    game: GameFlags,
    thinking: StrategyFlags,
    first: Annotated[date | None, option("--from D", "The first day to play.", name="first")],
    last: Annotated[date | None, option("--to D", "The last day to play.", name="last")],
    json: Json,
    csv: Csv,
) -> None:
    """Replay real days, each knowing only earlier ones.

    The answers come from --history, or else from your stored history.

    Example: wordsieve backtest --from 2026-01-01 --to 2026-03-31
    """
    options: dict[str, Any] = game.given() | {
        "history": game.history,
        "use_history": not game.no_history,
    }
    with screen.progress() as progress:
        result = wordsieve.backtest(first, last, **options, **thinking.options(progress))
    show_benchmark(result, json, csv)
    if not (json or csv):
        screen.say("95% confidence interval of the mean: {:.3f} to {:.3f}".format(*result.interval))


def show_benchmark(result: wordsieve.Benchmark, json: bool, csv: bool) -> None:
    if json:
        screen.print_json(result)
    elif csv:
        screen.print_csv(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
    else:
        from wordsieve.cli import views

        views.histogram(result)
