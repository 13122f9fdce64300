"""Measure the time to show that an opener is no better than TARNS, if any word may be the answer.

One search takes the openers in turn, as `wordsieve openers` would. They are those named, or the
most informative with --likeliest, or else a seeded sample. Each gets at most --seconds of work.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator

from common import print_table

from wordsieve import Game, engine
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import by_entropy

GAME = Game.named("all")
"""In this game every allowed guess may be the answer."""

BEST_COST = engine.Cost(lost=0, guesses=61_065)
"""The best strategy that is known opens with TARNS, and takes this many guesses in total."""


def measure_openers(openers: list[str], seconds: float | None) -> Iterator[list[str]]:
    """Compare each opener with TARNS, and yield table rows that give the outcome and the time."""
    search = engine.Search(GAME.start(), len(GAME.answers))
    times = []
    unsettled = []
    for opener in openers:
        began = time.process_time()
        if not search.compare(engine.Budget(seconds, repeatable=True), 1, (opener,), BEST_COST):
            unsettled.append(opener)
        times.append(time.process_time() - began)
        cost = search.found((opener,))
        print(opener, round(times[-1], 1), opener not in unsettled, cost, file=sys.stderr)
    mean = statistics.mean(times)
    yield ["better than TARNS", " ".join(search.found(tuple(openers), BEST_COST)) or "none"]
    yield ["not settled", f"{len(unsettled)}: {' '.join(unsettled)}"]
    yield ["mean; median", f"{mean:.1f}; {statistics.median(times):.1f} CPU-seconds"]
    yield ["quickest; slowest", f"{min(times):.1f}; {max(times):.1f} CPU-seconds"]
    yield ["all words at that rate", f"{mean * len(GAME.guesses) / 3600:.0f} CPU-hours"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="OPENER")
    parser.add_argument("--likeliest", type=int, metavar="N")
    parser.add_argument("--seconds", type=float)
    arguments = parser.parse_args()
    if arguments.words:
        words = arguments.words
    elif arguments.likeliest:
        words = by_entropy(GAME.start(), SolverOptions(), arguments.likeliest)
    else:
        words = random.Random(0).sample(sorted(GAME.guesses), 50)
    print_table([f"{len(words)} openers", "result"], measure_openers(words, arguments.seconds))
