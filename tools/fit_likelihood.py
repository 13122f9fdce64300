"""Fit how much each allowed guess would appeal to the NYT's editor: python tools/fit_likelihood.py

The fit uses the bundled lists and past answers, labels.toml, word frequencies and the SCOWL
dictionary. It needs wordfreq 3.1.1, and Debian's apt-get. To learn whether a change to the fit is
an improvement, run benchmarks/rolling.py.

An "original" is a word in Wordle's original list of answers. Both regressions give each
coefficient a standard normal prior, so their columns are scaled to suit that prior.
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
from packages import read_debian_package, write_data_file
from wordfreq import zipf_frequency

from wordsieve.formats import bundled
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.nyt.likelihood import STEPS_PER_HALVING

FIRST_EDITED_DAY = date(2022, 11, 24)
"""An editor has chosen the answers since this day. Earlier ones mostly kept the original order."""

HALF_LIFE_DAYS = 365
"""A past answer's weight in the fit halves each time that it gets this many days older."""

LABEL_TRUST = 0.6
"""Only this fraction of the labels' fitted effect is used, as their writer had seen the answers."""

TIER_SHARES = {"everyday": 0.58, "fair": 0.28}
"""These shares of the answers from outside the original list are expected to have each label."""

NOT_IN_SCOWL = 99
"""A word that the SCOWL dictionary lacks is given this size, which is above every real size."""


def read_scowl() -> tuple[dict[str, int], set[str]]:
    """Return the smallest size of the SCOWL dictionary that has each word, and its proper names."""
    sizes: dict[str, int] = {}
    names = set()
    for file_name, data in read_debian_package("scowl=2020.12.07-2").items():
        match = re.fullmatch(r"(?:english|american)-(words|upper|proper-names)\.(\d+)", file_name)
        if not match:
            continue
        size = int(match[2])
        for word in data.decode().split():
            if match[1] == "words":
                sizes[word] = min(size, sizes.get(word, size))
            elif size <= 70:
                names.add(word.lower())
    return sizes, names


def make_features(sizes: dict[str, int], names: set[str]) -> dict[str, Callable[[str], float]]:
    """Return the functions that each measure one feature of a word, such as being a plural.

    `sizes` gives the smallest size of the SCOWL dictionary that has each word, and `names` holds
    that dictionary's proper names.
    """

    def is_inflected(word: str, endings: dict[str, list[str]]) -> bool:
        """Return whether swapping an ending for one of its replacements gives a dictionary word."""
        stems = (
            word.removesuffix(ending) + replacement
            for ending, replacements in endings.items()
            if word.endswith(ending)
            for replacement in replacements
        )
        return any(sizes.get(stem, NOT_IN_SCOWL) <= 80 for stem in stems)

    def dictionary_feature(size: int) -> Callable[[str], float]:
        """Return a test of whether a word is in the SCOWL dictionary of this size."""
        return lambda word: sizes.get(word, NOT_IN_SCOWL) <= size

    def frequency_feature(low: int, high: int) -> Callable[[str], float]:
        """Return a measure of how far a word's Zipf frequency is above `low`, up to `high`."""
        return lambda word: np.clip(zipf_frequency(word, "en"), low, high) - low

    def ends_in_single_s(word: str) -> bool:
        return word.endswith("s") and not word.endswith("ss")

    originals = bundled.words("original-answers")
    letter_counts = Counter(letter for word in originals for letter in set(word))
    return {
        **{
            f"Zipf frequency from {low} to {high}": frequency_feature(low, high)
            for low, high in pairwise([0, 2, 3, 4, 5])
        },
        **{
            f"in the dictionary of size {size}": dictionary_feature(size)
            for size in (20, 35, 50, 70)
        },
        "ends in a single s": ends_in_single_s,
        "plural": lambda word: (
            ends_in_single_s(word) and is_inflected(word, {"s": [""], "es": [""], "ies": ["y"]})
        ),
        "past tense": lambda word: (
            is_inflected(word, {"ed": ["", "e"], "ied": ["y"]}) and word[-3] != "e"
        ),
        "a word and -er": lambda word: is_inflected(word, {"er": ["", "e"]}),
        "a word and -ly or -ing": lambda word: is_inflected(word, {"ly": [""], "ing": ["", "e"]}),
        "also a name": lambda word: word in names,
        "a double letter": lambda word: bool(re.search(r"(.)\1", word)),
        "common letters": lambda word: (
            sum(letter_counts[letter] for letter in set(word)) / len(originals)
        ),
    }


def fit_resemblance_to_originals(features: np.ndarray, is_original: np.ndarray) -> np.ndarray:
    """Return the probability that each word is an original answer, judged by its features alone.

    `features` has a row for each word. This is a logistic regression, fitted by Newton's method.
    """
    rows = np.c_[np.full(len(features), 10), 2 * features]
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        curvature = (rows.T * chance * (1 - chance)) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (is_original - chance) - weights)
    return chance


def fit_editor_preferences(
    unused: np.ndarray, picked: np.ndarray, pick_weights: np.ndarray
) -> np.ndarray:
    """Return a coefficient for each feature, which says how much the editor favours that feature.

    The model draws each answer from the words that were then unused, in proportion to e^score.
    `unused` has a row of features for each word that is still unused, and `picked` has one for each
    past answer, latest first. So each answer was drawn from `unused`, itself and the rows above it.
    """
    weights = np.zeros(unused.shape[1])
    for _ in range(8):
        unused_odds = np.exp(unused @ weights)
        picked_odds = np.exp(picked @ weights)
        total = unused_odds.sum() + np.cumsum(picked_odds)
        mean = (unused_odds @ unused + np.cumsum(picked_odds[:, None] * picked, 0)) / total[:, None]
        squares = (unused.T * unused_odds) @ unused + np.cumsum(
            np.einsum("n,ni,nj->nij", picked_odds, picked, picked), 0
        )
        covariance = squares / total[:, None, None] - np.einsum("ni,nj->nij", mean, mean)
        curvature = np.tensordot(pick_weights, covariance, 1) + np.eye(len(weights))
        weights += np.linalg.solve(curvature, pick_weights @ (picked - mean) - weights)
    return weights


class AppealModel:
    """This model fits each allowed guess's appeal to the editor, from its features and labels."""

    def __init__(self) -> None:
        assert version("wordfreq") == "3.1.1", "install wordfreq==3.1.1"
        guesses = bundled.words("nyt-guesses")
        self.words = sorted(guesses, key=lambda word: -zipf_frequency(word, "en"))
        """These are the allowed guesses, commonest first. The model's arrays have this order."""
        self.is_original = np.isin(self.words, bundled.words("original-answers"))
        measures = make_features(*read_scowl()).values()
        self.features = np.array(
            [[measure(word) for measure in measures] for word in self.words], float
        )
        labels = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))
        has_label = {
            name: np.isin(self.words, label["words"].split()) for name, label in labels.items()
        }
        self.is_in_tier = {name: has_label.pop(name) for name in TIER_SHARES}
        """For the labels `everyday` and `fair`, these arrays tell which words have the label."""
        self.labels = np.array(list(has_label.values())).T
        """This matrix has a row for each word, and a column for each label that is not a tier."""

    def fit_appeals(self, before: date) -> np.ndarray:
        """Return each word's appeal, fitted to the original answers that were used before a day."""
        is_unused = self.is_original.copy()
        index_of = {word: index for index, word in enumerate(self.words)}
        pick_weights = {}
        for day, word in sorted(bundled_answers().items()):
            if day < before and is_unused[index_of[word]]:
                is_unused[index_of[word]] = False
                if day >= FIRST_EDITED_DAY:
                    pick_weights[index_of[word]] = 0.5 ** ((before - day).days / HALF_LIFE_DAYS)
        latest_first = list(reversed(pick_weights))
        rows = np.c_[0.3 * self.features, self.labels]
        weights = fit_editor_preferences(
            unused=rows[is_unused],
            picked=rows[latest_first],
            pick_weights=np.array([pick_weights[index] for index in latest_first]),
        )
        weights[-self.labels.shape[1] :] *= LABEL_TRUST
        return np.exp(rows @ weights)

    def fit_steps(self, before: date) -> dict[str, int]:
        """Return each word's appeal as a number of steps below the top, on a logarithmic scale.

        Original answers and other words each have their own top. Only answers from `before` the
        given day are used.
        """
        appeal = self.fit_appeals(before)
        is_original = self.is_original
        resemblance = fit_resemblance_to_originals(self.features, is_original)
        has_tier = np.any(list(self.is_in_tier.values()), axis=0)
        others = resemblance * appeal**0.5 * ~is_original * ~has_tier
        others *= (1 - sum(TIER_SHARES.values())) / others.sum()
        for name, is_member in self.is_in_tier.items():
            within_tier = is_member * resemblance**0.4 * appeal**0.5
            others += within_tier * TIER_SHARES[name] / within_tier.sum()
        values = np.where(is_original, appeal / appeal[is_original].max(), others / others.max())
        steps = np.round(-np.log2(np.maximum(values, 2**-14)) * STEPS_PER_HALVING).astype(int)
        return dict(zip(self.words, steps.tolist(), strict=True))


def appeals_from_steps(steps: dict[str, int]) -> dict[str, float]:
    """Convert each word's number of logarithmic steps below the top to an appeal from 0 to 1."""
    return {word: 0.5 ** (count / STEPS_PER_HALVING) for word, count in steps.items()}


def fit_and_save() -> None:
    """Rewrite the fitted column of the bundled likelihood.txt, and keep its fixed last column."""
    steps = AppealModel().fit_steps(before=max(bundled_answers()) + timedelta(1))
    cells = bundled.words("likelihood")
    fixed_steps = dict(zip(cells[::3], cells[2::3], strict=True))
    lines = (f"{word} {count} {fixed_steps[word]}\n" for word, count in steps.items())
    write_data_file("likelihood.txt", "".join(lines))


if __name__ == "__main__":
    fit_and_save()
