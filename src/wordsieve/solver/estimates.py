"""Rough figures, for when there is no plan."""

import math
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from wordsieve import engine
from wordsieve.game.colours import Colours, is_win
from wordsieve.game.game import Game, Position
from wordsieve.solver.claim import GuessScore

_WORTH_ARRAYS, _WORTH_NUMPY = 200, 30_000
"""With so many candidates NumPy is quicker; and with so many, even if it has to be imported."""


def estimate(position: Position, guess: str) -> GuessScore:
    """A rough outlook, for when the candidates are too many to play out."""
    groups = weighed_groups(position, guess)
    spent = sum(
        sum(weights) * guesses_for(weights, position.game)
        for colours, weights in groups.items()
        if not is_win(colours)
    )
    total = sum(map(sum, groups.values()))
    return GuessScore(guess, min(1 + spent / total, position.turns_left + 1))


@lru_cache(maxsize=1)  # advice asks twice
def weighed_groups(position: Position, guess: str) -> Mapping[Colours, list[int]]:
    """The candidates' weights, heaviest first, by the colours that they would give.

    Under lies a word is in several groups, and its weight is scaled so that none is favoured.
    """
    least = _WORTH_ARRAYS if "numpy" in sys.modules else _WORTH_NUMPY
    if len(position.words_left) > least and position.game.has_usual_rule:
        return engine.weighed_groups(position, guess)
    found, rule = defaultdict(list), position.game.rule
    shown = cache(rule.shown)
    scale = rule.shares_per_word(position.game.length)
    for word, weight in zip(position.words_left, position.weights_left, strict=True):
        rows = shown(rule(guess, word))
        for row in rows:
            found[row].append(weight * scale // len(rows))
    return {row: sorted(weights, reverse=True) for row, weights in found.items()}


def guesses_for(weights: Sequence[int], game: Game) -> float:
    """About how many guesses it takes to find one of some words, given heaviest first."""
    return float(1 + misses(weights[0] / sum(weights), bits(weights), game))


def misses(likeliest: Any, unknown_bits: Any, game: Game) -> Any:
    """About how many guesses fail before one wins. It takes numbers, or columns of them.

    At best the likeliest word is tried and then the answer is known. A guess tells apart a few
    words cleanly, and each doubling of the words past that adds a share of a guess.
    """
    rule = game.rule
    beyond = unknown_bits - math.log2(rule.words_a_tile * game.length)
    beyond = (beyond + abs(beyond)) / 2  # max(0, beyond), for columns too
    return 1 - likeliest + beyond * rule.guesses_a_bit / game.length


def bits(weights: Sequence[int]) -> float:
    """The entropy of some weights, given in order."""
    if weights[0] == weights[-1]:
        return math.log2(len(weights))
    total = sum(weights)
    return -sum(weight / total * math.log2(weight / total) for weight in weights)
