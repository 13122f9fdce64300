"""512 whole numbers at once, in binary: a vector for each digit, with a bit for each number."""

import numpy as np

from wordsieve.engine.interface import LANES, Array, Context
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import inline, spliced
from wordsieve.engine.kernels.lanes import Lanes, load, store, zeros


@spliced
def blank(context: Context, vectors: int) -> Array:
    made: Array = take(context.arena, vectors * LANES, np.uint8)
    clear(made)
    return made


@inline
def clear(vectors: Array) -> None:
    for at in range(0, len(vectors), LANES):
        store(vectors, at, zeros(np.uint8))


@inline
def flag(vectors: Array, vector: int, place: int, value: int) -> None:
    at = vector * LANES + (place >> 3)
    vectors[at] = vectors[at] & ~(1 << (place & 7)) | value << (place & 7)


@inline
def number_at(numbers: Array, place: int) -> int:
    number = 0
    for digit in range(len(numbers) // LANES):
        number += (numbers[digit * LANES + (place >> 3)] >> (place & 7) & 1) << digit
    return number


@inline
def set_bar(bars: Array, place: int, height: int) -> None:
    """A bar is kept as its negative, so that adding a number that reaches it overflows."""
    for digit in range(len(bars) // LANES):
        flag(bars, digit, place, -height >> digit & 1)


@inline
def reaching(numbers: Array, bars: Array) -> Lanes:
    """Which numbers reach their bars. They have no more digits than those."""
    carry = zeros(np.uint8)
    for at in range(0, len(bars), LANES):
        own, bar = load(numbers, at) if at < len(numbers) else zeros(np.uint8), load(bars, at)
        carry = own & bar | (own ^ bar) & carry
    return carry


@inline
def add_to(sums: Array, numbers: Array) -> None:
    carry = zeros(np.uint8)
    for at in range(0, len(sums), LANES):
        own, more = load(sums, at), load(numbers, at) if at < len(numbers) else zeros(np.uint8)
        store(sums, at, own ^ more ^ carry)
        carry = own & more | (own ^ more) & carry


@inline
def count_up(terms: Array, count: int, carries: Array, numbers: Array) -> int:
    """Add up the first `count` one-bit terms, into `numbers`. Returns how much of it they fill."""
    filled = 0
    while count:
        total, pairs = load(terms, (count - 1) * LANES), (count - 1) >> 1
        for pair in range(pairs):  # a full adder, whose carries are the next digit's terms
            first, second = load(terms, 2 * pair * LANES), load(terms, (2 * pair + 1) * LANES)
            store(carries, pair * LANES, total & first | (total ^ first) & second)
            total ^= first ^ second
        if count % 2 == 0:  # and half of one, for the term that is left over
            last = load(terms, 2 * pairs * LANES)
            store(carries, pairs * LANES, total & last)
            total ^= last
        store(numbers, filled, total)
        terms, count, filled = carries, count >> 1, filled + LANES
    return filled
