"""Stage 4 for thousands of guesses together, with their groups swept in crowds.

In each round every guess still standing puts up the groups that look enough to refute it. Their
bounds go to the memo, where the next round finds them, and so does the search.
"""

from typing import Any

import numpy as np

from wordsieve.engine.interface import COLUMN_BITS, LANES, LOSS, STRICT, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.crowd import CROWD, empty_crowd, enrol, sweep_crowd
from wordsieve.engine.kernels.decorators import as_int, inline, kernel
from wordsieve.engine.kernels.groups import (
    GROUP,
    Splitter,
    key_of_group,
    members_of,
    recall_groups,
    split,
)
from wordsieve.engine.kernels.heap import drop_least, heapify
from wordsieve.engine.kernels.memo import Known, remember
from wordsieve.engine.kernels.patterns import blocks_for, score
from wordsieve.engine.kernels.state import stopped

_POOL_BITS, _ROUNDS = 14, 6
_SMALL = 6
"""An ordinary sweep of a smaller group soon meets a guess that splits it fully, and stops."""


@kernel
def screen_moves(
    context: Context, table: Table, node: Node, splitter: Splitter, moves: Array, limit: int
) -> None:
    """Raise the moves' bounds towards `limit`, for as long as crowds are the cheaper way."""
    # A crowd only counts leaders, which says too little if their weights differ.
    even = table.weights[0] == table.weights[-1] and not table.coarse[0]
    if not even or context.mode == STRICT or node.turns < 4 or limit > LOSS // 2:
        return
    mark, worthwhile = context.arena[0], context.crowd_at * len(node.members)
    pool, swept = take(context.arena, 1 << _POOL_BITS, GROUP), len(moves) >= 4 * context.crowd_at
    for _ in range(_ROUNDS):
        if not swept:
            break
        count, words, swept = 0, 0, False
        for index, move in enumerate(moves):
            if move >> COLUMN_BITS < limit and not stopped(context):
                column, inner_mark = move & (1 << COLUMN_BITS) - 1, context.arena[0]
                parts = split(context, table, node, splitter, as_int(table.words[column]))
                cost = recall_groups(context, node, parts, limit)
                moves[index] = min(cost, limit) << COLUMN_BITS | column
                wanted = (limit - cost) * 0.7  # aim short: another round is cheaper than waste
                for number in parts.pending:
                    group = parts.groups[number]
                    if wanted > 0 and group.size >= _SMALL and not group.swept:
                        wanted -= max(0, _likely_bound(group.weight, splitter.ceiling) - group.cost)
                        pool[count], count, words = group, count + 1, words + group.size
                context.arena[0] = inner_mark
            if count > len(pool) - 256 or (index == len(moves) - 1 and words > worthwhile):
                _sweep_pool(context, table, node, splitter, pool[:count])
                count, words, swept = 0, 0, True
    context.arena[0] = mark


@inline
def _likely_bound(weight: int, ceiling: int) -> float:
    """An estimate: a group's best leaders near its weight if small, and the ceiling if large."""
    return 3 * weight - weight / (weight + ceiling) * ceiling


@inline
def _kinship(context: Context, group: Any) -> int:
    """Sorted by this, neighbours are the same set or have letters in common, and so rows."""
    letters = 0
    for place, letter in enumerate(context.lexicon.letters[group.guess]):
        letters |= (group.pattern >> 2 * place + 1 & 1) << letter % 26
    return int(letters << 22 | group.key_0 & (1 << 22) - 1)


@kernel
def _sweep_pool(
    context: Context, table: Table, node: Node, splitter: Splitter, pool: Array
) -> None:
    arena, mark = context.arena, context.arena[0]
    queue, chosen = take(arena, len(pool), np.int64), take(arena, CROWD, np.int64)
    patterns, last = take(arena, blocks_for(len(node.members)) * LANES, np.uint32), -1
    for index, group in enumerate(pool):
        queue[index] = _kinship(context, group) << _POOL_BITS | index
    heapify(queue)
    while len(queue):
        inner_mark, crowd, size = arena[0], empty_crowd(context, table), 0
        while len(queue) and size < CROWD:
            kinship, index = divmod(queue[0], 1 << _POOL_BITS)
            drop_least(queue)
            queue = queue[:-1]
            if kinship != last:
                group, members_mark = pool[index], arena[0]
                score(context.lexicon, group.guess, splitter.tiles, patterns)
                enrol(context, crowd, size, members_of(context, node, patterns, group), group)
                chosen[size], size, last, arena[0] = index, size + 1, kinship, members_mark
        sweep_crowd(context, table, node, crowd, size)
        if stopped(context):
            break
        for place, index in enumerate(chosen[:size]):
            group = pool[index]
            cost = 3 * group.weight - crowd.leaders[place] * table.weights[0]
            known = Known(cost, False, as_int(table.words[crowd.columns[place]]))
            remember(context.memo, key_of_group(context, node, group), known, group.size)
        arena[0] = inner_mark
    arena[0] = mark
