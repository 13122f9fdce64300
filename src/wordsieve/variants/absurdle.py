"""This module defines Absurdle, where no word is hidden and each reply keeps the most words."""

from collections import Counter
from collections.abc import Sequence

from wordsieve.formats import bundled
from wordsieve.game import limits
from wordsieve.game.colours import GREEN, YELLOW, Colours, colour_sort_key
from wordsieve.game.options import GameOptions
from wordsieve.game.scoring import colours_for
from wordsieve.game.variant import Lists, Variant, equally_likely
from wordsieve.variants.classic import original_lists

_DROPPED_ANSWERS = {"gipsy", "gypsy", "mammy", "paddy"}
"""These original answers are not among Absurdle's."""


def load_lists(options: GameOptions) -> Lists:
    """Return the site's own lists: the original ones, less a few answers and some slurs.

    One missing answer can change which group is the largest, and so the adversary's reply.
    """
    original = original_lists(options)
    refused = set(bundled.words("absurdle-refused"))
    answers = [word for word in original.weights if word not in _DROPPED_ANSWERS]
    guesses = [word for word in original.guesses if word not in refused]
    return Lists(equally_likely(answers), guesses)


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
        about="the site's own lists, against an adversary",
        lists=load_lists,
        order=4,
        turns=limits.TURNS[-1],
        choose_reply=reply_keeping_most_words,
        grows_rows=True,
        is_in_journal=False,
        applicable_options=("target",),
        opening_book_modes=("normal",),
    )
]
