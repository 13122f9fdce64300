"""How much quicker is a second question about a position, and does memory stay within bounds?"""

import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator

from common import print_table, reference_rows, run

import wordsieve
from wordsieve import Game, Position, engine

RATINGS = 5000


def timed(ask: Callable[[Position], object], start: Position, clue: str) -> float:
    began = time.perf_counter()
    ask(start.after(clue))
    return time.perf_counter() - began


def asking_again() -> Iterator[list[str]]:
    clues = sorted({row["clues"].split()[0] for row in reference_rows("real-games.tsv")})[::6]
    start = Game.nyt().start()
    wordsieve.suggest(start.after("crane=..y.g"))  # loads the kernels
    for name, ask in {"`suggest`": wordsieve.suggest, "`rate`": rate_moist}.items():
        pairs = []
        for clue in clues:
            engine.forget()
            pairs.append((timed(ask, start, clue), timed(ask, start, clue)))
        first, again = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
        ratios = sorted(first / again for first, again in pairs)
        yield [
            f"{name} after {len(clues)} real first rows, and again",
            f"median {first:.0f} ms and {again:.1f} ms; {statistics.median(ratios):.0f} times as "
            f"fast, and at least {ratios[0]:.0f} times",
        ]


def rate_moist(position: Position) -> None:
    wordsieve.rate(position, "moist")


def one_by_one() -> Iterator[list[str]]:
    start = Game.classic().start()
    guesses = start.after("salet=.....").candidates()[:30]
    engine.forget()
    listed = timed(lambda position: wordsieve.rate(position, guesses), start, "salet=.....")
    engine.forget()
    apart = timed(lambda p: [wordsieve.rate(p, guess) for guess in guesses], start, "salet=.....")
    yield ["30 ratings in a list; one by one", f"{listed:.2f} s; {apart:.2f} s"]


def varied_ratings() -> None:
    """In three games and two modes, after one or two rows."""
    rng, games = random.Random(0), [Game.nyt(), Game.classic(), Game.classic(mode="hard")]
    for _ in range(RATINGS):
        game = rng.choice(games)
        position, answer = game.start(), rng.choice(game.answers[:2315])
        for _ in range(rng.choice([1, 2, 2])):
            word = rng.choice(game.guesses)
            if word != answer:
                position = position.after(word, wordsieve.score(word, answer))
        wordsieve.rate(position, rng.choice(position.candidates()), seconds=0.1)


def memory() -> Iterator[list[str]]:
    for megabytes in (64, 256, 1024):
        os.environ["WORDSIEVE_MEMORY"] = str(megabytes)
        done = run([sys.executable, __file__, "ratings"])
        job = f"{RATINGS:,} varied ratings, `WORDSIEVE_MEMORY={megabytes}`"
        yield [job, f"at most {done.megabytes:.0f} MB"]


if __name__ == "__main__":
    if sys.argv[1:] == ["ratings"]:
        varied_ratings()
    else:
        jobs = memory(), asking_again(), one_by_one()  # a child starts as large as its parent
        print_table(["job", "result"], (row for job in jobs for row in job))
