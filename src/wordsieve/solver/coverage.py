"""This module decides which candidates a weighted search includes, and turns its costs into scores.

Making sure of every last word can cost a good part of a guess, to save one game in a million. So
the search starts with the likely words, and adds rarer ones for as long as that is cheap.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from operator import neg

from wordsieve.engine import ANY_COST, Cost
from wordsieve.game.game import Position
from wordsieve.solver.claim import GuessScore
from wordsieve.solver.endgame import MAX_ENDGAME_WORDS

_LEFT_OUT_SHARES = (0.01, 0.001, 0)
"""Each stage of a search may leave out rare candidates with this share of the probability."""

_EXTRA_GUESSES_PER_STAGE = 0.01
"""Each wider stage of a search may add this much to the expected guesses, and still be used."""

_GUESSES_PER_ADDED_WORD = 8
"""A wider stage of a search is allowed this many guesses to find each candidate that it adds."""


@dataclass(frozen=True)
class LikelyWords:
    """A `LikelyWords` is the `size` likeliest candidates of a position, which a search includes."""

    position: Position
    size: int

    @classmethod
    def all_candidates(cls, position: Position) -> "LikelyWords":
        """Return every candidate of the position, with none left out as too rare."""
        return cls(position, len(position.words_left))

    @property
    def words(self) -> tuple[str, ...]:
        return self.position.words_left[: self.size]

    @property
    def weights(self) -> tuple[int, ...]:
        return self.position.weights_left[: self.size]

    @property
    def share(self) -> float:
        """Return the share of the position's probability that these likely words hold."""
        return sum(self.weights) / sum(self.position.weights_left)

    def within(self, outcomes: list[Position]) -> list["LikelyWords"]:
        """Return, for each later position, the likely words that are still candidates there."""
        words = set(self.words)
        return [LikelyWords(each, len(words.intersection(each.words_left))) for each in outcomes]

    def scores(self, costs: Mapping[str, Cost]) -> list[GuessScore]:
        """Return a score for each guess, from its cost over these likely words.

        To be safe, the chance of winning counts every candidate that was left out as lost.
        """
        weight = sum(self.weights)
        share = self.share
        return [
            GuessScore(guess, cost.guesses / weight, (1 - cost.lost / weight) * share)
            for guess, cost in costs.items()
        ]


def stages(position: Position) -> list[LikelyWords]:
    """Return the growing sets of candidates that a search works through, the smallest first.

    Equally likely words always enter in the same stage.
    """
    weights = position.weights_left
    if position.turns_left <= 2:  # with so few turns, a word that is left out is lost
        return [LikelyWords.all_candidates(position)]
    if position.game.boards > 1 and len(weights) <= MAX_ENDGAME_WORDS:
        return [LikelyWords.all_candidates(position)]  # an endgame's plan has counted on every word
    sums = list(accumulate(weights))
    lightest = (weights[bisect_left(sums, sums[-1] * (1 - tail))] for tail in _LEFT_OUT_SHARES)
    sizes = {bisect_right(weights, -weight, key=neg) for weight in lightest}
    return [LikelyWords(position, size) for size in sorted(sizes)]


def stage_covering(position: Position, share: float) -> LikelyWords:
    """Return the smallest stage of the search that holds this share of the probability."""
    return next(stage for stage in stages(position) if stage.share >= share)


def cost_limit_for_widening(cost: Cost, searched: LikelyWords, *wider: LikelyWords) -> Cost:
    """Return the cost that a plan for the last of the `wider` stages must beat to be worth using.

    `cost` is the cost of the best plan for the candidates already `searched`.
    """
    if cost.lost:
        return ANY_COST
    added = wider[-1].share - searched.share
    mean = (
        cost.guesses / sum(searched.weights)
        + _EXTRA_GUESSES_PER_STAGE * len(wider)
        + _GUESSES_PER_ADDED_WORD * added
    )
    return Cost(0, int(mean * sum(wider[-1].weights)))
