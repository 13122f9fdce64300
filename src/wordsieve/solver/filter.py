"""The results of `filter` and `regex`, shared by the command line and the web API."""

from dataclasses import dataclass

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, is_over, notes_on, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.regexes import Regexes


@dataclass(frozen=True, kw_only=True)
class Words:
    count: int
    words: list[str]
    probabilities: list[float]
    solved: bool


@dataclass(frozen=True, kw_only=True)
class Sifted(Words):
    """With several boards, the top level describes the first open one."""

    clues: list[str]
    finished: bool
    notes: list[str]
    boards: list[Words]


@dataclass(frozen=True, kw_only=True)
class Explained(Regexes):
    facts: list[str]
    notes: list[str]


def filtered(boards: Boards, limit: int | None = None) -> Sifted:
    each = [
        Words(
            count=len(board.words_left),
            words=board.candidates()[:limit],
            probabilities=list(board.probabilities(limit).values()),
            solved=board.solved,
        )
        for board in boards
    ]
    first = next((words for words in each if not words.solved), each[0])
    return Sifted(
        **vars(first),
        clues=rows_as_text(boards),
        finished=is_over(boards),
        notes=notes_on(boards),
        boards=each if len(each) > 1 else [],
    )


def explain(position: Position) -> Explained:
    if not position.game.has_usual_rule:
        raise InputError(
            f"A regex needs the usual colours, and {position.game.rule.in_words}. "
            "Use filter for the words that fit."
        )
    known = position.constraints()
    return Explained(**vars(known.regexes()), facts=known.facts(), notes=notes_on((position,)))
