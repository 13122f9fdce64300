"""Which guesses each mode allows."""

from typing import Literal, get_args

from wordsieve.game.constraints import Constraints, greens_and_counts

Mode = Literal["normal", "hard", "strict"]
MODES: tuple[Mode, ...] = get_args(Mode)


def demands(mode: Mode, known: Constraints) -> Constraints:
    """What the next guess must satisfy.

    Hard mode is the NYT's: greens stay in place and shown letters are reused, nothing else.
    Strict mode allows only words that fit every clue.
    """
    if mode == "normal":
        return Constraints(known.length)
    return greens_and_counts(known) if mode == "hard" else known
