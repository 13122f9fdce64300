"""How people play. They know the game's guesses, but not its answers. See docs/people.md."""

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
from wordsieve.game.spelling import letters_of
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.vocabulary import Vocabulary, vocabulary_of

POPULAR = {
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
"""The share of players who opened with each, in WordleBot's sample of 2024-12-31."""
_OTHER_OPENERS = 60
"""The rest open with one of so many best-liked words."""
_EARLY_TURNS = 2
"""For so long people seek letters, and after that the word."""
_PROBES_IN_MIND = 24
_FEWEST_TO_PROBE, _USUAL_LEFT = 3, 20
"""Of words left. With two, a probe can save nothing. A stage's odds of one are those at twenty."""


class _Choice(NamedTuple):
    """Words as they come to mind."""

    words: Sequence[str]
    running_total: Sequence[float]
    letters: frozenset[str]


class People:
    """`habits` are the fitted coefficients. They weigh a word's traits, for the log of a liking."""

    def __init__(self, vocabulary: Vocabulary, habits: Mapping[str, float]) -> None:
        self.vocabulary, self._habits = vocabulary, habits
        self._weights = {stage: _weights_in(stage, habits) for stage in ("early", "late")}
        self._liking = lru_cache(50_000)(self._find_liking)
        self._choice = lru_cache(10_000)(self._find_choice)
        self._any_word = self._find_choice(tuple(vocabulary.sample), "early")
        popular = {word: share for word, share in POPULAR.items() if word in vocabulary.ranks}
        others = [word for word in vocabulary.sample if word not in popular]
        others = sorted(others, key=lambda word: -self._liking(word, "early"))[:_OTHER_OPENERS]
        rest = 1 - sum(popular.values())
        self.openers = popular | {word: rest / len(others) for word in others}
        """The share of players who open with each, most first."""

    def guess(
        self, fitting: tuple[str, ...], played: Sequence[str], may_probe: bool, rng: random.Random
    ) -> str:
        """After the opener: a word that fits, or now and then one that only tries new letters."""
        stage = "early" if len(played) < _EARLY_TURNS else "late"
        choice = self._choice(fitting, stage)
        if may_probe and rng.random() < self._chance_of_a_probe(len(choice.words), stage):
            untried = choice.letters.difference(letters_of("".join(played)))
            words, totals, _ = self._any_word
            probes = rng.choices(words, cum_weights=totals, k=_PROBES_IN_MIND)
            probe = max(probes, key=lambda word: len(untried.intersection(word)))
            if untried.intersection(probe):
                return probe
        totals = choice.running_total  # as `rng.choices` would, but quicker
        return choice.words[bisect(totals, rng.random() * totals[-1], 0, len(totals) - 1)]

    def _chance_of_a_probe(self, fitting: int, stage: str) -> float:
        if fitting < _FEWEST_TO_PROBE:
            return 0
        odds = self._habits[f"{stage} probes"]
        odds += self._habits["probes by words left"] * math.log(fitting / _USUAL_LEFT)
        return 1 / (1 + math.exp(-odds))

    def _find_choice(self, words: tuple[str, ...], stage: str) -> _Choice:
        """Unknown words come to mind only when no other fits."""
        minded = sorted(self.vocabulary.known.intersection(words) or words)
        totals = [*accumulate(map(self._liking, minded, repeat(stage)))]
        return _Choice(minded, totals, frozenset(letters_of("".join(minded))))

    def _find_liking(self, word: str, stage: str) -> float:
        weights, traits = self._weights[stage], self.vocabulary.traits(word)
        return math.exp(sum(weight * traits[name] for name, weight in weights.items()))


def _weights_in(stage: str, habits: Mapping[str, float]) -> dict[str, float]:
    """Of each trait. A habit such as `early repeats` holds only in that stage."""
    other = "late" if stage == "early" else "early"
    names = (name for name in habits if "probes" not in name and not name.startswith(other))
    return {name.removeprefix(f"{stage} "): habits[name] for name in names}


def may_probe(mode: str, turns_left: int) -> bool:
    """In hard mode people keep to words that fit, as they do on the last turn."""
    return mode == "normal" and turns_left > 1


@cache
def fitted() -> Mapping[str, Any]:
    """What `tools/fit_human.py` found."""
    found: dict[str, Any] = json.loads(bundled.text("human.json"))
    return found


@lru_cache(maxsize=2)
def people_with(vocabulary: Vocabulary) -> People:
    return People(vocabulary, fitted()["habits"])


def as_a_person_would(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return one player's guess. Even with one answer left, it may be another word that fits."""
    people = people_with(vocabulary_of(position))
    rng = options.dice(position)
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
