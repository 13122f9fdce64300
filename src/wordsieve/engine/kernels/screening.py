"""Stage 4 for thousands of guesses together, with their groups swept in crowds.

In each round every guess still standing puts up the groups that look enough to refute it. Their
bounds go to the memo, where the next round finds them, and so does the search.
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
    Table,
)
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.crowd import CROWD, Levels, empty_crowd, enrol, levels_of, sweep_crowd
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.groups import (
    GROUP,
    Splitter,
    key_of_group,
    likely_leaders,
    members_of,
    recall_groups,
    split,
)
from wordsieve.engine.kernels.heap import drop_least, heapify
from wordsieve.engine.kernels.memo import Known, remember
from wordsieve.engine.kernels.patterns import blocks_for, score
from wordsieve.engine.kernels.state import stopped

_LEAST_POOL, _POOL_BITS, _ROUNDS = 1 << 14, 17, 6
_KIN_QUESTIONS, _QUESTION_BITS, _KEY_BITS = 3, 9, 18
"""A kinship is so many questions, and then a part of the group's key."""
_WORDS_A_GROUP = 12
"""The room that a group takes in the pool, and in its queue."""
_AIM = 0.7
"""A round aims short of the limit, since another round is cheaper than sweeps to no purpose."""
_SMALL = 8
"""An ordinary sweep of a smaller group soon meets a guess that splits it fully, and stops."""


@kernel
def screen_moves(
    context: Context, table: Table, node: Node, splitter: Splitter, moves: Array, limit: int
) -> None:
    """Raise the moves' bounds towards `limit`, for as long as crowds are the cheaper way."""
    if table.coarse[0] or context.mode == STRICT or node.turns < 4 or limit > LOSS // 2:
        return
    mark = context.arena[0]
    levels = levels_of(context, table, node)
    # Each further level of weights makes a crowd about a quarter dearer.
    worthwhile = context.crowd_at * len(node.members) * (3 + len(levels.ends)) // 4
    # The larger the pool, the more alike are each crowd's groups. It may use the room for tables.
    spare = (context.room - mark) // _WORDS_A_GROUP
    pool = take(context.arena, min(max(_LEAST_POOL, spare), 1 << _POOL_BITS), GROUP)
    swept = len(moves) >= 4 * context.crowd_at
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
                wanted = (limit - cost) * _AIM
                for number in parts.pending:
                    group = parts.groups[number]
                    if wanted > 0 and group.size >= _SMALL and not group.swept:
                        likely = 3 * group.weight - likely_leaders(group.weight, splitter.ceiling)
                        wanted -= max(0, likely - group.cost)
                        pool[count], count, words = group, count + 1, words + group.size
                context.arena[0] = inner_mark
            if count > len(pool) - 256 or (index == len(moves) - 1 and words > worthwhile):
                _sweep_pool(context, table, node, splitter, levels, pool[:count])
                count, words, swept = 0, 0, True
    context.arena[0] = mark


@inline
def _kinship(context: Context, yeses: Array, group: Any) -> int:
    """Sorted by this, neighbours are the same set, or say yes to the same rare questions.

    So a crowd has few rows, and in hard mode few legal guesses.
    """
    kinship, left, questions = 0, group.pattern, context.lexicon.questions[group.guess]
    for _ in range(_KIN_QUESTIONS):
        rarest, fewest = -1, INFINITE
        for bit, question in enumerate(questions):
            if left >> bit & 1 and yeses[question] < fewest:
                rarest, fewest = bit, yeses[question]
        kinship <<= _QUESTION_BITS
        if rarest >= 0:
            kinship += 1 + questions[rarest] % ((1 << _QUESTION_BITS) - 1)
            left &= ~(1 << rarest)
    return int(kinship << _KEY_BITS | group.key_0 & (1 << _KEY_BITS) - 1)


@spliced
def _yeses_by_question(context: Context, table: Table, node: Node) -> Array:
    questions = context.lexicon.questions
    yeses: Array = take(context.arena, questions.shape[1] * context.lexicon.alphabet, np.int64)
    for question in range(len(yeses)):
        yeses[question] = 0
    for row in node.members:
        for question in questions[table.words[row]]:
            yeses[question] += 1
    return yeses


@kernel
def _sweep_pool(
    context: Context, table: Table, node: Node, splitter: Splitter, levels: Levels, pool: Array
) -> None:
    arena, mark = context.arena, context.arena[0]
    queue, chosen = take(arena, len(pool), np.int64), take(arena, CROWD, np.int64)
    patterns, last = take(arena, blocks_for(len(node.members)) * LANES, np.uint32), -1
    yeses = _yeses_by_question(context, table, node)
    for index, group in enumerate(pool):
        queue[index] = _kinship(context, yeses, group) << _POOL_BITS | index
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
        sweep_crowd(context, table, node, levels, crowd, size)
        if stopped(context):
            break
        for place, index in enumerate(chosen[:size]):
            group = pool[index]
            cost = max(3 * group.weight - crowd.leaders[place] * levels.unit, group.cost)
            known = Known(cost, False, as_int(table.words[crowd.columns[place]]))
            remember(context.memo, key_of_group(context, node, group), known, group.size)
        arena[0] = inner_mark
    arena[0] = mark
