"""This module estimates each word's chance of being the NYT's answer. See docs/likelihood.md."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache
from typing import TypeVar

from wordsieve.formats import bundled
from wordsieve.game.days import History
from wordsieve.variants.nyt import editor
from wordsieve.variants.nyt.editor import NEW, ORIGINAL, REPEAT

Key = TypeVar("Key")

LIKELIHOOD_MODEL_VERSION = 4
"""This is the likelihood model's version number, which resume files record.

Increase it whenever the same history would give different weights.
"""
STEPS_PER_HALVING = 4
"""The bundled table stores a word's appeal in steps below 1. This many steps halve the appeal."""
_LEVELS_PER_HALVING = 2
"""Likelihoods are rounded to this many levels for each factor of two.

The search's time grows with the number of different likelihoods.
"""
_MIN_ANSWER_CHANCE = 2**-24
"""No word's chance of being the answer is put lower than this."""
_TIMELESS_NEW_SHARE = 0.05
"""With no history, this is the chance that the answer is not one of the original answers.

It suits clones and archive puzzles, which mostly keep to the original list.
"""


@cache
def appeals(timeless: bool = False) -> Mapping[str, float]:
    """Return each NYT guess's appeal: how much the editor would like it as an answer.

    The words come commonest first. Original answers and other words are on separate scales. The
    `timeless` figures are never fitted again, so that a practice seed always gives the same word.
    """
    cells = bundled.words("likelihood")
    column = cells[2::3] if timeless else cells[1::3]
    values = {steps: 0.5 ** (int(steps) / STEPS_PER_HALVING) for steps in {*column}}
    return dict(zip(cells[::3], map(values.__getitem__, column), strict=True))


def likelihoods(history: History | None, day: date) -> dict[str, float]:
    """Return each allowed guess's approximate chance of being the answer on `day`.

    Only the answers before that day are used. With no history, the chances do not depend on the
    day.
    """
    if history is None:
        return timeless_likelihoods(appeals(timeless=True), _TIMELESS_NEW_SHARE)
    appeal = appeals()
    originals = bundled.words("original-answers")
    is_original = frozenset(originals)
    model = editor.EditorModel(history.before(day), day, is_original)
    shares = model.kind_shares()

    unused = {word: appeal[word] for word in originals if word not in model.first_uses}
    power = model.appeal_exponent(ORIGINAL, Counter(unused.values()), appeal)
    unused = {word: value**power for word, value in unused.items()}
    unused = _discount_unrecorded_use(unused, model.originals_left)

    # The new words are many, but have few different appeals, so those are what is weighed.
    new_counts = Counter(appeal.values())
    new_counts.subtract(appeal[word] for word in appeal.keys() & {*originals, *model.first_uses})
    power = model.appeal_exponent(NEW, new_counts, appeal)
    total = math.fsum(count * value**power for value, count in new_counts.items()) or 1
    new_levels = _round_to_levels(
        {value: value**power * shares[NEW] / total for value in new_counts}
    )

    # A repeat's chance grows with the square root of its appeal. Appeal is ignored for a repeat
    # that is not an original answer, because the table uses another scale for such words.
    mean_appeal = sum(map(appeal.__getitem__, originals)) / len(originals)
    repeats = {
        word: shares[REPEAT]
        * chance
        * (appeal[word] / mean_appeal) ** (0.5 if word in is_original else 0)
        for word, chance in model.repeat_chances().items()
        if word in appeal
    }
    chances = dict(zip(appeal, map(new_levels.__getitem__, appeal.values()), strict=True))
    chances |= _round_to_levels(repeats | _scale_to_total(unused, shares[ORIGINAL]))
    return chances


def timeless_likelihoods(
    guesses: Collection[str], new_share: float, factors: Mapping[str, float] | None = None
) -> dict[str, float]:
    """Return each guess's approximate chance of being the answer, in a game with no past answers.

    The original answers are equally likely. The other guesses share the chance `new_share` by their
    appeal. Within each of those two groups, any `factors` multiply the words' chances.
    """
    appeal = appeals(timeless=True)
    originals = dict.fromkeys(bundled.words("original-answers"), 1.0)
    others = {word: appeal[word] for word in guesses if word not in originals}
    if factors:
        originals = {word: factors[word] for word in originals}
        others = {word: value * factors[word] for word, value in others.items()}
    chances = _round_to_levels(
        _scale_to_total(originals, 1 - new_share) | _scale_to_total(others, new_share)
    )
    return {word: chances[word] for word in appeals() if word in chances}  # commonest first


def _discount_unrecorded_use(pool: dict[str, float], unused_count: float) -> dict[str, float]:
    """Return each word's appeal times the chance that it was not used on a day not on record.

    `pool` maps words to appeals, and about `unused_count` of them are really unused. Words with
    more appeal are assumed to be used sooner.
    """
    elapsed = 0.0
    while (spare := sum(math.exp(-elapsed * a) for a in pool.values()) - unused_count) > 0.5:
        elapsed += spare / sum(a * math.exp(-elapsed * a) for a in pool.values())  # Newton's step
    return {word: a * math.exp(-elapsed * a) for word, a in pool.items()}


def _scale_to_total(weights: dict[str, float], target_total: float) -> dict[str, float]:
    """Return the weights scaled so that they sum to `target_total`."""
    total = math.fsum(weights.values())
    return {word: weight * target_total / total for word, weight in weights.items()}


def _round_to_levels(chances: dict[Key, float]) -> dict[Key, float]:
    """Return the chances rounded to a few levels on a log scale."""
    levels = {
        chance: 2
        ** (
            round(math.log2(max(chance, _MIN_ANSWER_CHANCE)) * _LEVELS_PER_HALVING)
            / _LEVELS_PER_HALVING
        )
        for chance in {*chances.values()}
    }
    return {key: levels[chance] for key, chance in chances.items()}
