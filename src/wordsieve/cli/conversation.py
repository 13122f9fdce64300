"""This module has the loop that reads a player's lines and prints an interactive game's replies."""

from collections.abc import Callable

from wordsieve.cli import prompt, screen
from wordsieve.cli.dialogue import Dialogue
from wordsieve.errors import WordsieveError
from wordsieve.game.notes import Note
from wordsieve.render.blocks import Blocks


def converse(dialogue: Dialogue, before_each_reply: Callable[[], None] | None = None) -> None:
    """Run an interactive game until it is over, the player quits, or the input ends."""
    _print_each(dialogue.begin())
    while (prompt_text := dialogue.prompt()) is not None:
        line = prompt.read_line(prompt_text)
        if line is None or dialogue.is_quit(line):
            return
        if before_each_reply:
            before_each_reply()
        try:
            _print_each(dialogue.reply(line))
        except WordsieveError as error:
            screen.print_notes(str(error))


def _print_each(blocks: Blocks) -> None:
    """Print each block as soon as it is produced, since the next may need a slow search."""
    for block in blocks:
        if isinstance(block, Note):
            screen.print_notes(block)
        else:
            screen.print_blocks(block)
