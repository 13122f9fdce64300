from typing import Annotated

import click

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Json, Options
from wordsieve.render import reports


def verify(
    options: Options, file: Annotated[str, click.Argument(["file"])], clues: Clues, json: Json
) -> None:
    """Replay a tree with the plain rules, or check a proof.

    Give a text tree the game options and clues that it was made with. A proof must
    be for whatever game, mode, turns and clues you name.

    Example: wordsieve verify --game classic salet.txt
    """
    with screen.progress() as progress:
        result = api.verify(file, clues, progress=progress, **options)
    screen.result(result, reports.verification(result), json)
    if not result.valid:
        raise click.exceptions.Exit(1)


command = Command(verify, "verify", usual="words answers")
