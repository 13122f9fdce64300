"""This module reads the clues or share text that a user pastes into the web page."""

import datetime
import re
from dataclasses import dataclass, field

from wordsieve.errors import InputError, LimitError
from wordsieve.formats.share import parse_share
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows, rows_as_text
from wordsieve.game.colours import SQUARES, Colours, normalise_squares
from wordsieve.game.game import Position


@dataclass(frozen=True)
class PastedGame:
    """This class holds what was read from text pasted into the web page: clues, or a share grid."""

    clues: list[str] = field(default_factory=list)
    grid: list[Colours] = field(default_factory=list)
    """These are the colours of each row of pasted share text, which has no words."""
    hard: bool = False
    """This is true if the pasted share text is marked as hard mode."""
    date: datetime.date | None = None
    notes: list[str] = field(default_factory=list)


def read_pasted(text: str, start: Position) -> PastedGame:
    """Return the clues or the share grid in pasted text, checked against the game of `start`.

    Clues are written like `crane=..y.g`, or as a word and its colours on each line.
    """
    if len(text) > limits.SHARE_BYTES:
        raise LimitError("That is too long to be a game. Paste only its rows.")
    game = start.game
    text = normalise_squares(text)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    rows = []
    for line in lines:
        has_several_clues = "=" in line.partition(" ")[2][1:]
        rows += line.split() if has_several_clues else [line]
    try:
        if not rows:
            raise InputError(
                "There is nothing to read. Paste share text, or clues like crane=..y.g"
            )
        return PastedGame(rows_as_text(after_typed_rows((start,) * game.boards, rows)))
    except InputError:
        if "=" in text or not re.search(f"[{''.join(SQUARES)}]", text):
            raise
    share = parse_share(text)
    if game.boards > 1 or len(share.rows[0]) != game.length:
        raise InputError(
            f"That share text is for one board of {len(share.rows[0])} letters. "
            "Change `game`, `length` or `boards` to match."
        )
    grid = [game.rule.read(row, game.length) for row in share.rows]
    return PastedGame(grid=grid, hard=share.hard, date=share.day)
