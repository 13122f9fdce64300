"""The options that say how to choose guesses."""

import random
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from wordsieve import engine
from wordsieve.engine import Budget, OnProgress
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.game.options import option

OwnStrategy: TypeAlias = Callable[[Position], str]
"""The user's own strategy is a function from a position to a word."""

OPTIMAL = "optimal"

SHOWN = 5
"""Advice gives so many guesses: the best, and its runners-up."""

_PLAYING = "suggest play bench backtest"
SEARCHING = f"{_PLAYING} rate review explain practice tree openers"
"""The tasks that search for as long as they are told to."""


@dataclass(frozen=True)
class SolverOptions:
    """These are the options as the player gave them. Budgets share out the time, not copies."""

    strategy: str | OwnStrategy = option(
        "strategy",
        "--strategy NAME",
        "{strategies}, or your own FILE.py:NAME. The first is the default.",
        only_in=_PLAYING,
        default=OPTIMAL,
    )
    opener: tuple[str, ...] = option(
        "opener",
        "--opener WORD",
        "Your own first guess, or several: crane,spilt.",
        only_in=f"{_PLAYING} tree",
        variable="WORDSIEVE_OPENER",
        default=(),
    )
    common: bool = option(
        "switch",
        "--common",
        "Keep to familiar words.",
        only_in=f"{_PLAYING} rate review practice tree",
        default=False,
    )
    seconds: float | None = option(
        "seconds",
        "--seconds S",
        "Thinking time (default: 1 for each guess).",
        only_in=f"{SEARCHING} journal",
        default=1,
    )
    """The time that a question may have in all, or None for no limit."""
    repeatable: bool = option(
        "switch",
        "--repeatable",
        "Count work instead of time, for the same result on any machine.",
        only_in="suggest rate",
        default=False,
    )
    seed: int | None = option(
        "number",
        "--seed N",
        "Makes random choices repeat, such as a hidden word.",
        only_in=f"{_PLAYING} practice match",
    )
    jobs: int | None = option(
        limits.JOBS,
        "--jobs N",
        "Threads to use (default: all).",
        only_in=f"{SEARCHING} prove journal",
        web=False,
    )
    book: bool = option(
        "switch",
        only_in=f"{SEARCHING} prove",
        off=("--no-book", "Ignore the opening book."),
        default=True,
    )
    progress: OnProgress | None = option("function", web=False)
    stop: threading.Event | None = option("event", web=False)

    avoid: frozenset[str] = frozenset()
    """Words passed over this turn. They stay candidates, and may be guessed later."""
    is_polite: bool = True
    """Whether offensive words are passed over. Benchmarks play them, so that totals are exact."""
    sharing: int = 1
    """How many requests may be searching at once."""
    ran_out: threading.Event | None = None
    """A caller who will ask again gives this event. It is set if more time could help."""

    @property
    def is_exact(self) -> bool:
        """Whether every search goes on to its end."""
        return self.seconds is None

    def budget(self) -> Budget:
        """Return one request's budget. A request that makes many guesses divides it up."""
        return Budget(
            self.seconds,
            self.jobs or engine.cores(),
            repeatable=self.repeatable,
            sharing=self.sharing,
            stop=self.stop,
            progress=self.progress,
            ran_out=self.ran_out,
        )

    def avoiding(self, words: frozenset[str]) -> "SolverOptions":
        """Return the same options, with these words passed over this turn too."""
        return replace(self, avoid=self.avoid | words) if words else self

    def objects_to(self, position: Position, guess: str) -> bool:
        """Return whether a guess is offensive, and was not the player's own choice."""
        is_offensive = self.is_polite and guess in position.game.spelling.offensive
        return is_offensive and guess != self.due_opener(position)

    def dice(self, position: Position) -> random.Random:
        """Return a random generator. With a seed, it is the same whenever the position is met."""
        return random.Random(None if self.seed is None else f"{self.seed} {position.clues}")

    def due_opener(self, position: Position) -> str | None:
        """Return the player's next fixed word, if the others have been played and it may be."""
        row = len(position.clues)
        if row >= len(self.opener) or not position.turns_left:
            return None
        word = self.opener[row]
        played = tuple(clue.word for clue in position.clues)
        if played != self.opener[:row] or word in position.excluded or word in self.avoid:
            return None
        return None if played and position.rules_broken(word) else word

    def has_more_openers(self, position: Position) -> bool:
        """Return whether a fixed word is due, and another comes after it."""
        return bool(self.due_opener(position)) and len(position.clues) + 1 < len(self.opener)
