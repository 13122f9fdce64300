from typing import Annotated

import click

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Json, Options
from wordsieve.phrases import counted


def verify(
    options: Options, file: Annotated[str, click.Argument(["file"])], clues: Clues, json: Json
) -> None:
    """Replay a text or JSON tree with the plain rules.

    Give a text tree the game options and clues that it was made with.

    Example: wordsieve verify --game classic salet.txt
    """
    result = wordsieve.verify(file, clues, **options)
    if json:
        screen.print_json(result)
    elif result.valid:
        answers = counted(result.answers, "answer")
        click.echo(f"Valid: {answers}, total {result.total:,}, worst {result.worst}.")
    else:
        click.echo(f"Invalid. {result.problem}")
    if not result.valid:
        raise click.exceptions.Exit(1)


command = Command(verify, "verify", usual="words answers")
