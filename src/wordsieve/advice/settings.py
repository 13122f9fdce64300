"""The options that every way of choosing a guess shares."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, get_args

from wordsieve import limits
from wordsieve.errors import InputError, WordsieveError, check_choice, check_range, quoted

Strategy = Literal["optimal", "entropy", "minimax", "frequency", "first", "random"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
COMPILING = "compiling"


@dataclass(frozen=True)
class Progress:
    """How far a long job has got. The stage `"compiling"` comes once after installing."""

    stage: str
    done: int = 0
    total: int = 0


OnProgress: TypeAlias = Callable[[Progress], None]


@dataclass(frozen=True)
class Settings:
    strategy: Strategy = "optimal"
    opener: str | None = None
    seed: int | None = None
    seconds: float | None = 1
    jobs: int | None = None
    book: bool = True
    progress: OnProgress | None = None
    avoid: frozenset[str] = frozenset()
    """Words passed over this turn. They stay candidates, and may be guessed later."""
    stop: threading.Event = field(default_factory=threading.Event)
    """Set from another thread to end the thinking early."""
    repeatable: bool = False
    """Whether `seconds` limits work instead of time, so that results repeat exactly."""
    sharing: int = 1
    """How many searches may be running at once."""

    def __post_init__(self) -> None:
        check_choice("strategy", self.strategy, STRATEGIES)
        if self.jobs is not None:
            check_range("The number of jobs", self.jobs, limits.JOBS)
        if self.seconds is not None and not 0 <= self.seconds < float("inf"):
            raise InputError(
                f"The thinking time cannot be {quoted(self.seconds)}. Give 0 or more seconds."
            )

    @property
    def threads(self) -> int:
        if self.jobs:
            return self.jobs
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )

    def for_one_thread(self) -> "Settings":
        """For each of several jobs that share the threads."""
        return replace(self, jobs=1, sharing=self.threads, progress=None)

    def check_stop(self) -> None:
        """For long jobs, which have no partial result to give."""
        if self.stop.is_set():
            raise WordsieveError(
                "The job was stopped before it finished. Run it again to get a result."
            )

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        if self.progress:
            self.progress(Progress(stage, done, total))
