"""How typed text becomes a word: lower case, one code point a tile."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from wordsieve.errors import InputError, check_choice, check_text, quoted

Accents = Literal["keep", "fold"]
ACCENTS: tuple[Accents, ...] = get_args(Accents)

_FOLDED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "й": "й"}
_FOLDED_IN = {"de": {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}, "es": {"ñ": "ñ"}}
FINALS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
"""Greek and Hebrew letters that have another form at the end of a word. Each pair is one letter."""
_MEDIALS = str.maketrans({final: medial for medial, final in FINALS.items()})
_AT_AN_END = re.compile(rf"(?<=\w)[{''.join(FINALS)}](?=\s|$)")
_ACCENT = re.compile("[\u0300-\u036f]")


class Shades(NamedTuple):
    """A game's own tiles, which take white letters: each in a light theme, and in a dark one."""

    green: tuple[str, str]
    yellow: tuple[str, str]
    grey: tuple[str, str]


@dataclass(frozen=True)
class Terms:
    """What a game calls things. Sentences are written with these, and never rewritten."""

    word: str = "word"
    letter: str = "letter"
    accepted: str = "in the word list"
    """What a guess has to be."""
    green: str = "green"
    yellow: str = "yellow"
    grey: str = "grey"
    squares: str = "🟩🟨⬛"
    shades: Shades | None = None
    caveat: str = ""
    """Any way in which the figures differ from the real game's, for a claim's details."""
    tip: str = ""
    """What a newcomer must be told, to copy a row from the real game."""
    is_counted: bool = False
    """Whether a row is shown as counts, and not on its tiles. It follows from the rule."""

    @property
    def words(self) -> str:
        return f"{self.word}s"

    @property
    def letters(self) -> str:
        return f"{self.letter}s"

    @property
    def a_word(self) -> str:
        return f"{'an' if self.word[0] in 'aeiou' else 'a'} {self.word}"

    @property
    def is_of_words(self) -> bool:
        """Then a sentence may give CRANE as an example, or offer another length."""
        return self.word == Terms.word


def in_high_contrast(terms: Terms) -> Terms:
    return replace(terms, green="orange", yellow="blue", grey="grey", squares="🟧🟦⬛", shades=None)


@dataclass(frozen=True)
class Spelling:
    """The letter conventions of a game."""

    language: str | None = None
    accents: Accents = "keep"
    respelt: tuple[tuple[str, str], ...] = ()
    symbols: bool = False
    """Whether a tile may be any symbol, as in `12+35=47`."""
    terms: Terms = Terms()
    offensive: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """The slurs and obscenities of the game's language."""

    def __post_init__(self) -> None:
        check_choice("accents", self.accents, ACCENTS)

    def normalise(self, text: str) -> str:
        """`İKİ` -> `iki`, `ΛΌΓΟΣ` -> `λόγος`: changing case never changes a word's length."""
        check_text(text, "A word")
        if text.isascii() and self.language != "tr":
            return text.lower()
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
        word = (text.replace("I", "ı") if self.language == "tr" else text).lower()
        for old, new in self.respelt:
            word = word.replace(old, new)
        return with_finals("".join(map(self._fold, word)) if self.accents == "fold" else word)

    def _fold(self, letter: str) -> str:
        special = _FOLDED_IN.get(self.language or "", {}).get(letter) or _FOLDED.get(letter)
        return special or unicodedata.normalize(
            "NFC", _ACCENT.sub("", unicodedata.normalize("NFD", letter))
        )

    def masked(self, word: str) -> str:
        """Return the word as a person may be shown it: an offensive one looks like `w***e`."""
        if word not in self.offensive:
            return word
        if len(word) == 2:
            return f"{word[0]}*"
        return word[0] + "*" * (len(word) - 2) + word[-1]

    def capitals(self, word: str) -> str:
        """Return the word masked and in upper case, for display.

        Letters that would not come back the same, like ß, stay as they are.
        """
        word = self.masked(word)
        if self.language == "tr" and self.accents == "keep":
            word = word.replace("i", "İ").replace("ı", "I")
        return "".join(
            letter.upper() if letter.upper().lower() == letter else letter
            for letter in word.replace("ς", "σ")
        )

    def word(self, text: str) -> str:
        """The word that was typed, or an error if it is not made of letters."""
        word, terms = self.normalise(text).strip(), self.terms
        if is_tiles(word) if self.symbols else is_word(word):
            return word
        if self.symbols:
            how = "Type it with no spaces or commas"
        elif terms.is_of_words:
            how = "Type letters only, such as crane"
        else:
            how = f"Type {terms.letters} only"
        raise InputError(f"{quoted(text)} is not {terms.a_word}. {how}.", code="unknown")


PLAIN, SYMBOLS = Spelling(), Spelling(symbols=True)
capitals = PLAIN.capitals


def letters_of(text: str) -> str:
    """Words are kept as they are written. Their letters are compared in this form."""
    return text if text.isascii() else text.translate(_MEDIALS)


def pattern_of(words: Iterable[str]) -> str:
    """The letters that they all share, as in `_ight`."""
    return "".join(tiles[0] if len({*tiles}) == 1 else "_" for tiles in zip(*words, strict=True))


def with_finals(text: str) -> str:
    return _AT_AN_END.sub(lambda letter: FINALS[letter[0]], letters_of(text))


def is_word(text: str) -> bool:
    """Letters and the vowel signs of scripts such as Thai; or digits alone, for number games."""
    if text.isalpha() or text.isdecimal():
        return True
    return bool(text) and all(unicodedata.category(letter)[0] in "LM" for letter in text)


def is_tiles(text: str) -> bool:
    """Whatever can be shown, but for the spaces and commas that go between words."""
    return bool(text) and text.isprintable() and " " not in text and "," not in text


def spelling_for(*words: str) -> Spelling:
    """Where no game is named: symbols are tiles, unless they are only a slip among letters."""
    return PLAIN if any(is_word(PLAIN.normalise(word).strip()) for word in words) else SYMBOLS
