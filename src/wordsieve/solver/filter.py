"""This module builds the results of `filter` and `regex`, for the command line and the web API."""

from dataclasses import dataclass

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, is_over, notes_for_boards, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.regexes import Regexes


@dataclass(frozen=True, kw_only=True)
class BoardWords:
    """This record lists the words that fit one board's clues, with their probabilities."""

    count: int
    words: list[str]
    probabilities: list[float]
    solved: bool
    past_answers: dict[str, str | None]
    """These of the listed words are past answers. Each has the last day that had it, if known."""


@dataclass(frozen=True, kw_only=True)
class FilterResult(BoardWords):
    """This is the result of `filter`: the words that fit the clues.

    With several boards, the inherited fields describe the first unsolved board.
    """

    clues: list[str]
    finished: bool
    notes: list[str]
    boards: list[BoardWords]


@dataclass(frozen=True, kw_only=True)
class RegexResult(Regexes):
    """This is the result of `regex`: regular expressions for the clues, and the facts in them."""

    facts: list[str]
    notes: list[str]


def filter_boards(boards: Boards, limit: int | None = None) -> FilterResult:
    """Return the words that fit each board, listing at most `limit` of them for each."""
    per_board = [
        BoardWords(
            count=len(board.words_left),
            words=board.candidates()[:limit],
            probabilities=list(board.probabilities(limit).values()),
            solved=board.solved,
            past_answers=board.game.past_answers_among(board.words_left[:limit]),
        )
        for board in boards
    ]
    first = next((words for words in per_board if not words.solved), per_board[0])
    return FilterResult(
        **vars(first),
        clues=rows_as_text(boards),
        finished=is_over(boards),
        notes=notes_for_boards(boards),
        boards=per_board if len(per_board) > 1 else [],
    )


def explain(position: Position) -> RegexResult:
    """Return regular expressions for the words that fit a position, and the facts they encode."""
    if not position.game.has_usual_rule:
        raise InputError(
            f"A regex needs the usual colours, and {position.game.rule.in_words}. "
            "Use filter for the words that fit."
        )
    constraints = position.constraints()
    return RegexResult(
        **vars(constraints.regexes()),
        facts=constraints.facts(),
        notes=notes_for_boards((position,)),
    )
