"""This module models how people play, knowing the allowed guesses but not the list of answers.

See docs/people.md.
"""

import json
import math
import random
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, repeat
from typing import Any, NamedTuple

from wordsieve.formats import bundled
from wordsieve.game.game import Position
from wordsieve.game.spelling import without_final_forms
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.vocabulary import Vocabulary, vocabulary_of

POPULAR_OPENERS = {
    "adieu": 0.072,
    "audio": 0.042,
    "stare": 0.037,
    "raise": 0.028,
    "crane": 0.026,
    "slate": 0.026,
    "arise": 0.018,
    "train": 0.013,
    "irate": 0.013,
    "great": 0.009,
}
"""This is the share of players who opened with each word, in WordleBot's sample of 2024-12-31."""

_OTHER_OPENER_COUNT = 60
"""A simulated player who uses no popular opener picks among this many other well-liked words."""

_EARLY_TURNS = 2
"""This is the number of opening turns in which people look for letters, not for the answer."""

_PROBES_CONSIDERED = 24
"""A simulated player who wants to test new letters picks the best of this many random words."""

_MIN_WORDS_TO_PROBE = 3
"""This is the fewest candidates at which a simulated player may guess just to test letters."""

_BASELINE_WORDS_LEFT = 20
"""The fitted odds of a guess that only tests letters are the odds with this many words left."""


class _WordDistribution(NamedTuple):
    """This record holds the words that a player may think of, and the chance of picking each."""

    words: Sequence[str]
    cumulative_weights: Sequence[float]
    letters: frozenset[str]
    """This set has every letter that occurs in any of the words."""


class HumanModel:
    """This model simulates the guesses of a typical human player.

    `habits` are the fitted coefficients. The sum of a word's traits, weighted by them, is the
    logarithm of how strongly players prefer that word.
    """

    def __init__(self, vocabulary: Vocabulary, habits: Mapping[str, float]) -> None:
        self.vocabulary = vocabulary
        self._habits = habits
        self._weights = {stage: _trait_weights(stage, habits) for stage in ("early", "late")}
        self._preference = lru_cache(50_000)(self._compute_preference)
        self._distribution = lru_cache(10_000)(self._compute_distribution)
        self._probe_distribution = self._compute_distribution(tuple(vocabulary.sample), "early")
        popular = {
            word: share for word, share in POPULAR_OPENERS.items() if word in vocabulary.ranks
        }
        others = [word for word in vocabulary.sample if word not in popular]
        others = sorted(others, key=lambda word: -self._preference(word, "early"))[
            :_OTHER_OPENER_COUNT
        ]
        rest = 1 - sum(popular.values())
        self.openers = popular | {word: rest / len(others) for word in others}
        """This maps each opener to the share of players who use it, the most popular first."""

    def guess(
        self, fitting: tuple[str, ...], played: Sequence[str], may_probe: bool, rng: random.Random
    ) -> str:
        """Return a simulated player's guess for any turn after the first.

        It is usually one of the `fitting` words. If `may_probe` is true, it is sometimes a word
        that only tests new letters.
        """
        stage = "early" if len(played) < _EARLY_TURNS else "late"
        distribution = self._distribution(fitting, stage)
        if may_probe and rng.random() < self._chance_of_a_probe(len(distribution.words), stage):
            untried = distribution.letters.difference(without_final_forms("".join(played)))
            words, totals, _ = self._probe_distribution
            probes = rng.choices(words, cum_weights=totals, k=_PROBES_CONSIDERED)
            probe = max(probes, key=lambda word: len(untried.intersection(word)))
            if untried.intersection(probe):
                return probe
        totals = distribution.cumulative_weights  # as `rng.choices` would, but quicker
        return distribution.words[bisect(totals, rng.random() * totals[-1], 0, len(totals) - 1)]

    def _chance_of_a_probe(self, fitting: int, stage: str) -> float:
        """Return the chance that a player only tests new letters, when `fitting` words fit."""
        if fitting < _MIN_WORDS_TO_PROBE:
            return 0
        log_odds = self._habits[f"{stage} probes"]
        log_odds += self._habits["probes by words left"] * math.log(fitting / _BASELINE_WORDS_LEFT)
        return 1 / (1 + math.exp(-log_odds))

    def _compute_distribution(self, words: tuple[str, ...], stage: str) -> _WordDistribution:
        """Return how likely a player is to pick each of these words, early or late in the game.

        Words that people do not know are included only if no known word is among them.
        """
        recalled_words = sorted(self.vocabulary.known.intersection(words) or words)
        totals = [*accumulate(map(self._preference, recalled_words, repeat(stage)))]
        return _WordDistribution(
            recalled_words, totals, frozenset(without_final_forms("".join(recalled_words)))
        )

    def _compute_preference(self, word: str, stage: str) -> float:
        """Return a weight for how strongly players prefer a word, early or late in the game."""
        weights, traits = self._weights[stage], self.vocabulary.traits(word)
        return math.exp(sum(weight * traits[name] for name, weight in weights.items()))


def _trait_weights(stage: str, habits: Mapping[str, float]) -> dict[str, float]:
    """Return the coefficient of each word trait in the "early" or "late" stage of a game.

    A habit whose name starts with a stage, such as `early repeats`, applies only in that stage.
    """
    other = "late" if stage == "early" else "early"
    names = (name for name in habits if "probes" not in name and not name.startswith(other))
    return {name.removeprefix(f"{stage} "): habits[name] for name in names}


def may_probe(mode: str, turns_left: int) -> bool:
    """Return whether a player might guess a word that cannot be the answer, to test letters.

    People do so only in normal mode, and never on the last turn.
    """
    return mode == "normal" and turns_left > 1


@cache
def load_human_parameters() -> Mapping[str, Any]:
    """Return the parameters of the model of human players, as fitted by `tools/fit_human.py`."""
    found: dict[str, Any] = json.loads(bundled.text("human.json"))
    return found


@lru_cache(maxsize=2)
def human_model_for(vocabulary: Vocabulary) -> HumanModel:
    """Return the fitted model of human players who know this vocabulary."""
    return HumanModel(vocabulary, load_human_parameters()["habits"])


def rank_like_a_person(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return a list with a simulated human player's one guess, or an empty list if no word fits.

    Even with one answer left, the guess may be another word that fits.
    """
    people = human_model_for(vocabulary_of(position))
    rng = options.random_generator(position)
    fitting = tuple(word for word in position.guesses_that_fit() if word not in options.avoid)
    if not fitting:
        return []
    if position.is_start:
        (guess,) = rng.choices([*people.openers], [*people.openers.values()])
    else:
        played = [clue.word for clue in position.clues]
        guess = people.guess(
            fitting, played, may_probe(position.game.mode, position.turns_left), rng
        )
    return [people.guess(fitting, (), False, rng) if guess in options.avoid else guess]
