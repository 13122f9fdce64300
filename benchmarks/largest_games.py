"""Whole trees of the games in which every word may be the answer, each checked by `verify`."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, print_table, run

import wordsieve


def rows(folder: Path) -> Iterator[list[str]]:
    (words := folder / "classic.txt").write_text("\n".join(wordsieve.Game.classic().guesses))
    for name, game, options in (
        ("the 12,972 classic words", ["--words", words], "--opener lants"),
        ("`--game all`", ["--game", "all"], "--opener lants"),
        ("`--game all`", ["--game", "all"], "--seconds 60"),
        ("today's NYT game", [], "--seconds 110"),
    ):
        path = folder / "tree.txt"
        done = run([*WORDSIEVE, "tree", *game, *options.split(), "--json", "-o", path])
        tree = json.loads(done.output)
        assert json.loads(run([*WORDSIEVE, "verify", *game, "--json", path]).output)["valid"]
        found = f"{tree['guess'].upper()}, total {tree['total']}, mean {tree['mean']:.4f}"
        cost = f"{done.wall:.0f} s, {done.megabytes:.0f} MB"
        yield [name, f"`{options}`", found + ", exact" * tree["exact"], cost]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(["answers", "`tree` with", "result", "took"], rows(Path(scratch)))
