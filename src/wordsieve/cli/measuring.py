"""The commands that let the solver play by itself."""

from typing import Annotated

import click

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Csv, GameFlags, Json, StrategyFlags


def play(
    game: GameFlags,
    thinking: StrategyFlags,
    answer: Annotated[str, click.Argument(["answer"])],
    json: Json,
) -> None:
    """Watch the solver play one game.

    Example: wordsieve play vigor
    """
    with screen.progress() as progress:
        played = wordsieve.play(answer, **game.options(), **thinking.options(progress))
    if json:
        screen.print_json(played)
        return
    from wordsieve.cli import views

    views.board(played.clues)
    screen.say(f"Solved in {len(played.guesses)}." if played.won else "Out of turns.")


def bench(game: GameFlags, thinking: StrategyFlags, json: Json, csv: Csv) -> None:
    """Play every answer, and count the guesses.

    Example: wordsieve bench --game classic --strategy entropy --opener salet
    """
    with screen.progress() as progress:
        result = wordsieve.bench(**game.options(), **thinking.options(progress))
    show_benchmark(result, json, csv)


def show_benchmark(result: wordsieve.Benchmark, json: bool, csv: bool) -> None:
    if json:
        screen.print_json(result)
    elif csv:
        screen.print_csv(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
    else:
        from wordsieve.cli import views

        views.histogram(result)
