"""Jobs that run inside one process, for `search.py` to time with any install of wordsieve.

python benchmarks/workloads.py NAME prints that job's figure.
"""

import random
import sys
import time
from collections.abc import Callable, Sequence

from common import PAST_ANSWERS, reference, reference_rows

import wordsieve

DAY = "2026-11-17"
LISTS = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")


def a_second(work: Callable[[object], object], items: Sequence[object]) -> float:
    began = time.process_time()
    for item in items:
        work(item)
    return len(items) / (time.process_time() - began)


def exact_rating(position: wordsieve.Position, guess: str) -> None:
    assert wordsieve.rate(position, guess, seconds=None, jobs=1).proved


def after_a_random_guess(game: wordsieve.Game, rng: random.Random) -> wordsieve.Position:
    match = wordsieve.Match(game, answer=rng.choice(game.answers))
    match.guess(rng.choice(game.guesses))
    return match.position


def new_positions() -> float:
    game, rng = wordsieve.Game.classic(), random.Random(0)
    asked = [(after_a_random_guess(game, rng), rng.choice(game.guesses)) for _ in range(100)]
    return a_second(lambda pair: exact_rating(*pair), asked)


def met_position(different: int) -> float:
    """Of 2,000 ratings at each of five positions, so many are of different guesses."""
    game, rng, seconds = wordsieve.Game.classic(), random.Random(1), 0.0
    for _ in range(5):
        position = after_a_random_guess(game, rng)
        exact_rating(position, "crane")
        words = rng.sample(game.guesses, different)
        began, done = time.process_time(), 0
        while done < 2000 and time.process_time() < began + 4:
            exact_rating(position, words[done % different])
            done += 1
        seconds += (time.process_time() - began) / done
    return 5 / seconds


def matches() -> float:
    """Each is six guesses long, unless one of those wins."""
    game, rng = wordsieve.Game.classic(), random.Random(2)

    def play(seed: int) -> None:
        match = wordsieve.Match(game, seed=seed)
        while not match.over:
            match.guess(rng.choice(game.answers))

    return a_second(play, range(1000))


def first_rows(game: wordsieve.Game, **options: float) -> float:
    clues = sorted({row["clues"].split()[0] for row in reference_rows("real-games.tsv")})
    positions = [game.start().after(clue) for clue in clues]
    return 100 * sum(wordsieve.suggest(each, **options).proved for each in positions) / len(clues)


JOBS: dict[str, Callable[[], float]] = {
    "new-positions": new_positions,
    "new-guesses": lambda: met_position(2000),
    "old-guesses": lambda: met_position(20),
    "matches": matches,
    "normal-rows": lambda: first_rows(wordsieve.Game.from_files(*LISTS)),
    "hard-rows": lambda: first_rows(wordsieve.Game.from_files(*LISTS, mode="hard")),
    "nyt-rows": lambda: first_rows(
        wordsieve.Game.nyt(history=PAST_ANSWERS, date=DAY), seconds=0.25, jobs=1
    ),
}

if __name__ == "__main__":
    print(JOBS[sys.argv[1]]())
