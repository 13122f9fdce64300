"""Fit how much each allowed guess would appeal to the editor: python tools/fit_likelihood.py

It sees only the bundled lists, and labels.toml unless given --no-labels. Needs wordfreq 3.1.1,
and Debian's apt-get.
"""

import re
import sys
import tomllib
from collections import Counter
from collections.abc import Callable
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import numpy as np
from packages import from_debian, write
from wordfreq import zipf_frequency

from wordsieve.files import bundled
from wordsieve.history.likelihood import STEPS_PER_HALVING

FOLDS = 10
TRUST = 0.6
"""The part of the labels' fitted effect that is kept, since their writer had seen the answers."""
TIERS = {"everyday": 0.58, "fair": 0.28}
"""The share of new answers that is expected to have each label. The rest have neither."""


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

    def zipf(low: int, high: int) -> Callable[[str], float]:
        return lambda word: np.clip(zipf_frequency(word, "en"), low, high) - low

    originals = bundled.words("original-answers")
    letters = Counter(letter for word in originals for letter in {*word})
    return {
        **{f"Zipf frequency from {a} to {b}": zipf(a, b) for a, b in pairwise([0, 2, 3, 4, 5])},
        **{f"in the dictionary of size {size}": within(size) for size in (20, 35, 50, 70)},
        "ends in a single s": ends_in_s,
        "plural": lambda word: (
            ends_in_s(word) and is_inflected(word, {"s": [""], "es": [""], "ies": ["y"]})
        ),
        "past tense": lambda word: (
            is_inflected(word, {"ed": ["", "e"], "ied": ["y"]}) and word[-3] != "e"
        ),
        "a word and -er": lambda word: is_inflected(word, {"er": ["", "e"]}),
        "a word and -ly or -ing": lambda word: is_inflected(word, {"ly": [""], "ing": ["", "e"]}),
        "also a name": lambda word: word in names,
        "a double letter": lambda word: bool(re.search(r"(.)\1", word)),
        "common letters": lambda word: sum(letters[c] for c in {*word}) / len(originals),
    }


def fit(rows: np.ndarray, outcomes: np.ndarray, link: Callable) -> np.ndarray:
    """Fisher's scoring. A priori each weight is a standard normal, so scale the columns to suit."""
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance, slope = link(np.clip(rows @ weights, -30, 3 if link is hazard else 30))
        gain = slope / (chance * (1 - chance))
        curvature = (rows.T * slope * gain) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ ((outcomes - chance) * gain) - weights)
    return weights


def logistic(score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    chance = 1 / (1 + np.exp(-score))
    return chance, chance * (1 - chance)


def hazard(score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chance that a word has been drawn, if each day draws in proportion to e^score."""
    return -np.expm1(-np.exp(score)), np.exp(score - np.exp(score))


def log_appeals(rows: np.ndarray, labels: np.ndarray, words: np.ndarray) -> np.ndarray:
    """From which originals the editor has taken. No word is scored by a fit that saw its fate."""
    used = np.isin(words, bundled.words("past-answers"))
    scheduled = used & np.isin(words, bundled.words("early-answers"))
    offered = np.isin(words, bundled.words("original-answers")) & ~scheduled
    rows, scores = np.c_[np.full(len(rows), 10), 0.3 * rows, labels], np.zeros(len(rows))
    fold = np.argsort(np.argsort(words)) % FOLDS
    for held in range(FOLDS):
        weights = fit(rows[offered & (fold != held)], used[offered & (fold != held)], hazard)
        weights[len(weights) - labels.shape[1] :] *= TRUST
        scores[fold == held] = rows[fold == held] @ weights
    return scores


def main(with_labels: bool) -> None:
    assert version("wordfreq") == "3.1.1", "install wordfreq==3.1.1"
    words = np.array(sorted(bundled.words("nyt-guesses"), key=lambda w: -zipf_frequency(w, "en")))
    is_original, measures = (
        np.isin(words, bundled.words("original-answers")),
        features(*read_scowl()),
    )
    rows = np.array([[measure(word) for measure in measures.values()] for word in words], float)
    labelled = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))
    has = {name: np.isin(words, label["words"].split()) for name, label in labelled.items()}
    tiers = {name: has.pop(name) for name in TIERS}
    appeal = np.exp(log_appeals(rows, np.array([*has.values()]).T * with_labels, words))

    # Among the other words, it also counts how much each looks like an original.
    scaled = np.c_[np.full(len(rows), 10), 2 * rows]
    looks = logistic(scaled @ fit(scaled, is_original, logistic))[0]
    others = looks * appeal**0.5 * ~is_original
    if with_labels:
        others *= ~np.any([*tiers.values()], axis=0)
        others *= (1 - sum(TIERS.values())) / others.sum()
        for name, members in tiers.items():
            within = members * looks**0.4 * appeal**0.5
            others += within * TIERS[name] / within.sum()
    values = np.where(is_original, appeal / appeal[is_original].max(), others / others.max())
    steps = np.round(-np.log2(np.maximum(values, 2**-14)) * STEPS_PER_HALVING).astype(int)
    write("likelihood.txt", "".join(f"{w} {n}\n" for w, n in zip(words, steps, strict=True)))


if __name__ == "__main__":
    main("--no-labels" not in sys.argv)
