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
        Path | None, flag("-o --output FILE", "Write it here: text, .json, .dot, or .md to print.")
    ],
    depth: Annotated[int | None, flag("--depth N", "Only the first N guesses: a cheat sheet.")],
    json: Json,
) -> None:
    """Write out the whole optimal strategy.

    It is exact, unless --seconds limits the whole search.

    Example: wordsieve tree --game classic -o salet.txt
    """
    if output:
        check_writable(output)
    try:
        with screen.progress() as progress:
            result = wordsieve.tree(clues, depth=depth, progress=progress, **options)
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
    worst = f", worst {result.worst}" * (result.worst is not None)
    if result.depth:
        risk = "" if result.exact else " Some guesses are not proved best."
    elif result.exact and result.covered == 1:
        risk = "" if result.guaranteed else " Some answers cannot be found in time."
    else:
        risk = "" if result.guaranteed else " It does not find every answer in time."
        risk += " Unproved: the best found in the time. More --seconds may improve it."
    guess = spelling_of(options).capitals(result.guess)
    click.echo(f"{guess}: {total}mean {result.mean:.4f}{worst}.{risk}", err=not output)


command = Command(tree, "tree", usual="opener common seconds")
