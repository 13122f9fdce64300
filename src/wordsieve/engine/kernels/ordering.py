"""These kernels order a table's columns so that sweeps can skip blocks. No cost depends on it."""

import numpy as np

from wordsieve.engine.interface import NORMAL, Array, Context, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import inline_before_typing, kernel

_RANKS = 256
"""Guesses are sorted into this many ranks, so that a rank fits in a byte."""


@kernel
def _rank_by_leaders(leaders: Array, ranks: Array) -> None:
    """Give each guess a rank in `ranks`, lowest for the guesses with the heaviest leaders.

    Sweeps then meet their best guesses early, and can skip the blocks of poor ones.
    """
    top = 1
    for weight in leaders:
        top = max(top, weight)
    for column, weight in enumerate(leaders):
        ranks[column] = (top - weight) // (top // _RANKS + 1)


@kernel
def _rank_by_letters(context: Context, table: ReplyTable, ranks: Array) -> None:
    """Give each guess a rank in `ranks`, by which of eight common letters it contains.

    A demand of hard or strict mode then rules out whole blocks of guesses.
    """
    letters = context.lexicon.letters
    rows = len(table.weights)
    counts = allocate(context.arena, context.lexicon.alphabet, np.int64)
    bits = allocate(context.arena, len(counts), np.uint8)
    for letter in range(len(counts)):
        counts[letter] = bits[letter] = 0
    for word in table.words[:rows]:
        for place, letter in enumerate(letters[word]):
            counts[letter] += context.lexicon.copies[word, place] == 1
    for bit in range(7, -1, -1):
        top = 0
        for letter, count in enumerate(counts):
            top = letter if count % rows > counts[top] % rows else top
        counts[top] = 0
        bits[top] = 1 << bit
    for column, word in enumerate(table.words):
        ranks[column] = _RANKS - 1
        for letter in letters[word]:
            ranks[column] &= ~bits[letter]


@inline_before_typing
def column_order(context: Context, table: ReplyTable, leaders: Array) -> Array:
    """Return a new order for the table's columns: the candidates, and then the rest by rank."""
    rows = len(table.weights)
    starts = allocate(context.arena, _RANKS + 1, np.int64)
    ranks = allocate(context.arena, len(leaders), np.uint8)
    order: Array = allocate(context.arena, len(leaders), np.uint32)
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
