"""The `filter` command lists the words that fit some clues."""

import sys

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import (
    CluesArgument,
    Command,
    CsvFlag,
    ImageFlag,
    JsonFlag,
    LimitFlag,
    SharedOptions,
    build_boards,
)
from wordsieve.game.boards import notes_for_boards, require_a_candidate
from wordsieve.options.resolve import require_one_board, resolve
from wordsieve.solver.filter import filter_boards


def filter(
    options: SharedOptions,
    clues: CluesArgument,
    limit: LimitFlag,
    image: ImageFlag,
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """List the words that fit, likeliest first.

    Example: wordsieve filter crane=..y.g --grey st
    """
    position = require_one_board(*build_boards(resolve("filter", options), image, clues))
    if json or csv or sys.stdout.isatty():
        from wordsieve.render.advice import render_words_left  # lazy: piped output skips it

        result = filter_boards((position,), limit)
        lines = render_words_left((position,), count=len(result.words)) if result.count else []
        screen.print_result(result, lines, json, csv)
    else:  # piped output has one word on each line
        screen.print_notes(*notes_for_boards((position,)))
        click.echo("".join(f"{word}\n" for word in position.words_left[:limit]), nl=False)
    require_a_candidate(position)


command = Command(filter, "filter", main_options="green yellow grey words")
