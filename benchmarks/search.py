"""How fast is the exact search, beside Alex Selby's C++ solver? No book is used."""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, print_table, reference, reference_rows, run

import wordsieve
from wordsieve.strategy.optimal import OPTIMAL
from wordsieve.strategy.thinking import Thinking

GUESSES, ANSWERS = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
LISTS = ["--words", GUESSES, "--answers", ANSWERS, "--no-book", "--json"]


def trees(peer: str | None) -> Iterator[list[str]]:
    """Whole-process CPU time on one thread. Both programs write the tree to a file."""
    for mode, flags in (("normal", []), ("hard", ["-H"])):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "tree.txt")
            command = [
                *WORDSIEVE,
                "tree",
                *LISTS,
                "--mode",
                mode,
                "--opener",
                "tarse",
                "--jobs",
                1,
                "-o",
                path,
            ]
            ours = run(command, times=5)
            total = json.loads(ours.output)["total"]
            result = f"total {total:,}; {ours.cpu:.2f} s, {ours.megabytes:.0f} MB"
            if peer:
                theirs = run(
                    [peer, *flags, "-a", GUESSES, "-h", ANSWERS, "-w", "tarse", "-p", path]
                )
                assert f"score = {total}" in theirs.output, "the totals differ"
                result += f"; peer {theirs.cpu:.1f} s, {theirs.cpu / ours.cpu:.0f} times ours"
        yield [f"optimal tree for TARSE, {mode} mode", result]


def first_rows() -> Iterator[list[str]]:
    start, times = wordsieve.Game.from_files(GUESSES, ANSWERS).start(), {}
    for clue in {row["clues"].split()[0] for row in reference_rows("real-games.tsv")}:
        began = time.perf_counter()
        assert OPTIMAL.judge(start.after(clue), Thinking(OPTIMAL, seconds=None), 1).complete
        times[clue] = time.perf_counter() - began
    proved = statistics.mean(
        wordsieve.suggest(start.after(clue), seconds=1).proved for clue in times
    )
    worst = max(times, key=times.__getitem__)
    spread = (
        f"median {statistics.median(times.values()):.3f} s, worst {times[worst]:.1f} s (`{worst}`)"
    )
    yield [f"{len(times)} first rows of real games", f"{proved:.1%} proved within 1 s; {spread}"]


def all_openers() -> Iterator[list[str]]:
    command = [
        *WORDSIEVE,
        "suggest",
        "--game",
        "classic",
        "--exact",
        "--no-book",
        "--json",
        "--jobs",
    ]
    two, one = run([*command, 2]), run([*command, 1])
    advice = json.loads(two.output)
    assert advice["proved"] and advice["guess"] == json.loads(one.output)["guess"]
    result = (
        f"{advice['guess'].upper()}, {advice['total']:,}; {two.wall:.0f} s, {two.megabytes:.0f} MB"
    )
    yield ["best of all classic openers, with runners-up, two threads", result]
    yield ["the same on one thread", f"{one.wall:.0f} s, {one.wall / two.wall:.2f} times as long"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="EXECUTABLE", help="a build of alex1770/wordle")
    peer = parser.parse_args().peer
    print_table(
        ["job", "result"],
        (row for job in (trees(peer), first_rows(), all_openers()) for row in job),
    )
