"""This module defines Fibble, which is Wordle with one false tile in every row."""

from wordsieve.game.rules import LIE
from wordsieve.game.spelling import Spelling, Terms
from wordsieve.game.variant import Variant
from wordsieve.variants.classic import original_lists

GAMES = [
    Variant(
        name="fibble",
        label="Fibble",
        title="Fibble",
        about="the original lists, with one lie in each row",
        lists=original_lists,
        order=9,
        turns=9,
        rule=LIE,
        spelling=Spelling(terms=Terms(tip="Start with any row that the game gives.")),
    )
]
