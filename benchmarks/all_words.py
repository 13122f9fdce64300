"""When any word may be the answer, what does it cost to show that an opener loses to LANTS?

One search takes the openers in turn, as `wordsieve openers` would: a seeded sample of all the words
or, with --likeliest, the most informative. Each gets at most --seconds of work.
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

GAME, LANTS = Game.named("all"), engine.Cost(0, 61_190)


def rows(openers: list[str], seconds: float | None) -> Iterator[list[str]]:
    """A limit on turns only raises a total, but makes traps dear to cost. So it is put off."""
    size, times, unsettled = len(GAME.answers), [], []
    free, real = (engine.Search(replace(GAME, turns=turns).start(), size) for turns in (30, 6))
    for opener in openers:
        began = time.process_time()
        for search in (free, real):
            budget = engine.Budget(seconds, repeatable=True)
            if not search.compare(budget, 1, (opener,), LANTS):
                unsettled.append(opener)
            if not search.found((opener,), LANTS):
                break
        times.append(time.process_time() - began)
        shown = opener, round(times[-1], 1), opener not in unsettled, free.found((opener,))
        print(*shown, real.found((opener,)), file=sys.stderr, flush=True)
    mean = statistics.mean(times)
    yield ["better than LANTS", " ".join(real.found(tuple(openers), LANTS)) or "none"]
    yield ["not settled", f"{len(unsettled)}: {' '.join(unsettled)}"]
    yield ["mean; median", f"{mean:.1f}; {statistics.median(times):.1f} CPU-seconds"]
    yield ["quickest; slowest", f"{min(times):.1f}; {max(times):.1f} CPU-seconds"]
    yield ["all words at that rate", f"{mean * len(GAME.guesses) / 3600:.0f} CPU-hours"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--likeliest", type=int, metavar="N")
    parser.add_argument("--seconds", type=float)
    given = parser.parse_args()
    if given.likeliest:
        words = by_entropy(GAME.start(), SolverOptions(), given.likeliest)
    else:
        words = random.Random(0).sample(sorted(GAME.guesses), 50)
    print_table([f"{len(words)} openers", "result"], rows(words, given.seconds))
