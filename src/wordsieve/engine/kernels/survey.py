"""This kernel measures how each of many guesses would split the candidates, without searching."""

import math

import numpy as np

from wordsieve.engine.interface import LANES, Lexicon, Survey, SurveyInputs
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, kernel
from wordsieve.engine.kernels.lanes import highest_bit
from wordsieve.engine.kernels.patterns import (
    blocks_for,
    lay_out_letters,
    number_groups,
    score_guess,
)

_LOG_TABLE_SIZE = 512
"""The survey works out x log x in advance for every weight below this number."""


@kernel
def survey(lexicon: Lexicon, inputs: SurveyInputs, out: Survey) -> int:
    """Write into `out` each guess's entropy, its number of groups and their weights."""
    candidates, weights, guesses, arena, slots = inputs
    length = lexicon.letters.shape[1]
    padded = blocks_for(len(candidates)) * LANES
    total = 0
    tiles = allocate(arena, padded * length, np.uint16)
    patterns = allocate(arena, padded, np.uint32)
    labels = allocate(arena, len(weights), np.uint32)
    sums = allocate(arena, len(weights), np.int64)
    firsts = allocate(arena, len(weights), np.uint32)
    small_x_log_x = allocate(arena, _LOG_TABLE_SIZE, np.float64)
    for x in range(1, _LOG_TABLE_SIZE):
        small_x_log_x[x] = _x_log_x(x)
    lay_out_letters(lexicon, candidates, tiles)
    for row, weight in enumerate(weights):
        total = total + weight
        sums[row] = 0
    for index in range(len(guesses)):
        score_guess(lexicon, as_int(guesses[index]), tiles, patterns)
        groups = number_groups(length, patterns, labels, firsts, slots)
        leaders = 0
        largest = 0
        spread = 0.0
        for row in range(len(labels)):
            sums[labels[row]] += weights[row]
        out.first[index] = sums[0]
        for group in range(groups):
            weight = sums[group]
            sums[group] = 0
            leaders = leaders + weights[firsts[group]]
            largest = max(largest, weight)
            spread += small_x_log_x[weight] if weight < _LOG_TABLE_SIZE else _x_log_x(weight)
        out.entropy[index] = (_x_log_x(total) - spread) / total
        out.largest[index] = largest
        out.groups[index] = groups
        out.leaders[index] = leaders
    return 0


_TWICE_LOG2_E = 2 / math.log(2)
"""This factor turns artanh(z) into the base-2 logarithm of (1 + z) / (1 - z)."""
_ROOT_2 = math.sqrt(2)


@inline
def _x_log_x(x: int) -> float:
    """Return x * log2(x), by arithmetic alone, so that every build agrees to the last bit.

    With x near 2**n, log(x / 2**n) is 2 artanh(z), and z is small enough for nine terms.
    """
    n = highest_bit(np.int64(x * _ROOT_2))
    z = (x - (1 << n)) / (x + (1 << n))
    series = 0.0
    for odd in range(17, 0, -2):
        series = series * (z * z) + 1 / odd
    return float(x * (n + _TWICE_LOG2_E * z * series))
