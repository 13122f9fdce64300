"""How typed text becomes a word: lower case, one code point a tile."""

import unicodedata
from dataclasses import dataclass

from wordsieve._errors import InputError, quoted


@dataclass(frozen=True)
class Spelling:
    """The letter conventions of a game."""

    language: str | None = None

    def normalise(self, text: str) -> str:
        """`İKİ` -> `iki`, `ΛΌΓΟΣ` -> `λόγοσ`: changing case never changes a word's length."""
        if text.isascii():
            return text.lower()
        composed = unicodedata.normalize("NFC", text)
        return composed.replace("İ", "i").lower().replace("ς", "σ")

    def word(self, text: str) -> str:
        """The word that was typed, or an error if it is not made of letters."""
        word = self.normalise(text.strip())
        if not is_word(word):
            raise InputError(f"{quoted(text)} is not a word. Type letters only, such as crane.")
        return word


PLAIN = Spelling()


def is_word(text: str) -> bool:
    """Letters and the vowel signs of scripts such as Thai; or digits alone, for number games."""
    if text.isalpha() or text.isdecimal():
        return True
    return bool(text) and all(unicodedata.category(letter)[0] in "LM" for letter in text)


def capitals(word: str) -> str:
    """Upper case for display. Letters that would not come back the same, like ß and ı, stay."""
    return "".join(
        letter.upper() if letter.upper().lower() == letter else letter for letter in word
    )


def listed(items: list[str], last: str = "and") -> str:
    """`A, B and C`."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,315 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
