import sys

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Csv, Image, Json, Options, boards_from
from wordsieve.game.boards import require_a_word
from wordsieve.resolve import one_board, resolve
from wordsieve.tasks.filter import filtered


def filter(options: Options, clues: Clues, image: Image, json: Json, csv: Csv) -> None:
    """List the words that fit, likeliest first.

    Example: wordsieve filter crane=..y.g --grey st
    """
    position = one_board(*boards_from(resolve("filter", options), image, clues))
    screen.notes(*position.notes())
    if json or csv or sys.stdout.isatty():
        from wordsieve.show import games  # a pipe need not wait for it

        result = filtered((position,))
        lines = games.words_left((position,), every=True) if result.count else []
        screen.result(result, lines, json, csv)
    elif words := position.candidates():  # a pipe gets a word a line
        click.echo("\n".join(words))
    require_a_word(position)


command = Command(filter, "filter", usual="green yellow grey words")
