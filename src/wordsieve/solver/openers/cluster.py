"""This module ranks openers on a Dask cluster, and turns the cluster's failures into messages."""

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
from wordsieve.solver.openers.resume import OpenerCost

WORKER_WAIT_SECONDS = 20
"""A ranking waits this many seconds for a worker to join an empty cluster, and then fails."""
_SOURCE_HASH_EXPRESSION = (
    "__import__('importlib.util').util.find_spec('wordsieve') and "
    f"__import__('importlib').import_module('{__name__}').build()"
)
"""A worker evaluates this expression to report its source hash, or None if it lacks wordsieve.

It is sent as text, because a worker without wordsieve could not unpickle one of our functions.
"""


def build(package: Path = Path(__file__).parents[2]) -> str:
    """Return a hash of all the package's source, to check that two machines run the same code.

    The version number is not enough, since one version spans many commits.
    """
    paths = sorted(package.rglob("*.py"), key=lambda path: path.parts)
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).hexdigest()


@contextmanager
def cluster_workers(job: Job, address: str, budget: Budget) -> Iterator[Workers]:
    """Connect to a Dask scheduler, and yield its workers once there is at least one.

    Any failure of the cluster is raised as a NetworkError.
    """
    require_extra("cluster", "distributed")
    import distributed

    # Dask's own log is silenced, because its failures are reported in our messages.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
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
            while not cluster.poll_workers():
                time.sleep(0.2)
            yield cluster.submit_job(job)
        except WordsieveError:
            raise
        except distributed.KilledWorker as error:
            raise NetworkError(
                f"One piece of work has ended {error.allowed_failures + 1} workers in turn, the "
                f"last at {error.last_worker.address}. Most often they run out of memory: see "
                "their logs, and give each more, or fewer threads."
            ) from None
        except Exception as error:  # noqa: BLE001 - a worker may raise anything
            raise NetworkError(cluster.describe_failure(error)) from None


class _Cluster:
    """A cluster wraps a Dask client. It checks the workers, and sends them pieces of a ranking."""

    def __init__(self, client: Any, address: str, budget: Budget) -> None:
        self.budget = budget
        self.client = client
        self.address = address
        self.source_hash = build()
        self.threads_by_worker: dict[str, int] = {}
        self.checked_workers: set[str] = set()
        self.last_polled = 0.0
        self.empty_since = float("inf")

    def poll_workers(self) -> bool:
        """Return whether the cluster has any workers, asking the scheduler at most once a second.

        It raises NetworkError if a new worker runs other code, or if there has been no worker for
        too long.
        """
        now = time.monotonic()
        if now > self.last_polled + 1:
            self.threads_by_worker = self.client.nthreads()
            self.last_polled = now
            self._check_new_workers()
            if self.threads_by_worker:
                self.empty_since = float("inf")
            elif self.empty_since > now:
                self.empty_since = now
                message = f"The cluster has no workers. Waiting {WORKER_WAIT_SECONDS} s for one."
                self.budget.report("waiting", message=message)
            elif now > self.empty_since + WORKER_WAIT_SECONDS:
                raise NetworkError(
                    f"The cluster has no workers. Start one with: dask worker {self.address}",
                    option="scheduler",
                )
        return bool(self.threads_by_worker)

    def _check_new_workers(self) -> None:
        """Raise NetworkError if a newly joined worker lacks wordsieve, or has another version."""
        new = sorted(self.threads_by_worker.keys() - self.checked_workers)
        if not new:
            return
        replies = self.client.run(eval, _SOURCE_HASH_EXPRESSION, workers=new, on_error="return")
        for worker, reply in replies.items():
            has_left = isinstance(reply, OSError)
            if reply != self.source_hash and not has_left:
                has = "no wordsieve" if reply is None else "another version of wordsieve"
                raise NetworkError(
                    f"The worker at {worker} has {has}. Install this same one there, or stop it."
                )
            self.checked_workers.add(worker)

    def describe_failure(self, error: Exception) -> str:
        """Return a message that says why the cluster raised an error, and what to do."""
        if self.client.status != "running" or isinstance(error, OSError | CancelledError):
            return "The cluster went away. Start it again."
        self.last_polled = 0
        self.poll_workers()
        return (
            f"The cluster failed with {type(error).__name__}({quoted(error, 200)}). Check that the "
            "scheduler has this same wordsieve, and see its log."
        )

    def submit_job(self, job: Job) -> Workers:
        """Send a ranking job to the cluster, and return the means to run its pieces there."""
        # A copy of the game has no cached indexes, so it is smaller to send.
        position = replace(job.position, game=replace(job.position.game))
        likely = LikelyWords(position, job.likely.size)
        # As the result of a task, and not scattered data, the job outlives any worker that held it.
        remote_job = self.client.submit(Job, likely, job.pairs_wanted, job.known, pure=False)

        def run_piece(piece: str, limit: Cost, budget: Budget) -> dict[str, OpenerCost]:
            """Run a piece on a worker and return its costs, or none if the budget ends first."""
            future = self.client.submit(
                _run_piece_on_worker, remote_job, self.source_hash, piece, *limit, pure=False
            )
            ended = threading.Event()
            future.add_done_callback(lambda _: ended.set())
            while not ended.wait(0.2):
                if budget.spent:
                    return {}
            return {name: OpenerCost(Cost(*cost), exact) for name, *cost, exact in future.result()}

        capacity = 2 * max(4, sum(self.threads_by_worker.values()))
        return Workers(run_piece=run_piece, capacity=capacity, check=self.poll_workers)


def _run_piece_on_worker(
    job: Job, wanted_hash: str, piece: str, *limit: int
) -> list[tuple[Any, ...]]:
    """Run one piece of a ranking on a Dask worker, and return its costs as plain tuples.

    The worker caches the search tables of its latest job.
    """
    import distributed

    worker = distributed.get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    cached = vars(worker).setdefault("wordsieve", {"lock": threading.Lock(), "build": build()})
    if cached["build"] != wanted_hash:
        raise NetworkError(
            f"The worker at {worker.address} has another version of wordsieve. Stop it."
        )

    def raise_if_cancelled() -> None:
        if task.state == "cancelled":  # as when its client has gone
            raise CancelledError

    with cached["lock"]:
        if cached.get("job") != job:
            cached.update(job=job, tables=job.load_tables(Budget()))
    budget = Budget(sharing=worker.state.nthreads)
    (found,) = budget.each(
        partial(job.results, piece), [Cost(*limit)], "ranking", raise_if_cancelled
    )
    return [(name, *entry.cost, entry.exact) for name, entry in found.items()]
