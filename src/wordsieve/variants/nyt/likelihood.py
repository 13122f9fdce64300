"""How likely each word is to be the NYT's answer on a given day. See docs/likelihood.md."""

import math
from collections.abc import Mapping
from datetime import date
from functools import cache

from wordsieve.formats import bundled
from wordsieve.game.days import History
from wordsieve.variants.nyt import editor
from wordsieve.variants.nyt.editor import NEW, ORIGINAL, REPEAT

MODEL = 4
"""Goes up when the same history would give other weights. Resume files record it."""
STEPS_PER_HALVING = 4
"""The bundled table gives each word's appeal as so many steps below 1."""
_PER_HALVING, _LEAST = 2, 2**-24
"""Likelihoods are rounded to a few levels, because the search's time grows with their number."""
_TIMELESS_SHARES = {ORIGINAL: 0.95, NEW: 0.05}
"""For clones and archive puzzles, which mostly keep to the original list."""


@cache
def appeals(timeless: bool = False) -> Mapping[str, float]:
    """How much an editor would like each word, beside others of its kind. Commonest first.

    The `timeless` figures are never fitted again, so that a practice seed keeps its word.
    """
    cells = bundled.words("likelihood")
    column = cells[2::3] if timeless else cells[1::3]
    values = {steps: 0.5 ** (int(steps) / STEPS_PER_HALVING) for steps in {*column}}
    return dict(zip(cells[::3], map(values.__getitem__, column), strict=True))


def likelihoods(history: History | None, day: date) -> dict[str, float]:
    """About each allowed guess's probability, given what was known before `day`."""
    appeal = appeals(timeless=True) if history is None else appeals()
    originals = frozenset(bundled.words("original-answers"))
    others = {word: value for word, value in appeal.items() if word not in originals}
    if history is None:
        chances = _shared(dict.fromkeys(originals, 1.0), _TIMELESS_SHARES[ORIGINAL])
        return _rounded(chances | _shared(others, _TIMELESS_SHARES[NEW]))
    past = editor.Past(history.before(day), day, originals)
    pools = {ORIGINAL: {word: appeal[word] for word in sorted(originals)}, NEW: others}
    for kind, pool in pools.items():
        for word in past.first_uses:
            pool.pop(word, None)
        power = past.choosiness(kind, pool.values(), appeal)
        pools[kind] = {word: value**power for word, value in pool.items()}
    shares, unused = past.shares(), _surviving(pools[ORIGINAL], past.originals_left)
    # Taste counts for half among repeats. The table has another scale for words not original.
    usual = sum(appeal[word] for word in sorted(originals)) / len(originals)
    repeats = {
        word: shares[REPEAT] * chance * (appeal[word] / usual) ** (0.5 if word in originals else 0)
        for word, chance in past.repeats().items()
    }
    return _rounded(repeats | _shared(unused, shares[ORIGINAL]) | _shared(pools[NEW], shares[NEW]))


def _surviving(pool: dict[str, float], left: float) -> dict[str, float]:
    """Each word's appeal, times the chance that it is among those `left`. Favourites go first."""
    elapsed = 0.0
    while (spare := sum(math.exp(-elapsed * a) for a in pool.values()) - left) > 0.5:
        elapsed += spare / sum(a * math.exp(-elapsed * a) for a in pool.values())  # Newton's step
    return {word: a * math.exp(-elapsed * a) for word, a in pool.items()}


def _shared(weights: dict[str, float], share: float) -> dict[str, float]:
    total = math.fsum(weights.values())
    return {word: weight * share / total for word, weight in weights.items()}


def _rounded(chances: dict[str, float]) -> dict[str, float]:
    """And in the table's order."""
    levels = {
        chance: 2 ** (round(math.log2(max(chance, _LEAST)) * _PER_HALVING) / _PER_HALVING)
        for chance in {*chances.values()}
    }
    return {word: levels[chances[word]] for word in appeals()}
