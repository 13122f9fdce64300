"""These kernels find guesses that are equivalent by symmetry, so that only one is searched.

In Mastermind, 1134 and 2243 are equivalent when only 5s and 6s have been played.

A swap of letters or places keeps every count of greens and yellows, and every reply to a tile's
questions. If it also turns the legal guesses into themselves, and a position's candidates into
equally heavy ones, then it turns each strategy into another of the same cost.
"""

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import COLUMN_BITS, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import inline, inline_before_typing, kernel
from wordsieve.engine.kernels.heap import heapify


@inline
def _preserves_candidates(swap: Array, table: ReplyTable, node: Node, weights: Array) -> bool:
    """Return whether a swap turns each of the node's candidates into one of the same weight."""
    for row in node.members:  # noqa: SIM110 - a kernel has no generators
        if weights[swap[table.words[row]]] != table.weights[row]:
            return False
    return True


@inline_before_typing
def _symmetries_of_node(context: Context, table: ReplyTable, node: Node) -> Array:
    """Return the indices of the swaps that leave the node's weighted candidates unchanged."""
    weights = allocate(context.arena, context.swaps.shape[1], np.uint32)
    for word in range(len(weights)):
        weights[word] = 0
    for row in node.members:
        weights[table.words[row]] = table.weights[row]
    found: Array = allocate(context.arena, len(context.swaps), np.uint32)
    count = 0
    for number in range(len(context.swaps)):
        found[count] = number
        count += _preserves_candidates(context.swaps[number], table, node, weights)
    context.counters[WORK_UNITS_LEFT] -= len(weights) // 16 + len(context.swaps)
    return found[:count]


@kernel
def find_representatives(
    context: Context, table: ReplyTable, node: Node, representatives: Array
) -> int:
    """Map each word to the first word that is equivalent to it by symmetry.

    Return the number of swaps that apply. If that is 0, no word is mapped.
    """
    mark = context.arena[0]
    swaps = _symmetries_of_node(context, table, node)
    if len(swaps):
        waiting = allocate(context.arena, len(representatives), np.uint32)
        unassigned = len(representatives)
        for word in range(len(representatives)):
            representatives[word] = unassigned
        for first in range(len(representatives)):
            count = 0
            if representatives[first] == unassigned:
                representatives[first] = first
                waiting[0] = first
                count = 1
            while count:
                word = waiting[count - 1]
                count = count - 1
                for number in swaps:
                    image = context.swaps[number, word]
                    if representatives[image] == unassigned:
                        representatives[image] = first
                        waiting[count] = image
                        count = count + 1
        context.counters[WORK_UNITS_LEFT] -= len(representatives) * len(swaps) // 2
    context.arena[0] = mark
    return len(swaps)


@kernel
def drop_symmetric_moves(
    context: Context, table: ReplyTable, node: Node, moves: Array, tried: int
) -> int:
    """Keep one move of each set that is equivalent by symmetry, and return how many are kept.

    No move that is equivalent to the word `tried` is kept.
    """
    mark = context.arena[0]
    count = len(moves)
    representatives = allocate(context.arena, context.swaps.shape[1], np.uint32)
    if find_representatives(context, table, node, representatives):
        is_seen = allocate(context.arena, len(representatives), np.uint8)
        count = 0
        for representative in range(len(representatives)):
            is_seen[representative] = representative == representatives[tried]
        for move in moves:
            representative = representatives[table.words[move & (1 << COLUMN_BITS) - 1]]
            moves[count] = move
            count = count + 1 - is_seen[representative]
            is_seen[representative] = 1
        heapify(moves[:count])
    context.arena[0] = mark
    return count
