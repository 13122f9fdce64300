"""The sweep turned round: one guess at a time, against a *crowd* of 512 sets of equally heavy rows.

A vector holds a bit for each set. OR together the vectors of a group's rows, and the result says
which sets have a leader in that group. Those are counted in binary, a vector for each digit. The
work depends on the rows, not on the sets or their sizes, so a full crowd is far cheaper.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsieve.engine.interface import HARD, LANES, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import inline, kernel, spliced
from wordsieve.engine.kernels.lanes import Lanes, load, lowest_bit, store, to_bits, where, zeros
from wordsieve.engine.kernels.state import stopped

CROWD = 8 * LANES
_DIGITS, _TERMS = 9, 258
_ABREAST = 4
"""Guesses taken together, so that one need not wait for its last write to a large group."""


class Crowd(NamedTuple):
    holders: Array
    """For each row, the sets that hold it."""
    askers: Array
    """For each question, the sets in which hard mode demands a yes to it."""
    demands: Array
    """How many yeses each set demands, in the form of `_set`."""
    leaders: Array
    """For each set, the most leaders of any legal guess, counting one more for a candidate."""
    columns: Array
    """A guess that has so many."""


@spliced
def _blank(context: Context, vectors: int) -> Array:
    blank: Array = take(context.arena, vectors * LANES, np.uint8)
    for vector in range(vectors):
        store(blank, vector * LANES, zeros(np.uint8))
    return blank


@inline
def _flag(vectors: Array, vector: int, place: int, value: int) -> None:
    at = vector * LANES + (place >> 3)
    vectors[at] = vectors[at] & ~(1 << (place & 7)) | value << (place & 7)


@inline
def _set(digits: Array, place: int, count: int) -> None:
    """Set a counter so that it overflows once `count` is added."""
    for digit in range(_DIGITS):
        _flag(digits, digit, place, -count >> digit & 1)


@kernel
def empty_crowd(context: Context, table: Table) -> Crowd:
    questions = context.lexicon.questions.shape[1] * context.lexicon.alphabet
    holders, demands = _blank(context, len(table.weights)), _blank(context, _DIGITS)
    askers = _blank(context, questions * (context.mode == HARD))
    leaders, columns = take(context.arena, CROWD, np.int64), take(context.arena, CROWD, np.int64)
    return Crowd(holders, askers, demands, leaders, columns)


@inline
def enrol(context: Context, crowd: Crowd, place: int, members: Array, group: Any) -> None:
    for row in members:
        _flag(crowd.holders, row, place, 1)
    count = 0
    for bit, question in enumerate(context.lexicon.questions[group.guess]):
        if context.mode == HARD and group.pattern >> bit & 1:
            _flag(crowd.askers, question, place, 1)
            count += 1
    _set(crowd.demands, place, count + 1)


@inline
def _overflow(terms: Array, count: int, digits: Array, sums: Array) -> Lanes:
    """Add `count` one-bit terms to the counters, which gives `sums`. Leaves the terms blank."""
    blank = zeros(np.uint8)
    for digit in range(_DIGITS):
        total, count = load(digits, digit * LANES), (count + 1) >> 1
        for pair in range(count):  # a full adder, whose carries are the next digit's terms
            first, second = load(terms, 2 * pair * LANES), load(terms, (2 * pair + 1) * LANES)
            store(terms, 2 * pair * LANES, blank)
            store(terms, (2 * pair + 1) * LANES, blank)
            store(terms, pair * LANES, total & first | (total ^ first) & second)
            total ^= first ^ second
        store(sums, digit * LANES, total)
    carry = load(terms, 0)
    store(terms, 0, blank)
    return carry


@inline
def _allowing(context: Context, crowd: Crowd, word: int, scratch: Array) -> Lanes:
    """The sets that allow a word. In hard mode, it gives every yes that they demand."""
    if context.mode != HARD:
        return zeros(np.uint8) + 255
    questions = context.lexicon.questions[word]
    for bit, question in enumerate(questions):
        store(scratch, bit * LANES, load(crowd.askers, question * LANES))
    store(scratch, len(questions) * LANES, zeros(np.uint8) + 255)  # so that no demands is a count
    return _overflow(scratch, len(questions) + 1, crowd.demands, scratch[-_DIGITS * LANES :])


@spliced
def _rows_held(context: Context, node: Node, crowd: Crowd) -> Array:
    rows: Array = take(context.arena, len(node.members), np.uint32)
    count = 0
    for row in node.members:
        rows[count] = row
        count += to_bits(load(crowd.holders, row * LANES) != 0) != 0
    return rows[:count]


@kernel
def sweep_crowd(context: Context, table: Table, node: Node, crowd: Crowd, size: int) -> None:
    """Fill in `leaders` and `columns` for the first `size` sets, which are groups of `node`."""
    records, sums = _blank(context, _DIGITS), _blank(context, _DIGITS)
    terms, scratch = _blank(context, _ABREAST * _TERMS), _blank(context, _TERMS)
    allowing, highest, beaters = _blank(context, LANES), _blank(context, 1), _blank(context, 1)
    rows, lanes = _rows_held(context, node, crowd), take(context.arena, LANES + _ABREAST, np.uint8)
    for place in range(size):
        crowd.leaders[place] = 0
        _set(records, place, 1)
    for block, legal in enumerate(node.legal):
        cells, count = table.cells[block * len(table.weights) * LANES :], 0
        while legal and not stopped(context):
            lane, legal = lowest_bit(legal), legal & (legal - 1)
            sets = _allowing(context, crowd, table.words[block * LANES + lane], scratch)
            store(allowing, lane * LANES, sets)
            if to_bits(sets != 0):
                for spare in range(_ABREAST):  # the last is repeated, to fill its rank
                    lanes[count + spare] = lane
                count += 1
        store(highest, 0, _highest_groups(cells, rows[: len(rows) * (count > 0)]))
        for start in range(0, count, _ABREAST):
            rank = lanes[start], lanes[start + 1], lanes[start + 2], lanes[start + 3]
            _mark_groups(cells, crowd.holders, rows, rank, terms)
            for index, lane in enumerate(rank):
                column, groups = block * LANES + lane, highest[lane] + 1
                own = terms[index * _TERMS * LANES :]
                if column < len(table.weights):
                    store(own, groups * LANES, load(crowd.holders, column * LANES))
                beaten = _overflow(own, groups + 1, records, sums) & load(allowing, lane * LANES)
                if to_bits(beaten != 0):
                    store(beaters, 0, beaten)
                    _note_records(crowd, beaters, column, sums, records)
                context.fuel[0] -= (len(rows) + 2 * groups) // 4 + 8


@inline
def _highest_groups(cells: Array, rows: Array) -> Lanes:
    highest = zeros(np.uint8)
    for row in rows:
        groups = load(cells, row * LANES)
        highest = where(groups > highest, groups, highest)
    return highest


@inline
def _mark_groups(
    cells: Array, holders: Array, rows: Array, rank: tuple[int, ...], terms: Array
) -> None:
    for row in rows:
        held = load(holders, row * LANES)
        for index in range(_ABREAST):
            at = (index * _TERMS + cells[row * LANES + rank[index]]) * LANES
            store(terms, at, load(terms, at) | held)


@kernel
def _note_records(crowd: Crowd, beaten: Array, column: int, sums: Array, records: Array) -> None:
    lanes = to_bits(load(beaten, 0) != 0)
    while lanes:
        lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
        for bit in range(8):
            if beaten[lane] >> bit & 1:
                place, margin = 8 * lane + bit, 1
                for digit in range(_DIGITS):
                    margin += (sums[digit * LANES + lane] >> bit & 1) << digit
                crowd.leaders[place], crowd.columns[place] = crowd.leaders[place] + margin, column
                _set(records, place, crowd.leaders[place] + 1)
