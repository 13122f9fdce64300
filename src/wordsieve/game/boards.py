"""Several boards, as in Quordle: one position each, all given the same guesses until solved."""

from collections.abc import Sequence
from typing import TypeAlias

from wordsieve._errors import InputError, quoted
from wordsieve.game.position import Position
from wordsieve.rules.clue import split_clue
from wordsieve.rules.spelling import counted

Boards: TypeAlias = tuple[Position, ...]


def after(boards: Boards, row: str) -> Boards:
    """The boards after `crane=..y.g,,g....`, in which a board solved earlier is left empty."""
    word, text = split_clue(row)
    parts = text.split(",")
    if len(boards) == len(parts) == 1:
        return (boards[0].after(word, text),)
    if len(parts) == sum(not board.solved for board in boards) < len(boards) and all(parts):
        given = iter(parts)  # just the open boards
        parts = ["" if board.solved else next(given) for board in boards]
    if len(parts) != len(boards):
        raise InputError(
            f"{quoted(row)} has colours for {counted(len(parts), 'board')}, but the game has "
            f"{len(boards)}. Separate the boards with commas, and set their number with --boards."
        )
    for number, (board, colours) in enumerate(zip(boards, parts, strict=True), 1):
        if not (board.solved or colours.strip()):
            raise InputError(
                f"{quoted(row)} has no colours for board {number}. "
                f"Only a solved board may be left empty."
            )
    return tuple(
        board if board.solved else board.after(word, colours)
        for board, colours in zip(boards, parts, strict=True)
    )


def rows(boards: Sequence[Position]) -> list[str]:
    """The clues so far, written as `after` reads them."""
    longest = max((board.clues for board in boards), key=len)
    return [
        f"{clue.word}="
        + ",".join(board.clues[row].colours if row < len(board.clues) else "" for board in boards)
        for row, clue in enumerate(longest)
    ]


def notes(boards: Sequence[Position]) -> list[str]:
    return list(dict.fromkeys(note for board in boards for note in board.notes()))


def dead_end(boards: Sequence[Position]) -> str | None:
    """What to say if no word fits one of the boards."""
    for number, board in enumerate(boards, 1):
        if not board._candidates:
            return f"Board {number}: " * (len(boards) > 1) + board._dead_end()
    return None
