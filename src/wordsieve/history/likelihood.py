"""How likely each word is to be the NYT's answer on a given day. See docs/likelihood.md."""

from collections import Counter
from collections.abc import Collection
from datetime import date

from wordsieve.files import bundled
from wordsieve.history.store import BUNDLED_UNTIL, History

LEVELS_PER_HALVING = 2
"""Likelihoods are rounded to a few levels, because the search's time grows with their number."""
WINDOW = 90
"""The groups' shares are taken from this many of the latest days."""
USUAL_SHARES = {"unused": 0.775, "used": 0.1, "other": 0.125}
"""Stand in for days of the window that are not known. In 2026 about one answer in ten is a repeat,
and one in eight is from outside the original list."""
TIMELESS_SHARES = {"unused": 0.95, "used": 0.0, "other": 0.05}
"""For clones and archive puzzles, which mostly keep to the original list."""
RESTED_DAYS, UNRESTED = 365, 1 / 8
"""Repeats are mostly old answers, so one used within a year weighs less."""


def likelihoods(history: History | None, day: date) -> dict[str, float]:
    """Each allowed guess's probability, given what was known before `day`."""
    originals = frozenset(bundled.words("original-answers"))
    past = (history or History()).before(day)
    used = past.words()
    recent = {word for when, word in past.dated.items() if (day - when).days <= RESTED_DAYS}
    groups: dict[str, dict[str, float]] = {group: {} for group in USUAL_SHARES}
    for level, words in bundled.sections("likelihood"):
        looks_like_an_answer = 0.5 ** (level / LEVELS_PER_HALVING)
        for word in words:
            # The model is for words that no editor has yet approved.
            if word in used:
                groups["used"][word] = UNRESTED if word in recent else 1
            elif word in originals:
                groups["unused"][word] = 1
            else:
                groups["other"][word] = looks_like_an_answer
    shares = TIMELESS_SHARES if history is None else recent_shares(past, day, originals)
    scales = {name: shares[name] / sum(group.values()) for name, group in groups.items() if group}
    return dict(
        sorted(
            (word, weight * scales[name])
            for name in scales
            for word, weight in groups[name].items()
        )
    )


def recent_shares(past: History, day: date, originals: Collection[str]) -> dict[str, float]:
    """How often the answer has lately come from each group. None is ever ruled out."""
    # An undated word that also has a date is that same use, unless the date is after the list's.
    same_use = {
        word
        for when, word in past.dated.items()
        if when <= BUNDLED_UNTIL or word not in past.bundled
    }
    seen, counts = set(past.undated | past.bundled) - same_use, Counter[str]()
    for when, word in sorted(past.dated.items()):
        if (day - when).days <= WINDOW:
            counts["used" if word in seen else "unused" if word in originals else "other"] += 1
        seen.add(word)
    unknown = WINDOW - counts.total()
    return {
        name: (counts[name] + unknown * usual + 0.5) / (WINDOW + 1.5)
        for name, usual in USUAL_SHARES.items()
    }
