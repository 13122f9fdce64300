"""Rows as people type them."""

from collections.abc import Iterable

from wordsieve.errors import InputError, quoted
from wordsieve.game.boards import Boards, after_row, unsolved
from wordsieve.game.clue import split_clue
from wordsieve.game.colours import is_win, parse_colours
from wordsieve.game.game import rule_of, typed_clue, typed_word
from wordsieve.game.phrases import counted
from wordsieve.game.position import already_won


def after_typed(boards: Boards, rows: Iterable[str]) -> Boards:
    """The boards after rows like `crane=..y.g,,g....`. A solved board is left empty, or out."""
    for row in rows:
        typed, colours = split_clue(row, boards[0].game.length)
        game = boards[0].game
        if not (unsolved(boards) or rule_of(game).lies):
            raise already_won(max(boards, key=lambda board: len(board.clues)))
        word, parts = typed_word(game, typed), _colours(boards, colours, row)
        clues = (None if part is None else typed_clue(game, word, part) for part in parts)
        boards = after_row(boards, tuple(clues))
    return boards


def _colours(boards: Boards, colours: str, row: str) -> list[str | None]:
    if rule_of(boards[0].game).is_counted:  # it has one board, and its numbers may have commas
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
