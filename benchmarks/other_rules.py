"""Measure how well Mastermind, Word500 and Fibble are played, and Bulls and Cows with --bulls."""

import argparse
import json
import random
import tempfile
from collections.abc import Iterator
from itertools import chain, permutations
from pathlib import Path

from common import WORDSIEVE_COMMAND, print_table, run_process

import wordsieve

FIBBLE_GAMES = 1000
"""Each strategy plays this many seeded games of Fibble."""


def time_exact_search(line: str, *arguments: object, times: int = 1) -> str:
    """Run an exact `tree` or `suggest` command, and return its guess, total and time as text."""
    command = [*WORDSIEVE_COMMAND, *line.split(), *arguments, "--no-book", "--json"]
    result = run_process(command, times)
    reply = json.loads(result.output)
    assert reply["exact" if line.startswith("tree") else "proved"]
    cost = f"{result.wall_seconds:.1f} s, {result.cpu_seconds:.1f} CPU-s"
    return f"{reply['guess']}, total {reply['total']:,}; {cost}"


def measure_mastermind() -> Iterator[list[str]]:
    """Yield a table row for each of three exact searches of Mastermind."""
    for line in ("tree --opener 1123", "tree --opener 1123 --turns 5", "suggest --exact"):
        yield [f"Mastermind, `{line}`", time_exact_search(f"{line} --game mastermind", times=3)]


def measure_bulls_and_cows() -> Iterator[list[str]]:
    """Yield a table row for building the optimal decision tree of Bulls and Cows."""
    with tempfile.TemporaryDirectory() as folder:
        codes = Path(folder, "codes.txt")
        codes.write_text("\n".join(map("".join, permutations("0123456789", 4))), "utf-8")
        line = "tree --feedback counts --turns 10 --opener 0123 --words"
        yield ["Bulls and Cows from 0123", time_exact_search(line, codes)]


def summarise(result: wordsieve.Benchmark) -> str:
    """Return a benchmark's mean guesses, longest game and number of losses, as text."""
    return f"mean {result.mean:.3f}, worst {result.worst}, {result.lost} lost"


def measure_word500() -> Iterator[list[str]]:
    """Yield a table row for each of two strategies, which play every answer of Word500."""
    for strategy in ("optimal", "entropy"):
        result = wordsieve.bench("word500", strategy=strategy)
        yield [f"Word500, all {result.games:,} answers, {strategy}", summarise(result)]


def measure_fibble() -> Iterator[list[str]]:
    """Yield table rows for seeded games of Fibble, with the solver's opener and a random one."""
    game = wordsieve.Game.named("fibble")
    rng = random.Random(0)
    answers_and_openers = [
        (rng.choice(game.answers), rng.choice(game.answers)) for _ in range(FIBBLE_GAMES)
    ]
    for strategy in ("optimal", "random"):
        result = wordsieve.bench(game, games=FIBBLE_GAMES, strategy=strategy)
        yield [f"Fibble, {FIBBLE_GAMES:,} seeded games, {strategy}", summarise(result)]
        played = [
            wordsieve.play(answer, game, opener=opener, strategy=strategy, seed=0)
            for answer, opener in answers_and_openers
        ]
        lost = sum(not each.won for each in played)
        # A lost game counts as one guess more than were made.
        mean = (sum(len(each.guesses) for each in played) + lost) / FIBBLE_GAMES
        yield [f"the same, after a random first word, {strategy}", f"mean {mean:.3f}, {lost} lost"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bulls", action="store_true", help="it takes a few minutes")
    rows = chain(measure_mastermind(), measure_word500(), measure_fibble())
    if parser.parse_args().bulls:
        rows = chain(rows, measure_bulls_and_cows())
    print_table(["job", "result"], rows)
