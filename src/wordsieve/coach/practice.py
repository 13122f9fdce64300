"""A person plays hidden words, with a line of feedback on each guess."""

import random
from dataclasses import dataclass, replace

from wordsieve.game.boards import Boards, unsolved
from wordsieve.game.phrases import counted
from wordsieve.game.referee import refereed, replies_for


@dataclass(frozen=True)
class Practice:
    boards: Boards
    hidden: tuple[str, ...]
    """Empty against the adversary."""
    seed: int | None
    """None if nothing was left to chance."""

    @property
    def answers(self) -> tuple[str, ...]:
        return self.hidden or self.boards[0].words_left[:1]

    def after(self, typed: str) -> "Practice":
        """A guess that the game would refuse raises an error."""
        hosts = replies_for(self.boards[0], self.hidden, self.seed)
        return replace(self, boards=refereed(self.boards, typed, hosts))


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return random.SystemRandom().randrange(1, 1_000_000)


def words_left_after(boards: Boards) -> str:
    """How many, and not which: one of them is the answer."""
    counts = [len(board.words_left) for board in unsolved(boards)]
    if len(counts) > 1:
        return f"Left on each board: {', '.join(f'{count:,}' for count in counts)}."
    return f"{counted(counts[0], boards[0].game.spelling.terms.word)} left." if counts else ""
