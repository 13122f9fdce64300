"""Several boards, as in Quordle: one position each, all given the same guesses until solved."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

from wordsieve.errors import InputError, quoted
from wordsieve.game.choosing import choose_game
from wordsieve.game.position import Position
from wordsieve.rules.clue import split_clue
from wordsieve.rules.spelling import counted

Boards: TypeAlias = tuple[Position, ...]


def together(positions: Sequence[Position]) -> Boards:
    """Positions as the boards of one game, which by default has five more turns than boards."""
    if not positions or any(position.game != positions[0].game for position in positions):
        raise InputError("Give one position for each board, all from the same game.")
    played = [[clue.word for clue in position.clues] for position in positions]
    longest = max(played, key=len)
    for position, words in zip(positions, played, strict=True):
        if words != (longest[: len(words)] if position.solved else longest):
            raise InputError("Every board gets the same guesses. Give each open board every row.")
    game = choose_game(positions[0].game, boards=len(positions))
    return tuple(
        position if position.game is game else replace(position, game=game)
        for position in positions
    )


def with_rows(boards: Boards, clues: Iterable[str]) -> Boards:
    """The same boards and hints, with these rows in place of their own."""
    return reduce(after, clues, tuple(board._with_clues(()) for board in boards))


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
