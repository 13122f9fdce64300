"""The strategies that weigh every legal guess by how it splits the candidates."""

from collections.abc import Collection

import numpy as np

from wordsieve.advice import arrays
from wordsieve.engine.kernels.jit import Array
from wordsieve.engine.kernels.survey import Survey, survey
from wordsieve.game.position import Position

MOST_PAIRS = 60_000_000
"""Past this many pairs of a guess and a candidate, guesses are first screened on a sample."""


def rank(position: Position, by: str, count: int, avoid: Collection[str] = ()) -> list[str]:
    """The best `count` guesses by `"entropy"` or `"minimax"`. Ties go to the likelier answer."""
    game = position.game
    lexicon, guesses = arrays.lexicon(game), arrays.legal_guesses(position, avoid)
    words, weights = arrays.candidates(position)
    chances = arrays.chances(game, words, weights)
    if by == "minimax":
        weights = np.ones_like(weights)
    weighted = weights[0] != weights[-1]

    def best(guesses: Array, measured: Survey, count: int) -> Array:
        # Information alone would never cash in a word that is nearly certain, hence the bonus.
        merit = measured.entropy.round(9) + weighted * chances[guesses]
        merit = np.where(
            measured.groups > 1, -measured.largest if by == "minimax" else merit, -np.inf
        )
        cut = np.partition(merit, -count)[-count] if count < len(merit) else -np.inf
        top = np.flatnonzero((merit >= cut) & ((measured.groups > 1) | (chances[guesses] > 0)))
        order = np.lexsort((-measured.groups[top], -chances[guesses[top]], -merit[top]))
        return guesses[top[order[:count]]]

    if len(words) * len(guesses) > MOST_PAIRS:
        screened = survey(
            lexicon, *sample(words, weights, MOST_PAIRS // 2 // len(guesses)), guesses
        )
        guesses = best(guesses, screened, max(count, min(500, MOST_PAIRS // 4 // len(words))))
    ranked = best(guesses, survey(lexicon, words, weights, guesses), count)
    return [game.guesses[guess] for guess in ranked]


def sample(words: Array, weights: Array, size: int) -> tuple[Array, Array]:
    """At most `size` words, evenly spaced by weight, each weighing as much as it stands for."""
    if len(words) <= size:
        return words, weights
    ends = weights.cumsum()
    picks, times = np.unique(
        np.searchsorted(ends, (np.arange(size) + 0.5) * ends[-1] / size), return_counts=True
    )
    return words[picks], times.astype(np.int64)
