"""Fit how much each allowed guess would appeal to the editor: python tools/fit_likelihood.py

It sees only the bundled lists and past answers, and labels.toml. Needs wordfreq 3.1.1, and Debian's
apt-get. benchmarks/rolling.py says whether a change is for the better.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import numpy as np
from packages import from_debian, write
from wordfreq import zipf_frequency

from wordsieve.formats import bundled
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.nyt.likelihood import STEPS_PER_HALVING

EDITOR_BEGAN = date(2022, 11, 24)
"""Until then the answers kept to the original order, but for a few words."""
HALF_LIFE = 365
"""After so many days, a pick says half as much about the editor's taste."""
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


def likeness(rows: np.ndarray, is_original: np.ndarray) -> np.ndarray:
    """How much each word looks like an original: a logistic regression, by Newton's method.

    Here and below each coefficient is a standard normal a priori, so columns are scaled to suit.
    """
    rows = np.c_[np.full(len(rows), 10), 2 * rows]
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        curvature = (rows.T * chance * (1 - chance)) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (is_original - chance) - weights)
    return chance


def taste(left: np.ndarray, picked: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The coefficients, if each pick was drawn from the words then left in proportion to e^score.

    `picked` has the latest first, so going down it each rejoins the words that are `left` now.
    """
    weights = np.zeros(left.shape[1])
    for _ in range(8):
        odds, picks = np.exp(left @ weights), np.exp(picked @ weights)
        total = odds.sum() + np.cumsum(picks)
        mean = (odds @ left + np.cumsum(picks[:, None] * picked, 0)) / total[:, None]
        squares = (left.T * odds) @ left + np.cumsum(
            np.einsum("n,ni,nj->nij", picks, picked, picked), 0
        )
        spread = squares / total[:, None, None] - np.einsum("ni,nj->nij", mean, mean)
        curvature = np.tensordot(counts, spread, 1) + np.eye(len(weights))
        weights += np.linalg.solve(curvature, counts @ (picked - mean) - weights)
    return weights


class Words:
    """Every allowed guess, commonest first, with its features and labels."""

    def __init__(self) -> None:
        assert version("wordfreq") == "3.1.1", "install wordfreq==3.1.1"
        self.words = sorted(bundled.words("nyt-guesses"), key=lambda w: -zipf_frequency(w, "en"))
        self.is_original = np.isin(self.words, bundled.words("original-answers"))
        measures = features(*read_scowl()).values()
        self.rows = np.array(
            [[measure(word) for measure in measures] for word in self.words], float
        )
        labelled = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))
        has = {name: np.isin(self.words, each["words"].split()) for name, each in labelled.items()}
        self.tiers = {name: has.pop(name) for name in TIERS}
        self.labels = np.array([*has.values()]).T

    def appeal(self, before: date) -> np.ndarray:
        """From which originals the editor took, and when."""
        is_left, places, picks = (
            self.is_original.copy(),
            {w: n for n, w in enumerate(self.words)},
            {},
        )
        for day, word in sorted(bundled_answers().items()):
            if day < before and is_left[places[word]]:
                is_left[places[word]] = False
                if day >= EDITOR_BEGAN:
                    picks[places[word]] = 0.5 ** ((before - day).days / HALF_LIFE)
        rows = np.c_[0.3 * self.rows, self.labels]
        weights = taste(rows[is_left], rows[[*picks][::-1]], np.array([*picks.values()][::-1]))
        weights[-self.labels.shape[1] :] *= TRUST
        return np.exp(rows @ weights)

    def steps(self, before: date) -> dict[str, int]:
        """How far each word is below the most appealing of its kind."""
        appeal, is_original = self.appeal(before), self.is_original
        looks = likeness(self.rows, is_original)
        others = looks * appeal**0.5 * ~is_original * ~np.any([*self.tiers.values()], axis=0)
        others *= (1 - sum(TIERS.values())) / others.sum()
        for name, members in self.tiers.items():
            within = members * looks**0.4 * appeal**0.5
            others += within * TIERS[name] / within.sum()
        values = np.where(is_original, appeal / appeal[is_original].max(), others / others.max())
        steps = np.round(-np.log2(np.maximum(values, 2**-14)) * STEPS_PER_HALVING).astype(int)
        return dict(zip(self.words, steps.tolist(), strict=True))


def as_appeals(steps: dict[str, int]) -> dict[str, float]:
    return {word: 0.5 ** (below / STEPS_PER_HALVING) for word, below in steps.items()}


if __name__ == "__main__":
    fitted = Words().steps(before=max(bundled_answers()) + timedelta(1))
    cells = bundled.words("likelihood")
    timeless = dict(zip(cells[::3], cells[2::3], strict=True))
    write("likelihood.txt", "".join(f"{w} {below} {timeless[w]}\n" for w, below in fitted.items()))
