"""This module defines Word500, where a reply gives only the number of tiles of each colour."""

from dataclasses import replace

from wordsieve.game.options import GameOptions
from wordsieve.game.rules import COUNTS
from wordsieve.game.variant import Lists, Variant
from wordsieve.variants.classic import original_lists

_STANDARD_WEIGHT = 64
"""An answer that the Standard level allows is this many times likelier than any other answer.

The others then hold under 1% of the probability, so the search plans for the Standard level first.
"""


def fits_standard_level(word: str) -> bool:
    """Return whether Word500's default level allows the answer: no repeat, and no J, Q, X or Z."""
    letters = set(word)
    return len(letters) == len(word) and letters.isdisjoint("jqxz")


def load_lists(options: GameOptions) -> Lists:
    """Return the original lists, with the answers of the Standard level far likelier."""
    lists = original_lists(options)
    weights = {word: _STANDARD_WEIGHT if fits_standard_level(word) else 1 for word in lists.weights}
    return replace(lists, weights=weights)


GAMES = [
    Variant(
        name="word500",
        label="Word500",
        title="Word500",
        about="the original lists, with only the numbers of greens and yellows",
        lists=load_lists,
        order=8,
        turns=8,
        rule=COUNTS,
        has_estimated_weights=True,
        opening_book_modes=("normal",),
        book_seconds=60,
    )
]
