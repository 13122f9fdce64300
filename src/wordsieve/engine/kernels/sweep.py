"""A sweep works out a lower bound, the leader bound, on the cost of every guess at once.

After a guess, at best each group's heaviest word (its *leader*) is found with the next guess and
all the others with the one after. So a guess costs at least three times the candidates' weight,
less the leaders' weight, less its own weight if it is a candidate. A sweep weighs the leaders of
64 guesses at a time. It may overestimate them, since that only lowers the bound.
"""

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import (
    COLUMN_BITS,
    INFINITE,
    LANES,
    LOSS,
    UNNUMBERED,
    Array,
    Context,
    Node,
    ReplyTable,
)
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, inline_before_typing, kernel
from wordsieve.engine.kernels.heap import heapify
from wordsieve.engine.kernels.lanes import (
    Lanes,
    count_bits,
    from_bits,
    lane_minimum,
    largest_lane,
    load,
    lowest_bit,
    one_hot,
    prefetch,
    store,
    to_bits,
    where,
    widen,
    zeros,
)
from wordsieve.engine.kernels.memo import NodeResult
from wordsieve.engine.kernels.state import weight_of

PREFETCH_ABOVE_BYTES = 1 << 20
"""A table of more bytes than this does not fit the CPU's cache, so sweeps prefetch its blocks."""
MAX_PAIRWISE = 14
"""A sweep compares up to this many candidates pairwise, which is quicker than using bit masks."""


@inline
def leader_bound(total: int, leaders: int, own: int, turns: int) -> int:
    """Return a lower bound on a guess's cost, from the weights of its leaders and its own word.

    A leader is the heaviest word of a group, and `total` is the weight of all the candidates. With
    two turns left all but the leaders are lost, and the bound is the exact cost.
    """
    return 3 * total - leaders - own + (max(0, total - leaders) * LOSS if turns == 2 else 0)


@inline_before_typing
def equal_weight_runs(context: Context, table: ReplyTable, members: Array) -> Array:
    """Return the indices in `members` at which each run of equally heavy candidates ends.

    Long runs are cut, so that each can be counted in a byte.
    """
    ends: Array = allocate(context.arena, len(members), np.int64)
    count = 0
    for end in range(1, len(members)):
        ends[count] = end
        count += (table.weights[members[end - 1]] != table.weights[members[end]]) | (end % 255 == 0)
    ends[count] = len(members)
    return ends[: count + 1]


@inline
def _may_exceed(leaders: Lanes, to_beat: int, legal: int) -> int:
    """Return a bit for each legal guess whose bound on its leader weight exceeds `to_beat`."""
    return int(to_bits(leaders > max(to_beat, 0)) & legal)


@inline
def _leaders_pairwise(
    cells: Array, weights: Array, members: Array, runs: Array, legal: int, total: int, to_beat: int
) -> Lanes:
    """Return an upper bound on the leader weight of each of 64 guesses, by comparing pairs.

    A candidate leads its group if its group differs from that of every heavier candidate.
    """
    leaders = zeros(np.uint32) + total
    start = 0
    for end in runs:
        followers = zeros(np.uint8) + (end - start)
        for index in range(start, end):
            group = load(cells, members[index] * LANES)
            nearest = zeros(np.uint8) + 1
            for earlier in members[:index]:
                nearest = lane_minimum(nearest, group ^ load(cells, earlier * LANES))
            followers -= nearest | widen(group == UNNUMBERED, np.uint8)
        leaders -= widen(followers, np.uint32) * weights[members[start]]
        start = end
        if not _may_exceed(leaders, to_beat, legal):
            break
    return leaders


@inline
def _leaders_by_bit_masks(
    cells: Array, weights: Array, members: Array, runs: Array, legal: int, total: int, to_beat: int
) -> Lanes:
    """Return an upper bound on the leader weight of each of 64 guesses, using bit masks.

    Each pass marks 32 groups in the mask, and takes off the members of those that are not leaders.
    Large groups tend to have low numbers, so one pass mostly shows that no guess exceeds `to_beat`.
    """
    leaders = zeros(np.uint32) + total
    for first in range(0, 256, 32):
        seen_0 = seen_1 = seen_2 = seen_3 = counted = zeros(np.uint8)  # a byte of the mask each
        highest = zeros(np.uint8)
        width = min(32, UNNUMBERED - first)  # every unnumbered member is taken to be a leader
        start = 0
        for end in runs:
            marked = zeros(np.uint8)
            for row in members[start:end]:
                group = load(cells, row * LANES)
                seen_0 |= one_hot(group - first)
                seen_1 |= one_hot(group - (first + 8))
                seen_2 |= one_hot(group - (first + 16))
                seen_3 |= one_hot(group - (first + 24))
                marked += widen(group - first < width, np.uint8)
                highest = where(group > highest, group, highest)
            seen_3 &= (1 << width - 24) - 1
            count = (
                count_bits(seen_0) + count_bits(seen_1) + count_bits(seen_2) + count_bits(seen_3)
            )
            leaders -= widen(marked - (count - counted), np.uint32) * weights[members[start]]
            counted = count
            start = end
            if not _may_exceed(leaders, to_beat, legal):
                return leaders
        if not _may_exceed(leaders, to_beat, legal) & to_bits(highest >= first + width):
            break
    return leaders


@inline
def block_leaders(
    table: ReplyTable, node: Node, runs: Array, block: int, total: int, to_beat: int
) -> Lanes:
    """Return the weight of the groups' heaviest words, for each guess in a block of 64.

    `total` is the weight of all the candidates. The heaviest come first, so a sweep can often end
    early. A result may be too high if it does not exceed `to_beat`, or if its guess is illegal.
    """
    cells = table.cells[block * len(table.weights) * LANES :]
    legal = node.legal[block]
    if len(table.cells) > PREFETCH_ABOVE_BYTES:
        ahead = 1
        while block + ahead < len(node.legal) and not node.legal[block + ahead]:
            ahead += 1
        for row in node.members:
            prefetch(cells, (ahead * len(table.weights) + row) * LANES)
    if len(node.members) <= MAX_PAIRWISE:
        return _leaders_pairwise(cells, table.weights, node.members, runs, legal, total, to_beat)
    return _leaders_by_bit_masks(cells, table.weights, node.members, runs, legal, total, to_beat)


@kernel
def least_bound(context: Context, table: ReplyTable, node: Node) -> NodeResult:
    """Return the least leader bound of any legal guess, which bounds the position's cost."""
    mark = context.arena[0]
    members = node.members
    runs = equal_weight_runs(context, table, members)
    lanes = allocate(context.arena, LANES, np.uint32)
    total = weight_of(table, members)
    heaviest = table.weights[members[0]]
    # `to_beat` is the leader weight that a guess which cannot win at once would have to exceed.
    least = INFINITE
    column = 0
    to_beat = 0
    block = -1
    swept = 0
    for row in members:
        if row // LANES != block:
            if to_beat >= total + table.weights[row]:
                break
            block = row // LANES
            swept = swept + 1
            store(lanes, 0, block_leaders(table, node, runs, block, total, to_beat - heaviest - 1))
        leaders = lanes[row % LANES]
        own = table.weights[row]
        cost = leader_bound(total, leaders, own, node.turns)
        if cost < least:
            least = cost
            column = row
            to_beat = leaders + own * (node.turns > 2)
    first = len(table.weights) // LANES  # in normal mode, the best splitters come next
    for step in range(len(node.legal)):
        block = first + step - len(node.legal) * (first + step >= len(node.legal))
        if to_beat >= total:
            break
        # A guess's leaders weigh no more in a subset than in the whole table.
        if table.ceilings[block] > to_beat and node.legal[block]:
            weights = block_leaders(table, node, runs, block, total, to_beat)
            swept = swept + 1
            if to_bits(weights > to_beat) & node.legal[block]:
                weights = where(from_bits(node.legal[block]), weights, zeros(np.uint32))
                to_beat = largest_lane(weights)
                least = leader_bound(total, to_beat, 0, node.turns)
                column = block * LANES + lowest_bit(to_bits(weights == to_beat))
    context.counters[WORK_UNITS_LEFT] -= swept * (len(members) + 4) + 32
    exact = not table.coarse[0] and (node.turns == 2 or _leaves_pairs(context, table, node, column))
    context.arena[0] = mark
    return NodeResult(least, exact, as_int(table.words[column]))


@inline
def _leaves_pairs(context: Context, table: ReplyTable, node: Node, column: int) -> bool:
    """Return whether a guess leaves no group of over two words, so that it costs just its bound."""
    cells = table.cells[column // LANES * len(table.weights) * LANES + column % LANES :]
    sizes = allocate(context.arena, 256, np.uint8)
    for start in range(0, 256, LANES):
        store(sizes, start, zeros(np.uint8))
    for row in node.members:
        sizes[cells[row * LANES]] += 1
        if sizes[cells[row * LANES]] > 2:
            return False
    return True


@kernel
def list_moves(context: Context, table: ReplyTable, node: Node, limit: int, moves: Array) -> int:
    """Make a min-heap in `moves` of the legal guesses with bounds below `limit`, and count them."""
    arena = context.arena
    members = node.members
    mark = arena[0]
    total = weight_of(table, members)
    runs = equal_weight_runs(context, table, members)
    lanes = allocate(arena, LANES, np.uint32)
    # A guess that makes one group, led by the heaviest word, only wastes a turn.
    to_beat = max(table.weights[members[0]], 3 * total - limit)
    count = 0
    member = 0
    for block in range(len(node.legal)):
        while member < len(members) and members[member] // LANES < block:
            member += 1
        has_member = member < len(members) and members[member] // LANES == block
        slack = table.weights[members[member]] if has_member else 0
        if table.ceilings[block] + slack <= to_beat or not node.legal[block]:
            continue
        store(lanes, 0, block_leaders(table, node, runs, block, total, to_beat - slack))
        context.counters[WORK_UNITS_LEFT] -= len(members) + 4
        while member < len(members) and members[member] // LANES == block:
            lanes[members[member] % LANES] += table.weights[members[member]]
            member += 1
        bits = to_bits(load(lanes, 0) > to_beat) & node.legal[block]
        while bits:
            lane = lowest_bit(bits)
            moves[count] = (3 * total - lanes[lane]) << COLUMN_BITS | block * LANES + lane
            count = count + 1
            bits = bits & (bits - 1)
    arena[0] = mark
    heapify(moves[:count])
    return count
