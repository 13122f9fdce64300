"""Which candidates a weighted search takes in, and what its costs then mean.

Making sure of every last word can cost a good part of a guess, to save one game in a million. So
the search starts with the likely words, and takes in more for as long as that is cheap.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from operator import neg

from wordsieve.engine import ANY_COST, Cost
from wordsieve.game.game import Position
from wordsieve.solver.claim import GuessScore
from wordsieve.solver.endgame import MOST_WORDS

_TAILS = (0.01, 0.001, 0)
"""The share of the probability that each stage may leave out."""

_ALLOWANCE = 0.01
_GUESSES_PER_WORD = 8
"""Cheap means that much in expected guesses, plus this many guesses for each word taken in."""


@dataclass(frozen=True)
class LikelyWords:
    """A position, and how many of its likeliest candidates a search takes in."""

    position: Position
    size: int

    @classmethod
    def all_in(cls, position: Position) -> "LikelyWords":
        return cls(position, len(position.words_left))

    @property
    def words(self) -> tuple[str, ...]:
        return self.position.words_left[: self.size]

    @property
    def weights(self) -> tuple[int, ...]:
        return self.position.weights_left[: self.size]

    @property
    def share(self) -> float:
        """The share of the position's probability that these words hold."""
        return sum(self.weights) / sum(self.position.weights_left)

    def within(self, outcomes: list[Position]) -> list["LikelyWords"]:
        """Return those of these words that each later position still has."""
        words = set(self.words)
        return [LikelyWords(each, len(words.intersection(each.words_left))) for each in outcomes]

    def scores(self, costs: Mapping[str, Cost]) -> list[GuessScore]:
        """Turn costs over these words into scores. The other words count as lost, to be safe."""
        weight = sum(self.weights)
        share = self.share
        return [
            GuessScore(guess, cost.guesses / weight, (1 - cost.lost / weight) * share)
            for guess, cost in costs.items()
        ]


def stages(position: Position) -> list[LikelyWords]:
    """Return the sets of words to search, smallest first. Equally likely words go in together."""
    weights = position.weights_left
    if position.turns_left <= 2:  # now a word left out is a word lost
        return [LikelyWords.all_in(position)]
    if position.game.boards > 1 and len(weights) <= MOST_WORDS:
        return [LikelyWords.all_in(position)]  # an endgame's plan has counted on every word
    sums = list(accumulate(weights))
    lightest = (weights[bisect_left(sums, sums[-1] * (1 - tail))] for tail in _TAILS)
    sizes = {bisect_right(weights, -weight, key=neg) for weight in lightest}
    return [LikelyWords(position, size) for size in sorted(sizes)]


def stage_covering(position: Position, share: float) -> LikelyWords:
    """Return the first stage that holds this share of the probability."""
    return next(stage for stage in stages(position) if stage.share >= share)


def cheap_limit(cost: Cost, searched: LikelyWords, *wider: LikelyWords) -> Cost:
    """Return what the last of some wider stages must cost less than, to be worth taking."""
    if cost.lost:
        return ANY_COST
    added = wider[-1].share - searched.share
    mean = (
        cost.guesses / sum(searched.weights) + _ALLOWANCE * len(wider) + _GUESSES_PER_WORD * added
    )
    return Cost(0, int(mean * sum(wider[-1].weights)))
