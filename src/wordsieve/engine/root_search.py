"""A root search keeps track of a position's first guesses while threads search them in chunks."""

import bisect
import threading
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordsieve.engine.interface import INFINITE, Array


def is_in(guesses: Array, others: Array | list[int]) -> Array:
    """Return, for each of `guesses`, whether it is one of `others`.

    This does what `np.isin` does, but that takes longer to choose its method than a small search
    takes.
    """
    is_other = np.zeros(int(max(guesses.max(initial=0), np.max(others, initial=0))) + 1, bool)
    is_other[others] = True
    return is_other[guesses]


class RootMove(NamedTuple):
    """A root move is a first guess, with the cost of a plan for it. Root moves sort best first."""

    cost: int
    rank: int
    """The rank settles ties in cost, so that the order in which threads finish does not."""
    guess: int


@dataclass
class RootSearch:
    """A root search finds the best `top_count` first guesses, searching no more than needed."""

    guesses: Array
    """These are the word numbers of the first guesses, in the order in which to try them."""
    ranks: Array
    """Each guess has a rank, and the lower rank wins a tie in cost."""
    top_count: int = 1
    limit: int = INFINITE
    """Guesses that cost this much or more are of no interest."""
    best: list[RootMove] = field(default_factory=list)
    """These are the best moves found so far, best first."""
    tried: int = 0
    _handed_out: int = 0
    _dropped: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def size(self) -> int:
        """Return how many guesses the root search has in all, including those that were dropped."""
        return len(self.ranks) + self._dropped

    @property
    def done(self) -> int:
        """Return how many guesses have been searched or dropped."""
        return self.tried + self._dropped

    @property
    def complete(self) -> bool:
        """Return whether every guess has been searched or dropped."""
        return self.done == self.size

    @property
    def cutoff(self) -> int:
        """Return the lowest cost at which a guess can no longer be among the best."""
        with self._lock:
            return self.best[-1].cost + 1 if len(self.best) == self.top_count else self.limit

    @property
    def waiting(self) -> Array:
        """Return the guesses that have not yet been handed to a thread."""
        return self.guesses[self._handed_out :]

    def drop(self, refuted: Array) -> None:
        """Remove these refuted guesses from those that are waiting, and count them as done."""
        if not len(refuted):
            return
        gone = self._handed_out + np.flatnonzero(is_in(self.waiting, refuted))
        self.guesses = np.delete(self.guesses, gone)
        self.ranks = np.delete(self.ranks, gone)
        self._dropped += len(gone)

    def next_chunk(self, size: int) -> slice:
        """Hand out the next `size` guesses to a thread, as a slice of `guesses`."""
        with self._lock:
            start = self._handed_out
            self._handed_out = min(self._handed_out + size, len(self.guesses))
            return slice(start, self._handed_out)

    def hand_back(self, chunk: slice) -> None:
        """Put an unfinished chunk of guesses back in the queue.

        A lone thread that has run out of work units may be given more, and then starts here again.
        """
        with self._lock:
            self._handed_out = chunk.start

    def limits(self, chunk: slice) -> Array:
        """Return, for each guess in the chunk, the cost that it must beat to be among the best."""
        with self._lock:
            if len(self.best) < self.top_count:
                return np.full(chunk.stop - chunk.start, self.limit, np.int64)
            last = self.best[-1]
            return (self.ranks[chunk] < last.rank).astype(np.int64) + last.cost

    def record(self, count: int, move: RootMove | None) -> None:
        """Count `count` more guesses as searched, and add `move`, if there is one, to the best."""
        with self._lock:
            self.tried += count
            if move:
                bisect.insort(self.best, move)
                del self.best[self.top_count :]
