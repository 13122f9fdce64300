"""These kernels cost a pair of fixed opening words, in normal mode.

The second word is played whatever the reply to the first.
"""

import numpy as np

from wordsieve.engine.interface import INFINITE, LANES, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, inline_before_typing, kernel
from wordsieve.engine.kernels.groups import (
    Split,
    Splitter,
    child_node,
    make_splitter,
    split_into_groups,
)
from wordsieve.engine.kernels.lanes import load, store
from wordsieve.engine.kernels.search import try_guess
from wordsieve.engine.kernels.state import is_stopped, weight_of
from wordsieve.engine.kernels.sweep import block_leaders, equal_weight_runs


@inline_before_typing
def _split_root(context: Context, table: ReplyTable, root: Node, first: int) -> Split:
    """Return the groups into which the first word splits the root's candidates."""
    return split_into_groups(
        context, table, root, make_splitter(context, table, root, as_int(INFINITE)), first
    )


@kernel
def add_pair_leaders(
    context: Context, table: ReplyTable, root: Node, first: int, leaders: Array
) -> int:
    """Add to `leaders` each guess's leader weight, summed over all the groups of `first`."""
    mark = context.arena[0]
    guess_split = _split_root(context, table, root, first)
    for group in guess_split.groups:
        inner_mark = context.arena[0]
        if group.cost:  # only the winning group costs nothing
            node = child_node(context, table, root, guess_split.patterns, group)
            runs = equal_weight_runs(context, table, node.members)
            for block in range(len(node.legal)):
                more = block_leaders(table, node, runs, block, group.weight, as_int(0))
                store(leaders, block * LANES, load(leaders, block * LANES) + more)
        context.arena[0] = inner_mark
    context.arena[0] = mark
    return 0


@inline_before_typing
def _save_group(context: Context, table: ReplyTable, node: Node, span: Array) -> None:
    """Copy a group's rows and letters into the arena, and their starts and lengths into `span`."""
    tiles = make_splitter(context, table, node, as_int(INFINITE)).tiles
    span[0] = context.arena[0]
    span[1] = len(node.members)
    members = allocate(context.arena, len(node.members), np.uint32)
    span[2] = context.arena[0]
    span[3] = len(tiles)
    saved_tiles = allocate(context.arena, len(tiles), np.uint16)
    for index, row in enumerate(node.members):
        members[index] = row
    for index, tile in enumerate(tiles):
        saved_tiles[index] = tile


@inline
def _load_group(context: Context, root: Node, spans: Array, number: int) -> tuple[Node, Splitter]:
    """Return the node and the splitter of a group that `_save_group` copied into the arena."""
    members, size, tiles, count = spans[4 * number : 4 * number + 4]
    node = Node(
        context.arena[members:].view(np.uint32)[:size],
        root.legal,
        root.turns - 1,
        root.demands_hash,
    )
    return node, Splitter(context.arena[tiles:].view(np.uint16)[:count], as_int(INFINITE))


@kernel
def try_pairs(
    context: Context, table: ReplyTable, root: Node, first: int, seconds: Array, costs: Array
) -> int:
    """Search each of `seconds` as the fixed second guess after `first`, and count those done.

    Each limit in `costs` is replaced with its result, until a word beats its limit.
    """
    arena = context.arena
    mark = context.arena[0]
    guess_split = _split_root(context, table, root, first)
    spans = allocate(arena, 4 * len(guess_split.groups), np.int64)
    bounds = allocate(arena, len(guess_split.groups), np.int64)
    groups = 0
    done = 0
    for group in guess_split.groups:
        if group.cost:
            _save_group(
                context,
                table,
                child_node(context, table, root, guess_split.patterns, group),
                spans[4 * groups :],
            )
            groups += 1
    while done < len(seconds):
        second = as_int(seconds[done])
        limit = costs[done]
        cost = weight_of(table, root.members)
        for number in range(groups):
            inner_mark = arena[0]
            node, splitter = _load_group(context, root, spans, number)
            bounds[number] = split_into_groups(context, table, node, splitter, second).cost
            cost = cost + bounds[number]
            arena[0] = inner_mark
        for number in range(groups):
            if cost < limit:
                node, splitter = _load_group(context, root, spans, number)
                cost -= bounds[number]
                cost += try_guess(
                    context, table, node, splitter, second, limit - cost, root.legal[:0]
                )
        if is_stopped(context):
            break
        costs[done] = cost
        done = done + 1
        if cost < limit:
            break
    arena[0] = mark
    return done
