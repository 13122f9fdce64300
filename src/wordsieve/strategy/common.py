"""Keeping to familiar words.

While every candidate is familiar, this is just a game with fewer guesses, and all its promises
hold. The search takes any candidate to be a possible guess, though. So while unfamiliar words fit,
they are only kept from the first guess of a plan, and a plan is no guarantee.
"""

from collections.abc import Callable
from dataclasses import replace

from wordsieve.game.boards import Boards
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import optimal
from wordsieve.strategy.outlook import Verdict
from wordsieve.strategy.thinking import Thinking


def restricted(boards: Boards, thinking: Thinking) -> tuple[Boards, Thinking]:
    """The open boards, and the thinking, with which any strategy keeps to familiar words."""
    if not thinking.unfamiliar:
        return boards, thinking
    beyond = [board for board in boards if thinking.unfamiliar.issuperset(words_left(board))]
    if len(beyond) == len(boards):
        return boards, replace(thinking, unfamiliar=frozenset())
    # The opener stays the same all game, so that a guarantee given with it can be checked again.
    first, opener = boards[0], thinking.opener or _from_book(boards[0], thinking)
    own = opener if all(map(str.__eq__, opener, (clue.word for clue in first.clues))) else ()
    unwanted = thinking.unfamiliar.difference(own, *map(words_left, beyond))
    barred = unwanted.difference(*map(words_left, boards))
    return (
        tuple(replace(board, excluded=board.excluded | barred) for board in boards),
        replace(thinking, opener=opener, avoid=thinking.avoid | (unwanted - barred)),
    )


def _from_book(position: Position, thinking: Thinking) -> tuple[str, ...]:
    """A second is too short to better the book's first familiar word."""
    if thinking.seconds is None or "book" not in thinking.strategy.heeds:
        return ()
    unwanted = thinking.avoid | thinking.unfamiliar
    known = optimal.from_book(replace(position, clues=()), replace(thinking, avoid=unwanted))
    return (known.outlooks[0].guess,) if known else ()


def judge(boards: Boards, thinking: Thinking, by: Callable[[Boards, Thinking], Verdict]) -> Verdict:
    verdict = by(*restricted(boards, thinking))
    if not (
        thinking.unfamiliar
        and verdict.outlooks
        and any(is_mixed(board, thinking) for board in boards)
    ):
        return verdict

    def followed() -> bool:
        """Where no more than two words are left, every strategy plays them in turn."""
        outcomes = boards[0].split(verdict.outlooks[0].guess).values()
        most = min(2, boards[0].turns_left - 1)
        return len(boards) == 1 and all(o.solved or len(words_left(o)) <= most for o in outcomes)

    return replace(verdict, followed=followed)


def is_mixed(position: Position, thinking: Thinking) -> bool:
    """Whether both familiar and unfamiliar words fit."""
    return len({word in thinking.unfamiliar for word in words_left(position)}) > 1
