"""These kernels build reply tables: at the root, and wherever a smaller one repays its cost."""

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import LANES, UNNUMBERED, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, kernel
from wordsieve.engine.kernels.dominance import drop_dominated
from wordsieve.engine.kernels.lanes import interleave, load, lowest_bit, store
from wordsieve.engine.kernels.memo import hash_integer
from wordsieve.engine.kernels.ordering import column_order
from wordsieve.engine.kernels.patterns import (
    blocks_for,
    lay_out_letters,
    number_groups,
    score_guess,
)
from wordsieve.engine.kernels.state import is_stopped, weight_of


@kernel
def fill_table(context: Context, table: ReplyTable) -> None:
    """Fill in the rest of a table whose words and weights are set.

    The words after the candidates are reordered. The cells are first written one column after
    another, which is quickest, and are then turned into blocks.
    """
    arena = context.arena
    mark = context.arena[0]
    rows = len(table.weights)
    for row in range(rows):
        table.keys[2 * row] = hash_integer(2 * table.words[row])
        table.keys[2 * row + 1] = hash_integer(2 * table.words[row] + 1)
    lay_out_letters(context.lexicon, table.words[:rows], table.tiles)
    leaders = allocate(arena, len(table.words), np.int64)
    _fill_cells(context, table, leaders)
    if not is_stopped(context):
        order = column_order(context, table, leaders)
        _reorder_columns(context, table, order)
        for start in range(0, len(table.cells), rows * LANES):
            _transpose_block(context, table.cells[start : start + rows * LANES])
        for column in range(len(order)):
            table.leaders[column] = leaders[order[column]]
            earlier = table.ceilings[column // LANES] if column % LANES else 0
            table.ceilings[column // LANES] = max(earlier, table.leaders[column])
        lay_out_letters(context.lexicon, table.words, table.tiles)
    arena[0] = mark


@kernel
def _fill_cells(context: Context, table: ReplyTable, leaders: Array) -> None:
    """Write each guess's group numbers into the table, and its leader weight into `leaders`."""
    rows = len(table.weights)
    length = context.lexicon.letters.shape[1]
    patterns = allocate(context.arena, blocks_for(rows) * LANES, np.uint32)
    labels = allocate(context.arena, rows, np.uint32)
    firsts = allocate(context.arena, rows, np.uint32)
    table.coarse[0] = False
    for column, word in enumerate(table.words):
        if is_stopped(context):
            return
        score_guess(context.lexicon, as_int(word), table.tiles, patterns)
        groups = number_groups(length, patterns, labels, firsts, context.slots)
        if groups > UNNUMBERED:
            table.coarse[0] = True
            _renumber_largest_first(context, labels, groups)
        cells = table.cells[column * rows :]
        for row in range(rows):
            cells[row] = np.uint8(min(labels[row], np.uint32(UNNUMBERED)))
        leaders[column] = weight_of(table, firsts[:groups])
        context.counters[WORK_UNITS_LEFT] -= rows + 16


@kernel
def _renumber_largest_first(context: Context, labels: Array, groups: int) -> None:
    """Renumber the groups by size, so that only the smallest get numbers too large for a byte."""
    mark = context.arena[0]
    most = 1023
    sizes = allocate(context.arena, groups, np.uint32)
    starts = allocate(context.arena, most + 2, np.uint32)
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


@inline
def _copy(source: Array, target: Array, count: int) -> None:
    """Copy the first `count` items of one array to another."""
    for index in range(count):
        target[index] = source[index]


@kernel
def _reorder_columns(context: Context, table: ReplyTable, order: Array) -> None:
    """Put the table's words and cells in the given order, while each column's cells are together.

    Each cycle of the permutation is followed once, with its first column set aside.
    """
    rows = len(table.weights)
    words = allocate(context.arena, len(order), np.uint32)
    set_aside = allocate(context.arena, rows, np.uint8)
    _copy(table.words, words, len(order))
    for first in range(len(order)):
        column = first
        if table.words[column] != words[order[column]]:
            _copy(table.cells[first * rows :], set_aside, rows)
        while table.words[column] != words[order[column]]:
            source = as_int(order[column])
            cells = set_aside if source == first else table.cells[source * rows :]
            _copy(cells, table.cells[column * rows :], rows)
            table.words[column] = words[source]
            column = source


@kernel
def _transpose_block(context: Context, cells: Array) -> None:
    """Rearrange the cells of 64 columns from [column, row] to [row, column].

    It takes a square of 64 rows at a time. Six perfect shuffles of a square's cells transpose it.
    """
    mark = context.arena[0]
    rows = len(cells) // LANES
    columns = allocate(context.arena, len(cells) + LANES, np.uint8)
    square = allocate(context.arena, LANES * LANES, np.uint8)
    shuffled = allocate(context.arena, LANES * LANES, np.uint8)
    half = LANES * LANES // 2
    _copy(cells, columns, len(cells))
    for first in range(0, rows, LANES):
        for lane in range(LANES):
            store(square, lane * LANES, load(columns, lane * rows + first))
        for _ in range(6):  # one shuffle for each bit of a lane's number
            for at in range(0, half, LANES):
                low, high = interleave(load(square, at), load(square, half + at))
                store(shuffled, 2 * at, low)
                store(shuffled, 2 * at + LANES, high)
            square, shuffled = shuffled, square
        _copy(square, cells[first * LANES :], min(LANES, rows - first) * LANES)
    context.arena[0] = mark


@kernel
def whole_node(members: Array, legal: Array, columns: int, turns: int, demands_hash: int) -> Node:
    """Return the node that has all of a table's rows and columns, using the two arrays given."""
    for row in range(len(members)):
        members[row] = row
    for block in range(len(legal)):
        legal[block] = -1 if columns >= (block + 1) * LANES else (1 << columns % LANES) - 1
    return Node(members, legal, turns, demands_hash)


@kernel
def has_room(context: Context, table: ReplyTable, node: Node) -> bool:
    """Return whether the arena can hold a table for this node, even if no guess is dropped."""
    column_bytes = len(node.members) + 2 * context.lexicon.letters.shape[1] + 40
    return bool(
        context.arena[0] + (len(table.words) + LANES) * column_bytes // 8 < context.table_room
    )


@kernel
def narrow_table(context: Context, table: ReplyTable, node: Node) -> tuple[ReplyTable, Node]:
    """Return a smaller table for this position, without illegal and dominated guesses.

    The position's node in the new table is returned with it.
    """
    arena = context.arena
    rows = len(node.members)
    words = allocate(arena, len(table.words), np.uint32)
    weights = allocate(arena, rows, np.int64)
    others = allocate(arena, len(node.legal), np.int64)
    root_rows = allocate(arena, rows, np.uint32)
    for block, bits in enumerate(node.legal):
        others[block] = bits
    for index, row in enumerate(node.members):
        words[index] = table.words[row]
        weights[index] = table.weights[row]
        root_rows[index] = table.root_rows[row]
        others[row // LANES] &= ~(1 << row % LANES)
    count = rows
    for block, bits in enumerate(others):
        while bits:
            words[count] = table.words[block * LANES + lowest_bit(bits)]
            count = count + 1
            bits = bits & (bits - 1)
    context.counters[WORK_UNITS_LEFT] -= 24 * count
    count = drop_dominated(context, words[:count], rows)
    blocks = blocks_for(count)
    narrowed = ReplyTable(
        words=words[:count],
        weights=weights,
        root_rows=root_rows,
        keys=allocate(arena, 2 * rows, np.int64),
        tiles=allocate(arena, blocks * LANES * context.lexicon.letters.shape[1], np.uint16),
        cells=allocate(arena, blocks * LANES * rows, np.uint8),
        leaders=allocate(arena, count, np.int64),
        ceilings=allocate(arena, blocks, np.int64),
        coarse=allocate(arena, 1, np.uint8),
    )
    fill_table(context, narrowed)
    members = allocate(arena, rows, np.uint32)
    legal = allocate(arena, blocks, np.int64)
    return narrowed, whole_node(members, legal, count, node.turns, node.demands_hash)
