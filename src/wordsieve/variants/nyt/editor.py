"""This module models how the NYT's editor chooses answers.

Each estimate starts from a default, and is updated by the past answers on record.
"""

import math
from bisect import bisect
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordsieve.game.days import History, puzzle_number

ORIGINAL = "an unused original"
"""An answer of this kind is on the original list of 2,315 answers, and was not used before."""
NEW = "a new word"
"""An answer of this kind is not on the original list of answers, and was not used before."""
REPEAT = "a repeat"
"""An answer of this kind was also the answer of an earlier puzzle."""

_FIRST_PUZZLE_WITH_REPEATS = puzzle_number(date(2026, 2, 2))
"""The NYT began to reuse past answers at this puzzle number."""
_ORIGINALS_AT_EVEN_ODDS = 350
"""When this many original answers are unused, a new word and an original are equally likely."""
_KIND_HALF_LIFE = 28
"""A past answer counts half after this many days, in predicting the kind of the next answer."""
_TASTE_HALF_LIFE = 180
"""A past answer counts half after this many days, in predicting which words the editor prefers."""
_KIND_PRIOR_WEIGHT = 4
"""The default share of each kind of answer counts as much as this many observed answers."""
_EXPONENT_PRIOR_WEIGHT = 10
"""The default strength of the editor's preferences counts about as much as this many answers."""
_ERA_PRIOR_WEIGHT = 12
"""The default shares of repeats from each era count as much as this many observed repeats."""
_REPEAT_SHARE_BY_ERA = {
    0: 0.42,
    101: 0.26,
    201: 0.21,
    301: 0.025,
    401: 0.015,
    501: 0.025,
    801: 0.045,
}
"""This table gives the default share of repeated answers that were first used in each era.

An era is a run of puzzles, and its key is the number of its first puzzle.
"""
_RECENT_DAYS = 365
"""A word that was the answer within this many days is unlikely to be repeated yet."""
_RECENT_REPEAT_FACTOR = 1 / 16
"""A word's chance of being repeated is multiplied by this if the word was used recently."""
_MAX_SIMULATED_DAYS = 4000
"""At most this many days of one gap in the history are simulated, to bound the time taken."""


class PastPuzzle(NamedTuple):
    """This record describes one past puzzle and its answer."""

    number: int
    word: str
    kind: str
    """The answer's kind is `ORIGINAL`, `NEW` or `REPEAT`."""
    originals_left: float
    """About this many of the original answers were still unused before the puzzle."""


def default_shares(number: int, originals_left: float) -> dict[str, float]:
    """Return the default chance that this puzzle's answer is an original, a new word or a repeat.

    New words become commoner as the unused original answers run out, and then take over.
    """
    repeat = 0.1 if number >= _FIRST_PUZZLE_WITH_REPEATS else 0.001
    original = originals_left**3 / (originals_left**3 + _ORIGINALS_AT_EVEN_ODDS**3)
    return {ORIGINAL: (1 - repeat) * original, NEW: (1 - repeat) * (1 - original), REPEAT: repeat}


def _era_index(number: int | None) -> int:
    """Return the index of the era that contains a puzzle number, or of the last era for None."""
    return (
        len(_REPEAT_SHARE_BY_ERA) - 1
        if number is None
        else bisect([*_REPEAT_SHARE_BY_ERA], number) - 1
    )


class EditorModel:
    """This model estimates the editor's habits on a given day from the answers before that day."""

    def __init__(self, history: History, day: date, originals: Collection[str]) -> None:
        self.number = puzzle_number(day)
        """This is the number of the puzzle whose answer is to be predicted."""
        dated = sorted((puzzle_number(when), word) for when, word in history.dated.items())
        undated = history.undated.difference(history.dated.values())
        self.first_uses: dict[str, int | None] = dict.fromkeys(undated)
        """This mapping gives the puzzle number of each answer's first use, or None if unknown."""
        self.originals_left = float(len(originals) - sum(word in originals for word in undated))
        """About this many original answers are unused, allowing for days that are not on record."""
        self.puzzles = list[PastPuzzle]()
        for number, word in dated:
            self._simulate_missing_days(number, len(undated))
            if word in self.first_uses:
                kind = REPEAT
            elif word in originals:
                kind = ORIGINAL
            else:
                kind = NEW
            self.puzzles.append(PastPuzzle(number, word, kind, self.originals_left))
            self.first_uses.setdefault(word, number)
            self.originals_left = max(0, self.originals_left - (1 if kind == ORIGINAL else 0))
        self._simulate_missing_days(self.number, len(undated))

    def _simulate_missing_days(self, until: int, undated_count: int) -> None:
        """Reduce `originals_left` for the unrecorded days between the last puzzle and `until`.

        The undated answers are assumed to fill the earliest gaps in the history.
        """
        since = max(
            self.puzzles[-1].number + 1 if self.puzzles else 0, len(self.puzzles) + undated_count
        )
        for number in range(since, until)[-_MAX_SIMULATED_DAYS:]:
            self.originals_left -= default_shares(number, self.originals_left)[ORIGINAL]

    def kind_shares(self) -> dict[str, float]:
        """Return the chance that the day's answer is an original, a new word or a repeat.

        Each default share is scaled by the ratio of observed to expected recent answers of its
        kind.
        """
        observed = dict.fromkeys([ORIGINAL, NEW, REPEAT], float(_KIND_PRIOR_WEIGHT))
        expected = dict(observed)
        for weight, puzzle in self._recent_puzzles(_KIND_HALF_LIFE):
            observed[puzzle.kind] += weight
            for kind, share in default_shares(puzzle.number, puzzle.originals_left).items():
                expected[kind] += weight * share
        defaults = default_shares(self.number, self.originals_left)
        odds = {kind: share * observed[kind] / expected[kind] for kind, share in defaults.items()}
        return {kind: value / sum(odds.values()) for kind, value in odds.items()}

    def appeal_exponent(
        self, kind: str, pool: Mapping[float, int], appeal: Mapping[str, float]
    ) -> float:
        """Estimate how strongly the editor favours appealing words among answers of one kind.

        A word's chance is proportional to its appeal raised to the returned power, so 0 means no
        preference. `pool` counts the unused words of that kind by appeal. The estimate is one
        step of Newton's method from 1. Going back in time, each past answer rejoins the pool.
        """
        moments = [0.0, 0.0, 0.0]

        def add_to_pool(value: float, count: int = 1) -> None:
            """Add `count` words of this appeal to the pool's weighted moments of log appeal."""
            for power in range(3):
                moments[power] += count * value * math.log(value) ** power

        for value, count in pool.items():
            add_to_pool(value, count)
        slope = 0.0
        curvature = float(_EXPONENT_PRIOR_WEIGHT)
        for weight, puzzle in self._recent_puzzles(_TASTE_HALF_LIFE):
            if puzzle.kind == kind and puzzle.word in appeal:
                add_to_pool(appeal[puzzle.word])
                mean = moments[1] / moments[0]
                slope += weight * (math.log(appeal[puzzle.word]) - mean)
                curvature += weight * (moments[2] / moments[0] - mean**2)
        return min(max(1 + slope / curvature, 0 if kind == ORIGINAL else 0.5), 1.5)

    def repeat_chances(self) -> dict[str, float]:
        """Return each past answer's chance of being the day's answer, given that it is a repeat."""
        eras = {word: _era_index(first) for word, first in self.first_uses.items()}
        observed = [_ERA_PRIOR_WEIGHT * share for share in _REPEAT_SHARE_BY_ERA.values()]
        for weight, puzzle in self._recent_puzzles(_TASTE_HALF_LIFE):
            if puzzle.kind == REPEAT:
                observed[eras[puzzle.word]] += weight
        era_bounds = pairwise(
            [*_REPEAT_SHARE_BY_ERA, max(self.number, max(_REPEAT_SHARE_BY_ERA) + _RECENT_DAYS)]
        )
        chance_by_era = [
            count / sum(observed) / (end - start)
            for count, (start, end) in zip(observed, era_bounds, strict=True)
        ]
        recently_used = {
            puzzle.word for puzzle in self.puzzles if self.number - puzzle.number <= _RECENT_DAYS
        }
        return {
            word: chance_by_era[era] * (_RECENT_REPEAT_FACTOR if word in recently_used else 1)
            for word, era in eras.items()
        }

    def _recent_puzzles(self, half_life: int) -> Iterator[tuple[float, PastPuzzle]]:
        """Yield (weight, puzzle) pairs, latest first. Weights halve every `half_life` days."""
        for puzzle in reversed(self.puzzles):
            age = self.number - puzzle.number
            if age > 6 * half_life:
                break
            yield 0.5 ** (age / half_life), puzzle
