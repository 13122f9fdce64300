"""A guess together with the colours it got."""

import re
from dataclasses import dataclass
from typing import Self

from wordsieve.errors import InputError, check_text, quoted
from wordsieve.game.colours import Colours, parse_colours
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, letters_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Clue:
    """One row of the board. `Clue.parse` reads any notation, and `str` writes `crane=..y.g`."""

    word: str
    colours: Colours

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", SYMBOLS.word(self.word))
        object.__setattr__(self, "colours", parse_colours(self.colours))
        if len(self.word) != len(self.colours):
            raise InputError(
                f"{quoted(self.word)} has {counted(len(self.word), 'letter')} but "
                f"{counted(len(self.colours), 'colour')}. Give one colour for each letter."
            )

    @classmethod
    def parse(cls, text: str, spelling: Spelling = PLAIN) -> Self:
        word, colours = split_clue(text)
        return cls(spelling.word(word) if any(map(str.isalpha, word)) else word, colours)

    def __str__(self) -> str:
        return f"{self.word}={self.colours}"


def tile_in_words(word: str, place: int, spelling: Spelling) -> str:
    """`the second R`. Places count from 0."""
    letters = letters_of(word)
    letter = letters[place]
    copy = letters[: place + 1].count(letter)
    ordinal = _ORDINALS[copy - 1] if copy <= len(_ORDINALS) else f"{copy}th"
    return f"the {ordinal + ' ' if letters.count(letter) > 1 else ''}{spelling.capitals(letter)}"


def is_clue(text: str, length: int) -> bool:
    """Rather than a bare word, which may have an `=` of its own."""
    return "=" in text and len(text.strip()) != length


def split_clue(text: str, length: int = 0) -> tuple[str, str]:
    """The word and the colours of `crane=..y.g` or `crane ..y.g`, both still as typed."""
    check_text(text, "A clue")
    parts = re.split(r"\s+", text.strip(), maxsplit=1)
    if "=" in text and (len(parts[0]) != length or "=" in parts[-1][:1]):
        parts = text.rsplit("=", 1)
    if len(parts) != 2:
        raise InputError(f"{quoted(text)} is not a clue. Write WORD=COLOURS, as in crane=..y.g")
    return parts[0], parts[1]
