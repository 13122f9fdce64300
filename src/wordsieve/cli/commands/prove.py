from pathlib import Path
from typing import Annotated

import click

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Json, Options, files_in, flag
from wordsieve.formats.storage import check_writable
from wordsieve.render import reports


def prove(
    options: Options,
    clues: Clues,
    output: Annotated[Path | None, flag("-o --output FILE", "Write it here, gzipped if .gz.")],
    json: Json,
) -> None:
    """Write a proof that anyone can check.

    It has the best strategy, and the reasons why none is better. `verify` checks it.

    Example: wordsieve prove --game classic salet=..y.g -o proof.jsonl.gz
    """
    if not output:
        raise click.UsageError("Name the file to write, as in: -o proof.jsonl.gz")
    check_writable(output, files_in(options))
    with screen.progress() as progress:
        result = api.prove(clues, progress=progress, **options)
    result.save(output)
    screen.result(result, reports.proof(result, output), json)


command = Command(prove, "prove", usual="words answers")
