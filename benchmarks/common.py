"""What the benchmarks share: reference data, whole-process timing, and tables."""

import csv
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

WORDSIEVE = [sys.executable, "-m", "wordsieve"]
PAST_ANSWERS = Path(__file__).resolve().parents[1] / "src/wordsieve/data/past-answers.csv"


def reference(name: str) -> Path:
    path = Path(__file__).resolve().parents[2] / "shared" / "data" / name
    if not path.exists():
        print(f"Skipped: the reference data ../shared/data/{name} is absent.")
        sys.exit(0)
    return path


def reference_rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(reference(name).read_text("utf-8").splitlines(), delimiter="\t"))


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str


def run(command: Sequence[object], times: int = 1) -> Run:
    """The median cost of a whole process. Needs a POSIX system."""
    runs = []
    for _ in range(times):
        start = time.perf_counter()
        with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"Failed: {command}")
        cpu = usage.ru_utime + usage.ru_stime
        runs.append((time.perf_counter() - start, cpu, usage.ru_maxrss / 1024))
    wall, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
    return Run(wall, cpu, megabytes, output)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown, a row at a time."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
