"""How well does the model of people follow real days, and how fast is `explain`?"""

import csv
import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, print_table, reference, run

TESTED_FROM = "2024-07-01"


def rows(listed: Path) -> Iterator[list[str]]:
    days = list(csv.DictReader(reference("human-results.csv").read_text("utf-8").splitlines()))
    listed.write_text("\n".join(day["word"] for day in days), "utf-8")
    for mode, column in (("normal", "mean"), ("hard", "hard_mean")):
        done = run([*WORDSIEVE, "explain", "--list", listed, "--mode", mode, "--json"])
        means = {word["word"]: word["human_mean"] for word in json.loads(done.output)["words"]}
        for name, is_tested in (("not seen by the fit", True), ("seen", False)):
            part = [day for day in days if (day["date"] >= TESTED_FROM) == is_tested]
            ours, real = [means[day["word"]] for day in part], [float(day[column]) for day in part]
            gaps = [mine - true for mine, true in zip(ours, real, strict=True)]
            yield [
                f"{mode} mode, {len(part)} days {name}",
                f"r {statistics.correlation(ours, real):.3f}; mean error "
                f"{statistics.fmean(map(abs, gaps)):.3f}; bias {statistics.fmean(gaps):+.3f}",
            ]
        yield [f"`explain --list`, {mode} mode", f"{len(means) / done.wall:.0f} words a second"]
    times = [
        run([*WORDSIEVE, "explain", day["word"], "--date", day["date"]]).wall for day in days[::40]
    ]
    yield [
        f"`explain WORD`, {len(times)} past answers",
        f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s",
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["measure", "result"], rows(Path(folder, "words.txt")))
