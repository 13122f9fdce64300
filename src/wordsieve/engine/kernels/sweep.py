"""Lower bounds for every guess at once.

After a guess, at best each group's heaviest word (its *leader*) is found with the next guess and
all the others with the one after. So a guess costs at least three times the candidates' weight,
less the leaders' weight, less its own weight if it is a candidate. A sweep weighs the leaders of
64 guesses at a time. It may overestimate them, since that only lowers the bound.
"""

import numpy as np

from wordsieve.engine.interface import (
    COLUMN_BITS,
    INFINITE,
    LANES,
    LOSS,
    UNNUMBERED,
    Array,
    Context,
    Node,
    Table,
)
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.heap import heapify
from wordsieve.engine.kernels.lanes import (
    Lanes,
    count_bits,
    from_bits,
    largest,
    load,
    lowest_bit,
    one_hot,
    prefetch,
    smaller,
    store,
    to_bits,
    where,
    widen,
    zeros,
)
from wordsieve.engine.kernels.memo import Known
from wordsieve.engine.kernels.state import weight_of

CACHED = 1 << 20
"""A larger table is not in the CPU's cache, so the next legal block is fetched during each."""
FEW = 14
"""Up to this many candidates, comparing them pairwise is quicker than marking their groups."""


@inline
def bound(total: int, leaders: int, own: int, turns: int) -> int:
    """With two turns left all but the leaders are lost, and the bound is the cost."""
    return 3 * total - leaders - own + (max(0, total - leaders) * LOSS if turns == 2 else 0)


@spliced
def runs_of(context: Context, table: Table, members: Array) -> Array:
    """Where each run of equally heavy members ends. Runs are short enough to count in a byte."""
    ends: Array = take(context.arena, len(members), np.int64)
    count = 0
    for end in range(1, len(members)):
        ends[count] = end
        count += (table.weights[members[end - 1]] != table.weights[members[end]]) | (end % 255 == 0)
    ends[count] = len(members)
    return ends[: count + 1]


@inline
def _leaders_pairwise(cells: Array, weights: Array, members: Array, runs: Array) -> Lanes:
    """A member leads its group if it differs from every heavier one."""
    leaders, start = zeros(np.uint32), 0
    for end in runs:
        fresh = zeros(np.uint8)
        for index in range(start, end):
            group, nearest = load(cells, members[index] * LANES), zeros(np.uint8) + 1
            for earlier in members[:index]:
                nearest = smaller(nearest, group ^ load(cells, earlier * LANES))
            fresh += nearest | widen(group == UNNUMBERED, np.uint8)
        leaders += widen(fresh, np.uint32) * weights[members[start]]
        start = end
    return leaders


@inline
def _leaders_by_marks(
    cells: Array, weights: Array, members: Array, runs: Array, legal: int, beat: int
) -> Lanes:
    """Mark groups in a bit mask, 32 groups a pass, taking all members of later groups for leaders.

    Large groups tend to have low numbers, so one pass mostly shows that no guess exceeds `beat`.
    """
    leaders = doubtful = zeros(np.uint32)
    for first in range(0, 256, 32):
        seen_0 = seen_1 = seen_2 = seen_3 = counted = zeros(np.uint8)  # a byte of the mask each
        doubtful, start, beyond = zeros(np.uint32), 0, min(first + 32, UNNUMBERED)
        for end in runs:
            later = zeros(np.uint8)
            for row in members[start:end]:
                group = load(cells, row * LANES)
                seen_0 |= one_hot(group - first)
                seen_1 |= one_hot(group - (first + 8))
                seen_2 |= one_hot(group - (first + 16))
                seen_3 |= one_hot(group - (first + 24))
                later += widen(group >= beyond, np.uint8)
            count = (
                count_bits(seen_0) + count_bits(seen_1) + count_bits(seen_2) + count_bits(seen_3)
            )
            leaders += widen(count - counted, np.uint32) * weights[members[start]]
            doubtful += widen(later, np.uint32) * weights[members[start]]
            counted, start = count, end
        if not to_bits(leaders + doubtful > max(beat, 0)) & to_bits(doubtful != 0) & legal:
            break
    return leaders + doubtful


@inline
def block_leaders(table: Table, node: Node, runs: Array, block: int, beat: int) -> Lanes:
    """A block's leader weights, which may be too high up to `beat`, or for illegal guesses."""
    cells, legal = table.cells[block * len(table.weights) * LANES :], node.legal[block]
    if len(table.cells) > CACHED:
        ahead = 1
        while block + ahead < len(node.legal) and not node.legal[block + ahead]:
            ahead += 1
        for row in node.members:
            prefetch(cells, (ahead * len(table.weights) + row) * LANES)
    if len(node.members) <= FEW:
        return _leaders_pairwise(cells, table.weights, node.members, runs)
    return _leaders_by_marks(cells, table.weights, node.members, runs, legal, beat)


@kernel
def least_bound(context: Context, table: Table, node: Node) -> Known:
    """The least bound of any guess, which is a lower bound of the position."""
    mark, members = context.arena[0], node.members
    runs, lanes = runs_of(context, table, members), take(context.arena, LANES, np.uint32)
    total, heaviest = weight_of(table, members), table.weights[members[0]]
    # `beat` is the leader weight that a guess which cannot win at once would have to exceed.
    least, column, beat, block, swept = INFINITE, 0, 0, -1, 0
    for row in members:
        if row // LANES != block:
            if beat >= total + table.weights[row]:
                break
            block, swept = row // LANES, swept + 1
            store(lanes, 0, block_leaders(table, node, runs, block, beat - heaviest - 1))
        leaders, own = lanes[row % LANES], table.weights[row]
        cost = bound(total, leaders, own, node.turns)
        if cost < least:
            least, column, beat = cost, row, leaders + own * (node.turns > 2)
    first = len(table.weights) // LANES  # in normal mode, the best splitters come next
    for step in range(len(node.legal)):
        block = first + step - len(node.legal) * (first + step >= len(node.legal))
        if beat >= total:
            break
        # A guess's leaders weigh no more in a subset than in the whole table.
        if table.ceilings[block] > beat and node.legal[block]:
            weights, swept = block_leaders(table, node, runs, block, beat), swept + 1
            if to_bits(weights > beat) & node.legal[block]:
                weights = where(from_bits(node.legal[block]), weights, zeros(np.uint32))
                beat = largest(weights)
                least = bound(total, beat, 0, node.turns)
                column = block * LANES + lowest_bit(to_bits(weights == beat))
    context.fuel[0] -= swept * (len(members) + 4) + 32
    exact = not table.coarse[0] and (node.turns == 2 or _leaves_pairs(context, table, node, column))
    context.arena[0] = mark
    return Known(least, exact, as_int(table.words[column]))


@inline
def _leaves_pairs(context: Context, table: Table, node: Node, column: int) -> bool:
    """Whether no group has over two words, in which case the guess costs just its bound."""
    cells = table.cells[column // LANES * len(table.weights) * LANES + column % LANES :]
    sizes = take(context.arena, 256, np.uint8)
    for start in range(0, 256, LANES):
        store(sizes, start, zeros(np.uint8))
    for row in node.members:
        sizes[cells[row * LANES]] += 1
        if sizes[cells[row * LANES]] > 2:
            return False
    return True


@kernel
def list_moves(context: Context, table: Table, node: Node, limit: int, moves: Array) -> int:
    """Heap up the legal guesses whose bounds are below `limit`, and return how many they are."""
    arena, members = context.arena, node.members
    mark, total = arena[0], weight_of(table, members)
    runs, lanes = runs_of(context, table, members), take(arena, LANES, np.uint32)
    # A guess that makes one group, led by the heaviest word, only wastes a turn.
    beat, count, member = max(table.weights[members[0]], 3 * total - limit), 0, 0
    for block in range(len(node.legal)):
        while member < len(members) and members[member] // LANES < block:
            member += 1
        has_member = member < len(members) and members[member] // LANES == block
        slack = table.weights[members[member]] if has_member else 0
        if table.ceilings[block] + slack <= beat or not node.legal[block]:
            continue
        store(lanes, 0, block_leaders(table, node, runs, block, beat - slack))
        context.fuel[0] -= len(members) + 4
        while member < len(members) and members[member] // LANES == block:
            lanes[members[member] % LANES] += table.weights[members[member]]
            member += 1
        bits = to_bits(load(lanes, 0) > beat) & node.legal[block]
        while bits:
            lane = lowest_bit(bits)
            moves[count] = (3 * total - lanes[lane]) << COLUMN_BITS | block * LANES + lane
            count, bits = count + 1, bits & (bits - 1)
    arena[0] = mark
    heapify(moves[:count])
    return count
