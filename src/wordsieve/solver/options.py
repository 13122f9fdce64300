"""How to think: the options that every way of choosing a guess shares."""

import random
import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace

from wordsieve import engine
from wordsieve.engine import Budget, OnProgress
from wordsieve.game.game import Position
from wordsieve.solver.claim import Claim, Source, Verdict
from wordsieve.solver.estimates import estimate

SHOWN = 5
"""Advice gives so many guesses: the best, and its runners-up."""


class Strategy(ABC):
    """A way to choose guesses on one board, which has a candidate."""

    heeds: tuple[str, ...] = ()
    """Which of `seconds`, `exact`, `repeatable`, `book` and `seed` make a difference to it."""
    weighs_boards = False
    """Whether it plays for all the boards at once, rather than for the easiest."""
    weighs_every_guess = False
    """Whether it needs the reply of each candidate to each guess."""
    is_trusted = True
    """If not, nothing is assumed of it, not even that it plays the last word left."""
    source: Source = "heuristic"

    @abstractmethod
    def choose(self, position: Position, thinking: "Thinking", budget: Budget) -> str | None:
        """Its guess, if any is worth playing."""

    def judge(
        self, position: Position, thinking: "Thinking", budget: Budget, count: int
    ) -> Verdict:
        """Up to so many guesses, with where each leads; or the player's opener, if it is due.

        By default there is one, and only an estimate.
        """
        guess = thinking.due_opener(position) or self.choose(position, thinking, budget)
        return Verdict([estimate(position, guess)] if guess else [], Claim(source=self.source))

    def keeps(self, position: Position, thinking: "Thinking", budget: Budget, guess: str) -> bool:
        """Whether it will keep to a sure win after that guess, where `judge` has not said so."""
        return False


@dataclass(frozen=True)
class Thinking:
    """The options as the player gave them. Time is shared out by budgets, not by changing these."""

    strategy: Strategy
    opener: tuple[str, ...] = ()
    """The player's own first words."""
    seed: int | None = None
    seconds: float | None = 1
    repeatable: bool = False
    """Whether `seconds` limits work instead of time, so that results repeat exactly."""
    jobs: int = field(default_factory=engine.cores)
    book: bool = True
    progress: OnProgress | None = None
    stop: threading.Event | None = None
    avoid: frozenset[str] = frozenset()
    """Words passed over this turn. They stay candidates, and may be guessed later."""
    unfamiliar: frozenset[str] = field(default=frozenset(), repr=False)
    """Words that are not to be advised: see `common`."""
    is_polite: bool = True
    """Whether offensive words are passed over. Benchmarks play them, so that totals are exact."""
    sharing: int = 1
    """How many requests may be searching at once."""
    cut_short: threading.Event | None = None
    """Given by a caller who thinks in slices: see `Budget`."""

    def budget(self) -> Budget:
        """For one request. One that makes many guesses gives each a `fresh` allowance."""
        return Budget(
            self.seconds,
            self.jobs,
            repeatable=self.repeatable,
            sharing=self.sharing,
            stop=self.stop,
            progress=self.progress,
            cut_short=self.cut_short,
        )

    def avoiding(self, words: frozenset[str]) -> "Thinking":
        """Return the same options, with these words passed over this turn too."""
        return replace(self, avoid=self.avoid | words)

    def objects_to(self, position: Position, guess: str) -> bool:
        """Return whether a guess is offensive, and was not the player's own choice."""
        is_offensive = self.is_polite and guess in position.game.spelling.offensive
        return is_offensive and guess != self.due_opener(position)

    def weighs_every_guess(self, position: Position) -> bool:
        """Return whether no word is passed over but for being unfamiliar or offensive."""
        return not self.avoid - self.unfamiliar - position.game.spelling.offensive

    def dice(self, position: Position) -> random.Random:
        """With a seed, they fall the same way whenever the position is met."""
        return random.Random(None if self.seed is None else f"{self.seed} {position.clues}")

    def due_opener(self, position: Position) -> str | None:
        """The player's next fixed word, if the others have been played and it may be."""
        row = len(position.clues)
        if row >= len(self.opener) or not position.turns_left:
            return None
        word, played = self.opener[row], tuple(clue.word for clue in position.clues)
        if played != self.opener[:row] or word in position.excluded or word in self.avoid:
            return None
        return None if played and position.rules_broken(word) else word

    def has_more_openers(self, position: Position) -> bool:
        """Whether a fixed word is due, and another comes after it."""
        return bool(self.due_opener(position)) and len(position.clues) + 1 < len(self.opener)
