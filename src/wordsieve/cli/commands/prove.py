"""The `prove` command writes a checkable proof that a strategy is optimal."""

from pathlib import Path
from typing import Annotated

import click

from wordsieve.api import trees
from wordsieve.cli import screen
from wordsieve.cli.flags import CluesArgument, Command, JsonFlag, SharedOptions, flag, input_files
from wordsieve.formats.storage import check_writable
from wordsieve.render.trees import render_proof


def prove(
    options: SharedOptions,
    clues: CluesArgument,
    output: Annotated[Path | None, flag("-o --output FILE", "Write it here, gzipped if .gz.")],
    json: JsonFlag,
) -> None:
    """Write a proof that anyone can check.

    It has the best strategy, and the reasons why none is better. `verify` checks it.

    Example: wordsieve prove --game classic salet=..y.g -o proof.jsonl.gz
    """
    if not output:
        raise click.UsageError("Name the file to write, as in: -o proof.jsonl.gz")
    check_writable(output, input_files(options))
    with screen.progress_bar() as progress:
        result = trees.prove(clues, progress=progress, **options)
    result.save(output)
    screen.print_result(result, render_proof(result, output), json)


command = Command(prove, "prove", main_options="words answers")
