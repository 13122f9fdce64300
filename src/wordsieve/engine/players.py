"""This module runs the kernels that play as the simulated people do, on words instead of arrays."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.interface import COLOURS, Array, Players, RandomNumbers
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import borrowed_arena

_EARLY_TURNS = 2
"""This is the number of opening turns in which people look for letters, not for the answer."""
_PROBES_CONSIDERED = 24
"""A simulated player who wants to test new letters picks the best of this many random words."""
_DRAWS_PER_TURN = _PROBES_CONSIDERED + 2
"""A turn takes at most this many random numbers: whether to probe, the probes, and one word."""
_MIN_WORDS_TO_PROBE = 3
"""This is the fewest candidates at which a simulated player may guess just to test letters."""
_BASELINE_WORDS_LEFT = 20
"""The fitted odds of a guess that only tests letters are the odds with this many words left."""


@dataclass(frozen=True)
class PlayerHabits:
    """These are the words that simulated players know, and how they choose among them.

    Each pair of figures is for the early turns and then for the later ones.
    """

    known: Sequence[str]
    others: Sequence[str]
    """Players think of these words only when no known word fits."""
    probes: Sequence[str]
    """Players choose among these words when they only want to test letters."""
    preferences: Callable[[str], tuple[float, float]]
    """This function returns positive weights for how strongly players prefer a word."""
    probe_log_odds: tuple[float, float]
    probe_slope: float
    """The log-odds of a probe rise by this much with the logarithm of the number of words left."""


class SimulatedPlayers:
    """Simulated players guess by their habits. `extra` words are played only when they are told."""

    def __init__(self, habits: PlayerHabits, extra: Sequence[str] = ()) -> None:
        self._habits = habits
        self._words = [*sorted(habits.known), *sorted(habits.others)]
        self._preferences = np.zeros((2, len(self._words)))
        self._words += extra
        self._numbers = {word: number for number, word in enumerate(self._words)}
        self._lexicon = arrays.lexicon_of(arrays.code_points_of(*self._words), COLOURS)
        probes = sorted(habits.probes)
        self._probes = self._numbers_of(probes)
        self._probe_totals = np.array([*accumulate(habits.preferences(w)[0] for w in probes)])
        log_words_left = np.log(np.arange(len(self._words) + 1).clip(1) / _BASELINE_WORDS_LEFT)
        log_odds = np.add.outer(habits.probe_log_odds, habits.probe_slope * log_words_left)
        self._probe_chances = 1 / (1 + np.exp(-log_odds))
        self._probe_chances[:, :_MIN_WORDS_TO_PROBE] = 0

    def guess(
        self,
        fitting: Sequence[str],
        played: Sequence[str],
        turns_left: int,
        may_probe: bool,
        rng: random.Random,
    ) -> str:
        """Return one player's guess for any turn after the first, and advance `rng` past it."""
        words = np.sort(self._numbers_of(fitting))
        state = rng.getstate()
        randoms = RandomNumbers(_random_numbers(rng, _DRAWS_PER_TURN), np.zeros(1, np.int64), False)
        arguments = words, self._numbers_of(played), turns_left, randoms
        guess = self._run(
            lambda players: kernels().guess_as_a_person(players, *arguments), may_probe, randoms
        )
        # Advance the generator by only the numbers that the kernel used.
        rng.setstate(state)
        _random_numbers(rng, randoms.used[0])
        return self._words[guess]

    def scores(
        self,
        answer: str,
        openers: Sequence[str],
        turns: int,
        may_probe: bool,
        seed: int,
        is_one_player: bool = False,
    ) -> list[int]:
        """Return the score of a game against the answer from each opener. A loss is one turn more.

        With `is_one_player`, every game has the same random numbers.
        """
        draws = _DRAWS_PER_TURN * (turns - 1) * (1 if is_one_player else len(openers))
        randoms = RandomNumbers(_seeded_numbers(seed, draws), np.zeros(1, np.int64), is_one_player)
        scores = np.empty(len(openers), np.int64)
        arguments = self._numbers[answer], self._numbers_of(openers), turns, randoms, scores
        self._run(lambda players: kernels().play_as_people(players, *arguments), may_probe, randoms)
        return list(scores.tolist())

    def _numbers_of(self, words: Sequence[str]) -> Array:
        """Return the number by which the kernels know each word."""
        return np.fromiter(map(self._numbers.__getitem__, words), np.uint32)

    def _run(
        self, kernel: Callable[[Players], int], may_probe: bool, randoms: RandomNumbers
    ) -> int:
        """Run a kernel again and again until it has every preference that it needs.

        Working out a word's preferences is slow, and a long list has many that are never needed.
        """
        # The kernels need a few numbers and two copies of the tiles for each word, and padding.
        size = (len(self._words) + 256) * (32 + 4 * self._lexicon.letters.shape[1]) + (1 << 16)
        while True:
            preferences = self._preferences.copy()  # the kernel marks it, and threads may share it
            randoms.used[0] = 0
            with borrowed_arena(size) as arena:
                players = Players(
                    lexicon=self._lexicon,
                    known=len(self._habits.known),
                    preferences=preferences,
                    early_turns=_EARLY_TURNS,
                    probes=self._probes,
                    probe_totals=self._probe_totals,
                    probe_chances=self._probe_chances,
                    probes_considered=_PROBES_CONSIDERED if may_probe else 0,
                    arena=arena,
                )
                result = kernel(players)
            needed = np.flatnonzero(preferences[0] < 0)
            if not len(needed):
                return result
            found = [self._habits.preferences(self._words[word]) for word in needed.tolist()]
            preferences[:, needed] = np.transpose(found)
            self._preferences = preferences


def _random_numbers(rng: random.Random, count: int) -> Array:
    """Return the generator's next `count` numbers between 0 and 1."""
    return np.fromiter(iter(rng.random, None), np.float64, count)


@lru_cache(maxsize=2)
def _seeded_numbers(seed: int, count: int) -> Array:
    """Return the first `count` numbers between 0 and 1 that this seed gives."""
    return _random_numbers(random.Random(seed), count)
