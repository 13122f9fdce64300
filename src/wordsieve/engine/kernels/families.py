"""Families like _IGHT, whose words differ in one place. Mostly they decide who loses."""

import numpy as np

from wordsieve.engine.interface import SLOTS, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import kernel
from wordsieve.engine.kernels.memo import scramble
from wordsieve.engine.kernels.patterns import number_groups


@kernel
def largest_family(context: Context, table: Table, node: Node) -> Node:
    """The node cut down to its largest family. Any subset is sound, so a hash will do."""
    arena, letters, size = context.arena, context.lexicon.letters, len(node.members)
    family, most = take(arena, size + 1, np.uint32), 0
    hashes, labels = take(arena, size, np.uint32), take(arena, size, np.uint32)
    counts, firsts = take(arena, size, np.int64), take(arena, size, np.uint32)
    for blank in range(letters.shape[1]):
        for index, row in enumerate(node.members):
            mixed = 0
            for place, letter in enumerate(letters[table.words[row]]):
                mixed = 31 * mixed + letter * (place != blank)
            hashes[index], counts[index] = scramble(mixed) & SLOTS - 1, 0
        number_groups(letters.shape[1], hashes, labels, firsts, context.slots)
        top = 0
        for label in labels:
            counts[label] += 1
            top = label if counts[label] > counts[top] else top
        if counts[top] > most:
            most = 0
            for index, row in enumerate(node.members):
                family[most] = row
                most += labels[index] == top
    return Node(family[:most], node.legal, node.turns, node.rules)
