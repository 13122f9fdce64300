"""The pool of threads, and how its work is watched and stopped. Kernels release the GIL, so they run in parallel."""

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
Done = TypeVar("Done")
HAS_THREADS = sys.platform != "emscripten"


@dataclass(frozen=True)
class Progress:
    """How far a long job has got."""

    stage: str
    done: int = 0
    total: int = 0
    message: str = ""
    """A sentence that cannot wait for the result, such as why the job will take long."""


OnProgress: TypeAlias = Callable[[Progress], None]


class Halt(Protocol):
    """Something whose kernels can be told to stop, by setting the first number of `halted`."""

    halted: memoryview


class Request:
    """The state that all the budgets of one request share: how it ends, and who is told."""

    def __init__(self, stop: threading.Event | None, ran_out: threading.Event | None) -> None:
        self.ran_out = ran_out
        """A caller who will ask again gives this event. It is set if more time could help."""
        self._callers_stop = stop
        self._has_failed = False
        self._searches = WeakSet[Halt]()
        self._lock = threading.Lock()

    def watch_over(self, search: Halt) -> None:
        with self._lock:
            self._searches.add(search)
            search.halted[0] = self._has_failed

    @property
    def stopped(self) -> bool:
        """Whether the request has been ended by the caller's event, Ctrl-C or an error."""
        return self._has_failed or (self._callers_stop is not None and self._callers_stop.is_set())

    def stop(self) -> None:
        with self._lock:
            self._has_failed = True
            for search in self._searches:
                search.halted[0] = True


@dataclass(frozen=True)
class Pool:
    """The threads that a piece of work may use."""

    size: int
    all_threads: int
    """The number that the whole request has, of which a worker uses only one."""
    searches_at_once: int
    """How many searches may be dividing the memory."""
    progress: OnProgress | None
    is_worker: bool = False
    """Whether this is one of the pool's threads, so that another is looking out for the stop."""

    def worker(self) -> "Pool":
        """Return the pool as one of its threads sees it."""
        searches = max(self.searches_at_once, self.size)
        return replace(self, size=1, searches_at_once=searches, progress=None, is_worker=True)


def cores() -> int:
    if not HAS_THREADS:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(
    work: Callable[[Job], Done],
    jobs: Sequence[Job],
    threads: int,
    watch: Callable[[int], object],
    halt: Callable[[], object],
) -> list[Done]:
    """`work` applied to each job, starting them in order.

    Kernels cannot see Ctrl-C, so this thread only watches: it tells `watch` how many jobs are
    done and, after Ctrl-C or an error, calls `halt` to end those under way.
    """
    waiting, done = deque(enumerate(jobs)), dict[int, Done]()

    if not HAS_THREADS:
        for index, job in waiting:
            done[index] = work(job)
            watch(len(done))
        return list(done.values())

    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

    def drain() -> None:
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
    work: Callable[[Job], Done], jobs: Iterable[Job], threads: int, halt: Callable[[], object]
) -> Iterator[Done]:
    """`work` applied to jobs as they come. Each result is given as soon as those before it are."""
    from concurrent.futures import Future, ThreadPoolExecutor

    pool, ahead = ThreadPoolExecutor(threads), queue.Queue[Future[Done] | None](64 * threads)

    def feed() -> None:
        try:
            for job in jobs:
                ahead.put(pool.submit(work, job))
        except Exception as error:  # noqa: BLE001 - it is raised in its turn
            (failed := Future[Done]()).set_exception(error)
            ahead.put(failed)
        ahead.put(None)

    threading.Thread(target=feed, daemon=True).start()  # it may wait on its input for ever
    try:
        while future := ahead.get():
            yield future.result()
    finally:
        halt()
        pool.shutdown(cancel_futures=True)
