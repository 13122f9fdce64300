"""This module defines the game on the bundled English dictionary, for words of any length."""

from wordsieve.game.constraints import MODES
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, length_or_default
from wordsieve.variants.familiar import scowl_sizes

_WEIGHT_BY_SCOWL_SIZE = {10: 64, 20: 64, 35: 32, 40: 16, 50: 4, 55: 2, 60: 2, 70: 1}
"""This table gives an answer's weight by its SCOWL size. Commoner words have smaller sizes."""


def load_lists(options: GameOptions) -> Lists:
    """Return the English words of the chosen length, with commoner words likelier answers."""
    sizes = scowl_sizes(length_or_default(options.length))
    return Lists({word: _WEIGHT_BY_SCOWL_SIZE[size] for word, size in sizes.items()})


ENGLISH = Variant(
    name="english",
    label="English",
    about="the English dictionary",
    lists=load_lists,
    keys=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    is_offered=False,
    has_any_length=True,
    has_interchangeable_rows=True,
    has_estimated_weights=True,
    opening_book_modes=MODES,
    book_seconds=15,
)
GAMES = [ENGLISH]
