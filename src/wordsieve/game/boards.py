"""Several boards, as in Quordle: one position each, all given the same guesses until solved."""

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
    return not any(board.turns_left and not board.is_target_lost for board in unsolved(boards))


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
        if not board.words_left:
            if board.excluded and not board.clues and not board.constraints().facts():
                return f"Every {terms.word} is excluded. Exclude fewer."
            which = f"Board {number}: " if len(boards) > 1 else ""
            missing = f"The answer may be missing from the {terms.word} list."
            if not board.game.has_usual_rule:
                return f"No {terms.word} could have given all these rows. Check each of them."
            return (
                f"{which}No {terms.word} fits. {board.constraints().conflict() or missing} "
                f"Check the colours, above all on repeated {terms.letters}."
            )
        if board.is_target_lost:
            return "That loses the target. Play another word instead, or choose another target."
    return None


def require_a_word(*boards: Position) -> None:
    if message := dead_end(boards):
        raise NoWordFitsError(message)


def after_typed(boards: Boards, rows: Iterable[str]) -> Boards:
    """The boards after rows like `crane=..y.g,,g....`. A solved board is left empty, or out."""
    for row in rows:
        typed, colours = split_clue(row, boards[0].game.length)
        game = boards[0].game
        if len(boards) > 1 and not unsolved(boards):
            raise max(boards, key=lambda board: len(board.clues)).already_won_error()
        word, parts = game.read_word(typed), _colours(boards, colours, row)
        clues = (None if part is None else game.read_clue(word, part) for part in parts)
        boards = after_row(boards, tuple(clues))
    return boards


def _colours(boards: Boards, colours: str, row: str) -> list[str | None]:
    if boards[0].game.rule.is_counted:  # it has one board, and its numbers may have commas
        return [colours]
    parts = colours.split(",")
    if len(boards) == len(parts) == 1:
        return [*parts]
    if len(parts) == len(unsolved(boards)) < len(boards) and all(parts):
        given = iter(parts)
        parts = ["" if board.solved else next(given) for board in boards]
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
