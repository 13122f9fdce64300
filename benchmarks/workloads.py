"""These jobs each run inside one process, so that search.py can time any install of wordsieve.

`python benchmarks/workloads.py NAME` prints the figure of the job with that name. The jobs must
use only the public API, because they are also run with earlier releases.
"""

import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from common import PAST_ANSWERS_FILE, real_first_clues, wordlebot_lists

import wordsieve

NYT_DAY = "2026-11-17"
"""Jobs in the NYT game weight the answers as on this day, so that their results can be compared."""

Item = TypeVar("Item")


def calls_per_second(work: Callable[[Item], object], items: Sequence[Item]) -> float:
    """Call `work` on each item, and return the number of calls made per second of CPU time."""
    began = time.process_time()
    for item in items:
        work(item)
    return len(items) / (time.process_time() - began)


def rate_exactly(position: wordsieve.Position, guess: str) -> None:
    """Rate a guess on one thread with no time limit, and check that the rating is proved."""
    assert wordsieve.rate(position, guess, seconds=None, jobs=1).proved


def random_position(game: wordsieve.Game, rng: random.Random) -> wordsieve.Position:
    """Return the position after one random guess against a random answer."""
    match = wordsieve.Match(game, answer=rng.choice(game.answers))
    match.guess(rng.choice(game.guesses))
    return match.position


def rating_speed_at_new_positions() -> float:
    """Return the exact ratings made per second when each is at a position not seen before."""
    game = wordsieve.Game.classic()
    rng = random.Random(0)
    turns = [(random_position(game, rng), rng.choice(game.guesses)) for _ in range(100)]
    return calls_per_second(lambda turn: rate_exactly(*turn), turns)


def rating_speed_at_known_positions(distinct_guesses: int) -> float:
    """Return the exact ratings made per second at positions that have already been searched.

    Each of five positions gets up to 2,000 ratings, which cycle through `distinct_guesses` words.
    """
    game = wordsieve.Game.classic()
    rng = random.Random(1)
    seconds_per_rating = []
    for _ in range(5):
        position = random_position(game, rng)
        rate_exactly(position, "crane")
        words = rng.sample(game.guesses, distinct_guesses)
        done = 0
        began = time.process_time()
        while done < 2000 and time.process_time() < began + 4:
            rate_exactly(position, words[done % distinct_guesses])
            done += 1
        seconds_per_rating.append((time.process_time() - began) / done)
    return len(seconds_per_rating) / sum(seconds_per_rating)


def matches_per_second() -> float:
    """Return the number of seeded `Match` games that are played per second by random guessing."""
    game = wordsieve.Game.classic()
    rng = random.Random(2)

    def play(seed: int) -> None:
        match = wordsieve.Match(game, seed=seed)
        while not match.over:
            match.guess(rng.choice(game.answers))

    return calls_per_second(play, range(1000))


def percent_proved(game: wordsieve.Game, **options: Any) -> float:
    """Return the percentage of real first clues after which `suggest` proves its advice best."""
    positions = [game.start().after(clue) for clue in sorted(set(real_first_clues()))]
    proved = sum(wordsieve.suggest(position, **options).proved for position in positions)
    return 100 * proved / len(positions)


JOBS: dict[str, Callable[[], float]] = {
    "new-positions": rating_speed_at_new_positions,
    "new-guesses": lambda: rating_speed_at_known_positions(distinct_guesses=2000),
    "old-guesses": lambda: rating_speed_at_known_positions(distinct_guesses=20),
    "matches": matches_per_second,
    "normal-rows": lambda: percent_proved(wordsieve.Game.from_files(*wordlebot_lists())),
    "hard-rows": lambda: percent_proved(wordsieve.Game.from_files(*wordlebot_lists(), mode="hard")),
    "nyt-rows": lambda: percent_proved(
        wordsieve.Game.nyt(history=PAST_ANSWERS_FILE, date=NYT_DAY), seconds=0.25, jobs=1
    ),
}
"""This table maps the name of each job to the function that runs it and returns its figure."""

if __name__ == "__main__":
    print(JOBS[sys.argv[1]]())
