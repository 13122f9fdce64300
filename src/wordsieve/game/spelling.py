"""This module turns typed text into a word: lower case, with one code point for each tile."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from wordsieve.errors import InputError, check_choice, check_text, quoted

Accents = Literal["keep", "fold"]
"""A game either keeps accents, so that é differs from e, or folds them, so that é is e."""
ACCENTS: tuple[Accents, ...] = get_args(Accents)

_UNACCENTED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "й": "й"}
"""This table gives the accent-free form of letters for which Unicode decomposition is no guide."""
_UNACCENTED_BY_LANGUAGE = {"de": {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}, "es": {"ñ": "ñ"}}
"""This table gives each language's exceptions when accents are removed, such as German ä to ae."""
FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
"""This table gives the form that some Greek and Hebrew letters take at the end of a word.

A game treats both forms as the same letter.
"""
_FINAL_TO_ORDINARY = str.maketrans({final: medial for medial, final in FINAL_FORMS.items()})
"""This translation table turns each word-final letter form into the ordinary one, as ς into σ."""
_NEEDS_FINAL_FORM = re.compile(rf"(?<=\w)[{''.join(FINAL_FORMS)}](?=\s|$)")
"""This pattern matches a letter that ends a word and has a special word-final form."""
_COMBINING_ACCENT = re.compile("[\u0300-\u036f]")


class Shades(NamedTuple):
    """These are the CSS colours of a game's tiles, each as a pair for the light and dark themes.

    The letters on the tiles are white.
    """

    green: tuple[str, str]
    yellow: tuple[str, str]
    grey: tuple[str, str]


@dataclass(frozen=True)
class Terms:
    """These are a game's names for its words, letters and colours, such as "equation" in Nerdle.

    Messages are built from these names, and are never rewritten afterwards.
    """

    word: str = "word"
    """This is the noun for a guess or an answer, such as "word" or "equation"."""
    letter: str = "letter"
    """This is the noun for what one tile holds, such as "letter" or "digit"."""
    accepted: str = "in the word list"
    """This phrase says what a valid guess is. It completes the message "XXXXX is not ..."."""
    green: str = "green"
    yellow: str = "yellow"
    grey: str = "grey"
    squares: str = "🟩🟨⬛"
    """These three emoji stand for green, yellow and grey in share text."""
    shades: Shades | None = None
    """These are the game's own tile colours, or None if it uses Wordle's."""
    caveat: str = ""
    """This phrase limits a claim to the rules that were searched, such as "without rearranging"."""
    tip: str = ""
    """This text tells a newcomer how to copy a row from the real game."""
    is_counted: bool = False
    """This is true if a reply is shown as counts and not as coloured tiles. The rule sets it."""

    @property
    def words(self) -> str:
        return f"{self.word}s"

    @property
    def letters(self) -> str:
        return f"{self.letter}s"

    @property
    def a_word(self) -> str:
        """Return the game's name for a guess with its article, such as "an equation"."""
        return f"{'an' if self.word[0] in 'aeiou' else 'a'} {self.word}"

    @property
    def uses_words(self) -> bool:
        """Return whether the game's guesses are words, rather than equations, primes or codes.

        Only then may a message give CRANE as an example, or suggest another length.
        """
        return self.word == Terms.word


def in_high_contrast(terms: Terms) -> Terms:
    """Return the terms with high-contrast colours: orange for green, and blue for yellow."""
    return replace(terms, green="orange", yellow="blue", grey="grey", squares="🟧🟦⬛", shades=None)


@dataclass(frozen=True)
class Spelling:
    """A spelling holds a game's conventions for reading and displaying words."""

    language: str | None = None
    accents: Accents = "keep"
    replacements: tuple[tuple[str, str], ...] = ()
    """Each pair is a letter and the text that always replaces it, such as ß and ss in German."""
    symbols: bool = False
    """This is true if a tile may be any symbol, as in `12+35=47`."""
    terms: Terms = Terms()
    offensive: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """These are the slurs and obscenities of the game's language, which are masked for display."""

    def __post_init__(self) -> None:
        check_choice("accents", self.accents, ACCENTS)

    def normalise(self, text: str) -> str:
        """Return the text in lower case, with the game's conventions for accents applied.

        Changing case never changes a word's length: `İKİ` gives `iki`, and `ΛΌΓΟΣ` gives `λόγος`.
        """
        check_text(text, "A word")
        if text.isascii() and self.language != "tr":
            return text.lower()
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
        word = (text.replace("I", "ı") if self.language == "tr" else text).lower()
        for old, new in self.replacements:
            word = word.replace(old, new)
        return with_final_forms(
            "".join(map(self._remove_accent, word)) if self.accents == "fold" else word
        )

    def _remove_accent(self, letter: str) -> str:
        """Return the letter as the language writes it without accents, possibly as two letters."""
        special = _UNACCENTED_BY_LANGUAGE.get(self.language or "", {}).get(
            letter
        ) or _UNACCENTED.get(letter)
        return special or unicodedata.normalize(
            "NFC", _COMBINING_ACCENT.sub("", unicodedata.normalize("NFD", letter))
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
        """Return typed text as a normalised word, or raise InputError if it has a bad character."""
        word = self.normalise(text).strip()
        terms = self.terms
        is_valid = is_symbol_word(word) if self.symbols else is_word(word)
        if is_valid:
            return word
        if self.symbols:
            how = "Type it with no spaces or commas"
        elif terms.uses_words:
            how = "Type letters only, such as crane"
        else:
            how = f"Type {terms.letters} only"
        raise InputError(f"{quoted(text)} is not {terms.a_word}. {how}.", code="unknown")


PLAIN = Spelling()
"""This is the default spelling: tiles are letters, and accents are kept."""
SYMBOLS = Spelling(symbols=True)
"""This spelling is for games whose tiles may be any symbol, such as equations."""
capitals = PLAIN.capitals


def without_final_forms(text: str) -> str:
    """Return the text with Greek and Hebrew word-final letters in their ordinary forms.

    Words are stored as they are written, but their letters are compared in this form.
    """
    return text if text.isascii() else text.translate(_FINAL_TO_ORDINARY)


def shared_letter_pattern(words: Iterable[str]) -> str:
    """Return the letters that all the words share by place, with `_` elsewhere, as in `_ight`."""
    return "".join(tiles[0] if len({*tiles}) == 1 else "_" for tiles in zip(*words, strict=True))


def with_final_forms(text: str) -> str:
    """Return the text with the Greek or Hebrew letter that ends each word in its final form."""
    return _NEEDS_FINAL_FORM.sub(lambda letter: FINAL_FORMS[letter[0]], without_final_forms(text))


def is_word(text: str) -> bool:
    """Return whether the text is all letters and vowel signs (as in Thai), or else all digits."""
    if text.isalpha() or text.isdecimal():
        return True
    return bool(text) and all(unicodedata.category(letter)[0] in "LM" for letter in text)


def is_symbol_word(text: str) -> bool:
    """Return whether the text can be a guess made of symbols: printable, with no space or comma."""
    return bool(text) and text.isprintable() and " " not in text and "," not in text


def spelling_for(*words: str) -> Spelling:
    """Return the spelling to assume for words that come without a game.

    Symbols count as tiles only if none of the words is a plain word. Otherwise they are typos.
    """
    return PLAIN if any(is_word(PLAIN.normalise(word).strip()) for word in words) else SYMBOLS
