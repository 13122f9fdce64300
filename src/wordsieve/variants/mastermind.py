"""This module defines Mastermind, whose codes of four pegs are written with the digits 1 to 6."""

from itertools import product

from wordsieve.game.options import GameOptions
from wordsieve.game.rules import PEGS
from wordsieve.game.spelling import Spelling, Terms
from wordsieve.game.variant import Lists, Variant, equally_likely

_TERMS = Terms(
    word="code",
    letter="digit",
    accepted="a code of the digits 1 to 6",
    tip="Number the colours 1 to 6. Black pegs are green here, and white ones yellow.",
)


def load_lists(_: GameOptions) -> Lists:
    """Return all 1,296 Mastermind codes as equally likely answers."""
    return Lists(equally_likely(map("".join, product("123456", repeat=4))))


GAMES = [
    Variant(
        name="mastermind",
        label="Mastermind",
        title="Mastermind",
        about="the 1,296 codes of four digits from 1 to 6",
        lists=load_lists,
        order=10,
        length=4,
        turns=10,
        rule=PEGS,
        spelling=Spelling(terms=_TERMS),
        keys=("123", "456"),
        opening_book_modes=("normal",),
    )
]
