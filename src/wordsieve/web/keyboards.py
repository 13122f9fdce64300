"""This module lays out the on-screen keyboard for a game's alphabet."""

from collections import Counter

from wordsieve.game.game import Game
from wordsieve.game.spelling import without_final_forms

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LAYOUTS = {
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"),
    "tr": ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
}
"""This maps a language's code to the rows of its usual keyboard, if those are not QWERTY's."""
_KEYS_PER_EXTRA_ROW = 10
"""Letters that the language's keyboard lacks are put in extra rows of this many keys."""
_MAX_KEYS = 70
"""The keyboard shows at most this many letters, the commonest. Any others can still be typed."""


def keyboard(game: Game) -> list[str]:
    """Return the rows of a game's on-screen keyboard, each as a string of letters.

    The language's usual layout comes last, below extra rows for any letters that it lacks.
    """
    if game.variant.keys:
        return list(game.variant.keys)
    letters = set(game.alphabet)
    if len(letters) > _MAX_KEYS:
        letter_counts = Counter(without_final_forms("".join(game.guesses)))
        letters = {letter for letter, _ in letter_counts.most_common(_MAX_KEYS)}
    is_cyrillic = len(letters & set("".join(_LAYOUTS["ru"]))) > len(letters) / 2
    language = "ru" if is_cyrillic else game.spelling.language
    layout = _LAYOUTS.get(language or "", QWERTY)
    extra_letters = "".join(sorted(letters - set("".join(layout))))
    rows = [
        extra_letters[start : start + _KEYS_PER_EXTRA_ROW]
        for start in range(0, len(extra_letters), _KEYS_PER_EXTRA_ROW)
    ]
    rows += ["".join(key for key in row if key in letters) for row in layout]
    return [row for row in rows if row]
