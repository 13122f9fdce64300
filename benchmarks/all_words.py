"""Measure the time to show that an opener is no better than LANTS, if any word may be the answer.

One search takes the openers in turn, as `wordsieve openers` would. They are a seeded sample of all
the words or, with --likeliest, the most informative. Each search gets at most --seconds of work.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace

from common import print_table

from wordsieve import Game, engine
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import by_entropy

GAME = Game.named("all")
"""In this game every allowed guess may be the answer."""

LANTS_COST = engine.Cost(lost=0, guesses=61_190)
"""The best strategy that opens with LANTS takes this many guesses in total, over all answers."""


def search_with_turns(turns: int) -> engine.Search:
    """Return a new search of the game's first guesses, with this limit on the number of turns."""
    return engine.Search(replace(GAME, turns=turns).start(), len(GAME.answers))


def measure_openers(openers: list[str], seconds: float | None) -> Iterator[list[str]]:
    """Compare each opener with LANTS, and yield table rows that give the outcome and the time.

    A limit on turns can only raise a total, and makes the search slower. So each opener is first
    searched with turns to spare, and with six turns only if it then beats LANTS.
    """
    unlimited = search_with_turns(30)
    limited = search_with_turns(6)
    times = []
    unsettled = []
    for opener in openers:
        began = time.process_time()
        for search in (unlimited, limited):
            budget = engine.Budget(seconds, repeatable=True)
            if not search.compare(budget, 1, (opener,), LANTS_COST):
                unsettled.append(opener)
            if not search.found((opener,), LANTS_COST):
                break
        times.append(time.process_time() - began)
        is_settled = opener not in unsettled
        costs = [search.found((opener,)) for search in (unlimited, limited)]
        print(opener, round(times[-1], 1), is_settled, *costs, file=sys.stderr, flush=True)
    mean = statistics.mean(times)
    yield ["better than LANTS", " ".join(limited.found(tuple(openers), LANTS_COST)) or "none"]
    yield ["not settled", f"{len(unsettled)}: {' '.join(unsettled)}"]
    yield ["mean; median", f"{mean:.1f}; {statistics.median(times):.1f} CPU-seconds"]
    yield ["quickest; slowest", f"{min(times):.1f}; {max(times):.1f} CPU-seconds"]
    yield ["all words at that rate", f"{mean * len(GAME.guesses) / 3600:.0f} CPU-hours"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--likeliest", type=int, metavar="N")
    parser.add_argument("--seconds", type=float)
    arguments = parser.parse_args()
    if arguments.likeliest:
        words = by_entropy(GAME.start(), SolverOptions(), arguments.likeliest)
    else:
        words = random.Random(0).sample(sorted(GAME.guesses), 50)
    print_table([f"{len(words)} openers", "result"], measure_openers(words, arguments.seconds))
