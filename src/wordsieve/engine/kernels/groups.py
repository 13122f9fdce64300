"""Splitting a position by one guess, and tightening the groups' bounds short of searching them."""

from typing import Any, NamedTuple

import numpy as np
from numba import from_dtype

from wordsieve.engine.interface import LANES, LOSS, NORMAL, STRICT, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import as_int, inline, kernel, spliced
from wordsieve.engine.kernels.lanes import load, to_bits
from wordsieve.engine.kernels.memo import key_of, recall, remember, scramble
from wordsieve.engine.kernels.patterns import blocks_for, lay_out, number_groups, score
from wordsieve.engine.kernels.sweep import least_bound

_FIELDS = ("size", "weight", "leader", "pattern", "start", "cost", "exact", "swept")
_GROUP = from_dtype(np.dtype([(name, np.int64) for name in _FIELDS]))


class Splitter(NamedTuple):
    """What splitting a node needs, prepared once for all its guesses."""

    tiles: Array
    ceiling: int
    """No legal guess's leaders and own weight come to more, in the node or in any subset."""


class Split(NamedTuple):
    guess: int
    cost: int
    """A lower bound: the guess itself for every candidate, plus each group's `cost`."""
    groups: Array
    members: Array
    """The node's members, a group after another."""
    pending: Array
    """The numbers of the groups whose costs are still only bounds, heaviest first."""
    replies: Array
    """In hard and strict mode, the pattern of the guess against each column's word."""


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
def _plain_bound(group: Any, turns: int, ceiling: int) -> int:
    """At best the leader is guessed first and all the others second. Exact for a pair."""
    if turns == 0:
        return int(group.weight * (1 + LOSS))
    if turns == 1:
        return int(group.leader + (group.weight - group.leader) * (2 + LOSS))
    return int(max(2 * group.weight - group.leader, 3 * group.weight - ceiling))


@spliced
def _tally(context: Context, table: Table, node: Node, patterns: Array, labels: Array) -> Array:
    count = number_groups(context.lexicon.letters.shape[1], patterns, labels, context.slots)
    groups: Array = take(context.arena, count, _GROUP)
    for group in groups:
        group.size = group.weight = 0
    for index in range(len(labels) - 1, -1, -1):  # backwards, so that the leader comes last
        group, weight = groups[labels[index]], table.weights[node.members[index]]
        group.size, group.weight = group.size + 1, group.weight + weight
        group.leader, group.pattern = weight, patterns[index]
    return groups


@kernel
def split(
    context: Context, table: Table, node: Node, splitter: Splitter, guess: int, limit: int
) -> Split:
    """Stage 1: bound each group by its weights alone. Stops early if the cost reaches `limit`."""
    arena, size = context.arena, len(node.members)
    patterns = take(arena, blocks_for(size) * LANES, np.uint32)
    labels, members = take(arena, size, np.uint32), take(arena, size, np.uint32)
    score(context.lexicon, guess, splitter.tiles, patterns)
    groups = _tally(context, table, node, patterns, labels)
    context.fuel[0] -= 4 * size + 48
    pending = take(arena, len(groups), np.uint32)
    won, cost, end, count = (1 << 2 * context.lexicon.letters.shape[1]) - 1, 0, 0, 0
    for number, group in enumerate(groups):
        group.cost = _plain_bound(group, node.turns - 1, splitter.ceiling) * (group.pattern != won)
        cost += group.weight + group.cost
        end += group.size
        group.start, pending[count] = end, number
        count += (group.size > 2) & (node.turns > 2)
    replies = take(arena, len(node.legal) * LANES * (context.mode != NORMAL), np.uint32)
    if cost < limit:
        for index in range(size - 1, -1, -1):
            group = groups[labels[index]]
            group.start -= 1
            members[group.start] = node.members[index]
        _heaviest_first(groups, pending[:count])
        if count and len(replies):
            score(context.lexicon, guess, table.tiles, replies)
            context.fuel[0] -= 16 * len(node.legal)
    return Split(guess, cost, groups, members, pending[:count], replies)


@inline
def _heaviest_first(groups: Array, numbers: Array) -> None:
    for end in range(1, len(numbers)):
        number, at = numbers[end], end
        while at and groups[numbers[at - 1]].weight < groups[number].weight:
            numbers[at], at = numbers[at - 1], at - 1
        numbers[at] = number


@inline
def _rules_after(context: Context, node: Node, guess: int, pattern: int) -> int:
    """In strict mode every guess so far binds. In hard mode only the last one's yeses do, as it
    had to ask the earlier ones again."""
    if context.mode == STRICT:
        return node.rules + scramble(1 << 40 | guess)
    rules = 0
    for place in range(context.lexicon.letters.shape[1] * (context.mode != NORMAL)):
        letter = 1 << 41 | context.lexicon.letters[guess, place] << 8
        rules += scramble(letter | place) * (pattern >> 2 * place & 1)
        rules += scramble(letter | 16 + context.lexicon.copies[guess, place]) * (
            pattern >> 2 * place + 1 & 1
        )
    return rules


@inline
def _outline(context: Context, node: Node, parts: Split, group: Any) -> Node:
    """A group's node, but for its legal guesses: enough to look it up."""
    members = parts.members[group.start : group.start + group.size]
    return Node(
        members, node.legal, node.turns - 1, _rules_after(context, node, parts.guess, group.pattern)
    )


@kernel
def child(context: Context, node: Node, parts: Split, number: int) -> Node:
    """The position in which the answer is in one group.

    Hard mode allows the words that give all of the pattern's yeses, and strict mode its noes too.
    """
    group = parts.groups[number]
    members, legal, turns, rules = _outline(context, node, parts, group)
    if len(parts.replies):
        legal = take(context.arena, len(legal), np.int64)
        binding = -1 if context.mode == STRICT else group.pattern
        for block in range(len(legal)):
            replies = load(parts.replies, block * LANES) & binding
            legal[block] = node.legal[block] & to_bits(replies == group.pattern)
    return Node(members, legal, turns, rules)


@kernel
def tighten(context: Context, table: Table, node: Node, parts: Split, limit: int) -> int:
    """Stage 2: consult the memo. Stage 3: sweep each group not found there, heaviest first.

    Returns the guess's new lower bound, as soon as that reaches `limit`.
    """
    cost, groups = parts.cost, parts.groups
    if cost >= limit:
        return cost
    for number in parts.pending:
        group = groups[number]
        known = recall(context.memo, key_of(context, table, _outline(context, node, parts, group)))
        group.swept, group.exact = known.cost > 0, known.exact
        cost += max(0, known.cost - group.cost)
        group.cost = max(group.cost, known.cost)
        if cost >= limit:
            return cost
    for number in parts.pending:
        group, mark = groups[number], context.arena[0]
        if not group.swept:
            inner = child(context, node, parts, as_int(number))
            known = least_bound(context, table, inner)
            remember(context.memo, key_of(context, table, inner), known, group.size)
            context.arena[0] = mark
            cost += max(0, known.cost - group.cost)
            group.cost, group.exact = max(group.cost, known.cost), known.exact
            if cost >= limit:
                break
    return cost
