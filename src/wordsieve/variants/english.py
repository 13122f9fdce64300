"""The bundled English dictionary, in any length. Commoner words are likelier answers."""

from wordsieve.game.constraints import MODES
from wordsieve.game.options import GameOptions
from wordsieve.game.variant import Lists, Variant, checked_length
from wordsieve.variants.familiar import english_sizes

_COMMONNESS = {10: 64, 20: 64, 35: 32, 40: 16, 50: 4, 55: 2, 60: 2, 70: 1}
"""The weight of a word by its SCOWL size."""


def lists(spec: GameOptions) -> Lists:
    sizes = english_sizes(checked_length(spec.length))
    return Lists({word: _COMMONNESS[size] for word, size in sizes.items()})


ENGLISH = Variant(
    name="english",
    label="English",
    about="the English dictionary",
    lists=lists,
    keys=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    is_offered=False,
    shares_rows=True,
    has_estimated_weights=True,
    in_book=MODES,
    book_seconds=15,
)
GAMES = [ENGLISH]
