"""Sharing independent jobs among threads. Kernels release the GIL, so these run in parallel."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from wordsieve.advice.settings import Settings

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_threads(
    work: Callable[[Job], Result], jobs: Sequence[Job], settings: Settings, stage: str
) -> list[Result]:
    """`work` applied to each job, with progress. Ctrl-C or an error stops them all."""
    with ThreadPoolExecutor(settings.threads) as pool:
        try:
            futures = [pool.submit(work, job) for job in jobs]
            pending = set(futures)
            while pending:
                finished, pending = wait(pending, 0.1, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                settings.report(stage, len(jobs) - len(pending), len(jobs))
        except BaseException:
            settings.stop.set()
            pool.shutdown(cancel_futures=True)
            raise
    settings.check_stop()
    return [future.result() for future in futures]
