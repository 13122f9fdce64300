"""Fit how much each allowed guess looks like an answer: python tools/fit_likelihood.py

A logistic regression that tells the original 2,315 answers from the other allowed guesses. It sees
no dated answer. Needs wordfreq 3.1.1, and Debian's apt-get.
"""

import re
from collections.abc import Callable
from importlib.metadata import version

import numpy as np
from build_lists import as_lines
from packages import from_debian, write
from wordfreq import zipf_frequency

from wordsieve.files import bundled
from wordsieve.history.likelihood import LEVELS_PER_HALVING

LOWEST_LEVEL = 13 * LEVELS_PER_HALVING
RIDGE = 1.0


def read_scowl() -> tuple[dict[str, int], set[str]]:
    """The smallest dictionary size that has each word, and the capitalised names."""
    sizes: dict[str, int] = {}
    names = set()
    for name, data in from_debian("scowl=2020.12.07-2").items():
        if match := re.fullmatch(r"(?:english|american)-(words|upper|proper-names)\.(\d+)", name):
            size = int(match[2])
            for word in data.decode().split():
                if match[1] == "words":
                    sizes[word] = min(size, sizes.get(word, size))
                elif size <= 70:
                    names.add(word.lower())
    return sizes, names


def features(sizes: dict[str, int], names: set[str]) -> dict[str, Callable[[str], float]]:
    def is_inflected(word: str, endings: dict[str, list[str]]) -> bool:
        stems = (
            word.removesuffix(end) + add
            for end, adds in endings.items()
            if word.endswith(end)
            for add in adds
        )
        return any(sizes.get(stem, 99) <= 80 for stem in stems)

    def within(size: int) -> Callable[[str], float]:
        return lambda word: sizes.get(word, 99) <= size

    def ends_in_s(word: str) -> bool:
        return word.endswith("s") and not word.endswith("ss")

    return {
        "constant": lambda word: 1,
        "Zipf frequency, up to 3": lambda word: min(3, zipf_frequency(word, "en")),
        "Zipf frequency, past 3": lambda word: max(0, zipf_frequency(word, "en") - 3),
        **{f"in the dictionary of size {size}": within(size) for size in (20, 35, 50, 70)},
        "ends in a single s": ends_in_s,
        "plural": lambda word: (
            ends_in_s(word) and is_inflected(word, {"s": [""], "es": [""], "ies": ["y"]})
        ),
        "past tense": lambda word: is_inflected(word, {"ed": ["", "e"]}) and word[-3] not in "ei",
        "also a name": lambda word: word in names,
    }


def fit(rows: np.ndarray, is_answer: np.ndarray) -> np.ndarray:
    """Newton's method, with a light ridge penalty."""
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chance * (1 - chance)) @ rows + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (is_answer - chance) - RIDGE * weights)
    return weights


def main() -> None:
    assert version("wordfreq") == "3.1.1", "install wordfreq==3.1.1"
    words, answers = bundled.words("nyt-guesses"), set(bundled.words("original-answers"))
    measures = features(*read_scowl())
    rows = np.array([[measure(word) for measure in measures.values()] for word in words], float)
    weights = fit(rows, np.array([word in answers for word in words]))
    for name, weight in zip(measures, weights, strict=True):
        print(f"| {name} | {weight:+.2f} |")
    halvings = np.log2(1 + np.exp(-rows @ weights))
    levels = np.minimum(np.round(halvings * LEVELS_PER_HALVING), LOWEST_LEVEL).astype(int)
    sections = (
        f"# level {level}\n{as_lines(np.array(words)[levels == level])}"
        for level in sorted(set(levels))
    )
    write("likelihood.txt", "".join(sections))


if __name__ == "__main__":
    main()
