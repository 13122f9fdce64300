"""What several test modules share."""

import csv
import io
import itertools
import os
import random
import re
import subprocess
import sys
import zipfile
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import strategies as st

from wordsieve import Game, Position

ROOT = Path(__file__).resolve().parent.parent
WIN, MISS = "🟩🟩🟩🟩🟩", "⬛🟨⬛⬛⬛"
CASES = ROOT / "tests" / "cases"
IGHT = ["fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def reference(name):
    """A file of outside reference data, which is kept beside the checkout and may be absent."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/data/{name} is absent")
    return path


def reference_rows(name):
    return list(csv.DictReader(reference(name).read_text("utf-8").splitlines(), delimiter="\t"))


SHAPES = [("abcdefgh", 2), ("abcde", 3), ("abc", 4), ("abcdefghi", 3), ("ab", 9)]


def random_game(
    seed, mode, answers=(3, 16), others=12, turns=(1, 5), shapes=SHAPES, scales=None, feedback=None
):
    rng = random.Random(seed)
    alphabet, length = rng.choice(shapes)
    every = ["".join(letters) for letters in itertools.product(alphabet, repeat=length)]
    count = min(rng.randint(*answers), len(every) - others)
    words = rng.sample(every, count + others)
    scale = rng.choice(scales or [[1], [1, 2, 10], range(1, 500)])
    weights = {word: rng.choice(scale) for word in words[:count]}
    return Game.from_words(words, weights, mode=mode, turns=rng.randint(*turns), feedback=feedback)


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


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def migrated(journal):
    """Return the text of a stored journal as today's format writes it."""
    text = re.sub(r'"format": \d', '"format": 4', journal, count=1)
    return re.sub(r'"in_history": true(, "gives_answer": true)?', '"gives_answer": true', text)
