"""How fast is the exact search, beside another install and Alex Selby's solver? No book is used."""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from common import PAST_ANSWERS, Run, print_table, reference, run

GUESSES, ANSWERS = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
LISTS = ["--words", GUESSES, "--answers", ANSWERS]
PROOFS: dict[str, tuple[str, list[object]]] = {
    "classic": ("classic", ["--game", "classic"]),
    "hard": ("classic in hard mode", ["--game", "classic", "--hard"]),
    "nyt": ("the NYT game of 2026-11-17", ["--history", PAST_ANSWERS, "--date", "2026-11-17"]),
    "wordlebot": ("wordlebot lists", LISTS),
}
WORKLOADS = {
    "new-positions": "exact ratings a second, each at a new position",
    "new-guesses": "the same, of new guesses at a position already met",
    "old-guesses": "the same, of guesses rated there before",
    "matches": "seeded `Match` games a second",
    "normal-rows": "real first rows proved in 1 s, wordlebot lists, %",
    "hard-rows": "the same in hard mode",
    "nyt-rows": "the same in the NYT game, on one thread in 0.25 s",
}
Job = tuple[str, Callable[[str], str]]
"""Its name, and its result with a given Python."""


def command(python: str, *line: object, times: int = 1) -> Run:
    with tempfile.TemporaryDirectory() as cache:  # so that no proof is remembered
        os.environ["WORDSIEVE_CACHE"] = cache
        return run([python, "-m", "wordsieve", *line, "--no-book", "--json"], times)


def proof(options: list[object], python: str) -> str:
    if "--date" in options and python != sys.executable:
        return "-"  # 621def3 goes on from the likely words to all of them, and does not end
    done = command(python, "suggest", "--exact", *options)
    advice = json.loads(done.output)
    assert advice["proved"]
    cost = f"{done.cpu:.0f} CPU-s, {done.wall:.0f} s, {done.megabytes:.0f} MB"
    return f"{advice['guess'].upper()}, {advice['expected']:.4f}; {cost}"


def tree(python: str, mode: str, jobs: int, times: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--mode", mode, "--opener", "tarse", "--jobs", jobs, "-o", Path(folder, "t.txt")]
        return command(python, "tree", *LISTS, *options, times=times)


def peers_tree(peer: str, mode: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        files = ["-a", GUESSES, "-h", ANSWERS, "-p", Path(folder, "tree.txt")]
        return run([peer, *(["-H"] if mode == "hard" else []), *files, "-w", "tarse"])


def tree_beside(theirs: Run | None, mode: str, python: str) -> str:
    """Whole-process CPU time on one thread. Both programs write the tree to a file."""
    ours = tree(python, mode, 1, times=9)
    total = json.loads(ours.output)["total"]
    result = f"{total:,}; {ours.cpu:.2f} CPU-s, {ours.megabytes:.0f} MB"
    if theirs:
        assert f"score = {total}" in theirs.output, "the totals differ"
        result += f"; {theirs.cpu / ours.cpu:.0f} times the peer's {theirs.cpu:.0f} CPU-s"
    return result


def workload(name: str, python: str) -> str:
    figure = run([python, Path(__file__).with_name("workloads.py"), name]).output
    return f"{float(figure):,.1f}"


def jobs(parts: list[str], peer: str | None) -> Iterator[Job]:
    for part, (name, options) in PROOFS.items():
        if part in parts:
            yield f"best opener proved: {name}", partial(proof, options)
    for mode in ("normal", "hard") if "trees" in parts else ():
        theirs = peers_tree(peer, mode) if peer else None
        yield f"tree for TARSE, {mode} mode", partial(tree_beside, theirs, mode)
    for name, title in WORKLOADS.items():
        if name in parts:
            yield title, partial(workload, name)


if __name__ == "__main__":
    every = [*PROOFS, "trees", *WORKLOADS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="EXECUTABLE", help="a build of alex1770/wordle")
    parser.add_argument("--other", metavar="PYTHON", help="a Python that has another install")
    parser.add_argument("--only", nargs="+", choices=every, default=every)
    given = parser.parse_args()
    pythons = {"ours": sys.executable} | ({"other": given.other} if given.other else {})
    rows = ([name, *map(job, pythons.values())] for name, job in jobs(given.only, given.peer))
    print_table(["job", *pythons], rows)
