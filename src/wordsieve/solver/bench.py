"""This module benchmarks a strategy by letting the solver play every answer, or a sample."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from wordsieve.errors import check_range
from wordsieve.formats.results import Result
from wordsieve.game import limits
from wordsieve.game.boards import require_a_candidate
from wordsieve.game.game import Position
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, play_game


@dataclass(frozen=True, kw_only=True)
class Benchmark(Result):
    """A benchmark sums up many games. A lost game counts as one more than the turns allowed."""

    games: int
    total: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    """This maps each number of guesses to the number of games that were won in that many."""
    lost_answers: list[str]
    weighted_mean: float
    """This is the mean number of guesses, with each game weighted by its answer's likelihood."""
    weighted_lost: float
    """This is the chance of losing, with each game weighted by its answer's likelihood."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class StrategyBenchmark(Benchmark):
    """This is one strategy's benchmark within a comparison of several strategies."""

    strategy: str
    gap: float
    """This is the strategy's weighted mean minus the lowest weighted mean in the comparison."""


@dataclass(frozen=True)
class Comparison(Result):
    """A comparison holds the benchmarks of several strategies on the same game."""

    benchmarks: list[StrategyBenchmark]
    """This list has one benchmark for each strategy, in the order that they were given."""


def compare_benchmarks(results: Mapping[str, Benchmark]) -> Comparison:
    """Return a comparison of the benchmarks, which are keyed by the names of their strategies."""
    least = min(result.weighted_mean for result in results.values())
    return Comparison(
        [
            StrategyBenchmark(**vars(result), strategy=name, gap=result.weighted_mean - least)
            for name, result in results.items()
        ]
    )


def benchmark_options(options: SolverOptions) -> SolverOptions:
    """Return options for a benchmark: seeded, limited by work, and free to play offensive words."""
    return replace(options, seed=options.seed or 0, repeatable=True, avoids_offensive_words=False)


def bench_all(start: Position, options: SolverOptions) -> Benchmark:
    """Play every answer, and count the guesses."""
    require_a_candidate(start)
    options = benchmark_options(options)
    plays = solver_for((start,), options).play_every_answer(options.budget())
    games = [
        Played(answers=[answer], guesses=path, clues=[], won=path[-1] == answer)
        for answer, path in plays.items()
    ]
    weights = dict(zip(start.words_left, start.weights_left, strict=True))
    return summarise_games(games, start.game.turns, [weights[answer] for answer in plays])


def bench_sample(start: Position, options: SolverOptions, games: int) -> Benchmark:
    """Play a seeded sample of games, and count the guesses."""
    require_a_candidate(start)
    start.game.require_hidden_word("A sample of `games`")
    answer_lists = sample_answer_sets(start, games, options.seed or 0)
    return summarise_games(
        _play_each(start, answer_lists, benchmark_options(options)), start.game.turns
    )


def _play_each(
    start: Position, answer_lists: list[list[str]], options: SolverOptions
) -> list[Played]:
    """Play one game for each list of answers, in parallel, and return the games in order."""
    return options.budget().each(
        lambda answers, worker_budget: play_game(start, answers, options, worker_budget),
        answer_lists,
        "playing",
    )


def sample_answer_sets(start: Position, games: int, seed: int) -> list[list[str]]:
    """Return random answers for some games: a list for each game, with an answer for each board.

    Answers are drawn by likelihood, and differ between the boards of a game where possible.
    """
    check_range("games", games, limits.GAMES)
    rng = random.Random(seed)
    boards = start.game.boards
    cumulative_weights = [*accumulate(start.weights_left)]

    def draw() -> list[str]:
        words = rng.choices(start.words_left, cum_weights=cumulative_weights, k=4 * boards)
        return [*dict.fromkeys(words), *words][:boards]

    return [draw() for _ in range(games)]


def guess_counts_of(games: list[Played], turns: int) -> list[int]:
    """Return the number of guesses in each game, counting a lost game as `turns` + 1."""
    return [len(game.guesses) if game.won else turns + 1 for game in games]


def histogram(wins: Iterable[int]) -> dict[int, int]:
    """Return how many games were won in each number of guesses, from 1 to the largest in `wins`."""
    counts = Counter(wins)
    return {score: counts[score] for score in range(1, max(counts, default=0) + 1)}


def summarise_games(games: list[Played], turns: int, weights: Sequence[int] = ()) -> Benchmark:
    """Return the benchmark figures of these games. With no `weights`, all games count equally."""
    scores = guess_counts_of(games, turns)
    shares = weights or [1] * len(games)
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
