"""The one owner of time, work, threads, progress and stopping."""

import copy
import math
import threading
import time
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias
from weakref import WeakSet

from wordsieve.engine import threads as pool
from wordsieve.engine.threads import Done, Job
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
_SHORTEST_GRANT, _TELLING_SECONDS, _TELLING_FUEL = 0.02, 0.015, 100_000
"""With no threads: the least time that fuel is granted for, and the least run that shows a pace."""


@dataclass(frozen=True)
class Progress:
    """How far a long job has got."""

    stage: str
    done: int = 0
    total: int = 0
    message: str = ""
    """A sentence that cannot wait for the result, such as why the job will take long."""


OnProgress: TypeAlias = Callable[[Progress], None]


class _Stop:
    """What ends all the budgets of one request: the caller's event, Ctrl-C or an error."""

    def __init__(self, event: threading.Event | None) -> None:
        self._event, self._given = event, False
        self._budgets, self._lock = WeakSet[Budget](), threading.Lock()

    def watch_over(self, budget: "Budget") -> None:
        with self._lock:
            self._budgets.add(budget)
            budget.halted[0] = self._given

    def is_set(self) -> bool:
        return self._given or (self._event is not None and self._event.is_set())

    def set(self) -> None:
        with self._lock:
            self._given = True
            for budget in self._budgets:
                budget.halted[0] = True


class Budget:
    """An allowance of `seconds`, or None for no limit. More are made from it with `fresh`.

    A repeatable one counts work instead of time and searches on one thread, so it is used up at the
    same point on any machine. `sharing` says how many searches may be dividing the memory.

    A caller who will ask again gives `cut_short`, which is set if the time ran out. The budget is
    then a slice: its seconds are more time, on top of whatever each question has had.
    """

    pace = FUEL_PER_SECOND / 3
    """Where there are no threads: the fuel that a second has lately used."""

    def __init__(
        self,
        seconds: float | None = None,
        jobs: int = 1,
        *,
        repeatable: bool = False,
        sharing: int = 1,
        stop: threading.Event | None = None,
        progress: OnProgress | None = None,
        cut_short: threading.Event | None = None,
    ) -> None:
        self.jobs = self._all_jobs = jobs if pool.HAS_THREADS else 1
        self.repeatable, self.sharing = repeatable, sharing
        self._stop, self._progress, self._cut_short = _Stop(stop), progress, cut_short
        self._is_watched = False
        """Whether another thread is looking out for the stop."""
        self._begin(seconds)

    def _begin(self, seconds: float | None) -> None:
        self.seconds = math.inf if seconds is None else max(0, seconds)
        self.counts_work = self.repeatable and self.seconds < math.inf
        self.is_timed = not self.repeatable and self.seconds < math.inf
        self.is_slice = self.is_timed and self.seconds > 0 and self._cut_short is not None
        self.threads = 1 if self.counts_work else self.jobs
        self._began, self._fuel = time.monotonic(), _ENDLESS_FUEL
        if self.counts_work:
            self._fuel = int(min(self.seconds * FUEL_PER_SECOND, _ENDLESS_FUEL))
        # The kernels read the flag and write the gauges.
        # Gaps keep anything else off their cache lines.
        numbers = memoryview(array("q", [0]) * (GAUGE * (self.threads + 2)))
        self.halted, self.gauges = numbers[GAUGE : GAUGE + 1], numbers[2 * GAUGE :]
        for thread in range(self.threads):
            self.gauges[GAUGE * thread] = self._fuel
        self._stop.watch_over(self)

    def fresh(self, seconds: float | None, repeatable: bool | None = None) -> "Budget":
        """A new allowance, starting now, with the same threads and the same stop."""
        budget = copy.copy(self)
        if repeatable is not None:
            budget.repeatable = repeatable
        budget._begin(seconds)
        return budget

    def part(self, share: float) -> "Budget":
        """A new allowance of this share of the seconds. Its work is not taken from this one's."""
        return self.fresh(self.seconds * share)

    def briefly(self, seconds: float | None) -> "Budget":
        """For an extra that may not hold up the answer. A slice gives all it has left instead."""
        return self.fresh(max(self.left, _SHORTEST_GRANT) if self.is_slice else seconds)

    def unbroken(self) -> "Budget":
        """For a step that cannot be carried on. On a slow machine, no slice might ever hold it."""
        return self.fresh(None) if self.is_slice else self

    def on_every_thread(self) -> "Budget":
        """What is left, for one search that may outlast all the others of an `each`."""
        wide = copy.copy(self)
        wide.jobs = self._all_jobs
        return wide.fresh(self.left)

    @property
    def used(self) -> float:
        """In seconds, or their equivalent in work."""
        if self.counts_work:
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
    def spent(self) -> bool:
        return self._halt_if_spent()

    def _halt_if_spent(self) -> bool:
        """The kernels cannot read a clock. They stop when they see the flag."""
        kept_back = 0 if self.counts_work else min(_KEPT_BACK, self.seconds / 5)
        if self.stopped or self.left <= kept_back:
            self.halted[0] = True
            self.fall_short()
        return bool(self.halted[0])

    def fall_short(self) -> None:
        """Tell a caller who will ask again that this is worth it."""
        if self._cut_short and self.is_slice:
            self._cut_short.set()

    @property
    def stopped(self) -> bool:
        """Whether the whole request has been ended, and not just this allowance used up."""
        return self._stop.is_set()

    def stop(self) -> None:
        self._stop.set()

    def check_stop(self) -> None:
        """For long jobs, which have no partial result to give."""
        if self.stopped:
            raise WordsieveError(
                "The job was stopped before it finished. Run it again for a result."
            )

    def spend(self, fuel: int) -> None:
        """Count work that is done outside the kernels."""
        self.gauges[0] -= fuel

    def carry_on_from(self, seconds: float) -> None:
        """Count the time that the same question has had before."""
        if not self.is_slice:
            self._began -= seconds

    def report(self, stage: str, done: int = 0, total: int = 0, message: str = "") -> None:
        if self._progress:
            self._progress(Progress(stage, done, total, message))

    def each(
        self,
        work: Callable[[Job, "Budget"], Done],
        jobs: Sequence[Job],
        stage: str,
        watch: Callable[[], object] | None = None,
        threads: int | None = None,
    ) -> list[Done]:
        """Share the jobs among the threads. Each gets one thread, and this budget's deadline.

        `watch` is called often, from the caller's own thread, and may raise to end them all.
        """

        def look(done: int) -> None:
            self.check_stop()
            self.report(stage, done, len(jobs))
            if watch:
                watch()

        if self._is_watched:  # this is one of those threads already
            return [work(job, self._alone()) for job in jobs]
        return pool.in_threads(
            lambda job: work(job, self._alone()), jobs, threads or self.jobs, look, self.stop
        )

    def streamed(
        self, work: Callable[[Job, "Budget"], Done], jobs: Iterable[Job]
    ) -> Iterator[Done]:
        """As `each`, for jobs that are still coming."""
        return pool.streamed(lambda job: work(job, self._alone()), jobs, self.jobs, self.stop)

    def _alone(self) -> "Budget":
        alone = copy.copy(self)
        alone.jobs, alone.sharing = 1, max(self.sharing, self.jobs)
        alone._progress, alone._is_watched = None, True
        alone._begin(self.seconds)
        alone._began = self._began
        return alone

    def run(
        self,
        work: Callable[[int], object],
        threads: int = 1,
        tick: Callable[[], object] | None = None,
    ) -> None:
        """Call `work(0)`, `work(1)` and so on in parallel, and halt their kernels in time."""

        def watch(_done: int = 0) -> None:
            if not self._halt_if_spent() and tick:
                tick()

        if threads == 1 and self._is_watched and not self.is_timed:
            work(0)
        elif threads == 1 and not self.counts_work and self._finishes_at_once(work):
            watch()
        elif pool.HAS_THREADS or not self.is_timed:
            pool.in_threads(work, range(threads), threads, watch, self.stop)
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
