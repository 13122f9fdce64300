"""One-step measures of many guesses: how each would split the candidates."""

import math
from typing import NamedTuple

import numpy as np

from wordsieve.engine.kernels.jit import Array, entry, inline
from wordsieve.engine.kernels.lanes import LANES
from wordsieve.engine.kernels.patterns import (
    Lexicon,
    lay_out,
    make_lexicon,
    make_slots,
    number_groups,
    score,
)

_X_LOG_X = np.array([0.0, *(x * math.log2(x) for x in range(1, 512))])


class Survey(NamedTuple):
    """An entry for each guess."""

    entropy: Array
    """The expected information, in bits."""
    largest: Array
    """The weight of the heaviest group."""
    groups: Array
    leaders: Array
    """The weight of each group's heaviest word, summed: what the next guess can win at best."""


class _Scratch(NamedTuple):
    tiles: Array
    patterns: Array
    labels: Array
    slots: Array
    sums: Array


def survey(lexicon: Lexicon, candidates: Array, weights: Array, guesses: Array) -> Survey:
    """Measure each guess against the candidates, which come heaviest first."""
    padded = -(-len(candidates) // LANES) * LANES
    scratch = _Scratch(
        np.zeros(padded * lexicon.letters.shape[1], np.uint16),
        np.empty(padded, np.uint32),
        np.empty(len(candidates), np.uint32),
        make_slots(len(candidates)),
        np.zeros(len(candidates), np.int64),
    )
    result = Survey(np.empty(len(guesses)), *np.empty((3, len(guesses)), np.int64))
    _survey(lexicon, candidates, weights, guesses, scratch, result)
    return result


@entry
def _survey(
    lexicon: Lexicon,
    candidates: Array,
    weights: Array,
    guesses: Array,
    scratch: _Scratch,
    out: Survey,
) -> None:
    tiles, patterns, labels, slots, sums = scratch
    lay_out(lexicon, candidates, tiles)
    total = 0
    for weight in weights:
        total += weight
    for index in range(len(guesses)):
        score(lexicon, guesses[index], tiles, patterns)
        groups = number_groups(lexicon.letters.shape[1], patterns, labels, slots)
        leaders, largest, spread = 0, 0, 0.0
        for row in range(len(labels)):
            leaders += weights[row] * (sums[labels[row]] == 0)
            sums[labels[row]] += weights[row]
        for group in range(groups):
            largest = max(largest, sums[group])
            spread += _x_log_x(sums[group])
            sums[group] = 0
        out.entropy[index] = (_x_log_x(total) - spread) / total
        out.largest[index], out.groups[index], out.leaders[index] = largest, groups, leaders


@inline
def _x_log_x(x: int) -> float:
    return _X_LOG_X[x] if x < len(_X_LOG_X) else x * math.log2(x)


def exercise() -> None:
    """Run the kernel once, so that it is loaded."""
    lexicon = make_lexicon(np.zeros((1, 2), int))
    survey(lexicon, np.zeros(1, np.uint32), np.ones(1, np.int64), np.zeros(1, np.uint32))
