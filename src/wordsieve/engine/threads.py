"""The one pool of threads. Kernels release the GIL, so they run in parallel."""

import os
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")
HAS_THREADS = sys.platform != "emscripten"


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
