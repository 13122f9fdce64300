"""This module estimates how many guesses a position needs, for when there is no plan."""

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

_MIN_WORDS_TO_USE_NUMPY = 200
"""This is the number of candidates above which NumPy groups them, if it is already imported."""

_MIN_WORDS_TO_IMPORT_NUMPY = 30_000
"""This is the number of candidates above which grouping them is worth importing NumPy for."""


def estimate(position: Position, guess: str) -> GuessScore:
    """Return a rough score for a guess, from how it splits the candidates and with no search."""
    groups = weights_by_colours(position, guess)
    later_guesses = sum(
        sum(weights) * estimate_guesses(weights, position.game)
        for colours, weights in groups.items()
        if not is_win(colours)
    )
    total = sum(map(sum, groups.values()))
    return GuessScore(guess, min(1 + later_guesses / total, position.turns_left + 1))


@lru_cache(maxsize=1)  # one piece of advice needs the same groups twice
def weights_by_colours(position: Position, guess: str) -> Mapping[Colours, list[int]]:
    """Return the candidates' weights, heaviest first, grouped by the reply that each gives a guess.

    In a game with lies a word is in several groups, and its weight is scaled so that no word is
    favoured.
    """
    threshold = _MIN_WORDS_TO_USE_NUMPY if "numpy" in sys.modules else _MIN_WORDS_TO_IMPORT_NUMPY
    if len(position.words_left) > threshold and position.game.has_usual_rule:
        return engine.weighed_groups(position, guess)
    groups = defaultdict(list)
    rule = position.game.rule
    shown = cache(rule.shown)
    scale = rule.weight_multiplier(position.game.length)
    for word, weight in zip(position.words_left, position.weights_left, strict=True):
        rows = shown(rule(guess, word))
        for row in rows:
            groups[row].append(weight * scale // len(rows))
    return {row: sorted(weights, reverse=True) for row, weights in groups.items()}


def estimate_guesses(weights: Sequence[int], game: Game) -> float:
    """Return about how many guesses it takes to find one of some words, given their weights.

    The weights must be sorted, heaviest first.
    """
    return float(1 + estimate_wrong_guesses(weights[0] / sum(weights), entropy_of(weights), game))


def estimate_wrong_guesses(top_probability: Any, unknown_bits: Any, game: Game) -> Any:
    """Return about how many wrong guesses come before the winning one.

    `top_probability` is the chance of the likeliest word, and `unknown_bits` is the candidates'
    entropy. Both may be numbers or arrays.

    At best the likeliest word is tried and then the answer is known. A guess tells apart a few
    words cleanly, and each doubling of the words past that adds a share of a guess.
    """
    rule = game.rule
    excess_bits = unknown_bits - math.log2(rule.words_resolved_per_tile * game.length)
    excess_bits = (excess_bits + abs(excess_bits)) / 2  # max(0, excess_bits), for arrays too
    return 1 - top_probability + excess_bits * rule.guess_cost_per_bit / game.length


def entropy_of(weights: Sequence[int]) -> float:
    """Return the entropy, in bits, of the distribution that these sorted weights give."""
    if weights[0] == weights[-1]:
        return math.log2(len(weights))
    total = sum(weights)
    return -sum(weight / total * math.log2(weight / total) for weight in weights)
