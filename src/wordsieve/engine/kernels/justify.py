"""These kernels find the lemmas that prove a lower bound to the checker. See docs/proofs.md.

The checker knows only the plain bound of a group. So where a guess needs more than that, the search
is asked which groups cost more, and those become lemmas in their turn.
"""

import numpy as np

from wordsieve.engine.interface import (
    BOUND,
    COLUMN_BITS,
    GUESS,
    INFINITE,
    KEY_0,
    KEY_1,
    PARENT,
    ROW,
    Array,
    Context,
    Lemmas,
    Node,
    ReplyTable,
)
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, kernel
from wordsieve.engine.kernels.groups import (
    Split,
    Splitter,
    child_node,
    key_of_group,
    make_splitter,
    members_of,
    plain_bound,
    probe_memo_for_groups,
    split_into_groups,
    sweep_groups,
)
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.search import ceiling_of, search_groups
from wordsieve.engine.kernels.state import is_stopped
from wordsieve.engine.kernels.sweep import list_moves


@kernel
def justify(context: Context, table: ReplyTable, root: Node, lemmas: Lemmas, reasons: Array) -> int:
    """Write into `reasons` the lemmas about the next turn that prove `lemmas`.

    Return how many there are, even if they do not all fit, or -1 if a lemma is false.
    """
    count = 0
    for lemma, bound in enumerate(lemmas.bounds):
        mark = context.arena[0]
        node = _follow_route(context, table, root, lemmas.routes[lemma])
        moves = allocate(context.arena, len(table.words), np.int64)
        moves = moves[: list_moves(context, table, node, bound, moves)]
        splitter = make_splitter(context, table, node, ceiling_of(table, node, moves))
        if lemmas.shard_count == 1:
            screen_moves(context, table, node, splitter, moves, bound)
        for move in moves:
            column = move & (1 << COLUMN_BITS) - 1
            start = count
            if column % lemmas.shard_count == lemmas.shard:
                guess = as_int(table.words[column])
                count = _refute(context, table, node, splitter, guess, bound, reasons, count)
            if count < 0 or is_stopped(context):
                return -1
            for reason in reasons[start:count]:
                reason[PARENT] = lemma
        context.arena[0] = mark
    return count


@kernel
def _follow_route(context: Context, table: ReplyTable, node: Node, route: Array) -> Node:
    """Return the position that a route of guesses and replies leads to from `node`."""
    for turn in range(0, len(route), 2):
        splitter = make_splitter(context, table, node, as_int(INFINITE))
        guess_split = split_into_groups(context, table, node, splitter, route[turn])
        index = 0
        while node.members[index] != route[turn + 1]:
            index += 1
        for group in guess_split.groups:
            if group.pattern == guess_split.patterns[index]:
                node = child_node(context, table, node, guess_split.patterns, group)
    return node


@kernel
def _refute(
    context: Context,
    table: ReplyTable,
    node: Node,
    splitter: Splitter,
    guess: int,
    bound: int,
    reasons: Array,
    count: int,
) -> int:
    """Add the reasons why a guess costs at least `bound`, and return the new count of reasons.

    Return -1 if the guess costs less.
    """
    mark = context.arena[0]
    guess_split = split_into_groups(context, table, node, splitter, guess)
    cost = probe_memo_for_groups(context, node, guess_split, bound)
    cost = sweep_groups(context, table, node, guess_split, cost, bound)
    cost = search_groups(context, table, node, guess_split, splitter.ceiling, cost, bound)
    count = _add_needed_reasons(context, table, node, guess_split, cost - bound, reasons, count)
    context.arena[0] = mark
    return count if cost >= bound else -1


@kernel
def _add_needed_reasons(
    context: Context,
    table: ReplyTable,
    node: Node,
    guess_split: Split,
    spare: int,
    reasons: Array,
    count: int,
) -> int:
    """Add a reason for each group that must cost more than its plain bound, and count them all.

    The guess's cost exceeds what has to be proved by `spare`. To need fewer reasons, that surplus
    is used to lower the groups' bounds, lightest group first.
    """
    for index in range(len(guess_split.pending) - 1, -1, -1):
        group = guess_split.groups[guess_split.pending[index]]
        mark = context.arena[0]
        first = members_of(context, node, guess_split.patterns, group)[0]
        plain = plain_bound(group.weight, table.weights[first], node.turns - 1, as_int(INFINITE))
        bound = max(plain, group.cost - spare)
        spare -= group.cost - bound
        context.arena[0] = mark
        if bound > plain and count < len(reasons):
            reason = reasons[count]
            reason[GUESS] = group.guess
            reason[ROW] = first
            reason[BOUND] = bound
            reason[KEY_0], reason[KEY_1] = key_of_group(context, node, group)
        count += bound > plain
    return count
