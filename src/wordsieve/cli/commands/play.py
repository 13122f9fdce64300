"""The `play` command lets the solver play one game against a known answer."""

from typing import Annotated

from wordsieve.api import solving
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, JsonFlag, SharedOptions, variadic_argument
from wordsieve.render.advice import render_played_game


def play(
    options: SharedOptions,
    hidden_words: Annotated[tuple[str, ...], variadic_argument("hidden_words", "ANSWER...")],
    json: JsonFlag,
) -> None:
    """Watch the solver play one game, with an answer for each board.

    Example: wordsieve play vigor
    """
    with screen.progress_bar() as progress:
        played = solving.play(hidden_words, progress=progress, **options)
    screen.print_result(played, render_played_game(played), json)


command = Command(play, "play", main_options="opener strategy")
