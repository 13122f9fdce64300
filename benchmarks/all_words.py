"""When any word may be the answer, what does it cost to show that an opener loses to LANTS?

One search takes a seeded sample of the 14,855 words in turn, as `wordsieve openers` would take all.
"""

import random
import statistics
import time
from collections.abc import Iterator

from common import print_table

from wordsieve import Game, engine

SAMPLE = 50
LANTS = engine.Cost(0, 61_190)


def rows() -> Iterator[list[str]]:
    game = Game.named("all")
    search, budget = engine.Search(game.start(), len(game.answers)), engine.Budget(jobs=1)
    times = []
    for opener in random.Random(0).sample(sorted(game.guesses), SAMPLE):
        began = time.process_time()
        search.compare(budget, 1, (opener,), LANTS)
        times.append(time.process_time() - began)
    mean = statistics.mean(times)
    yield ["mean; median", f"{mean:.1f}; {statistics.median(times):.1f} CPU-seconds"]
    yield ["quickest; slowest", f"{min(times):.1f}; {max(times):.1f} CPU-seconds"]
    yield ["all words at that rate", f"{mean * len(game.guesses) / 3600:.0f} CPU-hours"]


if __name__ == "__main__":
    print_table([f"{SAMPLE} openers", "took"], rows())
