"""One-step measures of many guesses: how each would split the candidates."""

import math

import numpy as np

from wordsieve.engine.interface import LANES, Lexicon, Survey, Surveyed
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel
from wordsieve.engine.kernels.lanes import highest_bit
from wordsieve.engine.kernels.patterns import blocks_for, lay_out, number_groups, score

_SMALL = 512


@kernel
def survey(lexicon: Lexicon, given: Surveyed, out: Survey) -> int:
    candidates, weights, guesses, arena, slots = given
    length, padded, total = lexicon.letters.shape[1], blocks_for(len(candidates)) * LANES, 0
    tiles, patterns = take(arena, padded * length, np.uint16), take(arena, padded, np.uint32)
    labels, sums = take(arena, len(weights), np.uint32), take(arena, len(weights), np.int64)
    firsts = take(arena, len(weights), np.uint32)
    known = take(arena, _SMALL, np.float64)
    for x in range(1, _SMALL):
        known[x] = _x_log_x(x)
    lay_out(lexicon, candidates, tiles)
    for row, weight in enumerate(weights):
        total, sums[row] = total + weight, 0
    for index in range(len(guesses)):
        score(lexicon, as_int(guesses[index]), tiles, patterns)
        groups = number_groups(length, patterns, labels, firsts, slots)
        leaders, largest, spread = 0, 0, 0.0
        for row in range(len(labels)):
            sums[labels[row]] += weights[row]
        out.first[index] = sums[0]
        for group in range(groups):
            weight, sums[group] = sums[group], 0
            leaders, largest = leaders + weights[firsts[group]], max(largest, weight)
            spread += known[weight] if weight < _SMALL else _x_log_x(weight)
        out.entropy[index] = (_x_log_x(total) - spread) / total
        out.largest[index], out.groups[index], out.leaders[index] = largest, groups, leaders
    return 0


_TWICE_LOG2_E, _ROOT_2 = 2 / math.log(2), math.sqrt(2)


@inline
def _x_log_x(x: int) -> float:
    """To base 2, by arithmetic alone, so that every build agrees to the last bit.

    With x near 2**n, log(x / 2**n) is 2 artanh(z), and z is small enough for nine terms.
    """
    n = highest_bit(np.int64(x * _ROOT_2))
    z = (x - (1 << n)) / (x + (1 << n))
    series = 0.0
    for odd in range(17, 0, -2):
        series = series * (z * z) + 1 / odd
    return float(x * (n + _TWICE_LOG2_E * z * series))
