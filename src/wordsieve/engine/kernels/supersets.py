"""A group that loses condemns every other guess that keeps it together, or nearly so.

Say a group must lose weight L. Another guess parts it from words weighing D, and leaves the rest
together, perhaps with more. Those lose at least L - D: a strategy for them is one for the old group
too, which loses D more at worst. The losses of a guess's several groups add up, as they share no
word. In hard mode the other guess must ask the group's yeses again, so that it allows no more.
"""

import numpy as np

from wordsieve.engine.interface import LANES, LOSS, STRICT, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.groups import Split, child
from wordsieve.engine.kernels.lanes import (
    Lanes,
    from_bits,
    load,
    smaller,
    store,
    to_bits,
    where,
    widen,
    zeros,
)
from wordsieve.engine.kernels.sweep import runs_of


@inline
def _parted(cells: Array, weights: Array, members: Array, runs: Array) -> Lanes:
    """The weight that each of 64 guesses parts from the first member."""
    first, parted, start = load(cells, members[0] * LANES), zeros(np.uint32), 0
    for end in runs:
        count = zeros(np.uint8)
        for row in members[start:end]:
            count += widen(load(cells, row * LANES) != first, np.uint8)
        parted += widen(count, np.uint32) * weights[members[start]]
        start = end
    return parted


@kernel
def condemn(
    context: Context, table: Table, node: Node, parts: Split, allowed: int, hopeful: Array
) -> None:
    """Clear the bits of the guesses that must lose more than the `allowed` weight."""
    if context.mode == STRICT or table.coarse[0]:
        return
    losses = take(context.arena, len(hopeful) * LANES, np.uint32)
    for block, bits in enumerate(hopeful):
        if bits:
            store(losses, block * LANES, zeros(np.uint32))
    for number in parts.pending:
        lost = parts.groups[number].cost // LOSS
        if lost:
            mark = context.arena[0]
            group = child(context, table, node, parts.patterns, parts.groups[number])
            runs = runs_of(context, table, group.members)
            for block in range(len(hopeful)):
                bits = hopeful[block] & group.legal[block]
                if bits:
                    cells = table.cells[block * len(table.weights) * LANES :]
                    parted, whole = (
                        _parted(cells, table.weights, group.members, runs),
                        zeros(np.uint32) + lost,
                    )
                    kept = where(from_bits(bits), whole - smaller(parted, whole), zeros(np.uint32))
                    total = load(losses, block * LANES) + kept
                    store(losses, block * LANES, total)
                    hopeful[block] &= ~to_bits(total > allowed)
                    context.fuel[0] -= len(group.members) // 4 + 8
            context.arena[0] = mark
