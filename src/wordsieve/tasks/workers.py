"""Where openers are costed: on threads here, or on a Dask cluster."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass, replace

from wordsieve import engine
from wordsieve.engine import Cost
from wordsieve.errors import NetworkError, quoted, require_extra
from wordsieve.game.position import Position
from wordsieve.strategy.optimal import OPTIMAL
from wordsieve.strategy.thinking import Thinking


@dataclass(frozen=True)
class Job:
    position: Position
    size: int
    """How many of the candidates to search."""
    words: tuple[str, ...]
    """The openers that the user named, which need not be listed."""

    def analysis(self, thinking: Thinking) -> "engine.Analysis":
        budget = replace(thinking, seconds=None).budget()
        return engine.Analysis(self.position, self.size, budget, self.words)


@dataclass(frozen=True)
class Workers:
    cost: Callable[[str, Cost], Cost | None]
    """Waits for an opener's cost, which is exact if below the limit. None once halted."""
    capacity: int
    """How many to ask for at once."""
    halt: Callable[[], object]


@contextmanager
def on_threads(job: Job, thinking: Thinking) -> Iterator[Workers]:
    analysis = job.analysis(thinking)
    thinking.check_stop()
    yield Workers(analysis.cost, thinking.jobs, analysis.budget.halt)


@contextmanager
def on_cluster(job: Job, address: str) -> Iterator[Workers]:
    require_extra("cluster", "distributed")
    import distributed

    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise NetworkError(
            f"Cannot reach a Dask scheduler at {quoted(address)}: {error}. "
            "Start one with: dask scheduler",
            option="scheduler",
        ) from None
    with client:
        # As the result of a task, and not scattered data, the job outlives any worker that held it.
        lean = replace(job.position, game=replace(job.position.game))  # without cached indexes
        shared = client.submit(Job, lean, job.size, job.words, pure=False)
        halted = threading.Event()
        pool = client.get_executor(pure=False)

        def cost(word: str, limit: Cost) -> Cost | None:
            future = pool.submit(_cost_on_worker, shared, word, *limit)
            while not halted.is_set():
                try:
                    return Cost(*future.result(0.2))
                except TimeoutError:
                    continue
            return None

        try:
            yield Workers(cost, 2 * max(4, sum(client.nthreads().values())), halted.set)
        except CancelledError:
            message = "The cluster went away. Start it again, and rerun with `resume`."
            raise NetworkError(message) from None


def _cost_on_worker(job: Job, word: str, *limit: int) -> Cost | None:
    """A worker keeps the analysis of its latest job, and with it the tables."""
    import distributed

    worker = distributed.get_worker()
    kept = vars(worker).setdefault("wordsieve", {"lock": threading.Lock()})
    with kept["lock"]:
        if kept.get("job") != job:
            thinking = Thinking(OPTIMAL, jobs=worker.state.nthreads)
            kept.update(job=job, analysis=job.analysis(thinking))
        analysis: engine.Analysis = kept["analysis"]
    return analysis.cost(word, Cost(*limit))
