"""Where openers are costed: on threads here, or on a cluster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from wordsieve.engine import Cost
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.job import Job
from wordsieve.tasks.ledger import Costing


@dataclass(frozen=True)
class Workers:
    results: Callable[[str, Cost], dict[str, Costing]]
    """Waits for `Job.results`."""
    capacity: int
    """How many pieces to ask for at once."""
    halt: Callable[[], object]
    check: Callable[[], object] = bool
    """Called often, from the caller's own thread. It raises if the work cannot go on."""


@contextmanager
def on_threads(job: Job, thinking: Thinking) -> Iterator[Workers]:
    analysis = job.analysis(thinking)
    thinking.check_stop()
    yield Workers(partial(job.results, analysis), thinking.jobs, analysis.budget.halt)
