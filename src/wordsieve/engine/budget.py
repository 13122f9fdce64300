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
from wordsieve.engine.cost import NODES_SEARCHED, WORK_UNITS_LEFT
from wordsieve.engine.threads import Job, OnProgress, Pool, Progress, Request, Result
from wordsieve.errors import WordsieveError

WORK_UNITS_PER_SECOND = 200_000_000
"""One thread does about this many work units, as the kernels count them, in a second."""

COUNTERS_PER_THREAD = 16
"""Each thread has this many 64-bit counters: work units, nodes, and padding for CPU caches."""

_UNLIMITED_WORK_UNITS = 1 << 62
"""A budget that does not count work gives its kernels this many work units, which never run out."""

_UNWATCHED_WORK_UNITS = 400_000
"""A job of up to this many work units ends too soon for the clock or Ctrl-C to matter."""

_RESERVE_SECONDS = 0.08
"""A timed search ends this many seconds early, to leave time for stopping and wording its result.

The reserve is never more than a fifth of the time allowed.
"""

_MIN_GRANT_SECONDS = 0.02
"""Where there are no threads, each grant of work units is meant to last at least this long."""

_MIN_PACE_SECONDS = 0.015
"""A run must last longer than this many seconds to be a fair measure of the machine's speed."""
_MIN_PACE_WORK_UNITS = 100_000
"""A run must use more than this many work units to be a fair measure of the machine's speed."""

_REPEATABLE_MEMORY_SHARES = 4
"""A search that counts work divides the memory by this number, however many threads there are."""

_MIN_JOB_SECONDS = 0.05
"""Under a time limit, each one of many jobs is allowed at least this many seconds."""
_FAIR_SHARE_MULTIPLE = 4
"""Under a time limit, each one of many jobs may use this many times its fair share of the time.

That is safe because most jobs finish early.
"""


@dataclass(frozen=True)
class Limit:
    """A limit on thinking is a number of seconds, measured by the clock or counted as work."""

    seconds: float = math.inf
    repeatable: bool = False
    """This says whether the result must be the same on any machine, whatever its speed."""

    @property
    def counts_work(self) -> bool:
        """Return whether the limit is enforced by counting work units instead of by the clock."""
        return self.repeatable and self.seconds < math.inf

    @property
    def cache_key(self) -> float | None:
        """Return what must be equal for two limits to share a cached answer that is final."""
        return self.seconds if self.repeatable else None

    @property
    def is_timed(self) -> bool:
        """Return whether the limit is finite and is enforced by the clock."""
        return not self.repeatable and self.seconds < math.inf


class Budget:
    """A budget allows a search some `seconds` on some threads. None means that there is no limit.

    A repeatable budget counts work instead of time and searches on one thread, so it is used up at
    the same point on any machine. `sharing` says how many searches may be dividing the memory.
    """

    pace = WORK_UNITS_PER_SECOND / 3
    """This is the recent speed in work units a second, used where there are no threads."""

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
        """Set the budget's limit, start its clock, and give it a new stop flag and new counters."""
        self.limit = Limit(math.inf if seconds is None else max(0, seconds), repeatable)
        self.threads = 1 if self.limit.counts_work else self.pool.size
        self._began = time.monotonic()
        self._work_units = _UNLIMITED_WORK_UNITS
        if self.limit.counts_work:
            self._work_units = int(min(self.seconds * WORK_UNITS_PER_SECOND, _UNLIMITED_WORK_UNITS))
        # The kernels read the flag and write the counters.
        # Gaps keep anything else off their cache lines.
        numbers = memoryview(array("q", [0]) * (COUNTERS_PER_THREAD * (self.threads + 2)))
        self.stop_flag = numbers[COUNTERS_PER_THREAD : COUNTERS_PER_THREAD + 1]
        self.counters = numbers[2 * COUNTERS_PER_THREAD :]
        for thread in range(self.threads):
            self.counters[COUNTERS_PER_THREAD * thread + WORK_UNITS_LEFT] = self._work_units
        self._request.register(self)

    # Making one allowance from another.

    def fresh(self, seconds: float | None, repeatable: bool | None = None) -> "Budget":
        """Return a new budget of `seconds`, starting now, with the same threads and stop signal."""
        budget = copy.copy(self)
        budget._begin(seconds, self.limit.repeatable if repeatable is None else repeatable)
        return budget

    def part(self, share: float) -> "Budget":
        """Return a new budget with this fraction of the seconds. It takes nothing from this one."""
        return self.fresh(self.seconds * share)

    def for_one_of_many(self, share: float) -> "Budget":
        """Return a budget for one of many jobs, which makes up this fraction of the whole work."""
        if self.limit.counts_work:  # no job can know what the others have left it
            return self.part(share)
        generous = max(_MIN_JOB_SECONDS, _FAIR_SHARE_MULTIPLE * share * self.seconds)
        return self.fresh(min(self.left, generous))

    def for_cached_answers(self) -> "Budget":
        """Return a budget that gets the cached answers which this one got, but searches no more."""
        return self.fresh(self.seconds if self.limit.counts_work else 0)

    def for_a_table(self) -> "Budget":
        """Return a budget for building a table, which is work that is wasted if it is cut short.

        A caller who will ask again adds only a little time, and on a slow machine would never get
        the table. So for such a caller the budget has no limit.
        """
        return self.fresh(None) if self.will_be_asked_again else self

    def on_every_thread(self) -> "Budget":
        """Return a budget of the time that is left, with all of the request's threads.

        It is for a worker whose search may outlast those of all the other workers.
        """
        wide = copy.copy(self)
        wide.pool = replace(self.pool, size=self.pool.all_threads)
        return wide.fresh(self.left)

    # Using it up.

    @property
    def seconds(self) -> float:
        return self.limit.seconds

    @property
    def used(self) -> float:
        """Return the seconds that have been used, or their equivalent in work."""
        if self.limit.counts_work:
            return (self._work_units - self.counters[WORK_UNITS_LEFT]) / WORK_UNITS_PER_SECOND
        return time.monotonic() - self._began

    @property
    def left(self) -> float:
        """Return the seconds that remain, or their equivalent in work."""
        return max(0, self.seconds - self.used)

    @property
    def nodes(self) -> int:
        """Return how many positions have been searched under this budget."""
        return sum(self.counters[NODES_SEARCHED::COUNTERS_PER_THREAD])

    @property
    def memory_shares(self) -> int:
        """Return how many searches the memory for transposition tables is divided among."""
        return _REPEATABLE_MEMORY_SHARES if self.limit.counts_work else self.pool.searches_at_once

    @property
    def spent(self) -> bool:
        """Return whether the budget is used up.

        If so, also stop the kernels, which have no clock.
        """
        reserve = 0 if self.limit.counts_work else min(_RESERVE_SECONDS, self.seconds / 5)
        if self.stopped or self.left <= reserve:
            self.stop_flag[0] = True
            self.ask_for_more()
        return bool(self.stop_flag[0])

    def spend(self, work_units: int) -> None:
        """Charge the budget for work that is done outside the kernels."""
        self.counters[WORK_UNITS_LEFT] -= work_units

    def carry_on_from(self, seconds: float) -> None:
        """Count as already used the seconds that the same question has had before."""
        self._began -= seconds

    @property
    def will_be_asked_again(self) -> bool:
        """Return whether the caller will come back with more time, if told that it could help."""
        return self._request.ran_out is not None and self.limit.is_timed and self.seconds > 0

    def ask_for_more(self) -> None:
        """Tell a caller who will ask again that more time could give a better answer."""
        if self._request.ran_out and self.will_be_asked_again:
            self._request.ran_out.set()

    # Stopping, and progress.

    @property
    def stopped(self) -> bool:
        """Return whether the whole request has been ended, and not just this budget used up."""
        return self._request.stopped

    def stop(self) -> None:
        """End the whole request, and stop every search that it has running."""
        self._request.stop()

    def check_stop(self) -> None:
        """Raise an error if the request has been ended. Long jobs have no partial result."""
        if self.stopped:
            raise WordsieveError(
                "The job was stopped before it finished. Run it again for a result."
            )

    def report(self, stage: str, done: int = 0, total: int = 0, message: str = "") -> None:
        """Tell the caller's progress callback, if there is one, how far a stage has got."""
        if self.pool.progress:
            self.pool.progress(Progress(stage, done, total, message))

    # Running work on the pool.

    def each(
        self,
        work: Callable[[Job, "Budget"], Result],
        jobs: Sequence[Job],
        stage: str,
        watch: Callable[[], object] | None = None,
        at_once: int | None = None,
    ) -> list[Result]:
        """Run `work` for each job on the pool's threads, and return the results in order.

        Each job gets one thread, and this budget's deadline. `watch` is called often, from the
        caller's own thread, and may raise an error to end all the jobs.
        """

        def check_in(done: int) -> None:
            """Raise an error if the request was stopped, and otherwise report progress."""
            self.check_stop()
            self.report(stage, done, len(jobs))
            if watch:
                watch()

        if self.pool.is_worker:
            return [work(job, self._for_a_worker()) for job in jobs]
        size = at_once or self.pool.size
        return threads.map_in_threads(
            lambda job: work(job, self._for_a_worker()), jobs, size, check_in, self.stop
        )

    def streamed(
        self, work: Callable[[Job, "Budget"], Result], jobs: Iterable[Job]
    ) -> Iterator[Result]:
        """Run `work` on the pool's threads for each job as it arrives, and yield the results.

        The results come in the order of the jobs.
        """
        return threads.streamed(
            lambda job: work(job, self._for_a_worker()), jobs, self.pool.size, self.stop
        )

    def _for_a_worker(self) -> "Budget":
        """Return a budget for one thread of the pool, with the same deadline as this one."""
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
        """Call `work(0)` to `work(count - 1)` in parallel, and stop their kernels at the limit.

        `tick` is called often while they run.
        """

        def watch(_done: int = 0) -> None:
            if not self.spent and tick:
                tick()

        if count == 1 and self.pool.is_worker and not self.limit.is_timed:
            work(0)
        elif count == 1 and not self.limit.counts_work and self._finishes_at_once(work):
            watch()
        elif threads.HAS_THREADS or not self.limit.is_timed:
            threads.map_in_threads(work, range(count), count, watch, self.stop)
        else:
            self._run_without_threads(work, watch)

    def _finishes_at_once(self, work: Callable[[int], object]) -> bool:
        """Run `work` on this thread with a few work units, and return whether it finished.

        Most small jobs take less time than starting a thread would. The others have to start again.
        """
        self.counters[WORK_UNITS_LEFT] = _UNWATCHED_WORK_UNITS
        work(0)
        left = self.counters[WORK_UNITS_LEFT]
        self.counters[WORK_UNITS_LEFT] = self._work_units
        return left >= 0

    def _run_without_threads(
        self, work: Callable[[int], object], tick: Callable[[], object]
    ) -> None:
        """Run `work` within the time limit where no other thread can watch the clock.

        The work is granted enough work units for a part of the time left, at the speed last seen.
        It is started again whenever they run out.
        """
        while not self.spent:
            began = self.used
            granted = int(
                min(max(self.left / 2, _MIN_GRANT_SECONDS) * Budget.pace, _UNLIMITED_WORK_UNITS)
            )
            self.counters[WORK_UNITS_LEFT] = granted
            work(0)
            tick()
            left = self.counters[WORK_UNITS_LEFT]
            took = max(self.used - began, 0.001)
            if left < 0 or (took > _MIN_PACE_SECONDS and granted - left > _MIN_PACE_WORK_UNITS):
                Budget.pace = (Budget.pace + (granted - left) / took) / 2
            if left >= 0:
                return
