"""How people would do on a word: the model's players play it, the same ones every time."""

import random
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from statistics import fmean

from wordsieve.game.position import Position
from wordsieve.game.variant import Variant
from wordsieve.phrases import percent
from wordsieve.rules.modes import Mode
from wordsieve.strategy.human import People, fitted, may_probe, people_with
from wordsieve.words.vocabulary import vocabulary_of

PLAYERS = 500
"""Their mean is within about 0.04 of that of all the model's players."""


@dataclass(frozen=True)
class Difficulty:
    scores: tuple[int, ...]
    """Each player's. A lost game counts as one more than the turns allowed."""
    mode: Mode
    turns: int

    @property
    def mean(self) -> float:
        return round(fmean(self.scores), 3)

    @property
    def lost(self) -> float:
        return sum(score > self.turns for score in self.scores) / len(self.scores)

    @property
    def percentile(self) -> int:
        return percentile_of(self.mean, self.mode)


def percentile_of(mean: float, mode: Mode) -> int:
    """In 100 of the NYT's past answers, how many are easier."""
    return bisect(fitted()["percentiles"]["normal" if mode == "normal" else "hard"], mean)


def in_a_sentence(difficulty: Difficulty) -> str:
    losers = f"{percent(difficulty.lost)} lose" if difficulty.lost else "hardly any lose"
    if (easier := difficulty.percentile) >= 50:
        rank = f"harder than {easier}%"
    else:
        rank = f"easier than {99 - easier}%"
    takes = f"People take about {difficulty.mean:.1f} guesses, and {losers}"
    return f"{takes}. It is {rank} of the NYT's past answers."


def is_modelled(variant: Variant) -> bool:
    """Whether people's score is worth setting beside a player's."""
    return variant.has_modes and variant.spelling.terms.is_of_words


def difficulty_of(start: Position, answer: str, opener: str | None = None) -> Difficulty:
    """For all players, or for those who open with one word."""
    people = people_with(vocabulary_of(start))
    return simulated(people, answer, start.game.mode, start.game.turns, opener)


@lru_cache(maxsize=256)
def simulated(
    people: People, answer: str, mode: Mode, turns: int, opener: str | None = None
) -> Difficulty:
    """Each makes the `human` strategy's choices. Sets of words are bits here, for speed."""
    index, known, rng = people.vocabulary.index, people.vocabulary.known_bits, random.Random(0)
    every = known if answer in people.vocabulary.known else index.everything
    like_the_answer = cache(lambda guess: index.alike(guess, answer, every))
    words_in = people.vocabulary.words_in

    def score(guess: str) -> int:
        fit, played = every, [guess]
        while guess != answer:
            if len(played) == turns:
                return turns + 1
            fit &= like_the_answer(guess)
            probes = may_probe(mode, turns - len(played))
            guess = people.guess(words_in(fit & known or fit), played, probes, rng)
            played.append(guess)
        return len(played)

    openers = [opener] * (PLAYERS // 3) if opener else _first_guesses(people)
    return Difficulty(tuple(map(score, openers)), mode, turns)


@lru_cache(maxsize=2)
def _first_guesses(people: People) -> Sequence[str]:
    """Each opener has its exact share of the players, which steadies the mean."""
    words, totals = [*people.openers], [*accumulate(people.openers.values())]
    return [words[bisect(totals, totals[-1] * (n + 0.5) / PLAYERS)] for n in range(PLAYERS)]
