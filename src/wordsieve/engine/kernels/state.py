"""These two small helpers are used by many kernels."""

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import Array, Context, ReplyTable
from wordsieve.engine.kernels.decorators import inline


@inline
def is_stopped(context: Context) -> bool:
    """Return whether the search has been told to stop, or has used up its work units."""
    return bool(context.stop[0] != 0 or context.counters[WORK_UNITS_LEFT] < 0)


@inline
def weight_of(table: ReplyTable, members: Array) -> int:
    """Return the total weight of the candidates in these rows of the table."""
    total = 0
    for row in members:
        total += table.weights[row]
    return total
