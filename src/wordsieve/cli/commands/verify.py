"""The `verify` command checks a saved proof or decision tree."""

from typing import Annotated

import click

from wordsieve.api import trees
from wordsieve.cli import screen
from wordsieve.cli.flags import CluesArgument, Command, JsonFlag, SharedOptions
from wordsieve.render.trees import render_verification


def verify(
    options: SharedOptions,
    file: Annotated[str, click.Argument(["file"])],
    clues: CluesArgument,
    json: JsonFlag,
) -> None:
    """Replay a tree with the plain rules, or check a proof.

    Give a text tree the game options and clues that it was made with. A proof must
    be for whatever game, mode, turns and clues you name.

    Example: wordsieve verify --game classic salet.txt
    """
    with screen.progress_bar() as progress:
        result = trees.verify(file, clues, progress=progress, **options)
    screen.print_result(result, render_verification(result), json)
    if not result.valid:
        raise click.exceptions.Exit(1)


command = Command(verify, "verify", main_options="words answers")
