"""This module restricts the solver to familiar words, for the `common` option.

While every candidate is familiar, this is just a game with fewer allowed guesses, and `proved` and
`guaranteed` hold as usual. But the search treats every candidate as a possible guess. So while
unfamiliar words fit, they are barred only as the first guess of a plan, and a plan that always wins
is no guarantee.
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


def restrict_to_familiar(boards: Boards, options: SolverOptions) -> tuple[Boards, SolverOptions]:
    """Return the boards and the options with which any strategy keeps to familiar words.

    `common` is turned off in the result if no familiar word fits, or if every word is familiar.
    """
    if not options.common:
        return boards, options
    unfamiliar = unwanted_words(boards, options)
    if all(unfamiliar.issuperset(board.words_left) for board in boards) or not unfamiliar:
        return boards, replace(options, common=False)
    # The opener stays the same all game, so that a guarantee given with it can be checked again.
    opener = options.opener or _familiar_book_opener(boards[0], options, unfamiliar)
    rows = zip(opener, boards[0].clues, strict=False)
    is_followed = all(word == clue.word for word, clue in rows)
    boards, postponed = _exclude_unfamiliar(boards, unfamiliar, opener if is_followed else ())
    return boards, replace(options, opener=opener, avoid=options.avoid | postponed)


@lru_cache(maxsize=4)
def _exclude_unfamiliar(
    boards: Boards, unfamiliar: frozenset[str], openers: tuple[str, ...]
) -> tuple[Boards, frozenset[str]]:
    """Return the boards with unfamiliar non-candidates excluded, and the unfamiliar candidates.

    Those candidates cannot be excluded, so the caller avoids them this turn. The player's openers,
    and the words of a board that has only unfamiliar candidates, stay allowed.
    """
    only_unfamiliar = [
        board.words_left for board in boards if unfamiliar.issuperset(board.words_left)
    ]
    unwanted = unfamiliar.difference(openers, *only_unfamiliar)
    barred = unwanted.difference(*(board.words_left for board in boards))
    return tuple(
        replace(board, excluded=board.excluded | barred) for board in boards
    ), unwanted - barred


def _familiar_book_opener(
    position: Position, options: SolverOptions, unfamiliar: frozenset[str]
) -> tuple[str, ...]:
    """Return the opening book's best familiar word as a tuple of one opener, or an empty tuple.

    A search with a time limit is too short to improve on that word.
    """
    if options.is_exact or options.strategy != OPTIMAL:
        return ()
    unwanted = options.avoid | unfamiliar if options.avoid else unfamiliar
    entry = opening.from_book(replace(position, clues=()), replace(options, avoid=unwanted))
    return (entry.best.guess,) if entry else ()


def has_mixed_familiarity(boards: Boards, options: SolverOptions) -> bool:
    """Return whether `common` is set, and both familiar and unfamiliar words fit the clues."""
    unfamiliar = unwanted_words(boards, options)
    if not unfamiliar:
        return False
    return len({word in unfamiliar for board in boards for word in board.words_left}) > 1


def leaves_no_choice(boards: Boards, guess: str) -> bool:
    """Return whether a guess leaves so few candidates that playing them in any order wins."""
    if len(boards) > 1:
        return all(len(board.words_left) == 1 for board in boards)
    most = min(2, boards[0].turns_left - 1)
    outcomes = boards[0].split(guess).values()
    return all(outcome.solved or len(outcome.words_left) <= most for outcome in outcomes)
