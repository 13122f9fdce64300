"""Which candidates a weighted search takes in.

Making sure of every last word can cost a good part of a guess, to save one game in a million. So
the search starts with the likely words, and takes in more for as long as that is cheap.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from operator import neg

from wordsieve.game.position import Position

_TAILS = (0.01, 0.001, 0)
"""The share of the probability that each stage may leave out."""
_ALLOWANCE, _GUESSES_PER_WORD = 0.01, 8
"""Cheap means this much in expected guesses, plus this many guesses for each word taken in."""


def stages(position: Position) -> list[int]:
    """How many candidates to search, in rising order. Equally likely words go in together."""
    weights = position._weights
    if position.turns_left <= 2:  # now a word left out is a word lost
        return [len(weights)]
    sums = list(accumulate(weights))
    lightest = (weights[bisect_left(sums, sums[-1] * (1 - tail))] for tail in _TAILS)
    return sorted({bisect_right(weights, -weight, key=neg) for weight in lightest})


def share(position: Position, size: int) -> float:
    return sum(position._weights[:size]) / sum(position._weights)


def cheap_limit(position: Position, size: int, expected: float, larger: int) -> int:
    """The cost below which a plan for `larger` words is worth more than one for `size` words."""
    added = share(position, larger) - share(position, size)
    return int(
        (expected + _ALLOWANCE + _GUESSES_PER_WORD * added) * sum(position._weights[:larger])
    )
