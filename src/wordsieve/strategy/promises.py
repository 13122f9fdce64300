"""The one place that decides `proved`, `covered` and `guaranteed`."""

from dataclasses import dataclass

from wordsieve.game.boards import Boards
from wordsieve.game.position import equally_likely, words_left
from wordsieve.strategy.outlook import Verdict


@dataclass(frozen=True)
class Promise:
    proved: bool
    """A completed search shows that no guess is better over the candidates searched."""
    covered: float
    """Their share of the probability."""
    guaranteed: bool
    """Following on, with the same options, finds every candidate in time."""
    total: int | None
    """The guesses summed over the candidates, when those are equally likely and all found."""


def promise(boards: Boards, verdict: Verdict) -> Promise:
    """What may be said of the verdict's first guess, for these open boards."""
    position, best = boards[0], verdict.outlooks[0]
    proved = verdict.complete and position.turns_left > 0
    guaranteed = best.win_probability == 1 and verdict.followed()
    summable = (
        guaranteed and len(boards) == 1 and equally_likely(position) and not position.game.adversary
    )
    total = round(best.expected * len(words_left(position))) if summable else None
    return Promise(proved, verdict.covered, guaranteed, total)
