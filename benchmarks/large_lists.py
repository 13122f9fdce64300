"""Measure how the time and memory of `suggest`, as a whole process, grow with the word list."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE_COMMAND, print_table, reference_path, run_process

from wordsieve import score

SCRABBLE_WORDS = [
    word for word in reference_path("lists/scrabble.txt").read_text().split() if len(word) == 8
]
"""These are the eight-letter words that Scrabble allows."""


def generate_words(count: int) -> list[str]:
    """Return `count` different word-like strings, each made of halves of two real words."""
    rng = random.Random(0)
    words: dict[str, None] = {}
    while len(words) < count:
        words[rng.choice(SCRABBLE_WORDS)[:4] + rng.choice(SCRABBLE_WORDS)[4:]] = None
    return list(words)


def measure_list(name: str, words: list[str], path: Path) -> list[str]:
    """Write a word list to `path`, and return a table row with the cost of `suggest` on that list.

    Four positions are tried: the start, and the positions after two poor guesses and a fair one.
    """
    path.write_text("\n".join(words))
    positions = [
        [],
        ["jujujuju=........"],
        ["buzzword=........"],
        [f"{words[0]}={score(words[0], words[99])}"],
    ]
    suggest = [*WORDSIEVE_COMMAND, "suggest", "--words", path]
    results = [run_process([*suggest, *clues]) for clues in positions]
    assert all("Play" in result.output for result in results)
    slowest = max(result.wall_seconds for result in results)
    most_memory = max(result.peak_megabytes for result in results)
    return [name, f"{results[0].wall_seconds:.1f}", f"{slowest:.1f}", f"{most_memory:.0f}"]


def measure_all_lists(path: Path) -> Iterator[list[str]]:
    """Yield a table row for each size of word list. Each list is written to `path` in turn."""
    yield measure_list(f"{len(SCRABBLE_WORDS):,} Scrabble words", SCRABBLE_WORDS, path)
    for size in (15_000, 50_000, 150_000, 499_000):
        yield measure_list(f"{size:,} generated", generate_words(size), path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            ["eight-letter list", "first move, s", "slowest position, s", "most MB"],
            measure_all_lists(Path(folder, "words.txt")),
        )
