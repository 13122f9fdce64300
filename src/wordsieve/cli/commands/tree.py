from pathlib import Path
from typing import Annotated

import click

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Json, Options, files_in, flag
from wordsieve.errors import NoWordFitsError
from wordsieve.formats.storage import check_writable
from wordsieve.render import reports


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
        check_writable(output, files_in(options))
    try:
        with screen.progress() as progress:
            result = api.tree(clues, depth=depth, progress=progress, **options)
    except NoWordFitsError:
        if json:
            nothing = dict.fromkeys(["guess", "total", "mean", "worst"]) | {"guaranteed": False}
            screen.result(nothing, [], json)
        raise
    if output:
        result.save(output)
    if json or output:
        screen.result(result, reports.tree(result), json)
    else:
        screen.notes(*result.notes)
        click.echo(result.text(), nl=False)
        screen.say(*reports.tree(result), aside=True)


command = Command(tree, "tree", usual="opener common seconds")
