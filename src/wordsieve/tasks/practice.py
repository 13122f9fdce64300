"""A person plays hidden words, with a line of feedback on each guess."""

import random
from dataclasses import dataclass, replace

from wordsieve.game.boards import Boards, unsolved
from wordsieve.game.match import refereed
from wordsieve.game.play import hosts_for
from wordsieve.game.position import words_left
from wordsieve.phrases import counted
from wordsieve.tasks.rate import Rater


@dataclass(frozen=True)
class Practice:
    boards: Boards
    hidden: tuple[str, ...]
    """Empty against the adversary."""
    seed: int | None
    """None if the answers were chosen."""

    @property
    def answers(self) -> tuple[str, ...]:
        return self.hidden or words_left(self.boards[0])[:1]

    def after(self, typed: str) -> "Practice":
        """A guess that the game would refuse raises an error."""
        return replace(
            self, boards=refereed(self.boards, typed, hosts_for(self.boards[0], self.hidden))
        )


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return random.SystemRandom().randrange(1, 1_000_000)


def feedback(before: Boards, after: Boards, rater: Rater) -> str:
    """On the last guess. It names no other word, since the best one may have been the answer."""
    counts = [len(words_left(board)) for board in unsolved(after)]
    left = f"{counted(counts[0], after[0].game.spelling.noun)} left." if len(counts) == 1 else ""
    if len(before) > 1:  # a guess for several boards has no exact worth
        return left or f"Left on each board: {', '.join(map('{:,}'.format, counts))}." * bool(
            counts
        )
    rating = rater.rate(before[0], after[0].clues[-1].word)
    return " ".join([rating.summary(), left]).strip()
