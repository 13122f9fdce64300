"""This module estimates how hard an answer is for people, by simulating the model's players.

The random seed is fixed, so an answer always gets the same figures.
"""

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
from wordsieve.solver.human import HumanModel, human_model_for, load_human_parameters, may_probe
from wordsieve.variants.nyt.likelihood import appeals
from wordsieve.variants.vocabulary import vocabulary_of

SIMULATED_PLAYERS = 500
"""This many players are simulated for an answer.

Their mean score has a standard error of about 0.05.
"""
_PLAYERS_PER_OPENER = 160
"""This many players are simulated when all of them must start with one given word."""
USUAL_TURNS = 6
"""The NYT's game allows this many guesses, and the model of people was fitted to that game."""
_MIN_NYT_GUESSES = 12_000
"""A game counts as the NYT's if it accepts at least this many of the NYT's guesses.

The classic list does.
"""


@dataclass(frozen=True)
class Difficulty:
    """A difficulty holds the scores of the simulated players against one answer."""

    scores: tuple[int, ...]
    """These are the guesses that each player took.

    A loss counts as one more than the turns allowed.
    """
    turns: int
    """The players were allowed this many guesses."""

    @property
    def mean(self) -> float:
        """Return the players' mean number of guesses, to three decimal places."""
        return round(fmean(self.scores), 3)

    @property
    def lost(self) -> float:
        """Return the fraction of the players who did not find the answer in time."""
        return sum(score > self.turns for score in self.scores) / len(self.scores)

    def describe_losers(self) -> str:
        """Return the share of players who lost, as a phrase such as "3%".

        If no simulated player lost, the phrase is "hardly any", since a real one still might.
        """
        return percent(self.lost) if self.lost else "hardly any"


def percentile_of(mean: float, mode: Mode) -> int:
    """Return the percentage of the NYT's past answers for which people's mean score is lower.

    `mean` must be for a game of six turns.
    """
    return bisect(
        load_human_parameters()["percentiles"]["normal" if mode == "normal" else "hard"], mean
    )


def resembles_nyt_game(game: Game) -> bool:
    """Return whether a game has six turns and most of the NYT's words, as the model assumes."""
    return game.turns == USUAL_TURNS and len(appeals().keys() & game.guesses) >= _MIN_NYT_GUESSES


def human_model_applies_to(variant: Variant) -> bool:
    """Return whether the model of people suits a variant: a hidden word, with usual colours."""
    return variant.has_modes and variant.spelling.terms.uses_words


def difficulty_of(
    start: Position, answer: str, opener: str | None = None, turns: int | None = None
) -> Difficulty:
    """Return how simulated people score against an answer.

    With an `opener`, they all start with that word. `turns` defaults to the game's own limit.
    """
    people = human_model_for(vocabulary_of(start))
    return simulate_players(people, answer, start.game.mode, turns or start.game.turns, opener)


@lru_cache(maxsize=256)
def simulate_players(
    people: HumanModel, answer: str, mode: Mode, turns: int, opener: str | None = None
) -> Difficulty:
    """Play many games against an answer with the `human` strategy, and return their scores.

    Sets of words are held as bit masks here, for speed.
    """
    vocabulary = people.vocabulary
    index = vocabulary.index
    known = vocabulary.known_bits
    words_in = vocabulary.words_in
    rng = random.Random(0)
    all_candidates = known if answer in vocabulary.known else index.everything
    words_with_same_colours = cache(
        lambda guess: index.with_same_colours(guess, answer, all_candidates)
    )

    def play_from(guess: str) -> int:
        """Play one game that starts with this guess, and return its score."""
        fitting = all_candidates
        played = [guess]
        while guess != answer:
            if len(played) == turns:
                return turns + 1
            fitting &= words_with_same_colours(guess)
            in_mind = words_in(fitting & known) or words_in(fitting)
            guess = people.guess(in_mind, played, may_probe(mode, turns - len(played)), rng)
            played.append(guess)
        return len(played)

    openers = [opener] * _PLAYERS_PER_OPENER if opener else _first_guesses(people)
    return Difficulty(tuple(map(play_from, openers)), turns)


@lru_cache(maxsize=2)
def _first_guesses(people: HumanModel) -> Sequence[str]:
    """Return a first guess for each simulated player, in proportion to the openers' popularity.

    The shares are exact instead of random, which reduces the noise in the mean score.
    """
    words = [*people.openers]
    totals = [*accumulate(people.openers.values())]
    return [
        words[bisect(totals, totals[-1] * (n + 0.5) / SIMULATED_PLAYERS)]
        for n in range(SIMULATED_PLAYERS)
    ]
