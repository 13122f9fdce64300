"""This module defines what a strategy costs, and constants that need no NumPy."""

from typing import NamedTuple


class Cost(NamedTuple):
    """A strategy's cost is two sums over the candidates, each counted by its weight.

    Costs sort best first.
    """

    lost: int
    """This is the total weight of the candidates that are not found in time."""
    guesses: int
    """This is the weighted sum of guesses. A lost game counts as the turns allowed plus one."""


NO_LOSS = Cost(1, 0)
"""A strategy costs less than this limit only if it finds every candidate in time."""
ANY_COST = Cost(1 << 28, 0)
"""Every strategy costs less than this limit, so it rules nothing out."""
EVERY = 1 << 30
"""A search with this breadth tries every guess in each position, and so is exact."""

WORK_UNITS_LEFT = 0
"""A thread's counters hold, at this index, the work units that the thread may still use."""
NODES_SEARCHED = 1
"""A thread's counters hold, at this index, how many positions the thread has searched."""
