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
from wordsieve.solver.options import OPTIMAL, SolverOptions
from wordsieve.variants.familiar import unfamiliar_words


def unwanted_words(boards: Boards, options: SolverOptions) -> frozenset[str]:
    """Return the unfamiliar words if the player wants none of them, and otherwise no words."""
    return unfamiliar_words(boards[0].game) if options.common else frozenset()


def restricted(boards: Boards, options: SolverOptions) -> tuple[Boards, SolverOptions]:
    """Return the open boards and the options with which any strategy keeps to familiar words.

    `common` is turned off if that cannot be done, or would change nothing.
    """
    if not options.common:
        return boards, options
    unfamiliar = unwanted_words(boards, options)
    if all(unfamiliar.issuperset(board.words_left) for board in boards) or not unfamiliar:
        return boards, replace(options, common=False)
    # The opener stays the same all game, so that a guarantee given with it can be checked again.
    opener = options.opener or _first_in_the_book(boards[0], options, unfamiliar)
    rows = zip(opener, boards[0].clues, strict=False)
    is_followed = all(word == clue.word for word, clue in rows)
    boards, put_off = _without(boards, unfamiliar, opener if is_followed else ())
    return boards, replace(options, opener=opener, avoid=options.avoid | put_off)


@lru_cache(maxsize=4)
def _without(
    boards: Boards, unfamiliar: frozenset[str], openers: tuple[str, ...]
) -> tuple[Boards, frozenset[str]]:
    """Return the boards less the unfamiliar words that do not fit, and those that do but wait."""
    only_unfamiliar = [b.words_left for b in boards if unfamiliar.issuperset(b.words_left)]
    unwanted = unfamiliar.difference(openers, *only_unfamiliar)
    barred = unwanted.difference(*(board.words_left for board in boards))
    return tuple(replace(b, excluded=b.excluded | barred) for b in boards), unwanted - barred


def _first_in_the_book(
    position: Position, options: SolverOptions, unfamiliar: frozenset[str]
) -> tuple[str, ...]:
    """Return the book's first familiar word as an opener. A second is too short to better it."""
    if options.is_exact or options.strategy != OPTIMAL:
        return ()
    unwanted = options.avoid | unfamiliar if options.avoid else unfamiliar
    entry = opening.from_book(replace(position, clues=()), replace(options, avoid=unwanted))
    return (entry.best.guess,) if entry else ()


def is_mixed(boards: Boards, options: SolverOptions) -> bool:
    """Return whether the player wants only familiar words, and words of both kinds fit."""
    if not (unfamiliar := unwanted_words(boards, options)):
        return False
    return len({word in unfamiliar for board in boards for word in board.words_left}) > 1


def leaves_no_choice(boards: Boards, guess: str) -> bool:
    """Return whether so little is left after the guess that every strategy just plays it out."""
    if len(boards) > 1:
        return all(len(board.words_left) == 1 for board in boards)
    most = min(2, boards[0].turns_left - 1)
    outcomes = boards[0].split(guess).values()
    return all(outcome.solved or len(outcome.words_left) <= most for outcome in outcomes)
