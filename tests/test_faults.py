"""What goes wrong around the program: pipes, disks, caches and interruptions."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from support import IGHT, process

import wordsieve
from wordsieve import Game, WordsieveError

COMMAND = [sys.executable, "-m", "wordsieve"]
SURVEY = ["suggest", "--game", "classic", "--strategy", "entropy", "salet=....."]


@pytest.mark.parametrize("arguments", [["filter"], ["regex"], ["suggest", "--game", "classic"], []])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    line = [*COMMAND, *arguments, "--no-history"]
    ran = subprocess.run(line, stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named(cli):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*COMMAND, "filter"], stdout=full, stderr=subprocess.PIPE)
    assert ran.returncode == 2 and ran.stderr.startswith(b"Cannot write the output: No space")
    assert "No space" in cli("tree --game classic salet=..y.g -o /dev/full").err


def test_two_first_runs_at_once_and_then_a_damaged_cache(tmp_path):
    environment = os.environ | {"WORDSIEVE_CACHE": str(tmp_path)}
    runs = [
        subprocess.Popen([*COMMAND, *SURVEY], env=environment, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    (expected,) = {run.communicate()[0] for run in runs}
    assert b"Play" in expected
    for pattern in ("*.nbc", "*.nbi"):
        (path,) = tmp_path.rglob(pattern)
        data = path.read_bytes()
        path.write_bytes(data[:50] + bytes(len(data) // 2) + data[50 + len(data) // 2 :])
        ran = process(*SURVEY, WORDSIEVE_CACHE=str(tmp_path))
        assert ran.stdout == expected and b"Compiling" in ran.stderr
    assert process(*SURVEY, WORDSIEVE_CACHE=str(tmp_path)).stderr == b""


def test_a_cache_that_cannot_be_written_only_costs_time(file):
    assert b"Play" in process(*SURVEY, WORDSIEVE_CACHE=str(file("not a folder"))).stdout


def test_a_kill_during_a_write_leaves_the_old_history(cli, home):
    cli("history add crane --date 2024-01-05")
    script = (
        "import os, wordsieve.cli.app as a; os.fsync = lambda _: os._exit(9); "
        "a.run(['history', 'add', 'slate'])"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert (home / "history.csv").read_text() == "date,word\n2024-01-05,crane\n"
    assert cli("history add slate").status == 0


@pytest.mark.parametrize(
    "job",
    [
        wordsieve.tree,
        wordsieve.bench,
        lambda game, stop: wordsieve.openers(game=game, top=1, stop=stop),
    ],
)
def test_a_stopped_job_gives_no_partial_result(job):
    (stop := threading.Event()).set()
    with pytest.raises(WordsieveError, match="stopped"):
        job(Game.from_words(IGHT), stop=stop)
