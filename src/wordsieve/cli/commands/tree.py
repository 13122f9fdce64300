from pathlib import Path
from typing import Annotated

import click

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Json, Options, flag, spelling_of
from wordsieve.files.storage import check_writable


def tree(
    options: Options,
    clues: Clues,
    output: Annotated[
        Path | None,
        flag("-o --output FILE", "Write the tree here: as JSON or DOT if named .json or .dot."),
    ],
    json: Json,
) -> None:
    """Write out the whole optimal strategy.

    It is exact unless --seconds limits the whole search. Then it is the best found in that time.

    Example: wordsieve tree --game classic -o salet.txt
    """
    if output:
        check_writable(output)
    try:
        with screen.progress() as progress:
            result = wordsieve.tree(clues, progress=progress, **options)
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
    if result.exact:
        risk = "" if result.guaranteed else " Some answers cannot be found in time."
    else:
        risk = "" if result.guaranteed else " It does not find every answer in time."
        risk += " Unproved: the best found in the time. More --seconds may improve it."
    guess = spelling_of(options).capitals(result.guess)
    click.echo(
        f"{guess}: {total}mean {result.mean:.4f}, worst {result.worst}.{risk}", err=not output
    )


command = Command(tree, "tree")
