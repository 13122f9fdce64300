"""Where openers are evaluated: on threads here, or on a Dask cluster. Both run the same tasks."""

import threading
from collections.abc import Callable, Collection, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from wordsieve.advice.evaluating import Evaluator
from wordsieve.advice.settings import Settings
from wordsieve.errors import NetworkError, quoted, require_extra
from wordsieve.game.position import Position


@dataclass(frozen=True)
class Job:
    position: Position
    unlisted: tuple[str, ...]


@dataclass(frozen=True)
class Workers:
    submit: Callable[[str, int], Any]
    """From a word and a limit to the future of its cost."""
    capacity: int
    """How many tasks to keep under way."""


def finished(running: Collection[Any]) -> list[Any]:
    """The futures that are done, waiting a moment for one."""
    return list(futures.wait(running, 0.2, futures.FIRST_COMPLETED).done)


@contextmanager
def on_threads(job: Job, settings: Settings) -> Iterator[Workers]:
    evaluator = Evaluator(job.position, job.unlisted, settings)
    with futures.ThreadPoolExecutor(settings.threads) as pool:
        try:
            yield Workers(
                lambda word, limit: pool.submit(evaluator.cost, word, limit), settings.threads
            )
        finally:
            evaluator.stop()


@contextmanager
def on_cluster(job: Job, address: str) -> Iterator[Workers]:
    require_extra("cluster", "distributed")
    import distributed

    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise NetworkError(
            f"Cannot reach a Dask scheduler at {quoted(address)}: {error}. "
            f"Start one with: dask scheduler"
        ) from None
    with client:
        # As the result of a task, and not scattered data, the job outlives any worker that held it.
        lean = replace(job.position, game=replace(job.position.game))  # without cached indexes
        shared, pool = (
            client.submit(Job, lean, job.unlisted, pure=False),
            client.get_executor(pure=False),
        )
        threads = max(4, sum(client.nthreads().values()))
        try:
            yield Workers(
                lambda word, limit: pool.submit(_cost_on_worker, shared, word, limit), 2 * threads
            )
        except futures.CancelledError:
            raise NetworkError(
                "The cluster went away. Start it again, and rerun with --resume."
            ) from None


def _cost_on_worker(job: Job, word: str, limit: int) -> int:
    """A worker keeps the evaluator of its latest job, and with it the tables."""
    import distributed

    worker = distributed.get_worker()
    kept = vars(worker).setdefault("wordsieve", {"lock": threading.Lock()})
    with kept["lock"]:
        if kept.get("job") != job:
            evaluator = Evaluator(job.position, job.unlisted, Settings(jobs=worker.state.nthreads))
            kept.update(job=job, evaluator=evaluator)
        evaluator = kept["evaluator"]
    return int(evaluator.cost(word, limit))
