"""The search against an adversary. Its reply is known, so a strategy is one line of guesses.

Any win is found first, by always leaving the fewest words. Then shorter ones are sought, trying a
few guesses in each position, then more, and at last all that the bounds leave.
"""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, TypeAlias

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.cost import EVERY
from wordsieve.engine.interface import Array
from wordsieve.game.game import Position

_BREADTHS = (4, 24, 150, EVERY)
_STEP = 20_000
"""What a step in Python counts as, in the engine's units of work."""
Memo: TypeAlias = dict[Hashable, Any]
"""For a set of words, as bytes, the most guesses known to be too few; and the root's workings."""


def shortest_win(
    position: Position, budget: Budget, avoid: Collection[str], memo: Memo
) -> tuple[list[str], bool]:
    """The guesses, and whether no win is shorter. None at all, if the target cannot be reached.

    With the same `memo`, it soon gets back to where the time ended before.
    """
    search, words = _Search(position, budget, avoid, memo), arrays.candidates(position)[0]
    if search.target is not None:  # kept first, so that the survey measures its group
        words = words[np.argsort(words != search.target, kind="stable")]
    best = search.win(words, EVERY, EVERY, is_root=True)
    for breadth in _BREADTHS:
        search.is_whole = True
        while best and (shorter := search.win(words, len(best) - 1, breadth, is_root=True)):
            best, search.is_whole = shorter, True
        if search.is_whole:
            break
    return [position.game.guesses[word] for word in best], search.is_whole


class _Search:
    def __init__(
        self, position: Position, budget: Budget, avoid: Collection[str], memo: Memo
    ) -> None:
        game, self.budget = position.game, budget
        self.game, self.places = game, arrays.code_points(game)
        self.guesses, self.firsts = (
            arrays.legal_guesses(position),
            arrays.legal_guesses(position, avoid),
        )
        self.target = game.word_numbers.get(game.target or "")
        self.is_whole = True
        """Whether nothing has been passed over, for want of breadth or of time."""
        self.memo = memo
        self.row = lru_cache(4096)(self._row)
        self.separating = lru_cache(1 << 16)(self._separating)
        self.columns = self.places[:, self.guesses].copy()

    def win(self, words: Array, most: int, breadth: int, is_root: bool = False) -> list[int]:
        """A win in at `most` so many guesses, or nothing. With EVERY, any win, however late."""
        if len(words) == 1 and (not is_root or words[0] in self.firsts):
            return [int(words[0])] if most > 0 else []
        if most < 2 or self.memo.get(key := words.tobytes(), 0) >= most:
            return []
        was_whole, self.is_whole = self.is_whole, True
        for tried, (guess, kept) in enumerate(self._replies(words, most, is_root)):
            if most < EVERY // 2 and ((most > 2 and tried >= breadth) or self.budget.spent):
                self.is_whole = False
                break
            if rest := self.win(kept, most - 1, breadth):
                return [guess, *rest]
        if self.is_whole and not is_root:
            self.memo[key] = most if most < EVERY // 2 else np.inf
        self.is_whole &= was_whole
        return []

    def _replies(self, words: Array, most: int, is_root: bool) -> Iterator[tuple[int, Array]]:
        """Guesses that keep the target, and the sets that they leave: the smallest first."""
        guesses = self.firsts if is_root else self.guesses
        if most == 2:
            guesses = self._splitting_fully(words)
            guesses = np.intersect1d(guesses, self.firsts) if is_root else guesses
        if not len(guesses):
            return

        def once(key: Hashable, work: Callable[[], Any]) -> Any:
            if is_root and key not in self.memo:
                self.memo[key] = work()
            return self.memo[key] if is_root else work()

        ones = np.ones(len(words), np.int64)
        found = once(("survey", most == 2), lambda: arrays.survey(self.game, words, ones, guesses))
        self.budget.spend(len(guesses) * (len(words) + 32) // 3)
        # No guess makes more groups of a subset, so no guess can shrink one by a greater factor.
        factor = int(found.groups.max()) if len(guesses) == len(self.guesses) else len(words)
        hopeful = found.largest <= min(len(words) - 1, factor ** min(most - 2, 8))
        if self.target is not None:
            hopeful &= found.first == found.largest
        rows, seen = np.flatnonzero(hopeful), set[bytes]()
        for guess in guesses[rows[np.lexsort([-found.entropy[rows], found.largest[rows]])]]:
            self.budget.spend(_STEP)
            kept = once(int(guess), partial(self._kept, words, guess))
            if self.target in (None, kept[0]) and kept.tobytes() not in seen and guess not in kept:
                seen.add(kept.tobytes())
                yield int(guess), kept

    def _kept(self, words: Array, guess: int) -> Array:
        """As the adversary chooses. A test holds the two equal."""
        shades = arrays.shades(self.places[:, guess, None], self.places[:, words])
        codes = 3 ** np.arange(len(shades))[::-1] @ shades
        keys = [
            codes,
            (shades == 1).sum(axis=0),
            (shades == 2).sum(axis=0),
            -np.bincount(codes)[codes],
        ]
        kept: Array = words[codes == codes[np.lexsort(keys)[0]]]
        return kept

    def _splitting_fully(self, words: Array) -> Array:
        """The guesses that tell every two words apart. A few dozen pairs mostly leave none."""
        alive, listed = -1, words.tolist()
        self.budget.spend(_STEP)
        for count, word in enumerate(listed):
            for other in listed[:count]:
                alive &= self.separating(word, other)
            if not alive:
                return words[:0]
        packed = np.frombuffer(
            alive.to_bytes(len(self.guesses) // 8 + 1, "little", signed=True), np.uint8
        )
        return self.guesses[
            np.flatnonzero(np.unpackbits(packed, count=len(self.guesses), bitorder="little"))
        ]

    def _row(self, word: int) -> Array:
        shades = arrays.shades(self.columns, self.places[:, word, None])
        row: Array = (3 ** np.arange(len(shades)) @ shades).astype(np.uint16)
        return row

    def _separating(self, word: int, other: int) -> int:
        """A bit for each guess that gives these two different colours."""
        differ = np.packbits(self.row(word) != self.row(other), bitorder="little")
        return int.from_bytes(differ.tobytes(), "little")
