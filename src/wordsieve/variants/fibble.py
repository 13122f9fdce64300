"""This module defines Fibble, which is Wordle with one false tile in every row."""

from wordsieve.formats import bundled
from wordsieve.game.options import GameOptions
from wordsieve.game.rules import LIE
from wordsieve.game.spelling import Spelling, Terms
from wordsieve.game.variant import Lists, Variant, integer_weights
from wordsieve.variants.nyt.likelihood import appeals, timeless_likelihoods

_NEW_SHARE = 42 / 1428
"""This share of Fibble's answers are not among the original Wordle's."""
_HALF_CHANCE_RANK = 2400
"""A word of this frequency rank is half as likely to be the answer as the commonest words are.

Fibble's answers are 1,428 common words, and about that many original answers are commoner.
"""


def load_lists(_: GameOptions) -> Lists:
    """Return every classic guess as an answer, with the common words likelier."""
    commonness = {
        word: 1 / (1 + (rank / _HALF_CHANCE_RANK) ** 4)
        for rank, word in enumerate(appeals(timeless=True))
    }
    guesses = bundled.words("classic-guesses")
    return Lists(integer_weights(timeless_likelihoods(guesses, _NEW_SHARE, commonness)))


GAMES = [
    Variant(
        name="fibble",
        label="Fibble",
        title="Fibble",
        about="the classic guesses, with one lie in each row",
        lists=load_lists,
        order=9,
        turns=9,
        rule=LIE,
        gives_first_row=True,
        spelling=Spelling(terms=Terms(tip="Start with the row that the game gives.")),
        has_estimated_weights=True,
    )
]
