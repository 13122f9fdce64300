"""Whatever text is pasted on the page: clues, share text, or words."""

import datetime
import re
from dataclasses import dataclass, field

from wordsieve.errors import InputError, LimitError
from wordsieve.formats.share import parse_share
from wordsieve.game import limits
from wordsieve.game.boards import after_typed, rows_as_text
from wordsieve.game.colours import SQUARES, Colours, plain_squares
from wordsieve.game.game import Position


@dataclass(frozen=True)
class Pasted:
    clues: list[str] = field(default_factory=list)
    grid: list[Colours] = field(default_factory=list)
    """Share text's rows, which have no words."""
    hard: bool = False
    date: datetime.date | None = None
    notes: list[str] = field(default_factory=list)


def read_pasted(text: str, start: Position) -> Pasted:
    """Clues are like `crane=..y.g`, or a word and its colours on each line."""
    if len(text) > limits.SHARE_BYTES:
        raise LimitError("That is too long to be a game. Paste only its rows.")
    game, text = start.game, plain_squares(text)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    rows = [
        row
        for line in lines
        for row in (line.split() if "=" in line.partition(" ")[2][1:] else [line])
    ]
    try:
        if not rows:
            raise InputError(
                "There is nothing to read. Paste share text, or clues like crane=..y.g"
            )
        return Pasted(rows_as_text(after_typed((start,) * game.boards, rows)))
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
    return Pasted(grid=grid, hard=share.hard, date=share.day)
