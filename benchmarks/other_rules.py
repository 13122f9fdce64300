"""How well are Mastermind, Word500 and Fibble played? With --bulls, Bulls and Cows too."""

import argparse
import json
import random
import tempfile
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from common import WORDSIEVE, print_table, run

import wordsieve

GAMES = 1000


def searched(line: str, *more: object, times: int = 1) -> str:
    done = run([*WORDSIEVE, *line.split(), *more, "--no-book", "--json"], times)
    found = json.loads(done.output)
    assert found["exact" if line.startswith("tree") else "proved"]
    return f"{found['guess']}, total {found['total']:,}; {done.wall:.1f} s, {done.cpu:.1f} CPU-s"


def mastermind() -> Iterator[list[str]]:
    for line in ("tree --opener 1123", "tree --opener 1123 --turns 5", "suggest --exact"):
        yield [f"Mastermind, `{line}`", searched(f"{line} --game mastermind", times=3)]


def bulls_and_cows() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        codes = Path(folder, "codes.txt")
        codes.write_text("\n".join(map("".join, permutations("0123456789", 4))), "utf-8")
        line = "tree --feedback counts --turns 10 --opener 0123 --words"
        yield ["Bulls and Cows from 0123", searched(line, codes)]


def in_words(result: wordsieve.Benchmark) -> str:
    return f"mean {result.mean:.3f}, worst {result.worst}, {result.lost} lost"


def word500() -> Iterator[list[str]]:
    for strategy in ("optimal", "entropy"):
        result = wordsieve.bench("word500", strategy=strategy)
        yield [f"Word500, all {result.games:,} answers, {strategy}", in_words(result)]


def fibble() -> Iterator[list[str]]:
    game, rng = wordsieve.Game.named("fibble"), random.Random(0)
    deals = [(rng.choice(game.answers), rng.choice(game.answers)) for _ in range(GAMES)]
    for strategy in ("optimal", "random"):
        result = wordsieve.bench(game, games=GAMES, strategy=strategy)
        yield [f"Fibble, {GAMES:,} seeded games, {strategy}", in_words(result)]
        played = [wordsieve.play(a, game, opener=o, strategy=strategy, seed=0) for a, o in deals]
        mean = sum(len(each.guesses) + (not each.won) for each in played) / GAMES
        lost = sum(not each.won for each in played)
        yield [f"the same, after a random first word, {strategy}", f"mean {mean:.3f}, {lost} lost"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bulls", action="store_true", help="it takes a few minutes")
    jobs = [mastermind(), word500(), fibble()]
    if parser.parse_args().bulls:
        jobs.append(bulls_and_cows())
    print_table(["job", "result"], (row for job in jobs for row in job))
