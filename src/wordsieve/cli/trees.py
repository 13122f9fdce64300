"""The `tree` and `verify` commands."""

from pathlib import Path
from typing import Annotated

import click

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, GameFlags, Json, SearchFlags, option
from wordsieve.files.storage import check_writable
from wordsieve.rules.spelling import counted


def tree(
    game: GameFlags,
    search: SearchFlags,
    clues: Clues,
    output: Annotated[
        Path | None,
        option("-o --output FILE", "Write the tree here: as JSON or DOT if named .json or .dot."),
    ],
    json: Json,
) -> None:
    """Write out the whole optimal strategy. Always exact.

    Example: wordsieve tree --game classic -o salet.txt
    """
    position = game.after(clues)[0]
    screen.notes(position.notes())
    if len(position.candidates()) > 10_000:
        screen.notes(["A tree for so many candidates may take hours. A clue makes it far quicker."])
    if output:
        check_writable(output)
    with screen.progress() as progress:
        try:
            result = wordsieve.tree(position, **search.options(progress))
        except wordsieve.NoWordFitsError:
            if json:
                screen.print_json(
                    dict.fromkeys(["guess", "total", "mean", "worst"]) | {"guaranteed": False}
                )
            raise
    if output:
        result.save(output)
    if json:
        screen.print_json(result)
        return
    if not output:
        click.echo(result.text(), nl=False)
    total = "" if result.total is None else f"total {result.total:,}, "
    risk = "" if result.guaranteed else " Some answers cannot be found in time."
    click.echo(
        f"{position.game.spelling.capitals(result.guess)}: "
        f"{total}mean {result.mean:.4f}, worst {result.worst}.{risk}",
        err=not output,
    )


def verify(
    game: GameFlags, file: Annotated[str, click.Argument(["file"])], clues: Clues, json: Json
) -> None:
    """Replay a text or JSON tree with the plain rules.

    Give a text tree the game options and clues that it was made with.

    Example: wordsieve verify --game classic salet.txt
    """
    result = wordsieve.verify(file, clues, **game.given())
    if json:
        screen.print_json(result)
    elif result.valid:
        click.echo(
            f"Valid: {counted(result.answers, 'answer')}, total {result.total:,}, "
            f"worst {result.worst}."
        )
    else:
        click.echo(f"Invalid. {result.problem}")
    if not result.valid:
        raise click.exceptions.Exit(1)
