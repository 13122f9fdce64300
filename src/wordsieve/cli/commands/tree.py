"""The `tree` command writes out the optimal strategy as a decision tree."""

from pathlib import Path
from typing import Annotated

import click

from wordsieve.api import trees
from wordsieve.cli import screen
from wordsieve.cli.flags import CluesArgument, Command, JsonFlag, SharedOptions, flag, input_files
from wordsieve.errors import NoWordFitsError
from wordsieve.formats.storage import check_writable
from wordsieve.render.trees import render_tree_summary


def tree(
    options: SharedOptions,
    clues: CluesArgument,
    output: Annotated[
        Path | None, flag("-o --output FILE", "Write it here: text, .json, .dot, or .md to print.")
    ],
    depth: Annotated[int | None, flag("--depth N", "Only the first N guesses: a cheat sheet.")],
    json: JsonFlag,
) -> None:
    """Write out a whole strategy, or a cheat sheet.

    A whole strategy is the best possible, unless --seconds cuts the search short.

    Example: wordsieve tree --game classic -o salet.txt
    """
    if output:
        check_writable(output, input_files(options))
    try:
        with screen.progress_bar() as progress:
            result = trees.tree(clues, depth=depth, progress=progress, **options)
    except NoWordFitsError:
        if json:
            empty_result = dict.fromkeys(["guess", "total", "mean", "worst"]) | {
                "guaranteed": False
            }
            screen.print_result(empty_result, [], json)
        raise
    if output:
        result.save(output)
    if json or output:
        screen.print_result(result, render_tree_summary(result), json)
    else:
        screen.print_notes(*result.notes)
        click.echo(result.text(), nl=False)
        screen.print_blocks(*render_tree_summary(result), to_stderr=True)


command = Command(
    tree,
    "tree",
    main_options="opener common seconds",
    seconds="Stop after this long, with the best tree found.",
)
