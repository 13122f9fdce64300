"""These jobs each run inside one process, so that speed.py and search.py can time any install.

`python benchmarks/workloads.py TITLE` prints the figure of the job with that title. The jobs use
only the public API and the web service, because they are also run with earlier releases.
"""

import json
import random
import resource
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from common import PAST_ANSWERS_FILE, read_reference_table, real_first_clues, wordlebot_lists

import wordsieve
from wordsieve import Game, Position

NYT_DAY = "2026-11-17"
"""Jobs in the NYT game weight the answers as on this day, so that their results can be compared."""

Item = TypeVar("Item")


def nyt_game() -> Game:
    """Return the NYT's game as it was on `NYT_DAY`."""
    return Game.nyt(history=PAST_ANSWERS_FILE, date=NYT_DAY)


def seconds_per_call(work: Callable[[Item], object], items: Sequence[Item]) -> float:
    """Return the mean CPU seconds that `work` takes on each item but the first, which warms up."""
    work(items[0])
    began = time.process_time()
    for item in items[1:]:
        work(item)
    return (time.process_time() - began) / (len(items) - 1)


def rate_exactly(turn: tuple[Position, str]) -> None:
    """Rate a guess on one thread with no time limit, and check that the rating is proved."""
    rating = wordsieve.rate(*turn, seconds=None, jobs=1)
    assert rating.proved or "fit to print" in rating.claim  # an offensive word may be better still


def random_turns(games: int) -> list[tuple[Position, str]]:
    """Return each position and guess of some classic games, played by guessing words that fit."""
    game = Game.classic()
    rng = random.Random(0)
    turns = []
    for seed in range(games):
        match = wordsieve.Match(game, seed=seed)
        while not match.over:
            turns.append((match.position, rng.choice(match.position.candidates())))
            match.guess(turns[-1][1])
    return turns


def time_ratings_at_one_position() -> float:
    """Return the CPU seconds of an exact rating of a new guess, at a position already searched."""
    position = Game.classic().start().after("crane=..y..")
    guesses = random.Random(1).sample(position.game.guesses, 300)
    return seconds_per_call(rate_exactly, [(position, guess) for guess in guesses])


def time_matches() -> float:
    """Return the CPU seconds of one seeded `Match`, played by guessing at random."""
    game = Game.classic()
    rng = random.Random(2)

    def play(seed: int) -> None:
        match = wordsieve.Match(game, seed=seed)
        while not match.over:
            match.guess(rng.choice(game.answers))

    return seconds_per_call(play, range(1000))


def time_question(name: str, *arguments: str, is_repeated: bool = False) -> float:
    """Return the CPU seconds that a function of the library takes after a real first row."""
    start = nyt_game().start()
    clues = real_first_clues()[::24]

    def ask(clue: str) -> None:
        getattr(wordsieve, name)(start.after(clue), *arguments)

    if is_repeated:
        seconds_per_call(ask, clues)
    return seconds_per_call(ask, clues)


def time_route(route: str, rows: slice = slice(1), **fields: object) -> float:
    """Return the CPU seconds that the web service takes to reply about some real games' rows."""
    from wordsieve.web.service import Service

    def ask(game: dict[str, str]) -> None:
        body = {"clues": game["clues"].split()[rows], "date": NYT_DAY, **fields}
        status, reply = Service().answer(route, json.dumps(body))
        assert status == 200, reply

    return seconds_per_call(ask, read_reference_table("real-games.tsv")[5::40])


def percent_proved(game: Game, **options: Any) -> float:
    """Return the percentage of real first clues after which `suggest` proves its advice best."""
    positions = [game.start().after(clue) for clue in sorted(set(real_first_clues()))]
    proved = sum(wordsieve.suggest(position, **options).proved for position in positions)
    return 100 * proved / len(positions)


def megabytes_for_many_ratings() -> float:
    """Return the most memory that the process takes while it rates the turns of 1,200 games."""
    for position, guess in random_turns(1200):
        wordsieve.rate(position, guess, seconds=0.1)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


TIMED_JOBS: dict[str, dict[str, Callable[[], float]]] = {
    "library": {
        "`suggest` after a real first row": partial(time_question, "suggest"),
        "the same, asked again": partial(time_question, "suggest", is_repeated=True),
        "`hint` after a real first row": partial(time_question, "hint"),
        "`rate` after a real first row": partial(time_question, "rate", "moist"),
        "an exact rating, over whole random games of classic": lambda: seconds_per_call(
            rate_exactly, random_turns(60)
        ),
        "an exact rating at a position already met": time_ratings_at_one_position,
        "a `Match`": time_matches,
    },
    "web API": {
        "`/api/filter`": partial(time_route, "filter"),
        "`/api/hint`": partial(time_route, "hint"),
        "`/api/suggest`": partial(time_route, "suggest", limit=0),
        "`/api/rate`": partial(time_route, "rate", guess="moist"),
        "`/api/review`": partial(time_route, "review", slice(None)),
    },
}
"""This maps each interface to its jobs by title. Each returns the CPU seconds of one call."""

SEARCH_JOBS: dict[str, Callable[[], float]] = {
    "normal-rows": lambda: percent_proved(Game.from_files(*wordlebot_lists())),
    "hard-rows": lambda: percent_proved(Game.from_files(*wordlebot_lists(), mode="hard")),
    "nyt-rows": lambda: percent_proved(nyt_game(), seconds=0.25, jobs=1),
    "memory": megabytes_for_many_ratings,
}
"""This maps the name of each job that search.py runs to the function that returns its figure."""

if __name__ == "__main__":
    print((TIMED_JOBS["library"] | TIMED_JOBS["web API"] | SEARCH_JOBS)[sys.argv[1]]())
