"""Does the search reproduce every published optimal total in the reference data?"""

import sys
import time
from collections.abc import Iterator

from common import print_table, reference, reference_rows

import wordsieve
from wordsieve import engine

WORDLEBOT = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")


def total(position: wordsieve.Position, opener: str | None) -> str:
    """`none` if a win cannot be guaranteed, without searching on for the best chance."""
    budget, only = engine.Budget(None, engine.cores()), [opener] if opener else []
    size = len(position.candidates())
    analysis = engine.Analysis(position, size, budget, only, limit=engine.NO_LOSS)
    analysis.compare(1)
    return next((str(cost.guesses) for cost in analysis.found().values()), "none")


def check(name: str, wrong: list[object]) -> Iterator[object]:
    rows, began = reference_rows(name), time.perf_counter()
    for row in rows:
        if row.get("lists") == "classic":
            position = wordsieve.Game.classic(mode=row["mode"]).start()
        else:
            position = wordsieve.Game.from_files(*WORDLEBOT, mode=row["mode"]).start()
        for clue in row.get("clues", "").split():
            position = position.after(clue)
        if (found := total(position, row.get("opener"))) != row["total"]:
            wrong.append((row, found))
    yield from (name, len(rows), len(rows) - len(wrong), f"{time.perf_counter() - began:.0f}")


if __name__ == "__main__":
    wrong: dict[str, list[object]] = {"position-totals.tsv": [], "opener-totals.tsv": []}
    print_table(
        ["file", "rows", "equal", "seconds"], (list(check(*item)) for item in wrong.items())
    )
    sys.exit(f"Different: {wrong}" if any(wrong.values()) else 0)
