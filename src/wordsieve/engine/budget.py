"""How much thinking a search is allowed: in time, or in work."""

import math
import time
from collections.abc import Callable

import numpy as np

from wordsieve.engine import threads as pool
from wordsieve.engine.interface import INFINITE

FUEL_PER_SECOND = 200_000_000
"""About what one thread gets through in a second."""


class Budget:
    """A repeatable budget counts work instead of time, and uses one thread."""

    pace = FUEL_PER_SECOND / 3
    """Where there are no threads: the fuel that a second has lately used."""

    def __init__(
        self,
        seconds: float | None,
        threads: int = 1,
        cancelled: Callable[[], bool] = bool,
        repeatable: bool = False,
        sharing: int = 1,
    ) -> None:
        self.seconds = math.inf if seconds is None else seconds
        self.repeatable = repeatable and seconds is not None
        self.threads = threads if pool.HAS_THREADS and not self.repeatable else 1
        self.sharing = sharing
        """How many searches may run at once, and so divide the memory caps among them."""
        self.stop = np.zeros(1, np.int64)
        self._granted = self._fuel_for(self.seconds)
        self.fuel = np.zeros((self.threads, 16), np.int64)  # far apart, for the CPU's caches
        self.fuel[:, 0] = self._granted
        self._cancelled, self._started = cancelled, time.monotonic()
        if isinstance(cancelled, pool.Signal):
            cancelled.watch_over(self.stop)

    def _fuel_for(self, seconds: float) -> int:
        return int(min(seconds * FUEL_PER_SECOND, INFINITE)) if self.repeatable else INFINITE

    def allow(self, more: float) -> None:
        """Allow at most this many more seconds."""
        self.seconds = min(self.seconds, self.used + more)
        cut = self._granted - self._fuel_for(self.seconds)
        self._granted, self.fuel[0][0] = self._granted - cut, self.fuel[0][0] - cut

    @property
    def used(self) -> float:
        """In seconds, or their equivalent in work."""
        if self.repeatable:
            return (self._granted - int(self.fuel[0][0])) / FUEL_PER_SECOND
        return time.monotonic() - self._started

    @property
    def nodes(self) -> int:
        """How many positions have been searched."""
        return int(self.fuel[:, 1].sum())

    @property
    def spent(self) -> bool:
        if self._cancelled() or self.used >= self.seconds:
            self.halt()
        return bool(self.stop[0])

    def spend(self, fuel: int) -> None:
        """Count work that is done outside the kernels."""
        self.fuel[0, 0] -= fuel

    def halt(self) -> None:
        self.stop[0] = 1

    def run(
        self, work: Callable[[int], object], threads: int = 1, tick: Callable[[], object] = bool
    ) -> None:
        """Call `work(0)`, `work(1)` and so on in parallel, and stop their kernels in time."""
        untimed = self.repeatable or self.seconds == math.inf
        if untimed and threads == 1 and isinstance(self._cancelled, pool.Signal):
            work(0)
            return
        if pool.HAS_THREADS or untimed:
            pool.in_threads(
                work, range(threads), threads, lambda _: self.spent or tick(), self.halt
            )
            return
        # No other thread can watch the clock. So grant fuel for a part of the time that is left,
        # at the pace last seen, and start the work again if it runs dry.
        while not self.spent:
            began = self.used
            fuel = min(max((self.seconds - began) * 0.6, 0.02) * Budget.pace, INFINITE)
            self.fuel[0, 0] = granted = int(fuel)
            work(0)
            tick()
            left, took = int(self.fuel[0, 0]), max(self.used - began, 0.001)
            if left < 0 or (took > 0.015 and left < granted - 100_000):
                Budget.pace = (Budget.pace + (granted - left) / took) / 2
            if left >= 0:
                return
