"""This module defines Wordle with equally likely answers: the original 2,315, or every word."""

from wordsieve.formats import bundled
from wordsieve.game.constraints import MODES
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, equally_likely


def original_lists(_: GameOptions) -> Lists:
    """Return the original Wordle's lists: 2,315 equally likely answers, and 12,972 guesses."""
    answers = equally_likely(bundled.words("original-answers"))
    return Lists(answers, bundled.words("classic-guesses"))


def all_word_lists(_: GameOptions) -> Lists:
    """Return lists in which every guess that the NYT allows is an equally likely answer."""
    return Lists(equally_likely(bundled.words("nyt-guesses")))


CLASSIC = Variant(
    name="classic",
    label="Classic",
    about="the original lists",
    lists=original_lists,
    order=2,
    has_interchangeable_rows=True,
    opening_book_modes=MODES,
)
ALL_WORDS = Variant(
    name="all",
    label="All words",
    about="all 14,855 words, equally likely",
    lists=all_word_lists,
    order=3,
    has_interchangeable_rows=True,
)
GAMES = [CLASSIC, ALL_WORDS]
