"""Compare this install's speed and play with another's, such as a release's, in the same run."""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator

from common import PAST_ANSWERS_FILE, print_table, run_process, wordlebot_flags

BACKTEST_PERIODS = [("2025-09-30", "2026-03-31"), ("2026-04-01", "2026-11-16")]
"""Both installs play the real puzzles from the first to the last day of each of these periods."""

AVX2_FEATURES = "+avx,+avx2,+bmi,+bmi2,+fma,+lzcnt,+movbe,+popcnt,+sse4.2"
"""An install that compiles with Numba at run time is held to these CPU features, for fairness."""


def compare_backtests(other_python: str) -> Iterator[list[str]]:
    """Yield a table row for each period, with the mean guesses of both installs on its puzzles.

    The difference between the means is given with its 95% confidence interval.
    """
    backtest = ["-m", "wordsieve", "backtest", "--json", "--history", PAST_ANSWERS_FILE]
    for first, last in BACKTEST_PERIODS:
        ours, theirs = (
            json.loads(run_process([python, *backtest, "--from", first, "--to", last]).output)
            for python in (sys.executable, other_python)
        )
        differences = [len(ours["days"][day]) - len(theirs["days"][day]) for day in ours["days"]]
        margin = 1.96 * statistics.stdev(differences) / len(differences) ** 0.5
        means = (f"{result['mean']:.3f}, {result['lost']} lost" for result in (ours, theirs))
        yield [f"{first} to {last}", *means, f"{statistics.mean(differences):+.3f} ± {margin:.3f}"]


def compare_speeds(other_python: str) -> Iterator[list[str]]:
    """Yield a table row for each of several commands, with the seconds that both installs take."""

    def time_both(label: str, line: str, *flags: object, times: int = 7) -> list[str]:
        """Return a row of one command's median times. The two installs take turns to run it."""
        command = ["-m", "wordsieve", *line.split(), *flags]
        our_times = []
        their_times = []
        for _ in range(times):
            our_times.append(run_process([sys.executable, *command]).wall_seconds)
            their_times.append(run_process([other_python, *command]).wall_seconds)
        ours = statistics.median(our_times)
        theirs = statistics.median(their_times)
        return [label, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}"]

    os.environ.update(
        WORDSIEVE_CPU="x86-64-v3", NUMBA_CPU_NAME="x86-64-v3", NUMBA_CPU_FEATURES=AVX2_FEATURES
    )
    for ordinal in ("first", "second"):
        yield time_both(f"{ordinal} `suggest crane=..y.g`", "suggest crane=..y.g", times=1)
    for line in ("suggest --game classic salet=..y.g", "filter crane=..y.g", "suggest"):
        yield time_both(f"`{line}`", line)
    for line in (
        "tree --opener tarse --jobs 1",
        "tree --opener tarse --jobs 1 --hard",
        "suggest --exact --hard ulcer=...gg",
    ):
        yield time_both(f"`{line}`, wordlebot lists", line, *wordlebot_flags(), times=3)
    line = "suggest --exact --game classic --no-book"
    yield time_both(f"`{line}`", line, times=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="PYTHON", help="a Python that has the other install")
    other = parser.parse_args().other
    with tempfile.TemporaryDirectory() as cache:
        os.environ["WORDSIEVE_CACHE"] = cache  # The cache is empty, as it is after installing.
        print_table(["seconds for", "ours", "other", "times as fast"], compare_speeds(other))
        print_table(["guesses on", "ours", "other", "difference"], compare_backtests(other))
