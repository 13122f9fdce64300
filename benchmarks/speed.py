"""Time every feature through each interface, beside another install such as a release.

The command line is timed as whole processes, and the library and the web API inside one. Those
figures are CPU time. The page's are the time that a player waits. The two installs take turns.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common import (
    PAST_ANSWERS_FILE,
    print_table,
    read_reference_table,
    real_first_clues,
    reference_path,
    run_process,
    wordlebot_flags,
)
from workloads import TIMED_JOBS

EVERYDAY_COMMANDS = (
    "--version",
    "filter crane=..y.g",
    "regex crane=..y.g",
    "hint crane=..y.g",
    "suggest",
    "suggest crane=..y.g",
    "suggest fuzzy=.....",
    "suggest --hard audio=.....",
    "suggest --boards 4 crane=..y..,.....,g....,..y.g",
    "suggest --game nerdle 48-32=16=y..gygy.",
    "suggest --length 9 education=y.y...y..",
    "rate crane=..y.g salve",
    "rate --game classic adieu",
    "play vigor",
    "explain foyer",
    "openers --game classic salet crane adieu",
    "bench --game classic --strategy entropy --opener salet",
)
"""Each of these is timed after one run that fills the cache folder."""

FIRST_OF_THE_DAY = ("suggest", "review stare cloud whiny funky jumpy --date 2026-12-01")
"""Each of these is timed with an empty cache folder, as on its first run of a day."""

PRESS_ENTER_SCRIPT = """async (selector) => {
  const start = performance.now();
  document.querySelector(".key.primary").click();
  while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 1));
  return (performance.now() - start) / 1000;
}"""
"""This JavaScript presses Enter, and returns the seconds until an element appears."""


class Job(NamedTuple):
    """A job is one row of the table."""

    interface: str
    title: str
    measure: Callable[[str], float]
    """This function takes the path of an install's Python, and returns the job's seconds."""
    runs: int = 1
    """The figure is the median of this many runs."""


@contextmanager
def empty_folders() -> Iterator[None]:
    """Give the commands that run meanwhile a new, empty data folder and cache folder."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WORDSIEVE_HOME=f"{folder}/home", WORDSIEVE_CACHE=f"{folder}/cache")
        yield
    os.environ.update(before)


def time_command(arguments: list[object], python: str) -> float:
    """Return the CPU seconds that one wordsieve command takes."""
    return run_process([python, "-m", "wordsieve", *arguments]).cpu_seconds


def time_again(arguments: list[object], python: str) -> float:
    """Return the CPU seconds that a command takes once it has been run before."""
    time_command(arguments, python)
    return time_command(arguments, python)


def time_afresh(arguments: list[object], items: int, python: str) -> float:
    """Return a command's CPU seconds for each of its `items`, when nothing is cached."""
    with empty_folders():
        return time_command(arguments, python) / items


def time_journal(table: Path, games: int, python: str) -> float:
    """Return the CPU seconds for each game that the first showing of a journal takes."""
    with empty_folders():
        time_command(["journal", "import", table], python)
        return time_command(["journal"], python) / games


def command_line_jobs(folder: Path) -> Iterator[Job]:
    """Yield the jobs of the command line. Their input files are written in `folder`."""
    job = partial(Job, "command")
    for line in EVERYDAY_COMMANDS:
        yield job(f"`{line}`", partial(time_again, [*line.split()]), runs=3)
    for line in FIRST_OF_THE_DAY:
        yield job(f"the day's first `{line}`", partial(time_afresh, [*line.split()], 1), runs=3)

    days = ["backtest", "--history", PAST_ANSWERS_FILE, "--from", "2026-06-01", "--to"]
    yield job("`backtest`, a day", partial(time_afresh, [*days, "2026-06-20"], 20))

    heading, *rows = reference_path("real-games.tsv").read_text("utf-8").splitlines()
    (folder / "games.tsv").write_text("\n".join([heading, *rows[::18][:20]]), "utf-8")
    yield job("the first `journal`, a game", partial(time_journal, folder / "games.tsv", 20))

    games = read_reference_table("real-games.tsv")
    (folder / "words.txt").write_text("\n".join(game["answer"] for game in games[:150]))
    explain = ["explain", "--list", folder / "words.txt"]
    yield job("`explain --list`, a word", partial(time_afresh, [*explain], 150))

    turns = [
        json.dumps({"clues": clues[:turn], "guess": clues[turn].partition("=")[0]})
        for clues in (game["clues"].split() for game in games)
        for turn in range(1, len(clues))
    ]
    (folder / "turns.jsonl").write_text("\n".join(turns[:200]))
    batch = ["rate", "--batch", folder / "turns.jsonl", "--exact", *wordlebot_flags()]
    yield job("`rate --batch --exact`, a later turn", partial(time_afresh, batch, 200))

    scrabble = ["--words", reference_path("lists/scrabble.txt"), "--length", 8]
    yield job("`suggest`, 31,359 Scrabble words", partial(time_afresh, ["suggest", *scrabble], 1))


def time_workload(title: str, python: str) -> float:
    """Return the CPU seconds that one call takes, in a job of workloads.py."""
    return float(run_process([python, Path(__file__).with_name("workloads.py"), title]).output)


def time_page(selector: str, python: str) -> float:
    """Return the median seconds from Enter until the page shows an element, over 15 first rows."""
    from playwright.sync_api import sync_playwright

    command = [python, "-m", "wordsieve", "web", "--no-browser", "--port", "0"]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        try:
            with sync_playwright() as playwright:
                program = shutil.which("chromium-headless-shell")
                page = playwright.chromium.launch(executable_path=program).new_page()
                for clue in real_first_clues()[::24][:15]:
                    page.goto("about:blank")
                    page.goto(f"{url}#rows=&draft={clue}")
                    page.wait_for_selector("button.guess", timeout=90_000)
                    times.append(page.evaluate(PRESS_ENTER_SCRIPT, selector))
        finally:
            server.kill()
    return statistics.median(times)


def all_jobs(folder: Path) -> Iterator[Job]:
    """Yield every job, one interface after another."""
    yield from command_line_jobs(folder)
    for interface, jobs in TIMED_JOBS.items():
        for title in jobs:
            yield Job(interface, title, partial(time_workload, title))
    yield Job("page", "from Enter to the count of words", partial(time_page, "#count:not(.stale)"))
    yield Job("page", "from Enter to advice", partial(time_page, "button.guess, .fix"))


def measure(job: Job, pythons: list[str]) -> list[str]:
    """Return a job's row of the table. An install that lacks the feature gets a dash."""
    times: dict[str, list[float]] = {python: [] for python in pythons}
    for _ in range(job.runs):
        for python in pythons:
            try:
                times[python].append(job.measure(python))
            except SystemExit:
                if python == sys.executable:
                    raise
    medians = [statistics.median(each) for each in times.values() if each]
    cells = [f"{1000 * seconds:,.{0 if seconds >= 0.01 else 2}f}" for seconds in medians]
    if len(pythons) > 1:
        cells += [f"{medians[1] / medians[0]:.1f}"] if len(medians) > 1 else ["-", "-"]
    return [job.interface, job.title, *cells]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--other", metavar="PYTHON", help="a Python that has another install")
    parser.add_argument("--only", metavar="TEXT", default="", help="run the jobs with this text")
    arguments = parser.parse_args()
    pythons = [sys.executable, *filter(None, [arguments.other])]
    headings = ["interface", "job", "ms", *["the other's ms", "times as fast"] * len(pythons[1:])]
    with empty_folders(), tempfile.TemporaryDirectory() as scratch:
        jobs = (j for j in all_jobs(Path(scratch)) if arguments.only in f"{j.interface} {j.title}")
        print_table(headings, (measure(job, pythons) for job in jobs))
