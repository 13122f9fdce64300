"""The exact search: depth-first branch and bound. docs/search.md explains each step.

The contract of `solve` and `try_guess`: a result below `limit` is the exact cost, and any other is
a lower bound. Once the search is stopped results mean nothing, and nothing more is remembered.
"""

import numpy as np

from wordsieve.engine.cost import EVERY
from wordsieve.engine.interface import (
    COLUMN_BITS,
    HARD,
    INFINITE,
    LANES,
    LOSS,
    UNTIL_WON,
    Array,
    Context,
    Node,
    Table,
)
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.families import largest_family
from wordsieve.engine.kernels.groups import (
    Split,
    Splitter,
    child,
    compare_groups,
    make_splitter,
    recall_groups,
    share_of,
    split,
    sweep_groups,
)
from wordsieve.engine.kernels.heap import drop_least, heapify
from wordsieve.engine.kernels.lessons import learn
from wordsieve.engine.kernels.memo import Known, key_of, recall, remember, scramble
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.state import stopped, weight_of
from wordsieve.engine.kernels.supersets import condemn
from wordsieve.engine.kernels.sweep import least_bound, list_moves
from wordsieve.engine.kernels.symmetry import drop_alike
from wordsieve.engine.kernels.table import has_room, narrow

_SCREEN_AFTER = 8
"""By now the best cost so far is nearly the last, and the other moves only need refuting."""
_SKIPS_A_PASS = 32
"""One pass over the moves costs as much as taking one in so many off the heap."""


@spliced
def try_guess(
    context: Context,
    table: Table,
    node: Node,
    splitter: Splitter,
    guess: int,
    limit: int,
    hopeful: Array,
) -> int:
    """The cost of a position if `guess` is played next.

    `hopeful` is empty, or has a bit for each column. Those that must lose too much are cleared.
    """
    mark = context.arena[0]
    parts = split(context, table, node, splitter, guess)
    cost = recall_groups(context, node, parts, limit)
    cost = compare_groups(context, table, node, parts, cost, limit)
    cost = sweep_groups(context, table, node, parts, cost, limit)
    cost = search_groups(context, table, node, parts, splitter.ceiling, cost, limit)
    if cost // LOSS > (limit - 1) // LOSS and len(hopeful):
        condemn(context, table, node, parts, (limit - 1) // LOSS, hopeful)
    context.arena[0] = mark
    return cost


@spliced
def search_groups(
    context: Context, table: Table, node: Node, parts: Split, ceiling: int, cost: int, limit: int
) -> int:
    """Stage 5: search the groups, until `cost` is exact or is `limit`."""
    # A large group is very dear to cost exactly. So at first it shows only its share of the rest.
    for is_shared in (True, False):
        # Lightest first: the cheap searches use up the slack, which leaves least for the dear ones.
        for index in range(len(parts.pending) - 1, -1, -1):
            group, inner_mark = parts.groups[parts.pending[index]], context.arena[0]
            if cost < limit and not group.exact:
                inner, before = child(context, table, node, parts.patterns, group), group.cost
                wanted = limit - cost + before
                if inner.turns == 3 and (context.mode == HARD or wanted > LOSS // 2):
                    wanted = as_int(INFINITE)  # dearer, but its whole loss is a far better lesson
                elif is_shared:
                    wanted = before + share_of(context, parts, index, ceiling, limit - cost)
                known = solve(context, table, inner, wanted)
                group.cost, group.exact = known.cost, known.cost < wanted
                if group.cost // LOSS > before // LOSS and not stopped(context):
                    learn(context, table, inner, group)
                cost, context.arena[0] = cost - before + group.cost, inner_mark
    return cost


@kernel
def solve(context: Context, table: Table, node: Node, limit: int) -> Known:
    """The cost of a position with at least three candidates and two turns."""
    if stopped(context):
        return Known(as_int(INFINITE), False, as_int(-1))
    context.fuel[1] += 1
    # What a narrow search finds is kept apart, but it may start from what is really known.
    key, mark = key_of(table, node), context.arena[0]
    own_key = key[0] + scramble(context.breadth) * (context.breadth < EVERY), key[1]
    known = recall(context.memo, own_key)
    if not known.cost and context.breadth < EVERY:
        known = recall(context.memo, key)
    if not known.cost:
        known = least_bound(context, table, node)
    if known.exact or known.cost >= limit:
        return known
    if limit % LOSS > LOSS // 2:  # no count of guesses is so high, so only a loss can reach it
        limit += LOSS - limit % LOSS
    if limit >= LOSS > known.cost:
        known = _with_family_loss(context, table, node, known, limit)
    if known.cost < limit:
        known = _try_moves(context, table, node, known, limit)
    context.arena[0] = mark
    if not stopped(context):
        remember(context.memo, own_key, known, len(node.members))
    return known


@spliced
def _with_family_loss(
    context: Context, table: Table, node: Node, known: Known, limit: int
) -> Known:
    """What the largest family loses on its own, the whole position loses too."""
    family, lost = largest_family(context, table, node), 0
    if node.turns < len(family.members) < len(node.members):
        lost = solve(context, table, family, -(-limit // LOSS) * LOSS).cost // LOSS * LOSS
    cost = lost + least_bound(context, table, node).cost if lost else known.cost
    return Known(cost, False, known.guess)


@spliced
def _try_moves(context: Context, table: Table, node: Node, known: Known, limit: int) -> Known:
    """Try the most promising guess, and then all whose bounds leave them a chance."""
    splitter, best_guess = make_splitter(context, table, node, as_int(INFINITE)), known.guess
    best = min(limit, try_guess(context, table, node, splitter, best_guess, limit, node.legal[:0]))
    enough = max(known.cost, (LOSS - 1) * (context.breadth == UNTIL_WON))
    if best > enough and context.breadth > 1:
        lost = known.cost // LOSS * LOSS  # every guess loses this much, on top of its bound
        inner, focus, moves = promising_moves(context, table, node, best - lost)
        splitter = Splitter(splitter.tiles, ceiling_of(inner, focus, moves))
        if len(context.swaps):
            moves = moves[: drop_alike(context, inner, focus, moves, known.guess)]
        hopeful = take(context.arena, len(focus.legal), np.int64)
        for block, bits in enumerate(focus.legal):
            hopeful[block] = bits
        is_whole, skipped = len(moves) <= context.breadth, 0
        for tried in range(min(len(moves), context.breadth)):
            if is_whole and skipped > len(moves) // _SKIPS_A_PASS:
                moves, skipped = moves[: _keep_hopeful(moves, hopeful)], 0
            if is_whole and tried == _SCREEN_AFTER:
                screen_moves(context, inner, focus, splitter, moves, best)
                heapify(moves)
            if not len(moves) or stopped(context):
                break
            if max(enough, lost + (moves[0] >> COLUMN_BITS)) >= best:
                break
            column, moves = pop_column(moves), moves[:-1]
            guess = as_int(inner.words[column])
            if not _is_hopeful(hopeful, column):
                skipped += 1
            elif guess != known.guess:
                cost = try_guess(context, inner, focus, splitter, guess, best, hopeful)
                if cost < best:
                    best, best_guess = cost, guess
    return Known(best, best < limit, best_guess)


@inline
def _is_hopeful(hopeful: Array, column: int) -> int:
    return int(hopeful[column // LANES] >> column % LANES & 1)


@kernel
def _keep_hopeful(moves: Array, hopeful: Array) -> int:
    """Make a heap of the hopeful moves at the front, and count them."""
    count = 0
    for move in moves:
        moves[count] = move
        count += _is_hopeful(hopeful, move & (1 << COLUMN_BITS) - 1)
    heapify(moves[:count])
    return count


@kernel
def promising_moves(
    context: Context, table: Table, node: Node, limit: int
) -> tuple[Table, Node, Array]:
    """The guesses whose bounds are below `limit`: in a narrower table, if there are many to try."""
    moves = take(context.arena, len(table.words), np.int64)
    count = list_moves(context, table, node, limit, moves)
    effort = min(count, context.breadth) * (len(node.members) + 20)
    # A coarse table lets most guesses through, and most of those then fall at their first split.
    if (
        effort > context.narrow_at * (256 if table.coarse[0] else 1)
        and node.turns > 3
        and len(node.members) < len(table.weights)
        and has_room(context, table, node)
    ):
        table, node = narrow(context, table, node)
        count = 0 if stopped(context) else list_moves(context, table, node, limit, moves)
    return table, node, moves[:count]


@inline
def pop_column(moves: Array) -> int:
    column: int = moves[0] & (1 << COLUMN_BITS) - 1
    drop_least(moves)
    return column


@inline
def ceiling_of(table: Table, node: Node, moves: Array) -> int:
    """The first move has the least bound, and so the heaviest leaders."""
    return 3 * weight_of(table, node.members) - int(moves[0] >> COLUMN_BITS) if len(moves) else 0
