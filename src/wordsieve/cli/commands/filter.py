import sys

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Csv, Image, Json, Options, boards_from
from wordsieve.game.boards import notes_on, require_a_word
from wordsieve.options.resolve import one_board, resolve
from wordsieve.solver.filter import filtered


def filter(options: Options, clues: Clues, image: Image, json: Json, csv: Csv) -> None:
    """List the words that fit, likeliest first.

    Example: wordsieve filter crane=..y.g --grey st
    """
    position = one_board(*boards_from(resolve("filter", options), image, clues))
    if json or csv or sys.stdout.isatty():
        from wordsieve.render import advice as games  # a pipe need not wait for it

        result = filtered((position,))
        lines = games.words_left((position,), every=True) if result.count else []
        screen.result(result, lines, json, csv)
    else:  # a pipe gets a word a line
        screen.notes(*notes_on((position,)))
        click.echo("".join(f"{word}\n" for word in position.candidates()), nl=False)
    require_a_word(position)


command = Command(filter, "filter", usual="green yellow grey words")
