"""What a strategy costs, and the limits that a search may be given."""

from typing import NamedTuple


class Cost(NamedTuple):
    """Sums over the candidates, each counted by its weight. Costs sort best first."""

    lost: int
    """The candidates that are not found in time."""
    guesses: int
    """The guesses that they all take. A lost game counts one more than the turns allowed."""


NO_LOSS, ANY_COST = Cost(1, 0), Cost(1 << 28, 0)
"""As limits: every strategy that always wins costs less than the first, and any the second."""
EVERY = 1 << 30
"""The breadth of an exact search, which tries every guess."""
