"""This module defines the words of Quordle, Dordle and Octordle: Wordle on several boards.

They are the default for any number of boards above one. These games date from before the NYT added
its own guesses, and their answers owe nothing to the NYT's past answers.
"""

from wordsieve.formats import bundled
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import BOARD_GAMES, Lists, Variant, integer_weights
from wordsieve.variants.nyt.likelihood import timeless_likelihoods

_NEW_SHARE = 37 / 2351
"""This share of Quordle's answers are not among the original Wordle's."""


def load_lists(_: GameOptions) -> Lists:
    """Return every classic guess as an answer, with the original answers by far the likeliest."""
    guesses = bundled.words("classic-guesses")
    return Lists(integer_weights(timeless_likelihoods(guesses, _NEW_SHARE)))


QUORDLE = Variant(
    name="quordle",
    label="Wordle",
    about="the classic guesses, with the original answers likeliest",
    lists=load_lists,
    is_offered=False,
    has_interchangeable_rows=True,
    has_estimated_weights=True,
    opening_book_modes=("normal",),
    book_seconds=60,
)
GAMES = [QUORDLE]


def well_known_name(variant: Variant, boards: int) -> str | None:
    """Return a name such as "Quordle" if this variant has one on this many boards, or else None."""
    return BOARD_GAMES.get(boards) if variant.name == QUORDLE.name else None
