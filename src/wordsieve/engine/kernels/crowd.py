"""The sweep turned round: one guess at a time, against a *crowd* of 512 sets of rows.

A vector holds a bit for each set. OR together the vectors of a group's rows, and the result says
which sets have a leader in that group. Those are counted in binary, a vector for each digit. The
work depends on the rows, not on the sets or their sizes, so a full crowd is far cheaper.

Weights are rounded up to a few *levels*, which only lowers the bound. Rows come heaviest first, so
the leaders so far are counted at the end of each level, and weigh the step down to the next.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsieve.engine.interface import HARD, LANES, Array, Context, Node, Table
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.counters import (
    add_to,
    blank,
    clear,
    count_up,
    flag,
    number_at,
    reaching,
    set_bar,
)
from wordsieve.engine.kernels.decorators import inline, kernel, spliced
from wordsieve.engine.kernels.lanes import (
    Lanes,
    highest_bit,
    load,
    lowest_bit,
    store,
    to_bits,
    where,
    zeros,
)
from wordsieve.engine.kernels.state import stopped, weight_of

CROWD = 8 * LANES
_DIGITS, _TERMS = 9, 258
_UNITS = 255
"""Unless all weigh the same, the heaviest row weighs so many units."""
_ROUNDING = 400
"""Each level may add one part in so many to the weight. More levels take longer to count."""
_ABREAST = 4
"""Guesses taken together, so that one need not wait for its last write to a large group."""


class Levels(NamedTuple):
    ends: Array
    """For each level, the first row that is lighter."""
    steps: Array
    """How many units it weighs more than the next."""
    unit: int
    digits: int
    """Enough for any guess's leaders, in units."""


class Crowd(NamedTuple):
    holders: Array
    """For each row, the sets that hold it."""
    askers: Array
    """For each question, the sets in which hard mode demands a yes to it."""
    demands: Array
    """How many yeses each set demands, as a bar."""
    leaders: Array
    """For each set, the most units that a legal guess's leaders and its own word weigh."""
    columns: Array
    """A guess that has so many."""


class _Scratch(NamedTuple):
    terms: Array
    """For each guess abreast and each of its groups, the sets that have a leader there."""
    sums: Array
    """For each guess abreast, what its leaders weigh in each set."""
    carries: Array
    counts: Array


@kernel
def levels_of(context: Context, table: Table, node: Node) -> Levels:
    """A level ends once rounding up its rows has added a small part of the whole weight."""
    members, weights = node.members, table.weights
    ends = take(context.arena, len(members), np.int64)
    steps = take(context.arena, len(members), np.int64)
    top, allowed = weights[members[0]], weight_of(table, members) // _ROUNDING
    unit = top if top == weights[members[-1]] else -(-top // _UNITS)
    count, added = 0, 0
    steps[0] = -(-top // unit)
    for row in members:
        units = -(-weights[row] // unit)
        added += (steps[count] - units) * unit
        if added > allowed:
            ends[count], steps[count] = row, steps[count] - units
            count, added = count + 1, 0
            steps[count] = units
    ends[count] = len(weights)
    most = -(-top // unit) * min(len(members) + 1, _TERMS)
    return Levels(ends[: count + 1], steps[: count + 1], unit, highest_bit(most + 1) + 1)


@kernel
def empty_crowd(context: Context, table: Table) -> Crowd:
    questions = context.lexicon.questions.shape[1] * context.lexicon.alphabet
    holders, demands = blank(context, len(table.weights)), blank(context, _DIGITS)
    askers = blank(context, questions if context.mode == HARD else 0)
    leaders, columns = take(context.arena, CROWD, np.int64), take(context.arena, CROWD, np.int64)
    return Crowd(holders, askers, demands, leaders, columns)


@inline
def enrol(context: Context, crowd: Crowd, place: int, members: Array, group: Any) -> None:
    for row in members:
        flag(crowd.holders, row, place, 1)
    count = 0
    for bit, question in enumerate(context.lexicon.questions[group.guess]):
        if context.mode == HARD and group.pattern >> bit & 1:
            flag(crowd.askers, question, place, 1)
            count += 1
    set_bar(crowd.demands, place, count + 1)


@inline
def _allowing(context: Context, crowd: Crowd, word: int, scratch: _Scratch) -> Lanes:
    """The sets that allow a word. In hard mode, it gives every yes that they demand."""
    if context.mode != HARD:
        return zeros(np.uint8) + 255
    questions, yeses = context.lexicon.questions[word], scratch.carries
    for bit, question in enumerate(questions):
        store(yeses, bit * LANES, load(crowd.askers, question * LANES))
    store(yeses, len(questions) * LANES, zeros(np.uint8) + 255)  # so that no demands is a count
    filled = count_up(yeses, len(questions) + 1, scratch.carries, scratch.counts)
    return reaching(scratch.counts[:filled], crowd.demands)


@spliced
def _rows_held(context: Context, node: Node, crowd: Crowd) -> Array:
    rows: Array = take(context.arena, len(node.members), np.uint32)
    count = 0
    for row in node.members:
        rows[count] = row
        count += to_bits(load(crowd.holders, row * LANES) != 0) != 0
    return rows[:count]


@kernel
def sweep_crowd(
    context: Context, table: Table, node: Node, levels: Levels, crowd: Crowd, size: int
) -> None:
    """Fill in `leaders` and `columns` for the first `size` sets, which are groups of `node`."""
    scratch = _Scratch(
        blank(context, _ABREAST * _TERMS),
        blank(context, _ABREAST * levels.digits),
        blank(context, _TERMS),
        blank(context, _DIGITS),
    )
    records, allowing = blank(context, levels.digits), blank(context, LANES)
    highest, beaters = blank(context, 1), blank(context, 1)
    rows, lanes = _rows_held(context, node, crowd), take(context.arena, LANES + _ABREAST, np.uint8)
    ends = _ends_among(context, levels, rows)
    for place in range(size):
        crowd.leaders[place] = 0
        set_bar(records, place, 1)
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
            rank, begin = (lanes[start], lanes[start + 1], lanes[start + 2], lanes[start + 3]), 0
            for level, end in enumerate(ends):
                _mark_groups(cells, crowd.holders, rows[begin:end], rank, scratch.terms)
                for index, lane in enumerate(rank):
                    column = block * LANES + lane
                    _weigh(crowd, scratch, levels, level, index, column, highest[lane] + 1)
                begin = end
            for index, lane in enumerate(rank):
                sums, groups = _sums_of(scratch, index), highest[lane] + 1
                beaten = reaching(sums, records) & load(allowing, lane * LANES)
                if to_bits(beaten != 0):
                    store(beaters, 0, beaten)
                    _note_records(crowd, beaters, block * LANES + lane, sums, records)
                clear(sums)
                clear(scratch.terms[index * _TERMS * LANES :][: (groups + 1) * LANES])
                context.fuel[0] -= (len(rows) + 2 * groups * len(ends)) // 4 + 8


@spliced
def _ends_among(context: Context, levels: Levels, rows: Array) -> Array:
    ends: Array = take(context.arena, len(levels.ends), np.int64)
    count = 0
    for level, end in enumerate(levels.ends):
        while count < len(rows) and rows[count] < end:
            count += 1
        ends[level] = count
    return ends


@spliced
def _sums_of(scratch: _Scratch, index: int) -> Array:
    size = len(scratch.sums) // _ABREAST
    return scratch.sums[index * size : (index + 1) * size]


@inline
def _weigh(
    crowd: Crowd,
    scratch: _Scratch,
    levels: Levels,
    level: int,
    index: int,
    column: int,
    groups: int,
) -> None:
    """Add a level's step to a guess's sums, for each of its leaders so far."""
    terms, step = scratch.terms[index * _TERMS * LANES :], levels.steps[level]
    if column < levels.ends[level]:  # the guess is a row so heavy, and counts once more for itself
        store(terms, groups * LANES, load(crowd.holders, column * LANES))
    filled = count_up(terms, groups + 1, scratch.carries, scratch.counts)
    while step:
        add_to(_sums_of(scratch, index)[lowest_bit(step) * LANES :], scratch.counts[:filled])
        step &= step - 1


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
        for place in range(8 * lane, 8 * lane + 8):
            if beaten[lane] >> place % 8 & 1:
                crowd.leaders[place], crowd.columns[place] = number_at(sums, place), column
                set_bar(records, place, crowd.leaders[place] + 1)
