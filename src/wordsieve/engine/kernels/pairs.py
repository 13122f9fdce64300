"""Two fixed first words, in normal mode. The second is played in every group of the first."""

import numpy as np

from wordsieve.engine.interface import INFINITE, LANES, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.groups import Split, Splitter, child, make_splitter, split
from wordsieve.engine.kernels.lanes import load, store
from wordsieve.engine.kernels.search import try_guess
from wordsieve.engine.kernels.state import stopped, weight_of
from wordsieve.engine.kernels.sweep import block_leaders, runs_of


@spliced
def _split_root(context: Context, table: Table, root: Node, first: int) -> Split:
    return split(context, table, root, make_splitter(context, table, root, as_int(INFINITE)), first)


@kernel
def pair_leaders(context: Context, table: Table, root: Node, first: int, leaders: Array) -> int:
    """Add to each column the weight of its leaders in all the groups of `first`."""
    mark = context.arena[0]
    parts = _split_root(context, table, root, first)
    for group in parts.groups:
        inner_mark = context.arena[0]
        if group.cost:  # as all have but the win
            node = child(context, table, root, parts.patterns, group)
            runs = runs_of(context, table, node.members)
            for block in range(len(node.legal)):
                more = block_leaders(table, node, runs, block, as_int(0))
                store(leaders, block * LANES, load(leaders, block * LANES) + more)
        context.arena[0] = inner_mark
    context.arena[0] = mark
    return 0


@spliced
def _keep(context: Context, table: Table, node: Node, span: Array) -> None:
    """Put a group's members and tiles in the arena, and their starts and lengths in `span`."""
    tiles = make_splitter(context, table, node, as_int(INFINITE)).tiles
    span[0], span[1] = context.arena[0], len(node.members)
    members = take(context.arena, len(node.members), np.uint32)
    span[2], span[3] = context.arena[0], len(tiles)
    kept = take(context.arena, len(tiles), np.uint16)
    for index, row in enumerate(node.members):
        members[index] = row
    for index, tile in enumerate(tiles):
        kept[index] = tile


@inline
def _group_at(context: Context, root: Node, spans: Array, number: int) -> tuple[Node, Splitter]:
    members, size, tiles, count = spans[4 * number : 4 * number + 4]
    node = Node(
        context.arena[members:].view(np.uint32)[:size], root.legal, root.turns - 1, root.rules
    )
    return node, Splitter(context.arena[tiles:].view(np.uint16)[:count], as_int(INFINITE))


@kernel
def try_pairs(
    context: Context, table: Table, root: Node, first: int, seconds: Array, costs: Array
) -> int:
    """As `try_guesses`, for second words."""
    arena, mark = context.arena, context.arena[0]
    parts = _split_root(context, table, root, first)
    spans, bounds = (
        take(arena, 4 * len(parts.groups), np.int64),
        take(arena, len(parts.groups), np.int64),
    )
    groups, done = 0, 0
    for group in parts.groups:
        if group.cost:
            _keep(
                context,
                table,
                child(context, table, root, parts.patterns, group),
                spans[4 * groups :],
            )
            groups += 1
    while done < len(seconds):
        second, limit, cost = as_int(seconds[done]), costs[done], weight_of(table, root.members)
        for number in range(groups):
            inner_mark, (node, splitter) = arena[0], _group_at(context, root, spans, number)
            bounds[number] = split(context, table, node, splitter, second).cost
            cost, arena[0] = cost + bounds[number], inner_mark
        for number in range(groups):
            if cost < limit:
                node, splitter = _group_at(context, root, spans, number)
                cost -= bounds[number]
                cost += try_guess(
                    context, table, node, splitter, second, limit - cost, root.legal[:0]
                )
        if stopped(context):
            break
        costs[done], done = cost, done + 1
        if cost < limit:
            break
    arena[0] = mark
    return done
