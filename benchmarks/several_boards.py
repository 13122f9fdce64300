"""Measure how well games of several boards are played, beside PyPI's doddle on the same games."""

import argparse
import json
import statistics
import time
from collections.abc import Iterator

from common import print_table, run_process

import wordsieve
from wordsieve.game.boards import after_typed_rows
from wordsieve.game.options import GameOptions
from wordsieve.solver.bench import sample_answer_sets
from wordsieve.variants.loading import make_game

DODDLE_SCRIPT = """
import json, sys
from doddle import Doddle
solver = Doddle(solver_type="entropy")
games = (solver(answer=words, guess="salet") for words in json.loads(sys.argv[1]))
print(json.dumps([max(row.n for row in game.rows) for game in games]))
"""
"""This program has the doddle solver play a JSON list of games, and prints the turns each took."""

LOST_GAME_TURNS = 10
"""A game of four boards allows nine turns, so a lost one counts as ten."""


def time_slowest_suggestion(boards: int) -> float:
    """Return the most seconds that any suggestion takes, in a few games of this many boards."""
    start = make_game(GameOptions(boards=boards)).start()
    times = []
    for answers in sample_answer_sets(start, 80 // boards, seed=0):
        positions = (start,) * boards
        for row in wordsieve.play(answers).clues:
            began = time.perf_counter()
            wordsieve.suggest(positions)
            times.append(time.perf_counter() - began)
            positions = after_typed_rows(positions, [row])
    return max(times)


def measure_play(doddle_python: str | None, sample_size: int) -> Iterator[list[str]]:
    """Yield table rows for mean guesses and speed, and compare a sample of games with doddle's."""
    for boards in (2, 4):
        result = wordsieve.bench("classic", boards=boards)
        yield [
            f"1,000 seeded games of {boards} boards",
            f"mean {result.mean:.3f}, {result.lost} lost",
        ]
    yield [
        "slowest suggestion, 4 and 32 boards",
        f"{time_slowest_suggestion(4):.2f} s, {time_slowest_suggestion(32):.2f} s",
    ]
    if doddle_python:
        games = sample_answer_sets(
            make_game(GameOptions("classic", boards=4)).start(), sample_size, seed=0
        )
        output = run_process([doddle_python, "-c", DODDLE_SCRIPT, json.dumps(games)]).output
        their_mean = statistics.mean(min(turns, LOST_GAME_TURNS) for turns in json.loads(output))
        ours = wordsieve.bench("classic", boards=4, games=sample_size)
        yield [
            f"the first {sample_size} of them",
            f"mean {ours.mean:.3f}; doddle (entropy, SALET) {their_mean:.3f}",
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", metavar="PYTHON", help="a Python that has doddle and numpy<2")
    parser.add_argument("--sample", type=int, default=200)
    arguments = parser.parse_args()
    print_table(["measure", "result"], measure_play(arguments.doddle, arguments.sample))
