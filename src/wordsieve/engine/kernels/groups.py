"""These kernels split a position by one guess, and raise the groups' bounds without recursion."""

from typing import Any, NamedTuple

import numpy as np
from numba import from_dtype

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import LANES, LOSS, NORMAL, STRICT, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, inline_before_typing, kernel
from wordsieve.engine.kernels.known_losses import known_loss_bound
from wordsieve.engine.kernels.lanes import load, lowest_bit, to_bits
from wordsieve.engine.kernels.memo import (
    NodeResult,
    hash_integer,
    key_base,
    probe_memo,
    store_in_memo,
)
from wordsieve.engine.kernels.patterns import (
    blocks_for,
    colour_patterns,
    lay_out_letters,
    number_groups,
    score_guess,
)
from wordsieve.engine.kernels.sweep import leader_bound, least_bound

_GROUP_FIELDS = (
    "size",  # the number of candidates in the group
    "weight",  # their total weight
    "key_0",  # the sums of their two hash keys
    "key_1",
    "guess",  # the guess and the reply that leave this group
    "pattern",
    "cost",  # a lower bound on the cost of the group's position
    "exact",  # whether that bound is the cost itself
    "swept",  # whether the bound came from a sweep or from the memo
)
GROUP = from_dtype(np.dtype([(name, np.int64) for name in _GROUP_FIELDS]))
"""This record type describes one group: the candidates that give a guess the same reply."""
_NO_RISE_RATIO = 1.45
"""A group usually costs just its leader bound if it weighs this many times its leaders."""
_HALF_GUESS_RISE_RATIO = 6
"""A group that weighs this many times its leaders costs about half a guess over its bound."""
_MIN_LEADER_FRACTION = 1 / 4
"""A group's leaders are assumed to weigh at least this fraction of their estimated weight."""


class Splitter(NamedTuple):
    """A splitter holds what is needed to split a node by any guess.

    It is made once for the node.
    """

    tiles: Array
    """These are the candidates' letters, in the order that the vector scorer reads."""
    ceiling: int
    """No legal guess's leaders plus its own word weigh more than this, in the node or a subset."""


class Split(NamedTuple):
    """A split is the set of groups into which one guess divides a position's candidates."""

    cost: int
    """This lower bound counts the guess once for every candidate, plus each group's `cost`."""
    groups: Array
    """This array has a `GROUP` record for each reply that the guess can get."""
    pending: Array
    """These are the indices of the groups whose costs are still only lower bounds."""
    patterns: Array
    """This array holds the reply that each of the node's candidates gives to the guess."""


@kernel
def make_splitter(context: Context, table: ReplyTable, node: Node, ceiling: int) -> Splitter:
    """Return a splitter for the node, with its candidates' letters laid out for scoring."""
    words = allocate(context.arena, len(node.members), np.uint32)
    for index, row in enumerate(node.members):
        words[index] = table.words[row]
    size = blocks_for(len(words)) * LANES * context.lexicon.letters.shape[1]
    tiles = allocate(context.arena, size, np.uint16)
    lay_out_letters(context.lexicon, words, tiles)
    return Splitter(tiles, ceiling)


@inline
def plain_bound(weight: int, leader: int, turns: int, ceiling: int) -> int:
    """Return a lower bound on a group's cost from its total weight and its heaviest word's.

    At best the heaviest word is found by the first guess and every other by the second. The bound
    is exact for a group of two words.
    """
    if turns == 0:
        return weight * (1 + LOSS)
    if turns == 1:
        return leader + (weight - leader) * (2 + LOSS)
    return leader_bound(weight, min(weight + leader, ceiling), 0, turns)


@kernel
def split_into_groups(
    context: Context, table: ReplyTable, node: Node, splitter: Splitter, guess: int
) -> Split:
    """Split the node's candidates by their replies to a guess, and bound each group by weight."""
    arena = context.arena
    size = len(node.members)
    length = context.lexicon.letters.shape[1]
    patterns = allocate(arena, blocks_for(size) * LANES, np.uint32)
    labels = allocate(arena, size, np.uint32)
    firsts = allocate(arena, size, np.uint32)
    score_guess(context.lexicon, guess, splitter.tiles, patterns)
    groups = allocate(arena, number_groups(length, patterns, labels, firsts, context.slots), GROUP)
    for group in groups:
        group.size = group.weight = group.key_0 = group.key_1 = group.exact = group.swept = 0
    for index, row in enumerate(node.members):
        group = groups[labels[index]]
        # One assignment, so that every load comes before the first store.
        group.size, group.weight, group.key_0, group.key_1 = (
            group.size + 1,
            group.weight + table.weights[row],
            group.key_0 + table.keys[2 * row],
            group.key_1 + table.keys[2 * row + 1],
        )
    context.counters[WORK_UNITS_LEFT] -= 4 * size + 48
    pending = allocate(arena, len(groups), np.uint32)
    cost = 0
    count = 0
    for number, group in enumerate(groups):
        group.guess = guess
        group.pattern = patterns[firsts[number]]
        row = node.members[firsts[number]]
        leader = table.weights[row]
        group.cost = plain_bound(group.weight, leader, node.turns - 1, splitter.ceiling)
        group.cost *= table.words[row] != guess  # a win costs no more
        cost += group.weight + group.cost
        pending[count] = number
        count += (group.size > 2) & (node.turns > 2)
    return Split(cost, groups, pending[:count], patterns)


@inline
def _sort_heaviest_first(groups: Array, numbers: Array) -> None:
    """Sort the group indices in `numbers` in place, so that the heaviest group comes first."""
    for end in range(1, len(numbers)):
        number = numbers[end]
        at = end
        while at and groups[numbers[at - 1]].weight < groups[number].weight:
            numbers[at] = numbers[at - 1]
            at = at - 1
        numbers[at] = number


@inline
def _demands_hash_after(context: Context, node: Node, group: Any) -> int:
    """Return a hash of what hard or strict mode demands once the reply has left this group.

    In strict mode every guess so far binds. In hard mode only the last guess's yeses do, since it
    had to ask the earlier ones again.
    """
    if context.mode == STRICT:
        return node.demands_hash + hash_integer(1 << 40 | group.guess)
    demands_hash = 0
    yeses = group.pattern * (context.mode != NORMAL)
    while yeses:
        demands_hash += hash_integer(
            1 << 41 | context.lexicon.questions[group.guess, lowest_bit(yeses)]
        )
        yeses &= yeses - 1
    return demands_hash


@inline
def key_of_group(context: Context, node: Node, group: Any) -> tuple[int, int]:
    """Return the memo's key for the position in which only this group's candidates are left."""
    first, second = key_base(group.size, node.turns - 1, _demands_hash_after(context, node, group))
    return first + group.key_0, second + group.key_1


@inline_before_typing
def members_of(context: Context, node: Node, patterns: Array, group: Any) -> Array:
    """Return the table rows of the candidates in one group, allocated from the arena."""
    members: Array = allocate(context.arena, group.size, np.uint32)
    start = -LANES
    bits = 0
    for index in range(len(members)):
        while not bits:
            start += LANES
            bits = to_bits(load(patterns, start) == group.pattern)
        members[index] = node.members[start + lowest_bit(bits)]
        bits = bits & (bits - 1)
    return members


@kernel
def child_node(
    context: Context, table: ReplyTable, node: Node, patterns: Array, group: Any
) -> Node:
    """Return the position that follows a guess when the answer is in this group.

    Hard mode allows the words that give all of the pattern's yeses, and strict mode its noes too.
    """
    legal = node.legal
    binding = -1 if context.mode == STRICT else group.pattern
    if context.mode != NORMAL and binding:
        legal = allocate(context.arena, len(legal), np.int64)
        for block, bits in enumerate(node.legal):
            if bits:
                given = colour_patterns(context.lexicon, group.guess, table.tiles, block, binding)
                bits &= to_bits(given & binding == group.pattern)
                context.counters[WORK_UNITS_LEFT] -= 4
            legal[block] = bits
    members = members_of(context, node, patterns, group)
    return Node(members, legal, node.turns - 1, _demands_hash_after(context, node, group))


@inline
def _update_group_bound(group: Any, known: NodeResult) -> int:
    """Update a group with a result from the memo or a sweep, and return how far its bound rises."""
    rise: int = max(0, known.cost - group.cost)
    group.cost += rise
    group.exact = known.exact
    group.swept = known.cost > 0
    return rise


@inline
def estimate_leader_weight(weight: int, ceiling: int) -> float:
    """Estimate the leader weight of the best guess in a group of this weight.

    The estimate is near the group's whole weight if that is small, and near `ceiling` if it is
    large.
    """
    return weight / (weight + ceiling) * ceiling


@inline
def _weight_to_leader_ratio(group: Any, ceiling: int) -> float:
    """Return a group's weight divided by its best guess's leader weight, as its bound implies.

    A bound that a search has raised understates the leaders, so an estimate sets a floor on them.
    """
    least = estimate_leader_weight(group.weight, min(ceiling, group.weight)) * _MIN_LEADER_FRACTION
    return float(group.weight / max(3 * group.weight - group.cost, least))


@inline
def _estimate_rise(group: Any, ceiling: int) -> float:
    """Estimate how far a group's true cost is above its bound, by a fit to five-letter words."""
    ratio = _weight_to_leader_ratio(group, ceiling)
    mean = 3 - 1 / ratio + (ratio - _NO_RISE_RATIO) / (ratio + _HALF_GUESS_RISE_RATIO)
    return 0.0 if group.exact else max(0.0, float(mean * group.weight - group.cost))


@kernel
def partial_rise(
    context: Context, guess_split: Split, index: int, ceiling: int, shortfall: int
) -> int:
    """Return how far to ask one pending group's bound to rise, as its part of `shortfall`.

    The shortfall is what the guess's bound lacks to reach the limit, and is divided between this
    group and the heavier ones. Whatever is asked, the search gives a true bound, so these estimates
    affect only the time.
    """
    group = guess_split.groups[guess_split.pending[index]]
    rises = 0.0
    if _weight_to_leader_ratio(group, ceiling) < context.partial_limit_at:
        return shortfall
    for number in guess_split.pending[: index + 1]:
        rises += _estimate_rise(guess_split.groups[number], ceiling)
    if shortfall >= rises:  # the guess may well be good
        return shortfall
    return min(shortfall, as_int(shortfall * _estimate_rise(group, ceiling) / rises) + 1)


@kernel
def probe_memo_for_groups(context: Context, node: Node, guess_split: Split, limit: int) -> int:
    """Raise the groups' bounds from the memo, and return the guess's new lower bound.

    Returns as soon as the bound reaches `limit`.
    """
    cost = guess_split.cost
    if cost < limit:
        _sort_heaviest_first(guess_split.groups, guess_split.pending)
    for number in guess_split.pending:
        if cost >= limit:
            break
        group = guess_split.groups[number]
        cost += _update_group_bound(
            group, probe_memo(context.memo, key_of_group(context, node, group))
        )
    return cost


@kernel
def probe_known_losses(
    context: Context, table: ReplyTable, node: Node, guess_split: Split, cost: int, limit: int
) -> int:
    """Raise the groups' bounds from the known-loss cache, and return the guess's new bound.

    `cost` is the guess's bound so far. No more groups are looked up once it reaches `limit`.
    """
    # With fewer than four turns, a sweep gives each group's exact loss.
    if not context.known_losses.total_added[0] or node.turns < 4:
        return cost
    for number in guess_split.pending:
        group = guess_split.groups[number]
        mark = context.arena[0]
        if cost < limit and not group.exact and group.size >= node.turns:
            members = members_of(context, node, guess_split.patterns, group)
            lost = known_loss_bound(context, table, members, node.turns - 1, group)
            least = lost * LOSS + group.weight
            cost = cost + max(0, least - group.cost)
            group.cost = max(group.cost, least)
            context.arena[0] = mark
    return cost


@kernel
def sweep_groups(
    context: Context, table: ReplyTable, node: Node, guess_split: Split, cost: int, limit: int
) -> int:
    """Work out the leader bound of each group not in the memo, and return the guess's new bound.

    `cost` is the guess's bound so far. The heaviest groups go first, until it reaches `limit`.
    """
    for number in guess_split.pending:
        group = guess_split.groups[number]
        mark = context.arena[0]
        if cost < limit and not group.swept:
            known = least_bound(
                context, table, child_node(context, table, node, guess_split.patterns, group)
            )
            store_in_memo(context.memo, key_of_group(context, node, group), known, group.size)
            cost += _update_group_bound(group, known)
            context.arena[0] = mark
    return cost
