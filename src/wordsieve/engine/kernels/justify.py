"""The reasons for a lower bound, in the terms of the checker: see docs/proofs.md.

The checker knows only the plain bound of a group. So where a guess needs more than that, the search
is asked which groups cost more, and those become lemmas in their turn.
"""

import numpy as np

from wordsieve.engine.interface import (
    BOUND,
    COLUMN_BITS,
    GUESS,
    INFINITE,
    KEY,
    MORE_KEY,
    PARENT,
    ROW,
    Array,
    Context,
    Lemmas,
    Node,
    Table,
)
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, kernel
from wordsieve.engine.kernels.groups import (
    Split,
    Splitter,
    child,
    key_of_group,
    make_splitter,
    members_of,
    plain_bound,
    recall_groups,
    split,
    sweep_groups,
)
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.search import ceiling_of, search_groups
from wordsieve.engine.kernels.state import stopped
from wordsieve.engine.kernels.sweep import list_moves


@kernel
def justify(context: Context, table: Table, root: Node, lemmas: Lemmas, reasons: Array) -> int:
    count = 0
    for lemma, bound in enumerate(lemmas.bounds):
        mark, node = context.arena[0], _reached(context, table, root, lemmas.routes[lemma])
        moves = take(context.arena, len(table.words), np.int64)
        moves = moves[: list_moves(context, table, node, bound, moves)]
        splitter = make_splitter(context, table, node, ceiling_of(table, node, moves))
        if lemmas.shares == 1:
            screen_moves(context, table, node, splitter, moves, bound)
        for move in moves:
            column, start = move & (1 << COLUMN_BITS) - 1, count
            if column % lemmas.shares == lemmas.share:
                guess = as_int(table.words[column])
                count = _refute(context, table, node, splitter, guess, bound, reasons, count)
            if count < 0 or stopped(context):
                return -1
            for reason in reasons[start:count]:
                reason[PARENT] = lemma
        context.arena[0] = mark
    return count


@kernel
def _reached(context: Context, table: Table, node: Node, route: Array) -> Node:
    for turn in range(0, len(route), 2):
        splitter = make_splitter(context, table, node, as_int(INFINITE))
        parts, index = split(context, table, node, splitter, route[turn]), 0
        while node.members[index] != route[turn + 1]:
            index += 1
        for group in parts.groups:
            if group.pattern == parts.patterns[index]:
                node = child(context, table, node, parts.patterns, group)
    return node


@kernel
def _refute(
    context: Context,
    table: Table,
    node: Node,
    splitter: Splitter,
    guess: int,
    bound: int,
    reasons: Array,
    count: int,
) -> int:
    """Add the reasons why a guess costs `bound`, and return the new count. -1 if it costs less."""
    mark = context.arena[0]
    parts = split(context, table, node, splitter, guess)
    cost = recall_groups(context, node, parts, bound)
    cost = sweep_groups(context, table, node, parts, cost, bound)
    cost = search_groups(context, table, node, parts, splitter.ceiling, cost, bound)
    count = _fewest(context, table, node, parts, cost - bound, reasons, count)
    context.arena[0] = mark
    return count if cost >= bound else -1


@kernel
def _fewest(
    context: Context, table: Table, node: Node, parts: Split, spare: int, reasons: Array, count: int
) -> int:
    """Lightest first, each group gives up as much of its rise as the guess can spare."""
    for index in range(len(parts.pending) - 1, -1, -1):
        group, mark = parts.groups[parts.pending[index]], context.arena[0]
        first = members_of(context, node, parts.patterns, group)[0]
        plain = plain_bound(group.weight, table.weights[first], node.turns - 1, as_int(INFINITE))
        bound = max(plain, group.cost - spare)
        spare, context.arena[0] = spare - (group.cost - bound), mark
        if bound > plain and count < len(reasons):
            reason = reasons[count]
            reason[GUESS], reason[ROW], reason[BOUND] = group.guess, first, bound
            reason[KEY], reason[MORE_KEY] = key_of_group(context, node, group)
        count += bound > plain
    return count
