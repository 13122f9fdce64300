"""What several test modules share."""

import csv
import os
import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import strategies as st

from wordsieve import Position

ROOT = Path(__file__).resolve().parent.parent
IGHT = ["fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def reference(name):
    """A file of outside reference data, which is kept beside the checkout and may be absent."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/data/{name} is absent")
    return path


def reference_rows(name):
    return list(csv.DictReader(reference(name).read_text("utf-8").splitlines(), delimiter="\t"))


def after(position, clues):
    return reduce(Position.after, clues.split(), position)


def words(alphabet="abc", length=4):
    """Few letters, so that repeats and near misses are common."""
    return st.text(alphabet, min_size=length, max_size=length)


def process(*arguments, typed=b"", **environment):
    """Run the command line in a process of its own."""
    command = [sys.executable, "-m", "wordsieve", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, env=os.environ | environment, timeout=300
    )
