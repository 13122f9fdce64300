"""How well are several boards played, beside PyPI's doddle on the same games?"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator

from common import print_table, run

import wordsieve
from wordsieve.game.boards import after_typed
from wordsieve.game.options import GameOptions
from wordsieve.solver.bench import deal
from wordsieve.variants.loading import make_game

DODDLE = """
import json, sys
from doddle import Doddle
solver = Doddle(solver_type="entropy")
games = (solver(answer=words, guess="salet") for words in json.loads(sys.argv[1]))
print(json.dumps([max(row.n for row in game.rows) for game in games]))
"""


def slowest_suggestion(boards: int) -> float:
    start = make_game(GameOptions(boards=boards)).start()
    times = []
    for answers in deal(start, 80 // boards, seed=0):
        positions = (start,) * boards
        for row in wordsieve.play(answers).clues:
            began = time.perf_counter()
            wordsieve.suggest(positions)
            times.append(time.perf_counter() - began)
            positions = after_typed(positions, [row])
    return max(times)


def rows(doddle: str | None, sample: int) -> Iterator[list[str]]:
    for boards in (2, 4):
        result = wordsieve.bench("classic", boards=boards)
        yield [
            f"1,000 seeded games of {boards} boards",
            f"mean {result.mean:.3f}, {result.lost} lost",
        ]
    yield [
        "slowest suggestion, 4 and 32 boards",
        f"{slowest_suggestion(4):.2f} s, {slowest_suggestion(32):.2f} s",
    ]
    if doddle:
        games = deal(make_game(GameOptions("classic", boards=4)).start(), sample, seed=0)
        theirs = [
            min(turns, 10)
            for turns in json.loads(run([doddle, "-c", DODDLE, json.dumps(games)]).output)
        ]
        ours = wordsieve.bench("classic", boards=4, games=sample)
        yield [
            f"the first {sample} of them",
            f"mean {ours.mean:.3f}; doddle (entropy, SALET) {statistics.mean(theirs):.3f}",
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", metavar="PYTHON", help="a Python that has doddle and numpy<2")
    parser.add_argument("--sample", type=int, default=200)
    print_table(["measure", "result"], rows(**vars(parser.parse_args())))
