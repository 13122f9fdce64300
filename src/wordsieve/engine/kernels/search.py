"""This is the main search: depth-first branch and bound, in the numbered steps of docs/search.md.

`solve` costs a position (steps 1 to 7). It calls `_search_moves` to choose among the guesses (steps
8 to 12), which calls `try_guess` to cost each one (steps 13 to 18), which calls `solve` again.

The contract of `solve` and `try_guess`: a result below `limit` is the exact cost, and any other is
a lower bound. Once the search is stopped results mean nothing, and nothing more is stored.
"""

import numpy as np

from wordsieve.engine.cost import EVERY, NODES_SEARCHED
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
    ReplyTable,
)
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, inline_before_typing, kernel
from wordsieve.engine.kernels.families import largest_family
from wordsieve.engine.kernels.groups import (
    Split,
    Splitter,
    child_node,
    make_splitter,
    partial_rise,
    probe_known_losses,
    probe_memo_for_groups,
    split_into_groups,
    sweep_groups,
)
from wordsieve.engine.kernels.heap import drop_least, heapify
from wordsieve.engine.kernels.known_losses import record_loss
from wordsieve.engine.kernels.memo import (
    NodeResult,
    hash_integer,
    key_of,
    probe_memo,
    store_in_memo,
)
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.state import is_stopped, weight_of
from wordsieve.engine.kernels.supersets import prune_supersets
from wordsieve.engine.kernels.sweep import least_bound, list_moves
from wordsieve.engine.kernels.symmetry import drop_symmetric_moves
from wordsieve.engine.kernels.table import has_room, narrow_table

_SCREEN_AFTER = 8
"""The remaining moves of a position are screened in batches after this many have been tried.

By then the best cost so far is nearly final, and the other moves only need refuting.
"""
_REBUILD_HEAP_RATIO = 32
"""The heap of moves is rebuilt without its pruned moves once one in this many has been skipped.

One pass over all the moves costs as much as popping that fraction of them.
"""


@kernel
def solve(context: Context, table: ReplyTable, node: Node, limit: int) -> NodeResult:
    """Return a position's exact cost if that is below `limit`, and otherwise a lower bound.

    The position must have at least three candidates and two turns.
    """
    # Step 1. Check for a stop.
    if is_stopped(context):
        return NodeResult(as_int(INFINITE), False, as_int(-1))
    context.counters[NODES_SEARCHED] += 1

    # Step 2. Probe the memo.
    # A beam search stores its results under keys of its own, but may start from a true bound.
    key = key_of(table, node)
    mark = context.arena[0]
    own_key = key[0] + hash_integer(context.breadth) * (context.breadth < EVERY), key[1]
    known = probe_memo(context.memo, own_key)
    if not known.cost and context.breadth < EVERY:
        known = probe_memo(context.memo, key)

    # Step 3. Sweep for the leader bound.
    if not known.cost:
        known = least_bound(context, table, node)

    # Step 4. Cut off on the bound.
    # The bound is either attained, and so is the cost, or it already reaches the limit.
    if known.exact or known.cost >= limit:
        return known
    if limit % LOSS > LOSS // 2:  # no count of guesses is so high, so only a loss can reach it
        limit += LOSS - limit % LOSS

    # Step 5. Solve the largest family.
    # This is done only while the limit allows a loss, and no loss is known yet.
    if limit >= LOSS > known.cost:
        known = _with_family_loss(context, table, node, known, limit)

    # Step 6. Search the moves.
    if known.cost < limit:
        known = _search_moves(context, table, node, known, limit)
    context.arena[0] = mark

    # Step 7. Store the result in the memo.
    if not is_stopped(context):
        store_in_memo(context.memo, own_key, known, len(node.members))
    return known


@inline_before_typing
def _with_family_loss(
    context: Context, table: ReplyTable, node: Node, known: NodeResult, limit: int
) -> NodeResult:
    """Return the position's bound, raised by what its largest family of words must lose.

    Whatever a family such as _IGHT loses on its own, the whole position loses too.
    """
    family = largest_family(context, table, node)
    lost = 0
    if node.turns < len(family.members) < len(node.members):
        lost = solve(context, table, family, -(-limit // LOSS) * LOSS).cost // LOSS * LOSS
    cost = lost + least_bound(context, table, node).cost if lost else known.cost
    return NodeResult(cost, False, known.guess)


@inline_before_typing
def _search_moves(
    context: Context, table: ReplyTable, node: Node, known: NodeResult, limit: int
) -> NodeResult:
    """Return the position's best guess and its cost, or a bound of `limit` if none costs less.

    `known` has the position's lower bound, and the guess to try first.
    """
    # Step 8. Try the most promising guess.
    splitter = make_splitter(context, table, node, as_int(INFINITE))
    best_guess = known.guess
    best = min(limit, try_guess(context, table, node, splitter, best_guess, limit, node.legal[:0]))
    # A cost that attains the bound ends the search. So does a sure win, if any win will do.
    good_enough = max(known.cost, (LOSS - 1) * (context.breadth == UNTIL_WON))
    if best > good_enough and context.breadth > 1:
        # Step 9. List the other moves.
        # If there are many, narrowing gives the position a table without its dominated guesses.
        lost = known.cost // LOSS * LOSS  # every guess loses this much, on top of its bound
        move_table, move_node, moves = promising_moves(context, table, node, best - lost)
        splitter = Splitter(splitter.tiles, ceiling_of(move_table, move_node, moves))

        # Step 10. Drop symmetric moves.
        if len(context.swaps):
            count = drop_symmetric_moves(context, move_table, move_node, moves, known.guess)
            moves = moves[:count]

        # A legal guess is viable until step 18 shows that it loses too much.
        viable = allocate(context.arena, len(move_node.legal), np.int64)
        for block, bits in enumerate(move_node.legal):
            viable[block] = bits
        tries_every_move = len(moves) <= context.breadth
        skipped = 0
        for tried in range(min(len(moves), context.breadth)):
            if tries_every_move and skipped > len(moves) // _REBUILD_HEAP_RATIO:
                moves = moves[: _keep_viable(moves, viable)]
                skipped = 0

            # Step 11. Screen the moves in batches.
            if tries_every_move and tried == _SCREEN_AFTER:
                screen_moves(context, move_table, move_node, splitter, moves, best)
                heapify(moves)

            # Step 12. Try the move with the least bound.
            # Once that bound reaches the best cost so far, no move that is left can do better.
            if not len(moves) or is_stopped(context):
                break
            if max(good_enough, lost + (moves[0] >> COLUMN_BITS)) >= best:
                break
            column = pop_column(moves)
            moves = moves[:-1]
            guess = as_int(move_table.words[column])
            if not _is_viable(viable, column):
                skipped += 1
            elif guess != known.guess:
                cost = try_guess(context, move_table, move_node, splitter, guess, best, viable)
                if cost < best:
                    best = cost
                    best_guess = guess
    return NodeResult(best, best < limit, best_guess)


@inline_before_typing
def try_guess(
    context: Context,
    table: ReplyTable,
    node: Node,
    splitter: Splitter,
    guess: int,
    limit: int,
    viable: Array,
) -> int:
    """Return the position's cost if `guess` is played next, or a lower bound of at least `limit`.

    `viable` is empty, or has a bit for each column. The bits of other guesses that are seen to lose
    too much are cleared.
    """
    mark = context.arena[0]

    # Step 13. Split the candidates into groups.
    # Steps 14 to 17 raise the groups' bounds, and do nothing more once their sum reaches the limit.
    guess_split = split_into_groups(context, table, node, splitter, guess)

    # Step 14. Probe the memo for each group.
    cost = probe_memo_for_groups(context, node, guess_split, limit)

    # Step 15. Probe the known-loss cache for each group.
    cost = probe_known_losses(context, table, node, guess_split, cost, limit)

    # Step 16. Sweep each group.
    cost = sweep_groups(context, table, node, guess_split, cost, limit)

    # Step 17. Search each group.
    cost = search_groups(context, table, node, guess_split, splitter.ceiling, cost, limit)

    # Step 18. Prune supersets.
    # If this guess loses too much, so does any other that keeps its losing groups nearly whole.
    if cost // LOSS > (limit - 1) // LOSS and len(viable):
        prune_supersets(context, table, node, guess_split, (limit - 1) // LOSS, viable)
    context.arena[0] = mark
    return cost


@inline_before_typing
def search_groups(
    context: Context,
    table: ReplyTable,
    node: Node,
    guess_split: Split,
    ceiling: int,
    cost: int,
    limit: int,
) -> int:
    """Search a guess's groups recursively, and return its cost or a bound of at least `limit`.

    `cost` is the guess's lower bound so far.
    """
    # A large group is very slow to cost exactly, so the first pass gives it only a partial limit.
    for is_partial in (True, False):
        # Lightest first: the cheap searches use up the slack, which leaves least for the slow ones.
        for index in range(len(guess_split.pending) - 1, -1, -1):
            group = guess_split.groups[guess_split.pending[index]]
            inner_mark = context.arena[0]
            if cost < limit and not group.exact:
                child = child_node(context, table, node, guess_split.patterns, group)
                old_bound = group.cost
                group_limit = limit - cost + old_bound
                if child.turns == 3 and (context.mode == HARD or group_limit > LOSS // 2):
                    # This is slower, but the known-loss cache prunes far more with the whole loss.
                    group_limit = as_int(INFINITE)
                elif is_partial:
                    rise = partial_rise(context, guess_split, index, ceiling, limit - cost)
                    group_limit = old_bound + rise
                known = solve(context, table, child, group_limit)
                group.cost = known.cost
                group.exact = known.cost < group_limit
                if group.cost // LOSS > old_bound // LOSS and not is_stopped(context):
                    record_loss(context, table, child, group)
                cost = cost - old_bound + group.cost
                context.arena[0] = inner_mark
    return cost


@inline
def _is_viable(viable: Array, column: int) -> int:
    """Return 1 if the guess in this column has not been pruned from `viable`, and otherwise 0."""
    return int(viable[column // LANES] >> column % LANES & 1)


@kernel
def _keep_viable(moves: Array, viable: Array) -> int:
    """Make a heap, at the front of `moves`, of the moves that are not pruned, and count them."""
    count = 0
    for move in moves:
        moves[count] = move
        count += _is_viable(viable, move & (1 << COLUMN_BITS) - 1)
    heapify(moves[:count])
    return count


@kernel
def promising_moves(
    context: Context, table: ReplyTable, node: Node, limit: int
) -> tuple[ReplyTable, Node, Array]:
    """Return a table, the position's node in it, and a heap of moves with bounds below `limit`.

    The table is a new and smaller one if there are many moves to try.
    """
    moves = allocate(context.arena, len(table.words), np.int64)
    count = list_moves(context, table, node, limit, moves)
    effort = min(count, context.breadth) * (len(node.members) + 20)
    # A coarse table lets most guesses through, and most of those then fall at their first split.
    if (
        effort > context.narrow_at * (256 if table.coarse[0] else 1)
        and node.turns > 3
        and len(node.members) < len(table.weights)
        and has_room(context, table, node)
    ):
        table, node = narrow_table(context, table, node)
        count = 0 if is_stopped(context) else list_moves(context, table, node, limit, moves)
    return table, node, moves[:count]


@inline
def pop_column(moves: Array) -> int:
    """Remove the move with the least bound from the heap, and return its guess's table column."""
    column: int = moves[0] & (1 << COLUMN_BITS) - 1
    drop_least(moves)
    return column


@inline
def ceiling_of(table: ReplyTable, node: Node, moves: Array) -> int:
    """Return the most that any move's leaders and own word weigh, given a heap of the moves.

    The first move has the least bound, and so the heaviest leaders.
    """
    return 3 * weight_of(table, node.members) - int(moves[0] >> COLUMN_BITS) if len(moves) else 0
