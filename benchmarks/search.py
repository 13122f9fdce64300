"""How fast is the exact search, beside Alex Selby's C++ solver? No book is used."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, Run, print_table, reference, reference_rows, run

import wordsieve

GUESSES, ANSWERS = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
LISTS = ["--words", GUESSES, "--answers", ANSWERS, "--no-book", "--json"]


def tree(opener: str, mode: str, jobs: int, times: int) -> tuple[Run, int | None]:
    with tempfile.TemporaryDirectory() as folder:
        options = f"--mode {mode} --opener {opener} --jobs {jobs} -o".split()
        ours = run([*WORDSIEVE, "tree", *LISTS, *options, Path(folder, "tree.txt")], times)
    return ours, json.loads(ours.output)["total"]


def trees(peer: str | None, opener: str) -> Iterator[list[str]]:
    """Whole-process CPU time on one thread. Both programs write the tree to a file."""
    for mode, flags in (("normal", []), ("hard", ["-H"])):
        ours, total = tree(opener, mode, 1, times=9)
        result = f"total {total or 'none'}; {ours.cpu:.2f} s, {ours.megabytes:.0f} MB"
        if peer:
            with tempfile.TemporaryDirectory() as folder:
                files = ["-a", GUESSES, "-h", ANSWERS, "-p", Path(folder, "tree.txt")]
                theirs = run([peer, *flags, *files, "-w", opener])
            assert not total or f"score = {total}" in theirs.output, "the totals differ"
            result += f"; peer {theirs.cpu:.1f} s, {theirs.cpu / ours.cpu:.0f} times ours"
        yield [f"tree for {opener.upper()}, {mode} mode", result]


def two_threads() -> Iterator[list[str]]:
    for opener, mode in (
        ("tarse", "normal"),
        ("tarse", "hard"),
        ("punch", "hard"),
        ("fuzzy", "normal"),
    ):
        one, two = (tree(opener, mode, jobs, times=3)[0] for jobs in (1, 2))
        result = f"{one.wall:.2f} s and {two.wall:.2f} s, {one.wall / two.wall:.2f} times"
        result += f"; {two.megabytes:.0f} MB"
        yield [f"tree for {opener.upper()}, {mode} mode, on one thread and two", result]


def first_rows() -> Iterator[list[str]]:
    clues = sorted({row["clues"].split()[0] for row in reference_rows("real-games.tsv")})
    for mode in ("normal", "hard"):
        start = wordsieve.Game.from_files(GUESSES, ANSWERS, mode=mode).start()
        missed = [clue for clue in clues if not wordsieve.suggest(start.after(clue)).proved]
        result = f"{1 - len(missed) / len(clues):.1%} proved within 1 s; {len(missed)} not"
        yield [f"{len(clues)} first rows of real games, {mode} mode", result]


def all_openers() -> Iterator[list[str]]:
    done = run([*WORDSIEVE, *["suggest", "--game", "classic", "--exact", "--no-book", "--json"]])
    advice = json.loads(done.output)
    assert advice["proved"]
    result = f"{advice['guess'].upper()}, {advice['total']:,}; "
    result += f"{done.wall:.0f} s, {done.cpu:.0f} CPU-s, {done.megabytes:.0f} MB"
    yield ["best of all classic openers, with runners-up", result]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="EXECUTABLE", help="a build of alex1770/wordle")
    parser.add_argument("openers", nargs="*", default=["tarse"], help="whose trees to time")
    given = parser.parse_args()
    jobs = (
        *(trees(given.peer, opener) for opener in given.openers),
        two_threads(),
        first_rows(),
        all_openers(),
    )
    print_table(["job", "result"], (row for job in jobs for row in job))
