"""Build and time whole decision trees for the games in which every word may be the answer."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE_COMMAND, print_table, run_process

import wordsieve


def measure_trees(folder: Path) -> Iterator[list[str]]:
    """Build each game's tree in `folder`, check it with `verify`, and yield a table row for it."""
    word_file = folder / "classic.txt"
    word_file.write_text("\n".join(wordsieve.Game.classic().guesses))
    tree_file = folder / "tree.txt"
    for name, game_flags, tree_flags in (
        ("the 12,972 classic words", ["--words", word_file], "--opener tarns"),
        ("`--game all`", ["--game", "all"], "--opener tarns"),
        ("`--game all`", ["--game", "all"], "--seconds 60"),
        ("today's NYT game", [], "--seconds 110"),
    ):
        flags = [*game_flags, *tree_flags.split(), "--json", "-o", tree_file]
        result = run_process([*WORDSIEVE_COMMAND, "tree", *flags])
        verification = run_process([*WORDSIEVE_COMMAND, "verify", *game_flags, "--json", tree_file])
        assert json.loads(verification.output)["valid"]
        tree = json.loads(result.output)
        summary = f"{tree['guess'].upper()}, total {tree['total']}, mean {tree['mean']:.4f}"
        if tree["exact"]:
            summary += ", exact"
        cost = f"{result.wall_seconds:.0f} s, {result.peak_megabytes:.0f} MB"
        yield [name, f"`{tree_flags}`", summary, cost]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(["answers", "`tree` with", "result", "took"], measure_trees(Path(scratch)))
