"""How long do the everyday commands take as whole processes?"""

import argparse
import json
from collections.abc import Iterator

from common import WORDSIEVE, print_table, run

BENCH = "bench --game classic --strategy entropy --opener salet --json"
LINES = [
    "filter crane=..y.g",
    "suggest",
    "suggest crane=..y.g",
    "suggest crane=..y.g --strategy entropy",
    BENCH,
]


def rows(doddle: str | None) -> Iterator[list[str]]:
    for line in LINES:
        run([*WORDSIEVE, *line.split()])
        ours = run([*WORDSIEVE, *line.split()], times=7)
        note = (
            "mean {mean:.4f}, {lost} lost".format(**json.loads(ours.output))
            if line == BENCH
            else ""
        )
        yield [f"`{line}`", f"{ours.wall:.2f}", f"{ours.megabytes:.0f}", note]
    if doddle:
        theirs = run([doddle, "benchmark", "--guess=SALET", "--solver=ENTROPY"])
        note = f"{theirs.wall / ours.wall:.0f} times ours"
        yield ["the same by doddle", f"{theirs.wall:.1f}", f"{theirs.megabytes:.0f}", note]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", help="PyPI's doddle command, installed apart with numpy<2")
    print_table(["command", "seconds", "MB", ""], rows(parser.parse_args().doddle))
