"""This module declares the options that say how the solver chooses guesses."""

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
"""This is the name of the default strategy, which searches for the best guess."""

GUESSES_SHOWN = 5
"""Advice lists at most this many guesses: the best one and its runners-up."""

_PLAYING_TASKS = "suggest play bench backtest"
"""These are the names of the tasks in which a strategy chooses guesses, separated by spaces."""

SEARCHING_TASKS = f"{_PLAYING_TASKS} rate review explain practice tree openers"
"""These are the names of the tasks that take a time limit for searching, separated by spaces."""


@dataclass(frozen=True)
class SolverOptions:
    """These options say how the solver chooses guesses, and how long it may search.

    To give one step a share of the time, divide a `Budget`. Do not copy the options with fewer
    `seconds`.
    """

    strategy: str | OwnStrategy = option(
        "strategy",
        "--strategy NAME",
        "{strategies}, or your own FILE.py:NAME. The first is the default.",
        only_in=f"{_PLAYING_TASKS} openers",
        default=OPTIMAL,
    )
    opener: tuple[str, ...] = option(
        "opener",
        "--opener WORD",
        "Your own first guess, or several: crane,spilt.",
        only_in=f"{_PLAYING_TASKS} tree",
        variable="WORDSIEVE_OPENER",
        default=(),
    )
    common: bool = option(
        "switch",
        "--common",
        "Use only words that most people know.",
        only_in=f"{_PLAYING_TASKS} rate review practice tree openers",
        default=False,
    )
    seconds: float | None = option(
        "seconds",
        "--seconds S",
        "Thinking time (default: 1 for each guess).",
        only_in=f"{SEARCHING_TASKS} journal",
        default=1,
    )
    """This is the total time that one question may take, or None for no limit."""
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
        only_in=f"{_PLAYING_TASKS} practice match",
    )
    jobs: int | None = option(
        limits.JOBS,
        "--jobs N",
        "Threads to use (default: all).",
        only_in=f"{SEARCHING_TASKS} prove journal",
        web=False,
    )
    book: bool = option(
        "switch",
        only_in=f"{SEARCHING_TASKS} prove",
        off=("--no-book", "Ignore the opening book."),
        default=True,
    )
    progress: OnProgress | None = option("function", web=False)
    stop: threading.Event | None = option("event", web=False)

    avoid: frozenset[str] = frozenset()
    """These words are not advised this turn. They stay candidates, and may be guessed later."""
    avoids_offensive_words: bool = True
    """Whether offensive words are passed over. Benchmarks play them, so that totals are exact."""
    sharing: int = 1
    """This is the number of requests that may be searching at once, and so share the memory."""
    ran_out: threading.Event | None = None
    """The solver sets this event if more time could help.

    Only a caller who will ask again gives one.
    """

    @property
    def is_exact(self) -> bool:
        """Return whether there is no time limit, so that every search runs to its end."""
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

    def rejects_as_offensive(self, position: Position, guess: str) -> bool:
        """Return whether a guess must be passed over as offensive.

        The player's own opener never is.
        """
        is_offensive = self.avoids_offensive_words and guess in position.game.spelling.offensive
        return is_offensive and guess != self.due_opener(position)

    def random_generator(self, position: Position) -> random.Random:
        """Return a random generator. With a seed, it gives the same numbers for the same clues."""
        return random.Random(None if self.seed is None else f"{self.seed} {position.clues}")

    def due_opener(self, position: Position) -> str | None:
        """Return the word of the player's `opener` that should be played now, or None.

        A word is due if the earlier opener words were all played in order, and it is still allowed.
        """
        row = len(position.clues)
        if row >= len(self.opener) or not position.turns_left:
            return None
        word = self.opener[row]
        played = tuple(clue.word for clue in position.clues)
        if played != self.opener[:row] or word in position.excluded or word in self.avoid:
            return None
        return None if played and position.rules_broken(word) else word

    def has_more_openers(self, position: Position) -> bool:
        """Return whether one of the player's opener words is due now, and another follows it."""
        return bool(self.due_opener(position)) and len(position.clues) + 1 < len(self.opener)
