"""Measure the time and memory of the everyday commands, each as a whole process."""

import argparse
import json
from collections.abc import Iterator

from common import WORDSIEVE_COMMAND, print_table, run_process

BENCH_LINE = "bench --game classic --strategy entropy --opener salet --json"
"""This command plays every classic answer. PyPI's doddle solver can do the same job."""

COMMAND_LINES = [
    "filter crane=..y.g",
    "suggest",
    "suggest crane=..y.g",
    "suggest crane=..y.g --strategy entropy",
    BENCH_LINE,
]
"""These wordsieve commands are timed."""


def measure_commands(doddle: str | None) -> Iterator[list[str]]:
    """Yield a table row for each command, and one for the doddle solver if its path is given."""
    seconds = {}
    for line in COMMAND_LINES:
        command = [*WORDSIEVE_COMMAND, *line.split()]
        run_process(command)  # This untimed run fills the caches.
        ours = run_process(command, times=7)
        seconds[line] = ours.wall_seconds
        note = ""
        if line == BENCH_LINE:
            note = "mean {mean:.4f}, {lost} lost".format(**json.loads(ours.output))
        yield [f"`{line}`", f"{ours.wall_seconds:.2f}", f"{ours.peak_megabytes:.0f}", note]
    if doddle:
        theirs = run_process([doddle, "benchmark", "--guess=SALET", "--solver=ENTROPY"])
        yield [
            "the same by doddle",
            f"{theirs.wall_seconds:.1f}",
            f"{theirs.peak_megabytes:.0f}",
            f"{theirs.wall_seconds / seconds[BENCH_LINE]:.0f} times ours",
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", help="PyPI's doddle command, installed apart with numpy<2")
    print_table(["command", "seconds", "MB", ""], measure_commands(parser.parse_args().doddle))
