"""The editor's habits. Each starts from a default, and moves with the answers on record."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordsieve.game.days import History, puzzle_number

ORIGINAL, NEW, REPEAT = "an unused original", "a new word", "a repeat"
_REPEATS_BEGAN = puzzle_number(date(2026, 2, 2))
_EVEN_ODDS = 350
"""With so many originals left, a new word is as likely as one of them."""
_SHARES_HALF_LIFE, _TASTE_HALF_LIFE = 28, 180
"""After so many days, an answer says half as much about today's kind; and about today's word."""
_SHARES_DOUBT, _CHOOSINESS_DOUBT, _ERAS_DOUBT = 4, 10, 12
"""How much evidence each default is worth, in answers or thereabouts."""
_ERAS = {0: 0.42, 101: 0.26, 201: 0.21, 301: 0.025, 401: 0.015, 501: 0.025, 801: 0.045}
"""The first puzzle of each era, and the usual share of repeats that come from it."""
_RESTED_DAYS, _UNRESTED = 365, 1 / 16
_LONGEST_GAP = 4000


class Pick(NamedTuple):
    number: int
    word: str
    kind: str
    originals_left: float


def usual_shares(number: int, originals_left: float) -> dict[str, float]:
    """For a puzzle. New words grow commoner as the originals run out, and then take over."""
    repeat = 0.1 if number >= _REPEATS_BEGAN else 0.001
    original = originals_left**3 / (originals_left**3 + _EVEN_ODDS**3)
    return {ORIGINAL: (1 - repeat) * original, NEW: (1 - repeat) * (1 - original), REPEAT: repeat}


def _era(number: int | None) -> int:
    """An undated answer is most likely of the last."""
    return len(_ERAS) - 1 if number is None else bisect([*_ERAS], number) - 1


class Past:
    """The answers before a day, by their puzzles' numbers."""

    def __init__(self, history: History, day: date, originals: Collection[str]) -> None:
        self.number = puzzle_number(day)
        dated = sorted((puzzle_number(when), word) for when, word in history.dated.items())
        undated = history.undated.difference(history.dated.values())
        self.first_uses: dict[str, int | None] = dict.fromkeys(undated)
        """None where the puzzle is not known."""
        self.originals_left = float(len(originals) - sum(word in originals for word in undated))
        """The unused ones, less as many as will have gone on days that are not on record."""
        self.picks = list[Pick]()
        for number, word in dated:
            self._pass_unknown_days(number, len(undated))
            kind = REPEAT if word in self.first_uses else ORIGINAL if word in originals else NEW
            self.picks.append(Pick(number, word, kind, self.originals_left))
            self.first_uses.setdefault(word, number)
            self.originals_left = max(0, self.originals_left - (1 if kind == ORIGINAL else 0))
        self._pass_unknown_days(self.number, len(undated))

    def _pass_unknown_days(self, until: int, undated: int) -> None:
        """Those since the last pick. The undated answers are taken to fill the earliest gaps."""
        since = max(self.picks[-1].number + 1 if self.picks else 0, len(self.picks) + undated)
        for number in range(since, until)[-_LONGEST_GAP:]:
            self.originals_left -= usual_shares(number, self.originals_left)[ORIGINAL]

    def shares(self) -> dict[str, float]:
        """The usual ones, each scaled by how far recent answers have outrun it."""
        seen = dict.fromkeys([ORIGINAL, NEW, REPEAT], float(_SHARES_DOUBT))
        due = dict(seen)
        for weight, pick in self._recent(_SHARES_HALF_LIFE):
            seen[pick.kind] += weight
            for kind, share in usual_shares(pick.number, pick.originals_left).items():
                due[kind] += weight * share
        usual = usual_shares(self.number, self.originals_left)
        odds = {kind: share * seen[kind] / due[kind] for kind, share in usual.items()}
        return {kind: value / sum(odds.values()) for kind, value in odds.items()}

    def choosiness(self, kind: str, pool: Collection[float], appeal: Mapping[str, float]) -> float:
        """The power of appeal that best explains recent picks from a pool: 0 is not choosy at all.

        It is one step of Newton's method from 1. Going back in time, each pick rejoins the pool.
        """
        sums = [0.0, 0.0, 0.0]

        def join(value: float, count: int = 1) -> None:
            for power in range(3):
                sums[power] += count * value * math.log(value) ** power

        for value, count in Counter(pool).items():
            join(value, count)
        slope, curve = 0.0, float(_CHOOSINESS_DOUBT)
        for weight, pick in self._recent(_TASTE_HALF_LIFE):
            if pick.kind == kind and pick.word in appeal:
                join(appeal[pick.word])
                mean = sums[1] / sums[0]
                slope += weight * (math.log(appeal[pick.word]) - mean)
                curve += weight * (sums[2] / sums[0] - mean**2)
        return min(max(1 + slope / curve, 0 if kind == ORIGINAL else 0.5), 1.5)

    def repeats(self) -> dict[str, float]:
        """Each used word's chance of being the one, if today's answer is a repeat."""
        eras = {word: _era(first) for word, first in self.first_uses.items()}
        seen = [_ERAS_DOUBT * share for share in _ERAS.values()]
        for weight, pick in self._recent(_TASTE_HALF_LIFE):
            if pick.kind == REPEAT:
                seen[eras[pick.word]] += weight
        ends = pairwise([*_ERAS, max(self.number, max(_ERAS) + _RESTED_DAYS)])
        each = [count / sum(seen) / (b - a) for count, (a, b) in zip(seen, ends, strict=True)]
        tired = {pick.word for pick in self.picks if self.number - pick.number <= _RESTED_DAYS}
        return {word: each[era] * (_UNRESTED if word in tired else 1) for word, era in eras.items()}

    def _recent(self, half_life: int) -> Iterator[tuple[float, Pick]]:
        """The latest first, each with the weight that its age leaves it."""
        for pick in reversed(self.picks):
            if (age := self.number - pick.number) > 6 * half_life:
                break
            yield 0.5 ** (age / half_life), pick
