"""The bundled English dictionary, in any length. Commoner words are likelier answers."""

from wordsieve.files import bundled
from wordsieve.game.variant import Variant
from wordsieve.rules.modes import MODES
from wordsieve.words.lists import GameSpec, Lists, checked_length

_COMMONNESS = {10: 64, 20: 64, 35: 32, 40: 16, 50: 4, 55: 2, 60: 2, 70: 1}
"""The weight of a word by its SCOWL size: 10 is the commonest, 70 the rarest."""


def lists(spec: GameSpec) -> Lists:
    length, sections = checked_length(spec.length), bundled.sections("english")
    return Lists(
        {w: _COMMONNESS[int(size)] for size, words in sections for w in words if len(w) == length}
    )


ENGLISH = Variant(
    name="english",
    label="English",
    about="the English dictionary",
    lists=lists,
    keys=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    is_offered=False,
    shares_rows=True,
    in_book=MODES,
    book_seconds=4,
)
GAMES = [ENGLISH]
