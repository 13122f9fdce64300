"""This module defines Absurdle, where no word is hidden and each reply keeps the most words."""

from collections import Counter
from collections.abc import Sequence

from wordsieve.game import limits
from wordsieve.game.colours import GREEN, YELLOW, Colours, colour_sort_key
from wordsieve.game.scoring import colours_for
from wordsieve.game.variant import Variant
from wordsieve.variants.classic import original_lists


def reply_keeping_most_words(words: Sequence[str], guess: str) -> Colours:
    """Return the colours for the guess that leave the largest number of the words possible.

    Ties go to the fewest greens, then to the fewest yellows, and then to the row with grey
    earliest.
    """
    sizes = Counter(colours_for(guess, word) for word in words)
    return min(
        sizes,
        key=lambda row: (-sizes[row], row.count(GREEN), row.count(YELLOW), colour_sort_key(row)),
    )


GAMES = [
    Variant(
        name="absurdle",
        label="Absurdle",
        title="Absurdle",
        about="the original lists against an adversary",
        lists=original_lists,
        order=4,
        turns=limits.TURNS[-1],
        choose_reply=reply_keeping_most_words,
        grows_rows=True,
        is_in_journal=False,
        applicable_options=("target",),
        opening_book_modes=("normal",),
    )
]
