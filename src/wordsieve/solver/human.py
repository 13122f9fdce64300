"""This module models how people play, knowing the allowed guesses but not the list of answers.

See docs/people.md.
"""

import json
import math
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from operator import mul
from typing import Any

from wordsieve import engine
from wordsieve.formats import bundled
from wordsieve.game.game import Position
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

_STAGES = ("early", "late")
"""People look for letters early in a game, and for the answer later."""


class HumanModel:
    """This model simulates the guesses of a typical human player.

    `habits` are the fitted coefficients. The sum of a word's traits, weighted by them, is the
    logarithm of how strongly players prefer that word.
    """

    def __init__(self, vocabulary: Vocabulary, habits: Mapping[str, float]) -> None:
        self.vocabulary = vocabulary
        self._habits = habits
        self._weights = [_trait_weights(stage, habits) for stage in _STAGES]
        self._preferences = lru_cache(50_000)(self._compute_preferences)
        self._players_with = lru_cache(2)(self._make_players)
        popular = {
            word: share for word, share in POPULAR_OPENERS.items() if word in vocabulary.ranks
        }
        others = [word for word in vocabulary.sample if word not in popular]
        others = sorted(others, key=lambda word: -self._preferences(word)[0])[:_OTHER_OPENER_COUNT]
        rest = 1 - sum(popular.values())
        self.openers = popular | {word: rest / len(others) for word in others}
        """This maps each opener to the share of players who use it, the most popular first."""

    def players(self, told_to_play: Iterable[str]) -> "engine.SimulatedPlayers":
        """Return the simulated players, able to play these words even if the list lacks them."""
        return self._players_with(tuple(sorted({*told_to_play}.difference(self.vocabulary.ranks))))

    def _make_players(self, extra: tuple[str, ...]) -> "engine.SimulatedPlayers":
        """Return new simulated players, who can also play the `extra` words."""
        vocabulary = self.vocabulary
        habits = engine.PlayerHabits(
            known=[*vocabulary.known],
            others=[word for word in vocabulary.ranks if word not in vocabulary.known],
            probes=vocabulary.sample,
            preferences=self._preferences,
            probe_log_odds=(self._habits["early probes"], self._habits["late probes"]),
            probe_slope=self._habits["probes by words left"],
        )
        return engine.SimulatedPlayers(habits, extra)

    def _compute_preferences(self, word: str) -> tuple[float, float]:
        """Return weights for how strongly players prefer a word, early and late in the game."""
        traits = self.vocabulary.traits(word)
        early, late = (
            math.exp(sum(map(mul, weights.values(), map(traits.__getitem__, weights))))
            for weights in self._weights
        )
        return early, late


def _trait_weights(stage: str, habits: Mapping[str, float]) -> dict[str, float]:
    """Return the coefficient of each word trait in the "early" or "late" stage of a game.

    A habit whose name starts with a stage, such as `early repeats`, applies only in that stage.
    """
    other = "late" if stage == "early" else "early"
    names = (name for name in habits if "probes" not in name and not name.startswith(other))
    return {name.removeprefix(f"{stage} "): habits[name] for name in names}


def may_probe(mode: str) -> bool:
    """Return whether people ever guess a word that cannot be the answer, only to test letters."""
    return mode == "normal"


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
    played = [clue.word for clue in position.clues]
    if position.is_start:
        (guess,) = rng.choices([*people.openers], [*people.openers.values()])
    else:
        can_probe = may_probe(position.game.mode)
        guess = people.players(played).guess(fitting, played, position.turns_left, can_probe, rng)
    if guess in options.avoid:
        guess = people.players(played).guess(fitting, (), position.turns_left, False, rng)
    return [guess]
