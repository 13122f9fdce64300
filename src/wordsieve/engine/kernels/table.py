"""Building tables: at the root, and again wherever a smaller one would repay its cost."""

import numpy as np

from wordsieve.engine.interface import LANES, UNNUMBERED, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, kernel
from wordsieve.engine.kernels.dominance import drop_dominated
from wordsieve.engine.kernels.lanes import load, lowest_bit, store
from wordsieve.engine.kernels.memo import scramble
from wordsieve.engine.kernels.ordering import in_order
from wordsieve.engine.kernels.patterns import blocks_for, lay_out, number_groups, score
from wordsieve.engine.kernels.state import stopped, weight_of


@kernel
def fill_table(context: Context, table: Table) -> None:
    """Complete a table whose words and weights are set. Reorders the words past the candidates."""
    arena, mark, rows = context.arena, context.arena[0], len(table.weights)
    for row in range(rows):
        table.keys[2 * row] = scramble(2 * table.words[row])
        table.keys[2 * row + 1] = scramble(2 * table.words[row] + 1)
    lay_out(context.lexicon, table.words[:rows], table.tiles)
    leaders = take(arena, len(table.words), np.int64)
    _fill_cells(context, table, leaders)
    if not stopped(context):
        order = in_order(context, table, leaders)
        _reorder(context, table, order)
        for column in range(len(order)):
            table.leaders[column] = leaders[order[column]]
            earlier = table.ceilings[column // LANES] if column % LANES else 0
            table.ceilings[column // LANES] = max(earlier, table.leaders[column])
        lay_out(context.lexicon, table.words, table.tiles)
    arena[0] = mark


@kernel
def _fill_cells(context: Context, table: Table, leaders: Array) -> None:
    rows, length = len(table.weights), context.lexicon.letters.shape[1]
    patterns = take(context.arena, blocks_for(rows) * LANES, np.uint32)
    labels, firsts = take(context.arena, rows, np.uint32), take(context.arena, rows, np.uint32)
    table.coarse[0] = False
    for column, word in enumerate(table.words):
        if stopped(context):
            return
        score(context.lexicon, as_int(word), table.tiles, patterns)
        groups = number_groups(length, patterns, labels, firsts, context.slots)
        if groups > UNNUMBERED:
            table.coarse[0] = True
            _largest_first(context, labels, groups)
        cells = table.cells[column // LANES * rows * LANES + column % LANES :]
        for row in range(rows):
            cells[row * LANES] = min(labels[row], UNNUMBERED)
        leaders[column] = weight_of(table, firsts[:groups])
        context.fuel[0] -= rows + 16


@kernel
def _largest_first(context: Context, labels: Array, groups: int) -> None:
    """Number the groups again, so that those that a byte cannot name are the smallest."""
    mark, most = context.arena[0], 1023
    sizes, starts = take(context.arena, groups, np.uint32), take(context.arena, most + 2, np.uint32)
    for group in range(groups):
        sizes[group] = 0
    for rank in range(len(starts)):
        starts[rank] = 0
    for label in labels:
        sizes[label] += sizes[label] < most
    for size in sizes:
        starts[most - size + 1] += 1
    for rank in range(most):
        starts[rank + 1] += starts[rank]
    for group, size in enumerate(sizes):  # from here on, each group's new number
        sizes[group] = starts[most - size]
        starts[most - size] += 1
    for row, label in enumerate(labels):
        labels[row] = sizes[label]
    context.arena[0] = mark


@kernel
def _reorder(context: Context, table: Table, order: Array) -> None:
    rows = len(table.weights)
    words = take(context.arena, len(order), np.uint32)
    line = take(context.arena, blocks_for(len(order)) * LANES, np.uint8)
    for column in range(len(order)):
        words[column] = table.words[order[column]]
    for column in range(len(order)):
        table.words[column] = words[column]
    for row in range(rows):
        for block in range(len(table.ceilings)):
            store(line, block * LANES, load(table.cells, (block * rows + row) * LANES))
        for block in range(len(table.ceilings)):
            cells = table.cells[(block * rows + row) * LANES :]
            for lane, column in enumerate(order[block * LANES : (block + 1) * LANES]):
                cells[lane] = line[column]


@kernel
def whole_node(members: Array, legal: Array, columns: int, turns: int, rules: int) -> Node:
    """The node of all a table's rows and columns, written into the two arrays given."""
    for row in range(len(members)):
        members[row] = row
    for block in range(len(legal)):
        legal[block] = -1 if columns >= (block + 1) * LANES else (1 << columns % LANES) - 1
    return Node(members, legal, turns, rules)


@kernel
def has_room(context: Context, table: Table, node: Node) -> bool:
    """Whether the arena can hold a table for this node, however few guesses are dropped."""
    column_bytes = len(node.members) + 2 * context.lexicon.letters.shape[1] + 40
    return bool(context.arena[0] + (len(table.words) + LANES) * column_bytes // 8 < context.room)


@kernel
def narrow(context: Context, table: Table, node: Node) -> tuple[Table, Node]:
    """The same position in a table of its own, without illegal and dominated guesses."""
    arena, rows = context.arena, len(node.members)
    words = take(arena, len(table.words), np.uint32)
    weights, others = take(arena, rows, np.int64), take(arena, len(node.legal), np.int64)
    origins = take(arena, rows, np.uint32)
    for block, bits in enumerate(node.legal):
        others[block] = bits
    for index, row in enumerate(node.members):
        words[index], weights[index] = table.words[row], table.weights[row]
        origins[index] = table.origins[row]
        others[row // LANES] &= ~(1 << row % LANES)
    count = rows
    for block, bits in enumerate(others):
        while bits:
            words[count] = table.words[block * LANES + lowest_bit(bits)]
            count, bits = count + 1, bits & (bits - 1)
    context.fuel[0] -= 24 * count
    count = drop_dominated(context, words[:count], rows)
    blocks = blocks_for(count)
    smaller = Table(
        words[:count],
        weights,
        origins,
        take(arena, 2 * rows, np.int64),
        take(arena, blocks * LANES * context.lexicon.letters.shape[1], np.uint16),
        take(arena, blocks * LANES * rows, np.uint8),
        take(arena, count, np.int64),
        take(arena, blocks, np.int64),
        take(arena, 1, np.uint8),
    )
    fill_table(context, smaller)
    members, legal = take(arena, rows, np.uint32), take(arena, blocks, np.int64)
    return smaller, whole_node(members, legal, count, node.turns, node.rules)
