"""These tests cover the `filter` and `regex` commands, and the hint flags."""

import os
import shutil
import subprocess
import sys

import pytest
from support import reference

import wordsieve


@pytest.mark.parametrize(
    ("hints", "count"),
    [
        ("--green ....s --grey aen --yellow o:3", 263),
        ("--phrase .o..s --incorrect-chars aenbg --correct-chars o:3 --yellow u:4", 24),
        ("--green .o..s --gray aenbgc --yellow o:3 --yellow u:4 --yellow p:4", 3),
        ("--green thre. --grey e", 1),
    ],
)
def test_hints_on_the_scrabble_list(cli, hints, count):
    assert len(cli(f"filter {hints} --input", reference("lists/scrabble.txt")).out.split()) == count


def test_green_sets_the_length(cli):
    assert cli("filter --green plane. --grey drs").out == "planet\n"


def test_no_word_exits_1_and_still_prints_json(cli):
    ran = cli("filter crane=g.... slate=g.... --json")
    assert (ran.status, ran.json["count"], ran.json["words"]) == (1, 0, [])
    assert "cannot be both C and S" in ran.err


@pytest.mark.parametrize(
    "line",
    [
        "crane",
        "crane=-----",
        "--yellow o:x",
        "--yellow o:6",
        "--length 1",
        "--length 6 --green .....",
        "--mode easy",
        "--words absent",
    ],
)
def test_bad_input_exits_2(cli, line):
    ran = cli(f"filter {line}")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err


@pytest.mark.skipif(not shutil.which("grep") or sys.platform != "linux", reason="needs GNU grep")
@pytest.mark.parametrize("content", ["größe\ngrüße\nkat\n", "GRÖẞE, Grüße"])
@pytest.mark.parametrize("key", ["pipeline", "portable"])
def test_the_pipeline_runs_as_pasted(cli, file, content, key):
    path = file(content, "it's $(mine).txt")
    pipeline = cli("regex größe=gg.gg --json --words", path).json[key]
    search = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # noqa: PTH120
    found = subprocess.check_output(pipeline, shell=True, env=os.environ | {"PATH": search})
    assert found.decode() == "grüße\n"


@pytest.mark.parametrize("arguments", [["filter", "crane=..y.g"], ["regex"], ["--help"]])
def test_the_engine_is_not_loaded(arguments):
    check = (
        "import sys, wordsieve.cli.app as app;"
        f"status = app.run({arguments}); print(status, 'numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", check], text=True)
    assert printed.splitlines()[-1] == "0 False"


def test_one_yellow_takes_several_letters(cli):
    apart = cli("filter --game classic --yellow o:3 --yellow u:4,1").out.split()
    assert apart and cli("filter --game classic --yellow o:3,u:4,1").out.split() == apart
    hints = wordsieve.Constraints.from_hints(yellow={"o": "3", "u": [4, 1]})
    assert wordsieve.Game.classic().start().given(hints).candidates() == apart
