"""The on-screen keyboard for a game's alphabet."""

from collections import Counter

from wordsieve.game.game import Game
from wordsieve.game.spelling import letters_of

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LAYOUTS = {
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"),
    "tr": ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
}
_ROW, _MOST_KEYS = 10, 70


def keyboard(game: Game) -> list[str]:
    """Rows of letters: the language's layout, under rows for any letters that it lacks."""
    if own := game.variant.keys:
        return list(own)
    letters = set(game.alphabet)
    if len(letters) > _MOST_KEYS:  # the others can be typed
        letters = {
            letter
            for letter, _ in Counter(letters_of("".join(game.guesses))).most_common(_MOST_KEYS)
        }
    cyrillic = len(letters & set("".join(_LAYOUTS["ru"]))) > len(letters) / 2
    layout = _LAYOUTS.get("ru" if cyrillic else game.spelling.language or "", _QWERTY)
    others = "".join(sorted(letters - set("".join(layout))))
    rows = [others[start : start + _ROW] for start in range(0, len(others), _ROW)]
    rows += ["".join(filter(letters.__contains__, row)) for row in layout]
    return list(filter(None, rows))
