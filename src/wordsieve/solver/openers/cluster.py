"""Openers on a Dask cluster, and what to say when that fails."""

import hashlib
import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wordsieve.engine import Budget, Cost
from wordsieve.errors import NetworkError, WordsieveError, quoted, require_extra
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.openers.pieces import Job, Workers
from wordsieve.solver.openers.resume import Bound

PATIENCE = 20
"""The seconds to wait while there is no worker."""
_ASK_FOR_BUILD = (
    "__import__('importlib.util').util.find_spec('wordsieve') and "
    f"__import__('importlib').import_module('{__name__}').build()"
)
"""As text, since a worker with no wordsieve could not even receive a function of ours."""


def build(package: Path = Path(__file__).parents[2]) -> str:
    """A hash of all the source, since one version number spans many commits."""
    paths = sorted(package.rglob("*.py"), key=lambda path: path.parts)
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).hexdigest()


@contextmanager
def on_cluster(job: Job, address: str, budget: Budget) -> Iterator[Workers]:
    require_extra("cluster", "distributed")
    import distributed

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its faults are told in our words
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise NetworkError(
            f"Cannot reach a Dask scheduler at {quoted(address)}: {error}. "
            "Start one with: dask scheduler",
            option="scheduler",
        ) from None
    with client:
        cluster = _Cluster(client, address, budget)
        try:
            while not cluster.check():
                time.sleep(0.2)
            yield cluster.workers(job)
        except WordsieveError:
            raise
        except distributed.KilledWorker as error:
            raise NetworkError(
                f"One piece of work has ended {error.allowed_failures + 1} workers in turn, the "
                f"last at {error.last_worker.address}. Most often they run out of memory: see "
                "their logs, and give each more, or fewer threads."
            ) from None
        except Exception as error:  # noqa: BLE001 - a worker may raise anything
            raise NetworkError(cluster.cause(error)) from None


class _Cluster:
    def __init__(self, client: Any, address: str, budget: Budget) -> None:
        self.budget = budget
        self.client, self.address, self.build = client, address, build()
        self.threads, self.checked = dict[str, int](), set[str]()
        self.asked, self.alone_since = 0.0, float("inf")

    def check(self) -> bool:
        """Whether there are workers. Once a second it asks, and checks any newcomer."""
        if (now := time.monotonic()) > self.asked + 1:
            self.asked, self.threads = now, self.client.nthreads()
            self._check_builds()
            if self.threads:
                self.alone_since = float("inf")
            elif self.alone_since > now:
                self.alone_since = now
                message = f"The cluster has no workers. Waiting {PATIENCE} s for one."
                self.budget.report("waiting", message=message)
            elif now > self.alone_since + PATIENCE:
                raise NetworkError(
                    f"The cluster has no workers. Start one with: dask worker {self.address}",
                    option="scheduler",
                )
        return bool(self.threads)

    def _check_builds(self) -> None:
        new = sorted(self.threads.keys() - self.checked)
        replies = (
            self.client.run(eval, _ASK_FOR_BUILD, workers=new, on_error="return") if new else {}
        )
        for worker, reply in replies.items():
            if reply != self.build and not isinstance(reply, OSError):  # or it has just left
                has = "no wordsieve" if reply is None else "another version of wordsieve"
                raise NetworkError(
                    f"The worker at {worker} has {has}. Install this same one there, or stop it."
                )
            self.checked.add(worker)

    def cause(self, error: Exception) -> str:
        if self.client.status != "running" or isinstance(error, OSError | CancelledError):
            return "The cluster went away. Start it again."
        self.asked = 0
        self.check()
        return (
            f"The cluster failed with {type(error).__name__}({quoted(error, 200)}). Check that the "
            "scheduler has this same wordsieve, and see its log."
        )

    def workers(self, job: Job) -> Workers:
        # As the result of a task, and not scattered data, the job outlives any worker that held it.
        lean = replace(job.position, game=replace(job.position.game))  # without cached indexes
        shared = self.client.submit(Job, LikelyWords(lean, job.likely.size), job.keep, pure=False)

        def results(piece: str, limit: Cost, budget: Budget) -> dict[str, Bound]:
            future = self.client.submit(_on_worker, shared, self.build, piece, *limit, pure=False)
            ended = threading.Event()
            future.add_done_callback(lambda _: ended.set())
            while not ended.wait(0.2):
                if budget.spent:
                    return {}
            return {name: Bound(Cost(*cost), exact) for name, *cost, exact in future.result()}

        return Workers(results, 2 * max(4, sum(self.threads.values())), self.check)


def _on_worker(job: Job, wanted_build: str, piece: str, *limit: int) -> list[tuple[Any, ...]]:
    """A worker keeps the tables of its latest job."""
    import distributed

    worker = distributed.get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    kept = vars(worker).setdefault("wordsieve", {"lock": threading.Lock(), "build": build()})
    if kept["build"] != wanted_build:
        raise NetworkError(
            f"The worker at {worker.address} has another version of wordsieve. Stop it."
        )

    def watch() -> None:
        if task.state == "cancelled":  # as when its client has gone
            raise CancelledError

    with kept["lock"]:
        if kept.get("job") != job:
            kept.update(job=job, tables=job.prepared(Budget()))
    budget = Budget(sharing=worker.state.nthreads)
    (found,) = budget.each(partial(job.results, piece), [Cost(*limit)], "ranking", watch)
    return [(name, *entry.cost, entry.exact) for name, entry in found.items()]
