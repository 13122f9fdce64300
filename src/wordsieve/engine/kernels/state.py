"""Two questions that many kernels ask."""

from wordsieve.engine.interface import Array, Context, Table
from wordsieve.engine.kernels.decorators import inline


@inline
def stopped(context: Context) -> bool:
    return bool(context.stop[0] != 0 or context.fuel[0] < 0)


@inline
def weight_of(table: Table, members: Array) -> int:
    total = 0
    for row in members:
        total += table.weights[row]
    return total
