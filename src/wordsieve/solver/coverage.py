"""Which candidates a weighted search takes in, and what its costs then mean.

Making sure of every last word can cost a good part of a guess, to save one game in a million. So
the search starts with the likely words, and takes in more for as long as that is cheap.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate
from operator import neg

from wordsieve.engine import ANY_COST, Cost
from wordsieve.game.game import Position
from wordsieve.solver.claim import Claim, Outlook, Verdict
from wordsieve.solver.endgame import MOST_WORDS

_TAILS = (0.01, 0.001, 0)
"""The share of the probability that each stage may leave out."""
_ALLOWANCE, _GUESSES_PER_WORD = 0.01, 8
"""Cheap means this much in expected guesses, plus this many guesses for each word taken in."""


def stages(position: Position) -> list[int]:
    """How many candidates to search, in rising order. Equally likely words go in together."""
    weights = position.weights_left
    if position.turns_left <= 2:  # now a word left out is a word lost
        return [len(weights)]
    if position.game.boards > 1 and len(weights) <= MOST_WORDS:
        return [len(weights)]  # the last board: an endgame's plan has counted on every word
    sums = list(accumulate(weights))
    lightest = (weights[bisect_left(sums, sums[-1] * (1 - tail))] for tail in _TAILS)
    return sorted({bisect_right(weights, -weight, key=neg) for weight in lightest})


def share(position: Position, size: int) -> float:
    return sum(position.weights_left[:size]) / sum(position.weights_left)


def size_searched(position: Position, claim: Claim) -> int:
    """The stage that a claim speaks of, or the first if it rests on no plan."""
    sizes = stages(position)
    if claim.lost is None:
        return sizes[0]
    return next(size for size in sizes if share(position, size) >= claim.covered)


def cheap_limit(position: Position, cost: Cost, size: int, *wider: int) -> Cost:
    """What the last of some wider stages must cost less than, to be worth more than this one."""
    if cost.lost:
        return ANY_COST
    weights, added = position.weights_left, share(position, wider[-1]) - share(position, size)
    mean = cost.guesses / sum(weights[:size]) + _ALLOWANCE * len(wider) + _GUESSES_PER_WORD * added
    return Cost(0, int(mean * sum(weights[: wider[-1]])))


def total_of(position: Position, verdict: Verdict) -> int | None:
    """The guesses summed over the candidates, where those are equally likely and all found."""
    if not (verdict.claim.guaranteed and position.is_equally_likely) or position.game.adversary:
        return None
    return round(verdict.best.expected * len(position.weights_left))


def verdict_from(position: Position, size: int, costs: Mapping[str, Cost], proved: bool) -> Verdict:
    """From costs over the `size` likeliest candidates. The rest count as lost, to be safe."""
    weight, searched = sum(position.weights_left), sum(position.weights_left[:size])
    covered = searched / weight
    outlooks = [
        Outlook(guess, cost.guesses / searched, (1 - cost.lost / searched) * covered)
        for guess, cost in costs.items()
    ]
    lost = next(iter(costs.values())).lost
    claim = Claim(
        proved=proved, covered=covered, weight=weight, left_out=weight - searched, lost=lost
    )
    return Verdict(outlooks, claim)
