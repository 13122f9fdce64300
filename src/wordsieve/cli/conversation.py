"""The one loop of prompts and replies."""

from collections.abc import Callable

from wordsieve.cli import prompt, screen
from wordsieve.cli.dialogue import Dialogue
from wordsieve.errors import WordsieveError
from wordsieve.game.notes import Note
from wordsieve.render.blocks import Blocks


def converse(dialogue: Dialogue, before_each_reply: Callable[[], None] | None = None) -> None:
    """Until the game is over, or the player or the input says so."""
    _show(dialogue.begin())
    while (asked := dialogue.prompt()) is not None:
        line = prompt.read_line(asked)
        if line is None or dialogue.is_goodbye(line):
            return
        if before_each_reply:
            before_each_reply()
        try:
            _show(dialogue.reply(line))
        except WordsieveError as error:
            screen.notes(str(error))


def _show(blocks: Blocks) -> None:
    """Each as it comes, since the next may take some thought."""
    for block in blocks:
        if isinstance(block, Note):
            screen.notes(block)
        else:
            screen.say(block)
