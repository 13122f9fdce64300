"""This module defines `Clue`, which is a guess together with the colours that it received."""

import re
from dataclasses import dataclass
from typing import Self

from wordsieve.errors import InputError, check_text, quoted
from wordsieve.game.colours import Colours, parse_colours
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, without_final_forms

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Clue:
    """A clue is one row of the board: a guessed word and the colours that it received.

    `Clue.parse` reads any notation, and `str` writes the form `crane=..y.g`.
    """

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
        """Return the clue written in text such as `crane=..y.g`, with colours in any notation."""
        word, colours = split_clue(text)
        return cls(spelling.word(word) if any(map(str.isalpha, word)) else word, colours)

    def __str__(self) -> str:
        return f"{self.word}={self.colours}"


def describe_tile(word: str, place: int, spelling: Spelling) -> str:
    """Return a phrase that names a word's tile, such as "the second R". Places count from 0."""
    letters = without_final_forms(word)
    letter = letters[place]
    copy = letters[: place + 1].count(letter)
    ordinal = _ORDINALS[copy - 1] if copy <= len(_ORDINALS) else f"{copy}th"
    return f"the {ordinal + ' ' if letters.count(letter) > 1 else ''}{spelling.capitals(letter)}"


def is_clue(text: str, length: int) -> bool:
    """Return whether the text is a word with colours, rather than a bare word of this length.

    An `=` alone does not show a clue, because a Nerdle guess contains one.
    """
    return "=" in text and len(text.strip()) != length


def split_clue(text: str, length: int = 0) -> tuple[str, str]:
    """Split `crane=..y.g` or `crane ..y.g` into the word and the colours, both still as typed.

    `length` is the game's word length, which tells an equation's own `=` from the separator.
    """
    check_text(text, "A clue")
    parts = re.split(r"\s+", text.strip(), maxsplit=1)
    if "=" in text and (len(parts[0]) != length or "=" in parts[-1][:1]):
        parts = text.rsplit("=", 1)
    if len(parts) != 2:
        raise InputError(f"{quoted(text)} is not a clue. Write WORD=COLOURS, as in crane=..y.g")
    return parts[0], parts[1]
