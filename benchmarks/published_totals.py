"""Check that the search reproduces every published optimal total in the reference data."""

import sys
import time
from collections.abc import Iterator

from common import print_table, read_reference_table, wordlebot_lists

import wordsieve
from wordsieve import engine


def position_of(row: dict[str, str]) -> wordsieve.Position:
    """Return the position that a row of published totals describes by its lists, mode and clues."""
    if row.get("lists") == "classic":
        game = wordsieve.Game.classic(mode=row["mode"])
    else:
        game = wordsieve.Game.from_files(*wordlebot_lists(), mode=row["mode"])
    position = game.start()
    for clue in row.get("clues", "").split():
        position = position.after(clue)
    return position


def optimal_total(position: wordsieve.Position, opener: str | None) -> str:
    """Return the least total of guesses over all answers, or `none` if no strategy always wins.

    If an `opener` is given, only strategies that start with that word are searched.
    """
    first_guesses = (opener,) if opener else ()
    search = engine.Search(position, len(position.candidates()))
    search.compare(engine.Budget(None, engine.cores()), 1, first_guesses, engine.NO_LOSS)
    costs = search.found(first_guesses, engine.NO_LOSS).values()
    return next((str(cost.guesses) for cost in costs), "none")


def check_totals(mismatches: list[object]) -> Iterator[list[object]]:
    """Yield a table row for each file of published totals, and add any errors to `mismatches`."""
    for name in ("position-totals.tsv", "opener-totals.tsv"):
        rows = read_reference_table(name)
        began = time.perf_counter()
        equal = 0
        for row in rows:
            total = optimal_total(position_of(row), row.get("opener"))
            if total == row["total"]:
                equal += 1
            else:
                mismatches.append((name, row, total))
        yield [name, len(rows), equal, f"{time.perf_counter() - began:.0f}"]


if __name__ == "__main__":
    different: list[object] = []
    print_table(["file", "rows", "equal", "seconds"], check_totals(different))
    sys.exit(f"Different: {different}" if different else 0)
