"""How surprising is each real day's answer, knowing only earlier days?

It uses only public names, so another install, such as one of a release, can run it too.
"""

import csv
import math
import statistics
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from common import print_table, reference

from wordsieve import Game

HISTORY = reference("nyt-history.csv")
PERIODS = [("2025-01-01", "2025-09-29"), ("2025-09-30", "2026-03-31")]


def bits(first: str, last: str, history: object) -> str:
    originals, used, found = set(Game.classic().answers), set(), defaultdict(list)
    for day, word in list(csv.reader(HISTORY.read_text("utf-8").splitlines()))[1:]:
        if first <= day <= last:
            chance = Game.nyt(history, date.fromisoformat(day)).start().probabilities()[word]
            kind = "repeats" if word in used else "originals" if word in originals else "new"
            for name in ("all", kind):
                found[name].append(-math.log2(chance))
        used.add(word)
    return "; ".join(f"{k} ({len(v)}) {statistics.mean(v):.2f}" for k, v in found.items())


def rows() -> Iterator[list[str]]:
    for first, last in PERIODS:
        yield [f"{first} to {last}", bits(first, last, HISTORY)]
    yield ["the same, with the stored and bundled answers", bits(*PERIODS[-1], None)]


if __name__ == "__main__":
    print_table(["days", "bits a day"], rows())
