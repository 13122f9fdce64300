"""Measure how well the model of human players predicts real results, and how fast `explain` is."""

import csv
import json
import statistics
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from common import WORDSIEVE_COMMAND, print_table, reference_path, run_process

FIRST_TEST_DAY = "2024-07-01"
"""The model was fitted only to days before this one, so the days from here on test it fairly."""


def describe_accuracy(predicted: list[float], real: list[float]) -> str:
    """Return the correlation, and the mean and largest errors, of some predictions, as text."""
    errors = [ours - true for ours, true in zip(predicted, real, strict=True)]
    return (
        f"r {statistics.correlation(predicted, real):.3f}; mean error "
        f"{statistics.fmean(map(abs, errors)):.3f}; largest {max(map(abs, errors)):.3f}"
    )


def measure_model(word_file: Path) -> Iterator[list[str]]:
    """Yield table rows for the model's accuracy and speed. The answers are put in `word_file`."""
    days = list(csv.DictReader(reference_path("human-results.csv").read_text("utf-8").splitlines()))
    groups = {
        "not seen by the fit": [day for day in days if day["date"] >= FIRST_TEST_DAY],
        "seen": [day for day in days if day["date"] < FIRST_TEST_DAY],
    }
    word_file.write_text("\n".join(day["word"] for day in days), "utf-8")
    explain = [*WORDSIEVE_COMMAND, "explain"]
    for mode, prefix in (("normal", ""), ("hard", "hard_")):
        result = run_process([*explain, "--list", word_file, "--mode", mode, "--json"])
        words = {word["word"]: word for word in json.loads(result.output)["words"]}
        for (name, group), column in product(groups.items(), ("mean", "lost")):
            predicted = [words[day["word"]][f"human_{column}"] for day in group]
            real = [float(day[prefix + column]) for day in group]
            label = f"{column}, {mode} mode, {len(group)} days {name}"
            yield [label, describe_accuracy(predicted, real)]
        rate = len(words) / result.wall_seconds
        yield [f"`explain --list`, {mode} mode", f"{rate:.0f} words a second"]
    times = [
        run_process([*explain, day["word"], "--date", day["date"]]).wall_seconds
        for day in days[::40]
    ]
    yield [
        f"`explain WORD`, {len(times)} past answers",
        f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s",
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["measure", "result"], measure_model(Path(folder, "words.txt")))
