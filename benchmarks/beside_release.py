"""How does this install compare with another, such as one of a release, in the same run?"""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator

from common import PAST_ANSWERS, print_table, reference, run

PERIODS = [("2025-09-30", "2026-03-31"), ("2026-04-01", "2026-11-16")]
AVX2 = "+avx,+avx2,+bmi,+bmi2,+fma,+lzcnt,+movbe,+popcnt,+sse4.2"


def real_days(other: str) -> Iterator[list[str]]:
    """Guesses on the same days. A difference has its 95% confidence interval."""
    line = ["-m", "wordsieve", "backtest", "--json", "--history", PAST_ANSWERS]
    for first, last in PERIODS:
        ours, theirs = (
            json.loads(run([python, *line, "--from", first, "--to", last]).output)
            for python in (sys.executable, other)
        )
        gaps = [len(ours["days"][day]) - len(theirs["days"][day]) for day in ours["days"]]
        margin = 1.96 * statistics.stdev(gaps) / len(gaps) ** 0.5
        means = (f"{result['mean']:.3f}, {result['lost']} lost" for result in (ours, theirs))
        yield [f"{first} to {last}", *means, f"{statistics.mean(gaps):+.3f} ± {margin:.3f}"]


def rows(other: str) -> Iterator[list[str]]:
    def compare(name: str, measure: object, times: int = 7) -> list[str]:
        pairs = [(measure(sys.executable), measure(other)) for _ in range(times)]  # in turn
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        return [name, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}"]

    def command(line: str, *more: object) -> object:
        return lambda python: run([python, "-m", "wordsieve", *line.split(), *more]).wall

    os.environ.update(
        WORDSIEVE_CPU="x86-64-v3", NUMBA_CPU_NAME="x86-64-v3", NUMBA_CPU_FEATURES=AVX2
    )
    for name in ("first", "second"):
        yield compare(f"{name} `suggest crane=..y.g`", command("suggest crane=..y.g"), times=1)
    for line in ("suggest --game classic salet=..y.g", "filter crane=..y.g", "suggest"):
        yield compare(f"`{line}`", command(line))
    lists = (
        "--words",
        reference("lists/nyt-guesses.txt"),
        "--answers",
        reference("lists/wordlebot-answers.txt"),
    )
    for line in (
        "tree --opener tarse --jobs 1",
        "tree --opener tarse --jobs 1 --hard",
        "suggest --exact --hard ulcer=...gg",
    ):
        yield compare(f"`{line}`, wordlebot lists", command(line, *lists), times=3)
    line = "suggest --exact --game classic --no-book"
    yield compare(f"`{line}`", command(line), times=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="PYTHON", help="a Python that has the other install")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["WORDSIEVE_CACHE"] = cache  # as just after installing
        other = parser.parse_args().other
        print_table(["seconds for", "ours", "other", "times as fast"], rows(other))
        print_table(["guesses on", "ours", "other", "difference"], real_days(other))
