"""This module defines Word500, where a reply gives only the number of tiles of each colour."""

from wordsieve.game.rules import COUNTS
from wordsieve.game.variant import Variant
from wordsieve.variants.classic import original_lists

GAMES = [
    Variant(
        name="word500",
        label="Word500",
        title="Word500",
        about="the original lists, with only the numbers of greens and yellows",
        lists=original_lists,
        order=8,
        turns=8,
        rule=COUNTS,
        opening_book_modes=("normal",),
        book_seconds=60,
    )
]
