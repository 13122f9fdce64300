"""Letting the solver play every answer, or a sample."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from wordsieve.errors import check_range
from wordsieve.formats.results import Result
from wordsieve.game import limits
from wordsieve.game.boards import require_a_word
from wordsieve.game.game import Position
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, play_game


@dataclass(frozen=True, kw_only=True)
class Benchmark(Result):
    """The results of many games. A lost game counts as one more than the turns allowed."""

    games: int
    total: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    """How many games were won in each number of guesses."""
    lost_answers: list[str]
    weighted_mean: float
    """The mean when each game counts as much as its answer is likely."""
    weighted_lost: float
    """The chance of losing, by the same weights."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Compared(Benchmark):
    strategy: str
    gap: float
    """Its weighted mean, less the least of them all."""


@dataclass(frozen=True)
class Comparison(Result):
    benchmarks: list[Compared]
    """In the order given."""


def compared(results: Mapping[str, Benchmark]) -> Comparison:
    least = min(result.weighted_mean for result in results.values())
    return Comparison(
        [
            Compared(**vars(r), strategy=name, gap=r.weighted_mean - least)
            for name, r in results.items()
        ]
    )


def repeatable(thinking: SolverOptions) -> SolverOptions:
    """Return the options for measuring: seeded, limited by work, and free to play any word."""
    return replace(thinking, seed=thinking.seed or 0, repeatable=True, is_polite=False)


def bench_all(start: Position, thinking: SolverOptions) -> Benchmark:
    """Play every answer, and count the guesses."""
    require_a_word(start)
    thinking = repeatable(thinking)
    plays = solver_for((start,), thinking).play_every_answer(thinking.budget())
    games = [Played([answer], path, [], path[-1] == answer) for answer, path in plays.items()]
    weights = dict(zip(start.words_left, start.weights_left, strict=True))
    return tally(games, start.game.turns, [weights[answer] for answer in plays])


def bench_sample(start: Position, thinking: SolverOptions, games: int) -> Benchmark:
    """Play a seeded sample of games, and count the guesses."""
    require_a_word(start)
    start.game.require_hidden_word("A sample of `games`")
    deals = deal(start, games, thinking.seed or 0)
    return tally(_play_each(start, deals, repeatable(thinking)), start.game.turns)


def _play_each(start: Position, deals: list[list[str]], thinking: SolverOptions) -> list[Played]:
    return thinking.budget().each(
        lambda answers, alone: play_game(start, answers, thinking, alone), deals, "playing"
    )


def deal(start: Position, games: int, seed: int) -> list[list[str]]:
    """Answers for some games, drawn by likelihood, and different on each board if they can be."""
    check_range("games", games, limits.GAMES)
    rng, boards, ends = random.Random(seed), start.game.boards, [*accumulate(start.weights_left)]

    def draw() -> list[str]:
        words = rng.choices(start.words_left, cum_weights=ends, k=4 * boards)
        return [*dict.fromkeys(words), *words][:boards]

    return [draw() for _ in range(games)]


def scores_of(games: list[Played], turns: int) -> list[int]:
    return [len(game.guesses) if game.won else turns + 1 for game in games]


def histogram(wins: Iterable[int]) -> dict[int, int]:
    counts = Counter(wins)
    return {score: counts[score] for score in range(1, max(counts, default=0) + 1)}


def tally(games: list[Played], turns: int, weights: Sequence[int] = ()) -> Benchmark:
    scores, shares = scores_of(games, turns), weights or [1] * len(games)
    won = [score for score in scores if score <= turns]
    lost = sum(share for game, share in zip(games, shares, strict=True) if not game.won)
    return Benchmark(
        games=len(games),
        total=sum(scores),
        mean=sum(scores) / len(games),
        worst=max(scores),
        lost=len(games) - len(won),
        histogram=histogram(won),
        lost_answers=[",".join(game.answers) for game in games if not game.won],
        weighted_mean=sum(map(int.__mul__, scores, shares)) / sum(shares),
        weighted_lost=lost / sum(shares),
    )
