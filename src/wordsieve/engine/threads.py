"""This module runs jobs on threads, and watches and stops them.

The kernels release the GIL, so they run in parallel.
"""

import os
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias, TypeVar
from weakref import WeakSet

Job = TypeVar("Job")
Result = TypeVar("Result")
HAS_THREADS = sys.platform != "emscripten"
"""This says whether the platform has threads, which Python in a browser does not."""


@dataclass(frozen=True)
class Progress:
    """A progress report says how far a long job has got."""

    stage: str
    done: int = 0
    total: int = 0
    message: str = ""
    """This sentence, if any, is to be shown at once, such as why the job will take long."""


OnProgress: TypeAlias = Callable[[Progress], None]
"""A callback of this type is given each progress report."""


class Stoppable(Protocol):
    """A stoppable object's kernels stop when the first number of its `stop_flag` is set."""

    stop_flag: memoryview


class Request:
    """A request holds the stop signal and events that all the budgets of one call share."""

    def __init__(self, stop: threading.Event | None, ran_out: threading.Event | None) -> None:
        self.ran_out = ran_out
        """A caller who will ask again gives this event. It is set if more time could help."""
        self._caller_stop_event = stop
        self._is_ended = False
        self._searches = WeakSet[Stoppable]()
        self._lock = threading.Lock()

    def register(self, search: Stoppable) -> None:
        """Add a search to those that are stopped when the request is ended."""
        with self._lock:
            self._searches.add(search)
            search.stop_flag[0] = self._is_ended

    @property
    def stopped(self) -> bool:
        """Return whether the request has been ended by the caller's event, Ctrl-C or an error."""
        return self._is_ended or (
            self._caller_stop_event is not None and self._caller_stop_event.is_set()
        )

    def stop(self) -> None:
        """End the request, and set the stop flag of every search that it has registered."""
        with self._lock:
            self._is_ended = True
            for search in self._searches:
                search.stop_flag[0] = True


@dataclass(frozen=True)
class Pool:
    """A pool describes the threads that a piece of work may use."""

    size: int
    all_threads: int
    """The whole request has this many threads, though a worker uses only one of them."""
    searches_at_once: int
    """This many searches may be running at once, and so dividing the memory."""
    progress: OnProgress | None
    is_worker: bool = False
    """This says whether the work is on a pool thread, while another watches for a stop."""

    def worker(self) -> "Pool":
        """Return the pool as one of its threads sees it."""
        searches = max(self.searches_at_once, self.size)
        return replace(self, size=1, searches_at_once=searches, progress=None, is_worker=True)


def cores() -> int:
    """Return the number of CPU cores that this process may use, or 1 if there are no threads."""
    if not HAS_THREADS:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_threads(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    threads: int,
    watch: Callable[[int], object],
    halt: Callable[[], object],
) -> list[Result]:
    """Run `work` for each job on up to `threads` threads, and return the results in order.

    Kernels cannot see Ctrl-C, so this thread only watches: it tells `watch` how many jobs are
    done and, after Ctrl-C or an error, calls `halt` to end those under way.
    """
    waiting = deque(enumerate(jobs))
    done = dict[int, Result]()

    if not HAS_THREADS:
        for index, job in waiting:
            done[index] = work(job)
            watch(len(done))
        return list(done.values())

    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

    def drain() -> None:
        """Take jobs from the shared queue and run them, until none is left."""
        while True:
            try:
                index, job = waiting.popleft()
            except IndexError:
                return
            done[index] = work(job)

    with ThreadPoolExecutor(threads) as pool:
        try:
            running = {pool.submit(drain) for _ in range(min(threads, len(jobs)))}
            while running:
                finished, running = wait(running, 0.01, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                watch(len(done))
        except BaseException:
            waiting.clear()
            halt()
            raise
    return [done[index] for index in range(len(jobs))]


def streamed(
    work: Callable[[Job], Result], jobs: Iterable[Job], threads: int, halt: Callable[[], object]
) -> Iterator[Result]:
    """Run `work` on threads for each job as it arrives, and yield the results in order."""
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    ahead = queue.Queue[Future[Result] | None](64 * threads)

    def feed() -> None:
        """Submit each job to the threads as it arrives, and queue its future for the reader."""
        try:
            for job in jobs:
                ahead.put(pool.submit(work, job))
        except Exception as error:  # noqa: BLE001 - the reader raises it, in order
            (failed := Future[Result]()).set_exception(error)
            ahead.put(failed)
        ahead.put(None)

    threading.Thread(target=feed, daemon=True).start()  # it may wait on its input for ever
    try:
        while future := ahead.get():
            yield future.result()
    finally:
        halt()
        pool.shutdown(cancel_futures=True)
