"""The results of `filter` and `regex`, shared by the command line and the web API."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.game import boards as several
from wordsieve.game.position import Position
from wordsieve.rules.regexes import Regexes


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


def sift(boards: Sequence[Position], limit: int | None = None) -> Sifted:
    each = [
        Words(
            count=len(board._candidates),
            words=board.candidates()[:limit],
            probabilities=list(board.probabilities().values())[:limit],
            solved=board.solved,
        )
        for board in boards
    ]
    first = next((words for words in each if not words.solved), each[0])
    return Sifted(
        **vars(first),
        clues=several.rows(boards),
        finished=first.solved or not all(board.turns_left or board.solved for board in boards),
        notes=several.notes(boards),
        boards=each if len(each) > 1 else [],
    )


def explain(position: Position) -> Explained:
    known = position.constraints()
    return Explained(**vars(known.regexes()), facts=known.facts())
