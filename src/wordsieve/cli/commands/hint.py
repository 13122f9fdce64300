"""The `hint` command prints hints about the answer, and names no word."""

from wordsieve.cli import screen
from wordsieve.cli.flags import (
    CluesArgument,
    Command,
    ImageFlag,
    JsonFlag,
    SharedOptions,
    build_boards,
)
from wordsieve.coach.hints import hints_for_boards
from wordsieve.game.boards import require_a_candidate
from wordsieve.options.resolve import resolve
from wordsieve.render.advice import render_hints


def hint(options: SharedOptions, clues: CluesArgument, image: ImageFlag, json: JsonFlag) -> None:
    """Give hints that name no word, the gentlest first.

    For one hint at a time, through a whole game, run: wordsieve --hints

    Example: wordsieve hint crane=..y.g
    """
    boards = build_boards(resolve("hint", options), image, clues)
    result = hints_for_boards(boards)
    screen.print_result(result, render_hints(result, boards), json)
    require_a_candidate(*boards)


command = Command(hint, "hint")
