"""The guesses at a search's root, which threads take in batches."""

import bisect
import threading
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordsieve.engine.interface import INFINITE, Array


def among(guesses: Array, others: Array | list[int]) -> Array:
    """`np.isin`, which takes longer to choose its method than a small search does."""
    is_one = np.zeros(int(max(guesses.max(initial=0), np.max(others, initial=0))) + 1, bool)
    is_one[others] = True
    return is_one[guesses]


class Entrant(NamedTuple):
    """A guess, and the cost of a plan for it. Entrants sort best first."""

    cost: int
    rank: int
    """Settles ties, so that the order in which threads finish does not."""
    guess: int


@dataclass
class Contest:
    """Finding the best `keep` of some guesses, each searched only as far as that needs."""

    guesses: Array
    """In the order to try them."""
    ranks: Array
    keep: int = 1
    limit: int = INFINITE
    """Guesses that cost this much are of no interest."""
    best: list[Entrant] = field(default_factory=list)
    tried: int = 0
    _handed_out: int = 0
    _dropped: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def size(self) -> int:
        return len(self.ranks) + self._dropped

    @property
    def done(self) -> int:
        return self.tried + self._dropped

    @property
    def complete(self) -> bool:
        return self.done == self.size

    @property
    def bar(self) -> int:
        """No guess that costs this much can still enter the list."""
        with self._lock:
            return self.best[-1].cost + 1 if len(self.best) == self.keep else self.limit

    @property
    def waiting(self) -> Array:
        return self.guesses[self._handed_out :]

    def drop(self, refuted: Array) -> None:
        """Count these as done, of the guesses waiting."""
        if not len(refuted):
            return
        gone = self._handed_out + np.flatnonzero(among(self.waiting, refuted))
        self.guesses, self.ranks = np.delete(self.guesses, gone), np.delete(self.ranks, gone)
        self._dropped += len(gone)

    def next_batch(self, size: int) -> slice:
        with self._lock:
            start = self._handed_out
            self._handed_out = min(self._handed_out + size, len(self.guesses))
            return slice(start, self._handed_out)

    def hand_back(self, batch: slice) -> None:
        """A lone thread that has run out of fuel may be given more, and start here again."""
        with self._lock:
            self._handed_out = batch.start

    def limits(self, batch: slice) -> Array:
        """What each guess must cost less than, to enter the list."""
        with self._lock:
            if len(self.best) < self.keep:
                return np.full(batch.stop - batch.start, self.limit, np.int64)
            last = self.best[-1]
            return (self.ranks[batch] < last.rank).astype(np.int64) + last.cost

    def record(self, count: int, entrant: Entrant | None) -> None:
        with self._lock:
            self.tried += count
            if entrant:
                bisect.insort(self.best, entrant)
                del self.best[self.keep :]
