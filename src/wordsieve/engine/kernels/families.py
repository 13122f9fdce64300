"""A family is a set of words that differ in one place, like _IGHT. Families cause most losses."""

import numpy as np

from wordsieve.engine.interface import GROUP_SLOTS, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import kernel
from wordsieve.engine.kernels.memo import hash_integer
from wordsieve.engine.kernels.patterns import number_groups


@kernel
def largest_family(context: Context, table: ReplyTable, node: Node) -> Node:
    """Return the node cut down to its largest set of words that differ in only one place.

    Words are compared by a hash. A collision does no harm, because any subset gives a sound bound.
    """
    arena = context.arena
    letters = context.lexicon.letters
    size = len(node.members)
    family = allocate(arena, size + 1, np.uint32)
    largest = 0
    hashes = allocate(arena, size, np.uint32)
    labels = allocate(arena, size, np.uint32)
    counts = allocate(arena, size, np.int64)
    firsts = allocate(arena, size, np.uint32)
    for free_place in range(letters.shape[1]):
        for index, row in enumerate(node.members):
            mixed = 0
            for place, letter in enumerate(letters[table.words[row]]):
                mixed = 31 * mixed + letter * (place != free_place)
            hashes[index] = hash_integer(mixed) & GROUP_SLOTS - 1
            counts[index] = 0
        number_groups(letters.shape[1], hashes, labels, firsts, context.slots)
        commonest = 0
        for label in labels:
            counts[label] += 1
            commonest = label if counts[label] > counts[commonest] else commonest
        if counts[commonest] > largest:
            largest = 0
            for index, row in enumerate(node.members):
                family[largest] = row
                largest += labels[index] == commonest
    return Node(family[:largest], node.legal, node.turns, node.demands_hash)
