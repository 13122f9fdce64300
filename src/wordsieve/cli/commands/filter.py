import sys

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Csv, Image, Json, Options, boards_from
from wordsieve.door import Door, one_board
from wordsieve.game.boards import require_a_word
from wordsieve.tasks.sift import sift


def filter(options: Options, clues: Clues, image: Image, json: Json, csv: Csv) -> None:
    """List the words that fit, likeliest first.

    Example: wordsieve filter crane=..y.g --grey st
    """
    position = one_board(*boards_from(Door("filter", options), image, clues))
    screen.notes(*position.notes())
    if json:
        screen.print_json(sift((position,)))
    elif csv:
        screen.print_csv(["word", "probability"], position.probabilities().items())
    elif (words := position.candidates()) and sys.stdout.isatty():
        from wordsieve.show import terminal  # a pipe need not wait for Rich

        screen.say(*terminal.words_left((position,), every=True))
    elif words:
        click.echo("\n".join(words))
    require_a_word(position)


command = Command(filter, "filter", usual="green yellow grey words")
