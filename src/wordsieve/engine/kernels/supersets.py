"""A group that loses also refutes every other guess that keeps it together, or nearly so.

Say a group must lose weight L. Another guess splits off words weighing D, and leaves the rest
together, perhaps with more. Those lose at least L - D: a strategy for them is one for the old group
too, which loses D more at worst. The losses of a guess's several groups add up, as they share no
word. In hard mode the other guess must ask the group's yeses again, so that it allows no more.
"""

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import LANES, LOSS, STRICT, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.groups import Split, child_node
from wordsieve.engine.kernels.lanes import (
    Lanes,
    from_bits,
    lane_minimum,
    load,
    store,
    to_bits,
    where,
    widen,
    zeros,
)
from wordsieve.engine.kernels.sweep import equal_weight_runs


@inline
def _weight_split_off(cells: Array, weights: Array, members: Array, runs: Array) -> Lanes:
    """Return the weight of the members that each of 64 guesses separates from the first member."""
    first = load(cells, members[0] * LANES)
    split_off = zeros(np.uint32)
    start = 0
    for end in runs:
        count = zeros(np.uint8)
        for row in members[start:end]:
            count += widen(load(cells, row * LANES) != first, np.uint8)
        split_off += widen(count, np.uint32) * weights[members[start]]
        start = end
    return split_off


@kernel
def prune_supersets(
    context: Context, table: ReplyTable, node: Node, guess_split: Split, allowed: int, viable: Array
) -> None:
    """Rule out the guesses that keep this split's losing groups together, or nearly so.

    A guess's bit in `viable` is cleared if it must lose more than the `allowed` weight.
    """
    if context.mode == STRICT or table.coarse[0]:
        return
    losses = allocate(context.arena, len(viable) * LANES, np.uint32)
    for block, bits in enumerate(viable):
        if bits:
            store(losses, block * LANES, zeros(np.uint32))
    for number in guess_split.pending:
        lost = guess_split.groups[number].cost // LOSS
        if lost:
            mark = context.arena[0]
            group = child_node(
                context, table, node, guess_split.patterns, guess_split.groups[number]
            )
            runs = equal_weight_runs(context, table, group.members)
            for block in range(len(viable)):
                bits = viable[block] & group.legal[block]
                if bits:
                    cells = table.cells[block * len(table.weights) * LANES :]
                    split_off = _weight_split_off(cells, table.weights, group.members, runs)
                    whole = zeros(np.uint32) + lost
                    still_lost = where(
                        from_bits(bits), whole - lane_minimum(split_off, whole), zeros(np.uint32)
                    )
                    total = load(losses, block * LANES) + still_lost
                    store(losses, block * LANES, total)
                    viable[block] &= ~to_bits(total > allowed)
                    context.counters[WORK_UNITS_LEFT] -= len(group.members) // 4 + 8
            context.arena[0] = mark
