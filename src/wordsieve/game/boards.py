"""These functions handle a game of one or more boards, as in Quordle.

Each board is a `Position`. Every guess is played on all the boards that are not yet solved.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import TypeAlias

from wordsieve.errors import InputError, NoWordFitsError, quoted
from wordsieve.game.clue import Clue, split_clue
from wordsieve.game.colours import is_win, parse_colours
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted

Boards: TypeAlias = tuple[Position, ...]
"""The state of a game is one position for each of its boards."""
Row: TypeAlias = tuple[Clue | None, ...]
"""A row holds one guess's clue for each board, with None for a board that is already solved."""


def after_row(boards: Boards, row: Row) -> Boards:
    """Return the boards after adding to each one its clue from the row."""
    return tuple(
        board.after(clue) if clue else board for board, clue in zip(boards, row, strict=True)
    )


def rewind_boards(boards: Boards, row_count: int) -> Boards:
    """Return the boards as they were after the first `row_count` guesses."""
    return tuple(replace(board, clues=board.clues[:row_count]) for board in boards)


def unsolved(boards: Boards) -> Boards:
    """Return the boards whose answers have not been guessed yet."""
    return tuple(board for board in boards if not board.solved)


def is_over(boards: Boards) -> bool:
    """Return whether every board is solved, is out of turns, or has lost its target word."""
    return not any(board.turns_left and not board.is_target_lost for board in unsolved(boards))


def guesses_made(boards: Boards) -> list[str]:
    """Return the words guessed so far, in the order in which they were played."""
    return [clue.word for clue in max((board.clues for board in boards), key=len)]


def rows_as_text(boards: Boards) -> list[str]:
    """Return each row played as text like `crane=..y.g,,g....`, with solved boards left empty."""
    rows = zip(guesses_made(boards), zip_longest(*(board.clues for board in boards)), strict=True)
    return [f"{word}={','.join(c.colours if c else '' for c in row)}" for word, row in rows]


def notes_for_boards(boards: Boards) -> list[str]:
    """Return the warnings for the player about the game's word lists and the rows played."""
    on_rows = (note for board in boards for note in board.notes())
    return list(dict.fromkeys([*boards[0].game.notes, *on_rows]))


def dead_end_message(boards: Boards) -> str | None:
    """Return an error message if a board has no word left or has lost its target, or else None."""
    terms = boards[0].game.spelling.terms
    for number, board in enumerate(boards, 1):
        if not board.words_left:
            if board.excluded and not board.clues and not board.constraints().facts():
                return f"Every {terms.word} is excluded. Exclude fewer."
            board_prefix = f"Board {number}: " if len(boards) > 1 else ""
            missing = f"The answer may be missing from the {terms.word} list."
            if not board.game.has_usual_rule:
                return f"No {terms.word} could have given all these rows. Check each of them."
            return (
                f"{board_prefix}No {terms.word} fits. {board.constraints().conflict() or missing} "
                f"Check the colours, above all on repeated {terms.letters}."
            )
        if board.is_target_lost:
            return "That loses the target. Play another word instead, or choose another target."
    return None


def require_a_candidate(*boards: Position) -> None:
    """Raise NoWordFitsError if any board has no word left, or has lost its target word."""
    message = dead_end_message(boards)
    if message:
        raise NoWordFitsError(message)


def after_typed_rows(boards: Boards, rows: Iterable[str]) -> Boards:
    """Return the boards after playing typed rows such as `crane=..y.g,,g....`.

    Commas separate the boards' colours. A solved board's colours may be empty or left out.
    """
    for row in rows:
        typed, colours = split_clue(row, boards[0].game.length)
        game = boards[0].game
        if len(boards) > 1 and not unsolved(boards):
            raise max(boards, key=lambda board: len(board.clues)).already_won_error()
        word = game.read_word(typed)
        parts = _colours_by_board(boards, colours, row)
        clues = (None if part is None else game.read_clue(word, part) for part in parts)
        boards = after_row(boards, tuple(clues))
    return boards


def _colours_by_board(boards: Boards, colours: str, row: str) -> list[str | None]:
    """Split a row's comma-separated colours into a string for each board, or None if solved.

    `row` is the whole row as typed, for error messages.
    """
    if boards[0].game.rule.is_counted:  # there is one board, and counts may have commas
        return [colours]
    parts = colours.split(",")
    if len(boards) == len(parts) == 1:
        return [*parts]
    if len(parts) == len(unsolved(boards)) < len(boards) and all(parts):
        typed_parts = iter(parts)
        parts = ["" if board.solved else next(typed_parts) for board in boards]
    if len(parts) != len(boards):
        raise InputError(
            f"{quoted(row)} has colours for {counted(len(parts), 'board')}, but the game has "
            f"{len(boards)}. Separate the boards with commas, and set their number with `boards`."
        )
    for number, (board, part) in enumerate(zip(boards, parts, strict=True), 1):
        if not (board.solved or part.strip()):
            raise InputError(
                f"{quoted(row)} has no colours for board {number}. "
                "Only a solved board may be left empty."
            )
        if board.solved and part.strip() and not is_win(parse_colours(part)):
            raise InputError(
                f"{quoted(row)} has colours for board {number}, which is solved. Leave it empty."
            )
    return [None if board.solved else part for board, part in zip(boards, parts, strict=True)]
