"""How people would do on a word: the model's players play it, the same ones every time."""

import random
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from statistics import fmean

from wordsieve.game.constraints import Mode
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import percent
from wordsieve.game.variant import Variant
from wordsieve.solver.human import People, fitted, may_probe, people_with
from wordsieve.variants.nyt.likelihood import appeals
from wordsieve.variants.vocabulary import vocabulary_of

PLAYERS = 500
"""Their mean has a standard error of about 0.05."""
_PLAYERS_AN_OPENER = 160
USUAL_TURNS = 6
_NYT_LIKE = 12_000
"""A list with so many of the NYT's guesses, as the classic one has, is taken for its game."""


@dataclass(frozen=True)
class Difficulty:
    scores: tuple[int, ...]
    """Each player's. A lost game counts as one more than the turns allowed."""
    turns: int

    @property
    def mean(self) -> float:
        return round(fmean(self.scores), 3)

    @property
    def lost(self) -> float:
        return sum(score > self.turns for score in self.scores) / len(self.scores)

    @property
    def losers(self) -> str:
        """As they stand in a sentence. Where none of these players lost, others still might."""
        return percent(self.lost) if self.lost else "hardly any"


def percentile_of(mean: float, mode: Mode) -> int:
    """In 100 of the NYT's past answers, how many have a lower mean with the usual turns."""
    return bisect(fitted()["percentiles"]["normal" if mode == "normal" else "hard"], mean)


def is_as_fitted(game: Game) -> bool:
    return game.turns == USUAL_TURNS and len(appeals().keys() & game.guesses) >= _NYT_LIKE


def is_modelled(variant: Variant) -> bool:
    """Whether people's score is worth setting beside a player's."""
    return variant.has_modes and variant.spelling.terms.is_of_words


def difficulty_of(
    start: Position, answer: str, opener: str | None = None, turns: int | None = None
) -> Difficulty:
    """For all players, or for those who open with one word. The turns are by default the game's."""
    people = people_with(vocabulary_of(start))
    return simulated(people, answer, start.game.mode, turns or start.game.turns, opener)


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
            in_mind = words_in(fit & known) or words_in(fit)
            guess = people.guess(in_mind, played, may_probe(mode, turns - len(played)), rng)
            played.append(guess)
        return len(played)

    openers = [opener] * _PLAYERS_AN_OPENER if opener else _first_guesses(people)
    return Difficulty(tuple(map(score, openers)), turns)


@lru_cache(maxsize=2)
def _first_guesses(people: People) -> Sequence[str]:
    """Each opener has its exact share of the players, which steadies the mean."""
    words, totals = [*people.openers], [*accumulate(people.openers.values())]
    return [words[bisect(totals, totals[-1] * (n + 0.5) / PLAYERS)] for n in range(PLAYERS)]
