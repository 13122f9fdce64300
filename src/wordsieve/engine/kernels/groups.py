"""Splitting a position by one guess, and tightening the groups' bounds short of searching them."""

from typing import Any, NamedTuple

import numpy as np
from numba import from_dtype

from wordsieve.engine.interface import LANES, LOSS, NORMAL, STRICT, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.lanes import load, lowest_bit, to_bits
from wordsieve.engine.kernels.lessons import least_loss
from wordsieve.engine.kernels.memo import Known, key_base, recall, remember, scramble
from wordsieve.engine.kernels.patterns import blocks_for, lay_out, number_groups, replies, score
from wordsieve.engine.kernels.sweep import bound, least_bound

_FIELDS = ("size", "weight", "key_0", "key_1", "guess", "pattern", "cost", "exact", "swept")
GROUP = from_dtype(np.dtype([(name, np.int64) for name in _FIELDS]))
_NO_RISE, _HALF_RISEN = 1.45, 6
"""Of crowding: where a group costs just its bound, and where it costs about half a guess more."""
_LEAST_OF_LIKELY = 1 / 4


class Splitter(NamedTuple):
    """What splitting a node needs, prepared once for all its guesses."""

    tiles: Array
    ceiling: int
    """No legal guess's leaders and own weight come to more, in the node or in any subset."""


class Split(NamedTuple):
    cost: int
    """A lower bound: the guess itself for every candidate, plus each group's `cost`."""
    groups: Array
    pending: Array
    """The numbers of the groups whose costs are still only bounds."""
    patterns: Array
    """One for each of the node's members."""


@kernel
def make_splitter(context: Context, table: Table, node: Node, ceiling: int) -> Splitter:
    words = take(context.arena, len(node.members), np.uint32)
    for index, row in enumerate(node.members):
        words[index] = table.words[row]
    size = blocks_for(len(words)) * LANES * context.lexicon.letters.shape[1]
    tiles = take(context.arena, size, np.uint16)
    lay_out(context.lexicon, words, tiles)
    return Splitter(tiles, ceiling)


@inline
def plain_bound(weight: int, leader: int, turns: int, ceiling: int) -> int:
    """At best the leader is guessed first and all the others second. Exact for a pair."""
    if turns == 0:
        return weight * (1 + LOSS)
    if turns == 1:
        return leader + (weight - leader) * (2 + LOSS)
    return bound(weight, min(weight + leader, ceiling), 0, turns)


@kernel
def split(context: Context, table: Table, node: Node, splitter: Splitter, guess: int) -> Split:
    """Stage 1: bound each group by its weights alone."""
    arena, size, length = context.arena, len(node.members), context.lexicon.letters.shape[1]
    patterns = take(arena, blocks_for(size) * LANES, np.uint32)
    labels, firsts = take(arena, size, np.uint32), take(arena, size, np.uint32)
    score(context.lexicon, guess, splitter.tiles, patterns)
    groups = take(arena, number_groups(length, patterns, labels, firsts, context.slots), GROUP)
    for group in groups:
        group.size = group.weight = group.key_0 = group.key_1 = group.exact = group.swept = 0
    for index, row in enumerate(node.members):
        group = groups[labels[index]]
        group.size, group.weight, group.key_0, group.key_1 = (
            group.size + 1,
            group.weight + table.weights[row],
            group.key_0 + table.keys[2 * row],
            group.key_1 + table.keys[2 * row + 1],
        )
    context.fuel[0] -= 4 * size + 48
    pending, cost, count = take(arena, len(groups), np.uint32), 0, 0
    for number, group in enumerate(groups):
        group.guess, group.pattern = guess, patterns[firsts[number]]
        row = node.members[firsts[number]]
        leader = table.weights[row]
        group.cost = plain_bound(group.weight, leader, node.turns - 1, splitter.ceiling)
        group.cost *= table.words[row] != guess  # a win costs no more
        cost += group.weight + group.cost
        pending[count] = number
        count += (group.size > 2) & (node.turns > 2)
    return Split(cost, groups, pending[:count], patterns)


@inline
def _heaviest_first(groups: Array, numbers: Array) -> None:
    for end in range(1, len(numbers)):
        number, at = numbers[end], end
        while at and groups[numbers[at - 1]].weight < groups[number].weight:
            numbers[at], at = numbers[at - 1], at - 1
        numbers[at] = number


@inline
def _rules_after(context: Context, node: Node, group: Any) -> int:
    """In strict mode every guess so far binds. In hard mode only the last one's yeses do, as it
    had to ask the earlier ones again."""
    if context.mode == STRICT:
        return node.rules + scramble(1 << 40 | group.guess)
    rules, yeses = 0, group.pattern * (context.mode != NORMAL)
    while yeses:
        rules += scramble(1 << 41 | context.lexicon.questions[group.guess, lowest_bit(yeses)])
        yeses &= yeses - 1
    return rules


@inline
def key_of_group(context: Context, node: Node, group: Any) -> tuple[int, int]:
    first, second = key_base(group.size, node.turns - 1, _rules_after(context, node, group))
    return first + group.key_0, second + group.key_1


@spliced
def members_of(context: Context, node: Node, patterns: Array, group: Any) -> Array:
    members: Array = take(context.arena, group.size, np.uint32)
    start, bits = -LANES, 0
    for index in range(len(members)):
        while not bits:
            start += LANES
            bits = to_bits(load(patterns, start) == group.pattern)
        members[index], bits = node.members[start + lowest_bit(bits)], bits & (bits - 1)
    return members


@kernel
def child(context: Context, table: Table, node: Node, patterns: Array, group: Any) -> Node:
    """The position in which the answer is in one group.

    Hard mode allows the words that give all of the pattern's yeses, and strict mode its noes too.
    """
    legal, binding = node.legal, -1 if context.mode == STRICT else group.pattern
    if context.mode != NORMAL and binding:
        legal = take(context.arena, len(legal), np.int64)
        for block, bits in enumerate(node.legal):
            if bits:
                given = replies(context.lexicon, group.guess, table.tiles, block, binding)
                bits &= to_bits(given & binding == group.pattern)
                context.fuel[0] -= 4
            legal[block] = bits
    members = members_of(context, node, patterns, group)
    return Node(members, legal, node.turns - 1, _rules_after(context, node, group))


@inline
def _learn(group: Any, known: Known) -> int:
    """Return how much the group's bound rises."""
    rise: int = max(0, known.cost - group.cost)
    group.cost, group.exact, group.swept = group.cost + rise, known.exact, known.cost > 0
    return rise


@inline
def likely_leaders(weight: int, ceiling: int) -> float:
    """An estimate: a group's best leaders near its weight if small, and the ceiling if large."""
    return weight / (weight + ceiling) * ceiling


@inline
def _crowding(group: Any, ceiling: int) -> float:
    """The weight behind each unit of its leaders. A bound that a search has raised hides those."""
    least = likely_leaders(group.weight, min(ceiling, group.weight)) * _LEAST_OF_LIKELY
    return float(group.weight / max(3 * group.weight - group.cost, least))


@inline
def _likely_rise(group: Any, ceiling: int) -> float:
    """An estimate of how far a group's cost is above its bound, fitted to five-letter words."""
    crowding = _crowding(group, ceiling)
    mean = 3 - 1 / crowding + (crowding - _NO_RISE) / (crowding + _HALF_RISEN)
    return 0.0 if group.exact else max(0.0, float(mean * group.weight - group.cost))


@kernel
def share_of(context: Context, parts: Split, index: int, ceiling: int, shortfall: int) -> int:
    """How far a pending group should rise, of what it and the heavier ones must rise together.

    Whatever is asked, the search gives a true bound, so these estimates affect only the time.
    """
    group, rises = parts.groups[parts.pending[index]], 0.0
    if _crowding(group, ceiling) < context.share_at:
        return shortfall
    for number in parts.pending[: index + 1]:
        rises += _likely_rise(parts.groups[number], ceiling)
    if shortfall >= rises:  # the guess may well be good
        return shortfall
    return min(shortfall, as_int(shortfall * _likely_rise(group, ceiling) / rises) + 1)


@kernel
def recall_groups(context: Context, node: Node, parts: Split, limit: int) -> int:
    """Stage 2: consult the memo. Returns the guess's new bound, as soon as that reaches `limit`."""
    cost = parts.cost
    if cost < limit:
        _heaviest_first(parts.groups, parts.pending)
    for number in parts.pending:
        if cost >= limit:
            break
        group = parts.groups[number]
        cost += _learn(group, recall(context.memo, key_of_group(context, node, group)))
    return cost


@kernel
def compare_groups(
    context: Context, table: Table, node: Node, parts: Split, cost: int, limit: int
) -> int:
    """Stage 3: add the losses that the lessons show, until `cost` is `limit`."""
    if not context.lessons.learnt[0] or node.turns < 4:  # with fewer, a sweep gives the very loss
        return cost
    for number in parts.pending:
        group, mark = parts.groups[number], context.arena[0]
        if cost < limit and not group.exact and group.size >= node.turns:
            members = members_of(context, node, parts.patterns, group)
            lost = least_loss(context, table, members, node.turns - 1, group)
            least = lost * LOSS + group.weight
            cost, group.cost = cost + max(0, least - group.cost), max(group.cost, least)
            context.arena[0] = mark
    return cost


@kernel
def sweep_groups(
    context: Context, table: Table, node: Node, parts: Split, cost: int, limit: int
) -> int:
    """Stage 4: sweep each group that the memo lacks, heaviest first, until `cost` is `limit`."""
    for number in parts.pending:
        group, mark = parts.groups[number], context.arena[0]
        if cost < limit and not group.swept:
            known = least_bound(context, table, child(context, table, node, parts.patterns, group))
            remember(context.memo, key_of_group(context, node, group), known, group.size)
            cost += _learn(group, known)
            context.arena[0] = mark
    return cost
