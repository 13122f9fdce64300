"""Several boards, as in Quordle: one position each, all given the same guesses until solved."""

from dataclasses import replace
from itertools import zip_longest
from typing import TypeAlias

from wordsieve.errors import NoWordFitsError
from wordsieve.game.clue import Clue
from wordsieve.game.position import Position, has_usual_rule, is_target_lost, words_left

Boards: TypeAlias = tuple[Position, ...]
Row: TypeAlias = tuple[Clue | None, ...]
"""One guess on each board, and None on those already solved."""


def after_row(boards: Boards, row: Row) -> Boards:
    return tuple(
        board.after(clue) if clue else board for board, clue in zip(boards, row, strict=True)
    )


def rewound(boards: Boards, rows: int) -> Boards:
    return tuple(replace(board, clues=board.clues[:rows]) for board in boards)


def unsolved(boards: Boards) -> Boards:
    return tuple(board for board in boards if not board.solved)


def is_over(boards: Boards) -> bool:
    return not any(board.turns_left and not is_target_lost(board) for board in unsolved(boards))


def guesses_made(boards: Boards) -> list[str]:
    return [clue.word for clue in max((board.clues for board in boards), key=len)]


def rows_as_text(boards: Boards) -> list[str]:
    """The rows so far, like `crane=..y.g,,g....`, in which a board solved earlier is empty."""
    rows = zip(guesses_made(boards), zip_longest(*(board.clues for board in boards)), strict=True)
    return [f"{word}={','.join(c.colours if c else '' for c in row)}" for word, row in rows]


def notes_on(boards: Boards) -> list[str]:
    """Return what the player should know of the game's lists, and of the rows so far."""
    on_rows = (note for board in boards for note in board.notes())
    return list(dict.fromkeys([*boards[0].game.notes, *on_rows]))


def dead_end(boards: Boards) -> str | None:
    """What to say if no word fits one of the boards."""
    terms = boards[0].game.spelling.terms
    for number, board in enumerate(boards, 1):
        if not words_left(board):
            if board.excluded and not board.clues and not board.constraints().facts():
                return f"Every {terms.word} is excluded. Exclude fewer."
            which = f"Board {number}: " if len(boards) > 1 else ""
            missing = f"The answer may be missing from the {terms.word} list."
            if not has_usual_rule(board):
                return f"No {terms.word} could have given all these rows. Check each of them."
            return (
                f"{which}No {terms.word} fits. {board.constraints().conflict() or missing} "
                f"Check the colours, above all on repeated {terms.letters}."
            )
        if is_target_lost(board):
            return "That loses the target. Play another word instead, or choose another target."
    return None


def require_a_word(*boards: Position) -> None:
    if message := dead_end(boards):
        raise NoWordFitsError(message)
