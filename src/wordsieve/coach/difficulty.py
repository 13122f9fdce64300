"""This module estimates how hard an answer is for people, by simulating the model's players.

The random seed is fixed, so an answer always gets the same figures.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from wordsieve.game.constraints import Mode
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import percent
from wordsieve.game.variant import Variant
from wordsieve.solver.bench import histogram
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
HARD_PERCENTILE = 80
"""An answer counts as a hard word if its difficulty for people is at least this percentile."""
ROUGH_GUIDE = "The model of people was fitted only to the NYT's game, so here it is a rough guide."
"""This caveat goes with any figure for people in another game."""
SIMULATION = "a simulation of the people who use the NYT's WordleBot"
"""This phrase tells the player where every figure about people comes from."""


@dataclass(frozen=True)
class Difficulty:
    """A difficulty says how the simulated players score against one answer."""

    wins: dict[int, float]
    """This maps each number of guesses to the fraction of the players who win with that many."""
    lost: float
    """This is the fraction of the players who do not find the answer in time."""
    turns: int
    """The players were allowed this many guesses."""

    @property
    def mean(self) -> float:
        """Return the players' mean score. A loss counts as one more than the turns allowed."""
        won = sum(score * share for score, share in self.wins.items())
        return round(won + (self.turns + 1) * self.lost, 3)

    @property
    def log_odds_of_losing(self) -> float:
        """Return the log-odds of losing, as if one more player had lost and one more had won."""
        one_player = 1 / SIMULATED_PLAYERS
        return math.log((self.lost + one_player) / (1 - self.lost + one_player))

    def with_real_losses(self, intercept: float, slope: float) -> "Difficulty":
        """Return the figures with the share who lose corrected by a fitted line, in log-odds.

        Real players differ in skill more than the simulated ones do. So fewer of them lose on the
        hardest words, and a few lose even on the easiest.
        """
        if not self.wins:
            return self
        lost = round(1 / (1 + math.exp(-intercept - slope * self.log_odds_of_losing)), 4)
        scale = (1 - lost) / (1 - self.lost)
        wins = {score: round(share * scale, 9) for score, share in self.wins.items()}
        return Difficulty(wins, lost, self.turns)

    def describe_losers(self) -> str:
        """Return the share of players who lost, as a phrase such as "3%".

        If no simulated player lost, the phrase is "hardly any", since a real one still might.
        """
        return percent(self.lost) if self.lost else "hardly any"


def fitted_mode(mode: Mode) -> Mode:
    """Return the mode, normal or hard, whose fitted figures are used for a game in this mode."""
    return "normal" if mode == "normal" else "hard"


def percentile_of(mean: float, mode: Mode) -> int:
    """Return the percentage of the NYT's past answers for which people's mean score is lower.

    `mean` must be for a game of six turns.
    """
    return bisect(load_human_parameters()["percentiles"][fitted_mode(mode)], mean)


def is_hard_word(human_mean: float, mode: Mode, turns: int) -> bool:
    """Return whether people's mean score shows a word to be harder than most past answers."""
    return turns == USUAL_TURNS and percentile_of(human_mean, mode) >= HARD_PERCENTILE


def resembles_nyt_game(game: Game) -> bool:
    """Return whether a game has six turns and most of the NYT's words, as the model assumes."""
    return game.turns == USUAL_TURNS and _has_nyt_words(game)


@lru_cache(maxsize=2)
def _has_nyt_words(game: Game) -> bool:
    """Return whether a game's guesses include most of the NYT's."""
    return len(appeals().keys() & game.guesses) >= _MIN_NYT_GUESSES


def human_model_applies_to(variant: Variant) -> bool:
    """Return whether the model of people suits a variant: a hidden word, with usual colours."""
    return variant.has_modes and variant.spelling.terms.uses_words


def difficulty_of(
    start: Position, answer: str, opener: str | None = None, turns: int | None = None
) -> Difficulty:
    """Return how simulated people score against an answer.

    With an `opener`, they all start with that word. `turns` defaults to the game's own limit.
    """
    game = start.game
    turns = turns or game.turns
    people = human_model_for(vocabulary_of(start))
    simulated = simulate_players(people, answer, game.mode, turns, opener)
    if turns != USUAL_TURNS or not _has_nyt_words(game):
        return simulated  # real losses are known only for the NYT's game
    return simulated.with_real_losses(*load_human_parameters()["losses"][fitted_mode(game.mode)])


@lru_cache(maxsize=256)
def simulate_players(
    people: HumanModel, answer: str, mode: Mode, turns: int, opener: str | None = None
) -> Difficulty:
    """Play many games against an answer with the `human` strategy, and return their scores."""
    openers = [opener] * _PLAYERS_PER_OPENER if opener else _first_guesses(people)
    scores = people.players(openers).scores(answer, openers, turns, may_probe(mode), seed=0)
    wins = histogram(score for score in scores if score <= turns)
    shares = {score: players / len(scores) for score, players in wins.items()}
    return Difficulty(shares, scores.count(turns + 1) / len(scores), turns)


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
