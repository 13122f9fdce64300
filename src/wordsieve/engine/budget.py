"""Running kernels on threads, within a limit of time or of work."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

import numpy as np

from wordsieve.engine.kernels.state import INFINITE

FUEL_PER_SECOND = 200_000_000
"""About what one thread gets through in a second."""


class Budget:
    """How much thinking is allowed. A repeatable budget counts work, and uses one thread."""

    def __init__(
        self,
        seconds: float | None,
        threads: int,
        cancel: threading.Event,
        repeatable: bool = False,
        sharing: int = 1,
    ) -> None:
        self.sharing = sharing
        """How many searches may run at once, and so divide the memory caps among them."""
        self.repeatable = repeatable and seconds is not None
        self.threads = 1 if self.repeatable else threads
        self.stop = np.zeros(1, np.int64)
        self.seconds = float("inf") if seconds is None else seconds
        self._granted = (
            int(min(self.seconds * FUEL_PER_SECOND, INFINITE)) if self.repeatable else INFINITE
        )
        self.fuel = [
            np.full(32, self._granted)[16:17] for _ in range(self.threads)
        ]  # a cache line each
        self._cancel, self._started = cancel, time.monotonic()

    def shorten(self, seconds: float) -> None:
        """Allow at most this many seconds in all, counting those already used."""
        self.seconds = min(self.seconds, seconds)
        if self.repeatable:
            cut = max(0, self._granted - int(seconds * FUEL_PER_SECOND))
            self._granted, self.fuel[0][0] = self._granted - cut, self.fuel[0][0] - cut

    def portion(self, share: float) -> "Budget":
        """A separate budget with a share of what is left."""
        seconds = None if self.seconds == float("inf") else (self.seconds - self.used) * share
        return Budget(seconds, self.threads, self._cancel, self.repeatable, self.sharing)

    @property
    def used(self) -> float:
        """In seconds, or their equivalent in work."""
        if self.repeatable:
            return (self._granted - int(self.fuel[0][0])) / FUEL_PER_SECOND
        return time.monotonic() - self._started

    @property
    def spent(self) -> bool:
        if self._cancel.is_set() or self.used >= self.seconds:
            self.stop[0] = 1
        return bool(self.stop[0])

    def run(
        self,
        work: Callable[[int], object],
        threads: int = 1,
        tick: Callable[[], None] | None = None,
    ) -> None:
        """Call `work(0)`, `work(1)` and so on in parallel, and stop their kernels when it is time.

        Kernels cannot see Ctrl-C, so this thread only watches.
        """
        with ThreadPoolExecutor(threads) as pool:
            try:
                running = {pool.submit(work, thread) for thread in range(threads)}
                while running:
                    finished, running = wait(running, 1 if self.spent else 0.01, FIRST_EXCEPTION)
                    for future in finished:
                        future.result()
                    if tick:
                        tick()
            except BaseException:
                self.stop[0] = 1
                raise
