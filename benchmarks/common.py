"""The benchmarks share these functions, which read reference data, time processes and print tables.

This module imports nothing from wordsieve, so it works with any installed version.
"""

import csv
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1]
"""This is the root folder of the checkout."""

WORDSIEVE_COMMAND = [sys.executable, "-m", "wordsieve"]
"""This command starts wordsieve with the Python that is running the benchmark."""

PAST_ANSWERS_FILE = PROJECT / "src/wordsieve/data/past-answers.csv"
"""This bundled file gives the NYT's answer for each past day."""


def reference_path(name: str) -> Path:
    """Return the path of a file of reference data, or skip the benchmark if the file is absent."""
    path = PROJECT.parent / "shared" / "data" / name
    if not path.exists():
        print(f"Skipped: the reference data ../shared/data/{name} is absent.")
        sys.exit(0)
    return path


def read_reference_table(name: str) -> list[dict[str, str]]:
    """Return the rows of a tab-separated file of reference data, each keyed by column heading."""
    lines = reference_path(name).read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t"))


def real_first_clues() -> list[str]:
    """Return the first clue, such as `crane=..y.g`, of each real game in the reference data."""
    return [game["clues"].split()[0] for game in read_reference_table("real-games.tsv")]


def wordlebot_lists() -> tuple[Path, Path]:
    """Return the paths of two word lists: the NYT's allowed guesses, and WordleBot's answers."""
    return reference_path("lists/nyt-guesses.txt"), reference_path("lists/wordlebot-answers.txt")


def wordlebot_flags() -> list[object]:
    """Return the command-line flags for a game with the NYT's guesses and WordleBot's answers."""
    guesses, answers = wordlebot_lists()
    return ["--words", guesses, "--answers", answers]


# Otherwise every run would also be timed compiling the files that have been edited.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class ProcessResult(NamedTuple):
    """A process result holds the time and memory that a process used, and what it printed."""

    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float
    output: str


def run_process(command: Sequence[object], times: int = 1) -> ProcessResult:
    """Run a command one or more times, and return its median time and memory, and its last output.

    The benchmark exits if the command fails. This function needs a POSIX system.
    """
    measurements = []
    for _ in range(times):
        began = time.perf_counter()
        with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"Failed: {command}")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        measurements.append((time.perf_counter() - began, cpu_seconds, usage.ru_maxrss / 1024))
    wall_seconds, cpu_seconds, megabytes = map(statistics.median, zip(*measurements, strict=True))
    return ProcessResult(wall_seconds, cpu_seconds, megabytes, output)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, showing each row as soon as it has been measured."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
