"""What goes wrong around the program: pipes, disks and interruptions."""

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


def test_redirected_output_is_utf_8_whatever_the_systems_habit(file):
    ran = process("filter", "--words", file("слово\nкнига"), PYTHONIOENCODING="cp1252")
    assert ran.stdout.decode().split() == ["слово", "книга"]


@pytest.mark.parametrize(("refusals", "status"), [(3, 0), (99, 2)])
def test_a_file_that_windows_holds_open(cli, monkeypatch, refusals, status):
    replace, left = Path.replace, iter(range(refusals))

    def busy(draft, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr("time.sleep", lambda _: None)
    ran = cli("history add crane")
    assert (ran.status, "has it open" in ran.err) == (status, bool(status))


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
        wordsieve.prove,
        wordsieve.bench,
        lambda game, stop: wordsieve.openers(game=game, top=1, stop=stop),
    ],
)
def test_a_stopped_job_gives_no_partial_result(job):
    (stop := threading.Event()).set()
    with pytest.raises(WordsieveError, match="stopped"):
        job(Game.from_words(IGHT), stop=stop)
