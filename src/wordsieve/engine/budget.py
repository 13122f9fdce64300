"""A budget is an allowance of time or of work, and the threads that may use it.

`seconds` always means the time that a question has had in all. Whether they are measured by the
clock or counted as work is the budget's own business: callers only divide it up, and ask if it
is spent.
"""

import copy
import math
import threading
import time
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from wordsieve.engine import threads
from wordsieve.engine.threads import Done, Job, OnProgress, Pool, Progress, Request
from wordsieve.errors import WordsieveError

FUEL_PER_SECOND = 200_000_000
"""The kernels count their work as fuel. This is about what one thread gets through in a second."""

GAUGE = 16
"""The numbers in a thread's gauge: its fuel, its nodes, and a gap for the CPU's caches."""

_ENDLESS_FUEL = 1 << 62

_FUEL_UNWATCHED = 400_000
"""So little work is over too soon for the clock or Ctrl-C to matter."""

_KEPT_BACK = 0.08
"""So many seconds, or a fifth of a shorter time, are left for stopping and wording the result."""

_SHORTEST_GRANT = 0.02
"""With no threads, fuel is granted for at least so many seconds at a time."""

_TELLING_SECONDS = 0.015
_TELLING_FUEL = 100_000
"""A run must be this long, in seconds and in fuel, to show the machine's pace."""

_COUNTED_MEMORY_SHARES = 4
"""A search that counts work has this part of the memory, however many threads there are."""

_LEAST_SHARE = 0.05
_SHARE_TO_SPARE = 4
"""Against the clock, one of many jobs gets at least so many seconds, and so many times its fair
share, since most jobs finish early."""


@dataclass(frozen=True)
class Limit:
    """A limit on thinking: so many seconds by the clock, or so many seconds' worth of work."""

    seconds: float = math.inf
    repeatable: bool = False
    """Whether the result must be the same on any machine, so that no clock may decide it."""

    @property
    def counts_work(self) -> bool:
        return self.repeatable and self.seconds < math.inf

    @property
    def is_timed(self) -> bool:
        return not self.repeatable and self.seconds < math.inf


class Budget:
    """An allowance of `seconds`, or None for no limit. More are made from it with `fresh`.

    A repeatable one counts work instead of time and searches on one thread, so it is used up at the
    same point on any machine. `sharing` says how many searches may be dividing the memory.
    """

    pace = FUEL_PER_SECOND / 3
    """Where there are no threads, this is the fuel that a second has lately used."""

    def __init__(
        self,
        seconds: float | None = None,
        jobs: int = 1,
        *,
        repeatable: bool = False,
        sharing: int = 1,
        stop: threading.Event | None = None,
        progress: OnProgress | None = None,
        ran_out: threading.Event | None = None,
    ) -> None:
        size = jobs if threads.HAS_THREADS else 1
        self.pool = Pool(size, size, sharing, progress)
        self._request = Request(stop, ran_out)
        self._begin(seconds, repeatable)

    def _begin(self, seconds: float | None, repeatable: bool) -> None:
        self.limit = Limit(math.inf if seconds is None else max(0, seconds), repeatable)
        self.threads = 1 if self.limit.counts_work else self.pool.size
        self._began = time.monotonic()
        self._fuel = _ENDLESS_FUEL
        if self.limit.counts_work:
            self._fuel = int(min(self.seconds * FUEL_PER_SECOND, _ENDLESS_FUEL))
        # The kernels read the flag and write the gauges.
        # Gaps keep anything else off their cache lines.
        numbers = memoryview(array("q", [0]) * (GAUGE * (self.threads + 2)))
        self.halted = numbers[GAUGE : GAUGE + 1]
        self.gauges = numbers[2 * GAUGE :]
        for thread in range(self.threads):
            self.gauges[GAUGE * thread] = self._fuel
        self._request.watch_over(self)

    # Making one allowance from another.

    def fresh(self, seconds: float | None, repeatable: bool | None = None) -> "Budget":
        """Return a new allowance, starting now, with the same threads and the same stop."""
        budget = copy.copy(self)
        budget._begin(seconds, self.limit.repeatable if repeatable is None else repeatable)
        return budget

    def part(self, share: float) -> "Budget":
        """Return a new allowance of this share of the seconds. It takes nothing from this one."""
        return self.fresh(self.seconds * share)

    def for_one_of_many(self, share: float) -> "Budget":
        """Return an allowance for a job that is this share of all those under this budget."""
        if self.limit.counts_work:  # no job can know what the others have left it
            return self.part(share)
        generous = max(_LEAST_SHARE, _SHARE_TO_SPARE * share * self.seconds)
        return self.fresh(min(self.left, generous))

    def for_recalling(self) -> "Budget":
        """Return an allowance that gets the answers which this one got, and thinks no more."""
        return self.fresh(self.seconds if self.limit.counts_work else 0)

    def for_a_table(self) -> "Budget":
        """Return an allowance for making a table, which is all lost if it is cut short.

        A caller who will ask again adds only a little time, and on a slow machine would never get
        the table. So for such a caller it is made whole.
        """
        return self.fresh(None) if self.will_be_asked_again else self

    def on_every_thread(self) -> "Budget":
        """Return what is left, for one search that may outlast all the others of an `each`."""
        wide = copy.copy(self)
        wide.pool = replace(self.pool, size=self.pool.all_threads)
        return wide.fresh(self.left)

    # Using it up.

    @property
    def seconds(self) -> float:
        return self.limit.seconds

    @property
    def used(self) -> float:
        """The seconds that have been used, or their equivalent in work."""
        if self.limit.counts_work:
            return (self._fuel - self.gauges[0]) / FUEL_PER_SECOND
        return time.monotonic() - self._began

    @property
    def left(self) -> float:
        return max(0, self.seconds - self.used)

    @property
    def nodes(self) -> int:
        """How many positions have been searched."""
        return sum(self.gauges[1::GAUGE])

    @property
    def memory_shares(self) -> int:
        """How many searches the memory for transposition tables is divided among."""
        return _COUNTED_MEMORY_SHARES if self.limit.counts_work else self.pool.searches_at_once

    @property
    def spent(self) -> bool:
        """Whether the allowance is used up. Asking also halts the kernels, which have no clock."""
        kept_back = 0 if self.limit.counts_work else min(_KEPT_BACK, self.seconds / 5)
        if self.stopped or self.left <= kept_back:
            self.halted[0] = True
            self.ask_for_more()
        return bool(self.halted[0])

    def spend(self, fuel: int) -> None:
        """Count work that is done outside the kernels."""
        self.gauges[0] -= fuel

    def carry_on_from(self, seconds: float) -> None:
        """Count the time that the same question has had before."""
        self._began -= seconds

    @property
    def will_be_asked_again(self) -> bool:
        """Whether the caller will come back with more seconds, if told that they could help."""
        return self._request.ran_out is not None and self.limit.is_timed and self.seconds > 0

    def ask_for_more(self) -> None:
        """Tell a caller who will ask again that more time could give a better answer."""
        if self._request.ran_out and self.will_be_asked_again:
            self._request.ran_out.set()

    # Stopping, and progress.

    @property
    def stopped(self) -> bool:
        """Whether the whole request has been ended, and not just this allowance used up."""
        return self._request.stopped

    def stop(self) -> None:
        self._request.stop()

    def check_stop(self) -> None:
        """Raise an error if the request has been ended. Long jobs have no partial result."""
        if self.stopped:
            raise WordsieveError(
                "The job was stopped before it finished. Run it again for a result."
            )

    def report(self, stage: str, done: int = 0, total: int = 0, message: str = "") -> None:
        if self.pool.progress:
            self.pool.progress(Progress(stage, done, total, message))

    # Running work on the pool.

    def each(
        self,
        work: Callable[[Job, "Budget"], Done],
        jobs: Sequence[Job],
        stage: str,
        watch: Callable[[], object] | None = None,
        at_once: int | None = None,
    ) -> list[Done]:
        """Share the jobs among the threads. Each gets one thread, and this budget's deadline.

        `watch` is called often, from the caller's own thread, and may raise to end them all.
        """

        def look(done: int) -> None:
            self.check_stop()
            self.report(stage, done, len(jobs))
            if watch:
                watch()

        if self.pool.is_worker:
            return [work(job, self._for_a_worker()) for job in jobs]
        size = at_once or self.pool.size
        return threads.in_threads(
            lambda job: work(job, self._for_a_worker()), jobs, size, look, self.stop
        )

    def streamed(
        self, work: Callable[[Job, "Budget"], Done], jobs: Iterable[Job]
    ) -> Iterator[Done]:
        """Do as `each` does, for jobs that are still coming."""
        return threads.streamed(
            lambda job: work(job, self._for_a_worker()), jobs, self.pool.size, self.stop
        )

    def _for_a_worker(self) -> "Budget":
        budget = copy.copy(self)
        budget.pool = self.pool.worker()
        budget._begin(self.seconds, self.limit.repeatable)
        budget._began = self._began
        return budget

    def run(
        self,
        work: Callable[[int], object],
        count: int = 1,
        tick: Callable[[], object] | None = None,
    ) -> None:
        """Call `work(0)` to `work(count - 1)` in parallel, and halt their kernels in time."""

        def watch(_done: int = 0) -> None:
            if not self.spent and tick:
                tick()

        if count == 1 and self.pool.is_worker and not self.limit.is_timed:
            work(0)
        elif count == 1 and not self.limit.counts_work and self._finishes_at_once(work):
            watch()
        elif threads.HAS_THREADS or not self.limit.is_timed:
            threads.in_threads(work, range(count), count, watch, self.stop)
        else:
            self._run_by_fuel(work, watch)

    def _finishes_at_once(self, work: Callable[[int], object]) -> bool:
        """Most small jobs take less than starting a thread would. The others start again."""
        self.gauges[0] = _FUEL_UNWATCHED
        work(0)
        left, self.gauges[0] = self.gauges[0], self._fuel
        return left >= 0

    def _run_by_fuel(self, work: Callable[[int], object], tick: Callable[[], object]) -> None:
        """No other thread can watch the clock. So grant fuel for a part of the time that is left,
        at the pace last seen, and start the work again if it runs dry."""
        while not self.spent:
            began = self.used
            granted = int(min(max(self.left / 2, _SHORTEST_GRANT) * Budget.pace, _ENDLESS_FUEL))
            self.gauges[0] = granted
            work(0)
            tick()
            left, took = self.gauges[0], max(self.used - began, 0.001)
            if left < 0 or (took > _TELLING_SECONDS and granted - left > _TELLING_FUEL):
                Budget.pace = (Budget.pace + (granted - left) / took) / 2
            if left >= 0:
                return
