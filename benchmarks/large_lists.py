"""How do the time and memory of `suggest`, as a whole process, grow with the word list?"""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, print_table, reference, run

from wordsieve import score

SCRABBLE = [word for word in reference("lists/scrabble.txt").read_text().split() if len(word) == 8]


def generated(size: int) -> list[str]:
    """Word-like strings: the halves of real words, paired at random."""
    rng, words = random.Random(0), dict[str, None]()
    while len(words) < size:
        words[rng.choice(SCRABBLE)[:4] + rng.choice(SCRABBLE)[4:]] = None
    return list(words)


def measure(name: str, words: list[str], path: Path) -> list[str]:
    """The first move, and the moves after a poor and a fair first guess."""
    path.write_text("\n".join(words))
    clues = [
        [],
        ["jujujuju=........"],
        ["buzzword=........"],
        [f"{words[0]}={score(words[0], words[99])}"],
    ]
    runs = [run([*WORDSIEVE, "suggest", "--words", path, *rows]) for rows in clues]
    assert all("Play" in result.output for result in runs)
    slowest, most = max(result.wall for result in runs), max(result.megabytes for result in runs)
    return [name, f"{runs[0].wall:.1f}", f"{slowest:.1f}", f"{most:.0f}"]


def rows(path: Path) -> Iterator[list[str]]:
    yield measure(f"{len(SCRABBLE):,} Scrabble words", SCRABBLE, path)
    for size in (15_000, 50_000, 150_000, 499_000):
        yield measure(f"{size:,} generated", generated(size), path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            ["eight-letter list", "first move, s", "slowest position, s", "most MB"],
            rows(Path(folder, "words.txt")),
        )
