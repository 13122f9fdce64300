"""Screening refutes thousands of guesses together, by sweeping their groups in batches.

In each round, every guess not yet refuted adds to a pool the groups that look enough to refute it.
Their bounds go to the memo, where both the next round and the main search find them.
"""

from typing import Any

import numpy as np

from wordsieve.engine.interface import (
    COLUMN_BITS,
    INFINITE,
    LANES,
    LOSS,
    STRICT,
    Array,
    Context,
    Node,
    ReplyTable,
)
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.batch import (
    BATCH_SIZE,
    WeightLevels,
    add_to_batch,
    choose_weight_levels,
    empty_batch,
    sweep_batch,
)
from wordsieve.engine.kernels.decorators import as_int, inline, inline_before_typing, kernel
from wordsieve.engine.kernels.groups import (
    GROUP,
    Splitter,
    estimate_leader_weight,
    key_of_group,
    members_of,
    probe_memo_for_groups,
    split_into_groups,
)
from wordsieve.engine.kernels.heap import drop_least, heapify
from wordsieve.engine.kernels.memo import NodeResult, store_in_memo
from wordsieve.engine.kernels.patterns import blocks_for, score_guess
from wordsieve.engine.kernels.state import is_stopped

_MIN_POOL_SIZE = 1 << 14
"""The pool of groups waiting for a batch sweep has room for at least this many."""
_POOL_INDEX_BITS = 17
"""An index into the pool of groups waiting for a batch sweep has this many bits."""
_MAX_ROUNDS = 6
"""Screening passes over the moves at most this many times."""
_SORT_KEY_QUESTIONS = 3
"""A group's sort key starts with this many of the rarest questions that it answers yes to."""
_QUESTION_BITS = 9
"""Each question takes this many bits in a group's sort key."""
_KEY_BITS = 18
"""A group's sort key ends with this many bits of the group's hash key."""
_INT64S_PER_GROUP = 12
"""A group waiting for a batch sweep takes this many 64-bit numbers, in the pool and its queue."""
_TARGET_FRACTION = 0.7
"""A round of screening aims to close this fraction of the gap from a move's bound to the limit.

It aims short, since another round is cheaper than sweeps that were not needed.
"""
_MIN_BATCHED_SIZE = 8
"""Only groups with at least this many candidates are swept in batches.

An ordinary sweep of a smaller group soon meets a guess that splits it fully, and stops.
"""


@kernel
def screen_moves(
    context: Context, table: ReplyTable, node: Node, splitter: Splitter, moves: Array, limit: int
) -> None:
    """Raise the moves' lower bounds towards `limit`, for as long as batch sweeps are cheaper."""
    if table.coarse[0] or context.mode == STRICT or node.turns < 4 or limit > LOSS // 2:
        return
    mark = context.arena[0]
    levels = choose_weight_levels(context, table, node)
    # Each further level of weights makes a batch about a quarter slower.
    worthwhile = context.batch_at * len(node.members) * (3 + len(levels.ends)) // 4
    # A larger pool makes each batch's groups more alike, so it may use the room meant for tables.
    spare = (context.table_room - mark) // _INT64S_PER_GROUP
    pool = allocate(context.arena, min(max(_MIN_POOL_SIZE, spare), 1 << _POOL_INDEX_BITS), GROUP)
    swept = len(moves) >= 4 * context.batch_at
    for _ in range(_MAX_ROUNDS):
        if not swept:
            break
        count = 0
        words = 0
        swept = False
        for index, move in enumerate(moves):
            if move >> COLUMN_BITS < limit and not is_stopped(context):
                column = move & (1 << COLUMN_BITS) - 1
                inner_mark = context.arena[0]
                guess_split = split_into_groups(
                    context, table, node, splitter, as_int(table.words[column])
                )
                cost = probe_memo_for_groups(context, node, guess_split, limit)
                moves[index] = min(cost, limit) << COLUMN_BITS | column
                wanted = (limit - cost) * _TARGET_FRACTION
                for number in guess_split.pending:
                    group = guess_split.groups[number]
                    if wanted > 0 and group.size >= _MIN_BATCHED_SIZE and not group.swept:
                        likely = 3 * group.weight - estimate_leader_weight(
                            group.weight, splitter.ceiling
                        )
                        wanted -= max(0, likely - group.cost)
                        pool[count] = group
                        count = count + 1
                        words = words + group.size
                context.arena[0] = inner_mark
            if count > len(pool) - 256 or (index == len(moves) - 1 and words > worthwhile):
                _sweep_pool(context, table, node, splitter, levels, pool[:count])
                count = 0
                words = 0
                swept = True
    context.arena[0] = mark


@inline
def _sort_key(context: Context, yeses: Array, group: Any) -> int:
    """Return a key that sorts similar groups together, so that they share a batch.

    Neighbours in this order are the same set, or say yes to the same rare questions. So a batch has
    few rows, and in hard mode few legal guesses.
    """
    sort_key = 0
    left = group.pattern
    questions = context.lexicon.questions[group.guess]
    for _ in range(_SORT_KEY_QUESTIONS):
        rarest = -1
        fewest = INFINITE
        for bit, question in enumerate(questions):
            if left >> bit & 1 and yeses[question] < fewest:
                rarest = bit
                fewest = yeses[question]
        sort_key <<= _QUESTION_BITS
        if rarest >= 0:
            sort_key += 1 + questions[rarest] % ((1 << _QUESTION_BITS) - 1)
            left &= ~(1 << rarest)
    return int(sort_key << _KEY_BITS | group.key_0 & (1 << _KEY_BITS) - 1)


@inline_before_typing
def _yeses_by_question(context: Context, table: ReplyTable, node: Node) -> Array:
    """Return, for each question, how many of the node's candidates answer it with a yes."""
    questions = context.lexicon.questions
    yeses: Array = allocate(context.arena, questions.shape[1] * context.lexicon.alphabet, np.int64)
    for question in range(len(yeses)):
        yeses[question] = 0
    for row in node.members:
        for question in questions[table.words[row]]:
            yeses[question] += 1
    return yeses


@kernel
def _sweep_pool(
    context: Context,
    table: ReplyTable,
    node: Node,
    splitter: Splitter,
    levels: WeightLevels,
    pool: Array,
) -> None:
    """Sweep the pooled groups in batches of similar ones, and store their bounds in the memo."""
    arena = context.arena
    mark = context.arena[0]
    queue = allocate(arena, len(pool), np.int64)
    chosen = allocate(arena, BATCH_SIZE, np.int64)
    patterns = allocate(arena, blocks_for(len(node.members)) * LANES, np.uint32)
    last = -1
    yeses = _yeses_by_question(context, table, node)
    for index, group in enumerate(pool):
        queue[index] = _sort_key(context, yeses, group) << _POOL_INDEX_BITS | index
    heapify(queue)
    while len(queue):
        inner_mark = arena[0]
        batch = empty_batch(context, table)
        size = 0
        while len(queue) and size < BATCH_SIZE:
            sort_key, index = divmod(queue[0], 1 << _POOL_INDEX_BITS)
            drop_least(queue)
            queue = queue[:-1]
            if sort_key != last:
                group = pool[index]
                members_mark = arena[0]
                score_guess(context.lexicon, group.guess, splitter.tiles, patterns)
                add_to_batch(
                    context, batch, size, members_of(context, node, patterns, group), group
                )
                chosen[size] = index
                size = size + 1
                last = sort_key
                arena[0] = members_mark
        sweep_batch(context, table, node, levels, batch, size)
        if is_stopped(context):
            break
        for place, index in enumerate(chosen[:size]):
            group = pool[index]
            cost = max(3 * group.weight - batch.leaders[place] * levels.unit, group.cost)
            known = NodeResult(cost, False, as_int(table.words[batch.columns[place]]))
            store_in_memo(context.memo, key_of_group(context, node, group), known, group.size)
        arena[0] = inner_mark
    arena[0] = mark
