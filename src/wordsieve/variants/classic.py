"""Wordle with equally likely answers: the original 2,315, or every word that the NYT allows."""

from wordsieve.formats import bundled
from wordsieve.game.constraints import MODES
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, equally_likely


def original_lists(_: GameOptions) -> Lists:
    answers = equally_likely(bundled.words("original-answers"))
    return Lists(answers, bundled.words("classic-guesses"))


def every_word(_: GameOptions) -> Lists:
    return Lists(equally_likely(bundled.words("nyt-guesses")))


CLASSIC = Variant(
    name="classic",
    label="Classic",
    about="the original lists",
    lists=original_lists,
    order=2,
    shares_rows=True,
    in_book=MODES,
)
EVERY_WORD = Variant(
    name="all",
    label="All words",
    about="all 14,855 words, equally likely",
    lists=every_word,
    order=3,
    shares_rows=True,
)
GAMES = [CLASSIC, EVERY_WORD]
