"""The order of a table's columns. No cost depends on it, but sweeps skip blocks by it."""

import numpy as np

from wordsieve.engine.interface import NORMAL, Array, Context, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import kernel, spliced

_RANKS = 256


@kernel
def _rank_by_leaders(leaders: Array, ranks: Array) -> None:
    """Sweeps then meet their best guesses early, and can skip the blocks of poor ones."""
    top = 1
    for weight in leaders:
        top = max(top, weight)
    for column, weight in enumerate(leaders):
        ranks[column] = (top - weight) // (top // _RANKS + 1)


@kernel
def _rank_by_letters(context: Context, table: Table, ranks: Array) -> None:
    """By which of eight common letters a word has, so that a demand rules out whole blocks."""
    letters, rows = context.lexicon.letters, len(table.weights)
    counts = take(context.arena, context.lexicon.alphabet, np.int64)
    bits = take(context.arena, len(counts), np.uint8)
    for letter in range(len(counts)):
        counts[letter] = bits[letter] = 0
    for word in table.words[:rows]:
        for place, letter in enumerate(letters[word]):
            counts[letter] += context.lexicon.copies[word, place] == 1
    for bit in range(7, -1, -1):
        top = 0
        for letter, count in enumerate(counts):
            top = letter if count % rows > counts[top] % rows else top
        counts[top], bits[top] = 0, 1 << bit
    for column, word in enumerate(table.words):
        ranks[column] = _RANKS - 1
        for letter in letters[word]:
            ranks[column] &= ~bits[letter]


@spliced
def in_order(context: Context, table: Table, leaders: Array) -> Array:
    """The candidates' columns as they are, and then the rest by rank."""
    rows, starts = len(table.weights), take(context.arena, _RANKS + 1, np.int64)
    ranks = take(context.arena, len(leaders), np.uint8)
    order: Array = take(context.arena, len(leaders), np.uint32)
    if context.mode == NORMAL:
        _rank_by_leaders(leaders, ranks)
    else:
        _rank_by_letters(context, table, ranks)
    for rank in range(len(starts)):
        starts[rank] = 0
    for rank in ranks[rows:]:
        starts[rank + 1] += 1
    for rank in range(1, len(starts)):
        starts[rank] += starts[rank - 1]
    for column, rank in enumerate(ranks):
        if column < rows:
            order[column] = column
        else:
            order[rows + starts[rank]] = column
            starts[rank] += 1
    return order
