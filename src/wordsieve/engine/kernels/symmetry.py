"""Guesses that are alike, as 1134 and 2243 are in Mastermind once only 5s and 6s have been played.

A swap of letters or places keeps every count of greens and yellows, and every reply to a tile's
questions. If it also turns the legal guesses into themselves, and a position's candidates into
equally heavy ones, then it turns each strategy into another of the same cost.
"""

import numpy as np

from wordsieve.engine.interface import COLUMN_BITS, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import inline, kernel, spliced
from wordsieve.engine.kernels.heap import heapify


@inline
def _keeps(swap: Array, table: Table, node: Node, weights: Array) -> bool:
    for row in node.members:  # noqa: SIM110 - a kernel has no generators
        if weights[swap[table.words[row]]] != table.weights[row]:
            return False
    return True


@spliced
def _swaps_that_keep(context: Context, table: Table, node: Node) -> Array:
    weights = take(context.arena, context.swaps.shape[1], np.uint32)
    for word in range(len(weights)):
        weights[word] = 0
    for row in node.members:
        weights[table.words[row]] = table.weights[row]
    kept: Array = take(context.arena, len(context.swaps), np.uint32)
    count = 0
    for number in range(len(context.swaps)):
        kept[count] = number
        count += _keeps(context.swaps[number], table, node, weights)
    context.fuel[0] -= len(weights) // 16 + len(context.swaps)
    return kept[:count]


@kernel
def name_alike(context: Context, table: Table, node: Node, names: Array) -> int:
    """Name each word by the first that is alike to it. Returns 0, and names none, if none is."""
    mark = context.arena[0]
    swaps = _swaps_that_keep(context, table, node)
    if len(swaps):
        waiting, unnamed = take(context.arena, len(names), np.uint32), len(names)
        for word in range(len(names)):
            names[word] = unnamed
        for first in range(len(names)):
            count = 0
            if names[first] == unnamed:
                names[first], waiting[0], count = first, first, 1
            while count:
                word, count = waiting[count - 1], count - 1
                for number in swaps:
                    image = context.swaps[number, word]
                    if names[image] == unnamed:
                        names[image], waiting[count], count = first, image, count + 1
        context.fuel[0] -= len(names) * len(swaps) // 2
    context.arena[0] = mark
    return len(swaps)


@kernel
def drop_alike(context: Context, table: Table, node: Node, moves: Array, tried: int) -> int:
    """Keep one of each set of alike moves, and none like the word `tried`. Returns how many."""
    mark, count = context.arena[0], len(moves)
    names = take(context.arena, context.swaps.shape[1], np.uint32)
    if name_alike(context, table, node, names):
        is_met, count = take(context.arena, len(names), np.uint8), 0
        for name in range(len(names)):
            is_met[name] = name == names[tried]
        for move in moves:
            name = names[table.words[move & (1 << COLUMN_BITS) - 1]]
            moves[count] = move
            count, is_met[name] = count + 1 - is_met[name], 1
        heapify(moves[:count])
    context.arena[0] = mark
    return count
