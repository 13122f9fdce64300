"""How to think: the options that every way of choosing a guess shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypeVar

from wordsieve import engine
from wordsieve.errors import WordsieveError
from wordsieve.game.position import Position, rules_broken
from wordsieve.strategy.outlook import Verdict

Job = TypeVar("Job")
Done = TypeVar("Done")


@dataclass(frozen=True)
class Progress:
    """How far a long job has got."""

    stage: str
    done: int = 0
    total: int = 0


OnProgress: TypeAlias = Callable[[Progress], None]


@dataclass(frozen=True)
class Strategy:
    """A way to choose guesses on one board, which has a candidate."""

    rank: Callable[[Position, "Thinking", int], list[str]]
    """Up to so many guesses, best first."""
    judge: Callable[[Position, "Thinking", int], Verdict]
    """The same, with where each leads; or where the player's opener does, when that is due."""
    heeds: tuple[str, ...] = ()
    """Which of `seconds`, `exact`, `book` and `seed` make a difference to it."""
    weighs_boards: bool = False
    """Whether it plays for all the boards at once, rather than for the easiest."""
    is_users: bool = False
    """Then nothing is assumed of it, not even that it plays the last word left."""


@dataclass(frozen=True)
class Thinking:
    strategy: Strategy
    opener: tuple[str, ...] = ()
    """The player's own first words."""
    seed: int | None = None
    seconds: float | None = 1
    jobs: int = field(default_factory=engine.cores)
    book: bool = True
    progress: OnProgress | None = None
    stopped: Callable[[], bool] = bool
    """Whether another thread has asked for the thinking to end."""
    avoid: frozenset[str] = frozenset()
    """Words passed over this turn. They stay candidates, and may be guessed later."""
    unfamiliar: frozenset[str] = field(default=frozenset(), repr=False)
    """Words that are not to be advised: see `common`."""
    repeatable: bool = False
    """Whether `seconds` limits work instead of time, so that results repeat exactly."""
    sharing: int = 1
    """How many searches may be running at once."""

    def due_opener(self, position: Position) -> str | None:
        """The player's next fixed word, if the others have been played and it may be."""
        played = tuple(clue.word for clue in position.clues) if self.opener else ()
        if len(played) >= len(self.opener) or played != self.opener[: len(played)]:
            return None
        word = self.opener[len(played)]
        is_barred = word in position.excluded | self.avoid or (
            played and rules_broken(position, word)
        )
        return None if is_barred or not position.turns_left else word

    def part(self, share: float) -> "Thinking":
        """With this share of the time."""
        return replace(self, seconds=self.seconds and self.seconds * share)

    def budget(self) -> "engine.Budget":
        """A little of the time is kept back for stopping, and for wording the advice."""
        seconds = self.seconds and self.seconds - min(0.08, self.seconds / 5)
        return engine.Budget(seconds, self.jobs, self.stopped, self.repeatable, self.sharing)

    def each(
        self, work: Callable[[Job, "Thinking"], Done], jobs: Sequence[Job], stage: str
    ) -> list[Done]:
        """Share the jobs among the threads, each thinking alone, with progress."""
        alone, halt = self.divided()
        watch = self.watcher(stage, len(jobs))
        return engine.in_threads(lambda job: work(job, alone), jobs, self.jobs, watch, halt)

    def divided(self) -> tuple["Thinking", Callable[[], None]]:
        """The thinking of one of its threads, and a way to halt them all."""
        halted = engine.Signal()
        return replace(self, jobs=1, sharing=self.jobs, progress=None, stopped=halted), halted.give

    def watcher(self, stage: str, total: int) -> Callable[[int], None]:
        def watch(done: int) -> None:
            self.check_stop()
            self.report(stage, done, total)

        return watch

    def check_stop(self) -> None:
        """For long jobs, which have no partial result to give."""
        if self.stopped():
            raise WordsieveError(
                "The job was stopped before it finished. Run it again for a result."
            )

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        if self.progress:
            self.progress(Progress(stage, done, total))
