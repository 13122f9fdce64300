"""This module finds the shortest win against Absurdle's adversary, whose replies are predictable.

A strategy is therefore one line of guesses. Any win is found first, by always leaving the fewest
words. Then shorter ones are sought, trying a few guesses in each position, then more, and at last
all that the bounds leave.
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
"""Successive searches for a shorter win try this many guesses in each position."""
_WORK_UNITS_PER_STEP = 20_000
"""One step of this search, which runs in Python, counts as this many work units."""
Memo: TypeAlias = dict[Hashable, Any]
"""The adversary search's memo maps a set of words to the most guesses known to be too few.

The set is given as bytes. The memo also caches the root position's surveys and replies.
"""


def shortest_win(
    position: Position, budget: Budget, avoid: Collection[str], memo: Memo
) -> tuple[list[str], bool]:
    """Return the shortest win found against the adversary, and whether it is proved shortest.

    The list of guesses is empty if the target word cannot be reached. Given the same `memo` again,
    the search soon gets back to where its time ran out.
    """
    search = _AdversarySearch(position, budget, avoid, memo)
    words = arrays.candidates(position)[0]
    if search.target is not None:  # the target goes first, so that the survey weighs its group
        words = words[np.argsort(words != search.target, kind="stable")]
    best = search.find_win(words, EVERY, EVERY, is_root=True)
    for breadth in _BREADTHS:
        search.is_exhaustive = True
        while best:
            shorter = search.find_win(words, len(best) - 1, breadth, is_root=True)
            if not shorter:
                break
            best = shorter
            search.is_exhaustive = True
        if search.is_exhaustive:
            break
    return [position.game.guesses[word] for word in best], search.is_exhaustive


class _AdversarySearch:
    """This depth-first search looks for a line of guesses that beats the adversary."""

    def __init__(
        self, position: Position, budget: Budget, avoid: Collection[str], memo: Memo
    ) -> None:
        game = position.game
        self.budget = budget
        self.game = game
        self.places = arrays.code_points(game)
        self.guesses = arrays.legal_guesses(position)
        self.first_guesses = arrays.legal_guesses(position, avoid)
        self.target = game.word_numbers.get(game.target or "")
        self.is_exhaustive = True
        """This says whether the search has skipped no guess for lack of breadth or of time."""
        self.memo = memo
        self.replies_from = lru_cache(4096)(self._replies_from)
        self.separating_guesses = lru_cache(1 << 16)(self._separating_guesses)
        self.columns = self.places[:, self.guesses].copy()

    def find_win(
        self, words: Array, max_guesses: int, breadth: int, is_root: bool = False
    ) -> list[int]:
        """Return a winning line of at most `max_guesses`, or an empty list if none is found.

        With `EVERY` as the maximum, any win will do, however long.
        """
        if len(words) == 1 and (not is_root or words[0] in self.first_guesses):
            return [int(words[0])] if max_guesses > 0 else []
        if max_guesses < 2:
            return []
        key = words.tobytes()
        if self.memo.get(key, 0) >= max_guesses:
            return []
        was_exhaustive = self.is_exhaustive
        self.is_exhaustive = True
        for tried, (guess, left) in enumerate(self._moves(words, max_guesses, is_root)):
            if max_guesses < EVERY // 2 and (
                (max_guesses > 2 and tried >= breadth) or self.budget.spent
            ):
                self.is_exhaustive = False
                break
            if rest := self.find_win(left, max_guesses - 1, breadth):
                return [guess, *rest]
        if self.is_exhaustive and not is_root:
            self.memo[key] = max_guesses if max_guesses < EVERY // 2 else np.inf
        self.is_exhaustive &= was_exhaustive
        return []

    def _moves(self, words: Array, max_guesses: int, is_root: bool) -> Iterator[tuple[int, Array]]:
        """Yield each guess worth trying, with the words that the adversary's reply leaves.

        The guesses that leave the fewest come first. A guess whose reply drops the target is
        skipped.
        """
        guesses = self.first_guesses if is_root else self.guesses
        if max_guesses == 2:
            guesses = self._guesses_separating_all(words)
            guesses = np.intersect1d(guesses, self.first_guesses) if is_root else guesses
        if not len(guesses):
            return

        def cached_at_root(key: Hashable, work: Callable[[], Any]) -> Any:
            """Return the result of `work`, cached in the memo only at the root position."""
            if is_root and key not in self.memo:
                self.memo[key] = work()
            return self.memo[key] if is_root else work()

        ones = np.ones(len(words), np.int64)
        found = cached_at_root(
            ("survey", max_guesses == 2), lambda: arrays.survey(self.game, words, ones, guesses)
        )
        self.budget.spend(len(guesses) * (len(words) + 32) // 3)
        # No guess makes more groups of a subset, so no guess can shrink one by a greater factor.
        factor = int(found.groups.max()) if len(guesses) == len(self.guesses) else len(words)
        viable = found.largest <= min(len(words) - 1, factor ** min(max_guesses - 2, 8))
        if self.target is not None:
            viable &= found.first == found.largest
        rows = np.flatnonzero(viable)
        seen = set[bytes]()
        for guess in guesses[rows[np.lexsort([-found.entropy[rows], found.largest[rows]])]]:
            self.budget.spend(_WORK_UNITS_PER_STEP)
            left = cached_at_root(int(guess), partial(self._words_left_after, words, guess))
            if self.target in (None, left[0]) and left.tobytes() not in seen and guess not in left:
                seen.add(left.tobytes())
                yield int(guess), left

    def _words_left_after(self, words: Array, guess: int) -> Array:
        """Return the words that are left after the adversary replies to a guess.

        This repeats the game's own rule in NumPy, and a test checks that the two agree.
        """
        shades = arrays.tile_colours(self.places[:, guess, None], self.places[:, words])
        codes = 3 ** np.arange(len(shades))[::-1] @ shades
        keys = [
            codes,
            (shades == 1).sum(axis=0),
            (shades == 2).sum(axis=0),
            -np.bincount(codes)[codes],
        ]
        left: Array = words[codes == codes[np.lexsort(keys)[0]]]
        return left

    def _guesses_separating_all(self, words: Array) -> Array:
        """Return the guesses that give every one of these words different colours.

        A few dozen pairs of words mostly rule out every guess, which ends the work early.
        """
        separating_all = -1
        listed = words.tolist()
        self.budget.spend(_WORK_UNITS_PER_STEP)
        for count, word in enumerate(listed):
            for other in listed[:count]:
                separating_all &= self.separating_guesses(word, other)
            if not separating_all:
                return words[:0]
        packed = np.frombuffer(
            separating_all.to_bytes(len(self.guesses) // 8 + 1, "little", signed=True), np.uint8
        )
        return self.guesses[
            np.flatnonzero(np.unpackbits(packed, count=len(self.guesses), bitorder="little"))
        ]

    def _replies_from(self, word: int) -> Array:
        """Return the colours, coded as numbers, that one answer gives to each legal guess."""
        shades = arrays.tile_colours(self.columns, self.places[:, word, None])
        row: Array = (3 ** np.arange(len(shades)) @ shades).astype(np.uint16)
        return row

    def _separating_guesses(self, word: int, other: int) -> int:
        """Return a bit set of the legal guesses that give these two answers different colours."""
        differ = np.packbits(self.replies_from(word) != self.replies_from(other), bitorder="little")
        return int.from_bytes(differ.tobytes(), "little")
