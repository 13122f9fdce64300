"""These kernels do bit-sliced arithmetic on 512 whole numbers at once.

The numbers are stored in binary, as one 512-bit vector for each digit, with a bit for each number.
"""

import numpy as np

from wordsieve.engine.interface import LANES, Array, Context
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import inline, inline_before_typing
from wordsieve.engine.kernels.lanes import Lanes, load, store, zeros


@inline_before_typing
def allocate_zeros(context: Context, vectors: int) -> Array:
    """Return this many 512-bit vectors of zeros, allocated from the arena."""
    result: Array = allocate(context.arena, vectors * LANES, np.uint8)
    clear(result)
    return result


@inline
def clear(vectors: Array) -> None:
    """Set every bit of the vectors to zero."""
    for at in range(0, len(vectors), LANES):
        store(vectors, at, zeros(np.uint8))


@inline
def set_bit(vectors: Array, vector: int, place: int, value: int) -> None:
    """Set bit number `place` of one of the 512-bit vectors to `value`."""
    at = vector * LANES + (place >> 3)
    vectors[at] = vectors[at] & ~(1 << (place & 7)) | value << (place & 7)


@inline
def number_at(numbers: Array, place: int) -> int:
    """Return the number at index `place` among 512 bit-sliced numbers."""
    number = 0
    for digit in range(len(numbers) // LANES):
        number += (numbers[digit * LANES + (place >> 3)] >> (place & 7) & 1) << digit
    return number


@inline
def set_threshold(thresholds: Array, place: int, value: int) -> None:
    """Set the threshold at index `place` among 512 bit-sliced thresholds.

    A threshold is stored negated, so that adding a number that reaches it overflows.
    """
    for digit in range(len(thresholds) // LANES):
        set_bit(thresholds, digit, place, -value >> digit & 1)


@inline
def reaches_threshold(numbers: Array, thresholds: Array) -> Lanes:
    """Return a bit for each of 512 bit-sliced numbers, set if it is at least its threshold.

    The numbers may not have more digits than the thresholds.
    """
    carry = zeros(np.uint8)
    for at in range(0, len(thresholds), LANES):
        own = load(numbers, at) if at < len(numbers) else zeros(np.uint8)
        threshold = load(thresholds, at)
        carry = own & threshold | (own ^ threshold) & carry
    return carry


@inline
def add_to(sums: Array, numbers: Array) -> None:
    """Add 512 bit-sliced numbers to the 512 bit-sliced `sums`, in place."""
    carry = zeros(np.uint8)
    for at in range(0, len(sums), LANES):
        own = load(sums, at)
        more = load(numbers, at) if at < len(numbers) else zeros(np.uint8)
        store(sums, at, own ^ more ^ carry)
        carry = own & more | (own ^ more) & carry


@inline
def sum_bit_vectors(terms: Array, count: int, carries: Array, numbers: Array) -> int:
    """Add up the first `count` bit vectors of `terms`, as 512 bit-sliced totals in `numbers`.

    Return how many bytes of `numbers` the totals fill.
    """
    filled = 0
    while count:
        total = load(terms, (count - 1) * LANES)
        pairs = (count - 1) >> 1
        for pair in range(pairs):  # a full adder, whose carries are the next digit's terms
            first = load(terms, 2 * pair * LANES)
            second = load(terms, (2 * pair + 1) * LANES)
            store(carries, pair * LANES, total & first | (total ^ first) & second)
            total ^= first ^ second
        if count % 2 == 0:  # a half adder, for the term that is left over
            last = load(terms, 2 * pairs * LANES)
            store(carries, pairs * LANES, total & last)
            total ^= last
        store(numbers, filled, total)
        terms = carries
        count = count >> 1
        filled = filled + LANES
    return filled
