"""Time the exact search, with no opening book, beside another install and Alex Selby's solver."""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common import (
    PAST_ANSWERS_FILE,
    ProcessResult,
    print_table,
    run_process,
    wordlebot_flags,
    wordlebot_lists,
)

GAMES_TO_PROVE: dict[str, tuple[str, list[object]]] = {
    "classic": ("classic", ["--game", "classic"]),
    "hard": ("classic in hard mode", ["--game", "classic", "--hard"]),
    "nyt": ("the NYT game of 2026-11-17", ["--history", PAST_ANSWERS_FILE, "--date", "2026-11-17"]),
    "wordlebot": ("wordlebot lists", wordlebot_flags()),
}
"""The best opener of each of these games is proved. Each has a title and command-line flags."""

WORKLOAD_TITLES = {
    "normal-rows": "real first rows proved in 1 s, wordlebot lists, %",
    "hard-rows": "the same in hard mode",
    "nyt-rows": "the same in the NYT game, on one thread in 0.25 s",
    "memory": "the most MB taken while rating 1,200 games",
}
"""The table shows these titles for the jobs that workloads.py defines."""


class Job(NamedTuple):
    """A job is one row of the table, and is measured once for each install of wordsieve."""

    title: str
    measure: Callable[[str], str]
    """This function takes the path of an install's Python, and returns the text of a table cell."""


def run_without_book(python: str, *arguments: object, times: int = 1) -> ProcessResult:
    """Run a wordsieve command with no opening book and an empty cache, so that it must search."""
    with tempfile.TemporaryDirectory() as cache:
        os.environ["WORDSIEVE_CACHE"] = cache
        return run_process([python, "-m", "wordsieve", *arguments, "--no-book", "--json"], times)


def measure_proof(game_flags: list[object], python: str) -> str:
    """Prove a game's best opener with one install, and return the opener and the cost as text."""
    if "--date" in game_flags and python != sys.executable:
        return "-"  # An older release may go on from the likely words to all, and never finish.
    result = run_without_book(python, "suggest", "--exact", *game_flags)
    advice = json.loads(result.output)
    assert advice["proved"]
    return (
        f"{advice['guess'].upper()}, {advice['expected']:.4f}; {result.cpu_seconds:.0f} CPU-s, "
        f"{result.wall_seconds:.0f} s, {result.peak_megabytes:.0f} MB"
    )


def run_peer_tree(peer: str, mode: str) -> ProcessResult:
    """Have Alex Selby's solver, whose path is `peer`, write the optimal tree for TARSE."""
    guesses, answers = wordlebot_lists()
    mode_flags = ["-H"] if mode == "hard" else []
    with tempfile.TemporaryDirectory() as folder:
        file_flags = ["-a", guesses, "-h", answers, "-p", Path(folder, "tree.txt")]
        return run_process([peer, *mode_flags, *file_flags, "-w", "tarse"])


def measure_tree(peer_result: ProcessResult | None, mode: str, python: str) -> str:
    """Build the optimal tree for TARSE on one thread, and return its total and CPU time as text.

    Given the result of Alex Selby's solver on the same job, the text also compares the two times.
    Both programs are timed as whole processes, and both write the tree to a file.
    """
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--mode", mode, "--opener", "tarse", "--jobs", 1, "-o", Path(folder, "tree.txt")]
        ours = run_without_book(python, "tree", *wordlebot_flags(), *flags, times=9)
    total = json.loads(ours.output)["total"]
    text = f"{total:,}; {ours.cpu_seconds:.2f} CPU-s, {ours.peak_megabytes:.0f} MB"
    if peer_result:
        assert f"score = {total}" in peer_result.output, "the totals differ"
        speedup = peer_result.cpu_seconds / ours.cpu_seconds
        text += f"; {speedup:.0f} times the peer's {peer_result.cpu_seconds:.0f} CPU-s"
    return text


def measure_workload(name: str, python: str) -> str:
    """Run one job of workloads.py with one install's Python, and return its figure as text."""
    figure = run_process([python, Path(__file__).with_name("workloads.py"), name]).output
    return f"{float(figure):,.1f}"


def select_jobs(names: list[str], peer: str | None) -> Iterator[Job]:
    """Yield the jobs that have these names. `peer` is the path of Alex Selby's solver, if any."""
    for name, (title, game_flags) in GAMES_TO_PROVE.items():
        if name in names:
            yield Job(f"best opener proved: {title}", partial(measure_proof, game_flags))
    if "trees" in names:
        for mode in ("normal", "hard"):
            peer_result = run_peer_tree(peer, mode) if peer else None
            yield Job(f"tree for TARSE, {mode} mode", partial(measure_tree, peer_result, mode))
    for name, title in WORKLOAD_TITLES.items():
        if name in names:
            yield Job(title, partial(measure_workload, name))


if __name__ == "__main__":
    job_names = [*GAMES_TO_PROVE, "trees", *WORKLOAD_TITLES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="EXECUTABLE", help="a build of alex1770/wordle")
    parser.add_argument("--other", metavar="PYTHON", help="a Python that has another install")
    parser.add_argument("--only", nargs="+", choices=job_names, default=job_names)
    arguments = parser.parse_args()
    pythons = {"ours": sys.executable}
    if arguments.other:
        pythons["other"] = arguments.other
    jobs = select_jobs(arguments.only, arguments.peer)
    rows = ([job.title, *map(job.measure, pythons.values())] for job in jobs)
    print_table(["job", *pythons], rows)
