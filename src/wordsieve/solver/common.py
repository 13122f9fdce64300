"""Keeping to familiar words.

While every candidate is familiar, this is just a game with fewer guesses, and all its promises
hold. The search takes any candidate to be a possible guess, though. So while unfamiliar words fit,
they are only kept from the first guess of a plan, and a plan is no guarantee.
"""

from dataclasses import replace
from functools import lru_cache

from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.solver import opening
from wordsieve.solver.options import Thinking


def restricted(boards: Boards, thinking: Thinking) -> tuple[Boards, Thinking]:
    """The open boards, and the thinking, with which any strategy keeps to familiar words."""
    if not thinking.unfamiliar:
        return boards, thinking
    if all(thinking.unfamiliar.issuperset(board.words_left) for board in boards):
        return boards, replace(thinking, unfamiliar=frozenset())
    # The opener stays the same all game, so that a guarantee given with it can be checked again.
    opener = thinking.opener or _from_book(boards[0], thinking)
    is_followed = all(
        word == clue.word for word, clue in zip(opener, boards[0].clues, strict=False)
    )
    boards, put_off = _without(boards, thinking.unfamiliar, opener if is_followed else ())
    return boards, replace(thinking, opener=opener, avoid=thinking.avoid | put_off)


@lru_cache(maxsize=4)
def _without(
    boards: Boards, unfamiliar: frozenset[str], own: tuple[str, ...]
) -> tuple[Boards, frozenset[str]]:
    """The boards less the unfamiliar words that do not fit, and those that do but must wait."""
    beyond = [board.words_left for board in boards if unfamiliar.issuperset(board.words_left)]
    unwanted = unfamiliar.difference(own, *beyond)
    barred = unwanted.difference(*(board.words_left for board in boards))
    return tuple(replace(b, excluded=b.excluded | barred) for b in boards), unwanted - barred


def _from_book(position: Position, thinking: Thinking) -> tuple[str, ...]:
    """A second is too short to better the book's first familiar word."""
    if thinking.seconds is None or "book" not in thinking.strategy.heeds:
        return ()
    unwanted = thinking.avoid | thinking.unfamiliar if thinking.avoid else thinking.unfamiliar
    known = opening.from_book(replace(position, clues=()), replace(thinking, avoid=unwanted))
    return (known.best.guess,) if known else ()


def is_mixed(boards: Boards, thinking: Thinking) -> bool:
    """Whether both familiar and unfamiliar words fit."""
    if not thinking.unfamiliar:
        return False
    return len({word in thinking.unfamiliar for b in boards for word in b.words_left}) > 1


def is_plain_sailing(boards: Boards, guess: str) -> bool:
    """Whether what is left after the guess is so little that every strategy just plays it out."""
    if len(boards) > 1:
        return all(len(board.words_left) == 1 for board in boards)
    most = min(2, boards[0].turns_left - 1)
    outcomes = boards[0].split(guess).values()
    return all(outcome.solved or len(outcome.words_left) <= most for outcome in outcomes)
