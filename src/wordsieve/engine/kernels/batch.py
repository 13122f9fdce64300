"""A batch sweep works out the leader bound of 512 sets of candidates at once, a guess at a time.

A vector holds a bit for each set. OR together the vectors of a group's rows, and the result says
which sets have a leader in that group. The leaders are counted in binary, a vector for each digit.
The work depends on the rows, not on the sets or their sizes, so a full batch is far cheaper than
sweeping its sets one by one.

Weights are rounded up to a few *levels*, which only lowers the bound. Rows come heaviest first, so
at the end of each level the leaders so far are counted, and each adds the difference between that
level's weight and the next.
"""

from typing import Any, NamedTuple

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import HARD, LANES, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.bitsliced import (
    add_to,
    allocate_zeros,
    clear,
    number_at,
    reaches_threshold,
    set_bit,
    set_threshold,
    sum_bit_vectors,
)
from wordsieve.engine.kernels.decorators import inline, inline_before_typing, kernel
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
from wordsieve.engine.kernels.state import is_stopped, weight_of

BATCH_SIZE = 8 * LANES
"""A batch sweep handles this many sets of candidates at once, one for each bit of a vector."""
_COUNT_DIGITS = 9
"""A count of leaders or of hard-mode demands needs at most this many binary digits."""
_MAX_TERMS = 258
"""A guess needs at most this many bit vectors: one for each group and one for its own win."""
_HEAVIEST_UNITS = 255
"""Weights are scaled so that the heaviest is this many units, unless all are equal."""
_ROUNDING_DIVISOR = 400
"""Rounding up one level's weights may add at most the total weight divided by this number.

A larger number makes more levels, which take longer to count.
"""
_INTERLEAVED_GUESSES = 4
"""A batch sweep handles this many guesses in one pass over the rows.

Then no guess has to wait for its own last write to a large group.
"""


class WeightLevels(NamedTuple):
    """Weight levels are the few values to which a batch sweep rounds the candidates' weights up."""

    ends: Array
    """This array gives, for each weight level, the first table row of a lighter level."""
    steps: Array
    """This array gives how many units heavier each level is than the next."""
    unit: int
    """One unit of rounded weight stands for this much real weight."""
    digits: int
    """This many binary digits can hold any guess's leader weight, in units."""


class Batch(NamedTuple):
    """A batch holds up to 512 sets of candidates that are swept together, and their results."""

    membership: Array
    """Each table row has a bit vector here, which marks the sets that contain that candidate."""
    demanded_by: Array
    """Each question has a bit vector here, which marks the sets where hard mode demands a yes."""
    demands: Array
    """These bit-sliced thresholds say how many yeses hard mode demands in each set, plus one."""
    leaders: Array
    """For each set of candidates, this is the weight that the best guess could find in two turns.

    It is the sum of the heaviest word (the leader) of each of the guess's groups. The guess's own
    weight counts twice, as it wins a turn sooner. Weights are in the units of the batch's levels.
    """
    columns: Array
    """This is the table column of the legal guess with the greatest leader weight in each set."""


class _Scratch(NamedTuple):
    """A batch sweep uses these arrays as working memory."""

    terms: Array
    """Each group of each interleaved guess has a bit vector of the sets with a leader there."""
    sums: Array
    """These bit-sliced sums hold each interleaved guess's leader weight in each set."""
    carries: Array
    counts: Array


@kernel
def choose_weight_levels(context: Context, table: ReplyTable, node: Node) -> WeightLevels:
    """Return a few levels to which the node's weights can be rounded up with little error.

    A level ends once rounding up its rows has added a small part of the whole weight.
    """
    members = node.members
    weights = table.weights
    ends = allocate(context.arena, len(members), np.int64)
    steps = allocate(context.arena, len(members), np.int64)
    top = weights[members[0]]
    allowed = weight_of(table, members) // _ROUNDING_DIVISOR
    unit = top if top == weights[members[-1]] else -(-top // _HEAVIEST_UNITS)
    count = 0
    added = 0
    steps[0] = -(-top // unit)
    for row in members:
        units = -(-weights[row] // unit)
        added += (steps[count] - units) * unit
        if added > allowed:
            ends[count] = row
            steps[count] -= units
            count = count + 1
            added = 0
            steps[count] = units
    ends[count] = len(weights)
    most = -(-top // unit) * min(len(members) + 1, _MAX_TERMS)
    return WeightLevels(ends[: count + 1], steps[: count + 1], unit, highest_bit(most + 1) + 1)


@kernel
def empty_batch(context: Context, table: ReplyTable) -> Batch:
    """Return a batch that has no sets of candidates yet, allocated from the arena."""
    questions = context.lexicon.questions.shape[1] * context.lexicon.alphabet
    membership = allocate_zeros(context, len(table.weights))
    demands = allocate_zeros(context, _COUNT_DIGITS)
    demanded_by = allocate_zeros(context, questions if context.mode == HARD else 0)
    leaders = allocate(context.arena, BATCH_SIZE, np.int64)
    columns = allocate(context.arena, BATCH_SIZE, np.int64)
    return Batch(membership, demanded_by, demands, leaders, columns)


@inline
def add_to_batch(context: Context, batch: Batch, place: int, members: Array, group: Any) -> None:
    """Add a group's candidates and hard-mode demands to the batch, as set number `place`."""
    for row in members:
        set_bit(batch.membership, row, place, 1)
    count = 0
    for bit, question in enumerate(context.lexicon.questions[group.guess]):
        if context.mode == HARD and group.pattern >> bit & 1:
            set_bit(batch.demanded_by, question, place, 1)
            count += 1
    set_threshold(batch.demands, place, count + 1)


@inline
def _sets_allowing(context: Context, batch: Batch, word: int, scratch: _Scratch) -> Lanes:
    """Return a bit for each set in the batch, set if the word is a legal guess there.

    In hard mode a word is legal if it gives every yes that the set demands.
    """
    if context.mode != HARD:
        return zeros(np.uint8) + 255
    questions = context.lexicon.questions[word]
    yeses = scratch.carries
    for bit, question in enumerate(questions):
        store(yeses, bit * LANES, load(batch.demanded_by, question * LANES))
    store(yeses, len(questions) * LANES, zeros(np.uint8) + 255)  # each threshold is one too high
    filled = sum_bit_vectors(yeses, len(questions) + 1, scratch.carries, scratch.counts)
    return reaches_threshold(scratch.counts[:filled], batch.demands)


@inline_before_typing
def _rows_in_batch(context: Context, node: Node, batch: Batch) -> Array:
    """Return the node's table rows that belong to at least one set in the batch."""
    rows: Array = allocate(context.arena, len(node.members), np.uint32)
    count = 0
    for row in node.members:
        rows[count] = row
        count += to_bits(load(batch.membership, row * LANES) != 0) != 0
    return rows[:count]


@kernel
def sweep_batch(
    context: Context, table: ReplyTable, node: Node, levels: WeightLevels, batch: Batch, size: int
) -> None:
    """Find the guess with the heaviest leaders for each of the batch's first `size` sets.

    The sets are groups of `node`. The results go into the batch's `leaders` and `columns`.
    """
    scratch = _Scratch(
        allocate_zeros(context, _INTERLEAVED_GUESSES * _MAX_TERMS),
        allocate_zeros(context, _INTERLEAVED_GUESSES * levels.digits),
        allocate_zeros(context, _MAX_TERMS),
        allocate_zeros(context, _COUNT_DIGITS),
    )
    best_so_far = allocate_zeros(context, levels.digits)
    allowed_sets = allocate_zeros(context, LANES)
    highest = allocate_zeros(context, 1)
    improved_sets = allocate_zeros(context, 1)
    rows = _rows_in_batch(context, node, batch)
    lanes = allocate(context.arena, LANES + _INTERLEAVED_GUESSES, np.uint8)
    ends = _level_ends_in(context, levels, rows)
    for place in range(size):
        batch.leaders[place] = 0
        set_threshold(best_so_far, place, 1)
    for block, legal in enumerate(node.legal):
        cells = table.cells[block * len(table.weights) * LANES :]
        count = 0
        while legal and not is_stopped(context):
            lane = lowest_bit(legal)
            legal = legal & (legal - 1)
            sets = _sets_allowing(context, batch, table.words[block * LANES + lane], scratch)
            store(allowed_sets, lane * LANES, sets)
            if to_bits(sets != 0):
                # The last guess is repeated, so that the final pass has a full set of guesses.
                for spare in range(_INTERLEAVED_GUESSES):
                    lanes[count + spare] = lane
                count += 1
        store(highest, 0, _highest_groups(cells, rows[: len(rows) * (count > 0)]))
        for start in range(0, count, _INTERLEAVED_GUESSES):
            interleaved = (lanes[start], lanes[start + 1], lanes[start + 2], lanes[start + 3])
            begin = 0
            for level, end in enumerate(ends):
                _mark_groups(cells, batch.membership, rows[begin:end], interleaved, scratch.terms)
                for index, lane in enumerate(interleaved):
                    column = block * LANES + lane
                    _add_level_weight(
                        batch, scratch, levels, level, index, column, highest[lane] + 1
                    )
                begin = end
            for index, lane in enumerate(interleaved):
                sums = _sums_of(scratch, index)
                groups = highest[lane] + 1
                improved = reaches_threshold(sums, best_so_far) & load(allowed_sets, lane * LANES)
                if to_bits(improved != 0):
                    store(improved_sets, 0, improved)
                    _record_best_guess(
                        batch, improved_sets, block * LANES + lane, sums, best_so_far
                    )
                clear(sums)
                clear(scratch.terms[index * _MAX_TERMS * LANES :][: (groups + 1) * LANES])
                context.counters[WORK_UNITS_LEFT] -= (len(rows) + 2 * groups * len(ends)) // 4 + 8


@inline_before_typing
def _level_ends_in(context: Context, levels: WeightLevels, rows: Array) -> Array:
    """Return, for each weight level, the index in `rows` at which that level ends."""
    ends: Array = allocate(context.arena, len(levels.ends), np.int64)
    count = 0
    for level, end in enumerate(levels.ends):
        while count < len(rows) and rows[count] < end:
            count += 1
        ends[level] = count
    return ends


@inline_before_typing
def _sums_of(scratch: _Scratch, index: int) -> Array:
    """Return the part of the scratch sums that belongs to interleaved guess number `index`."""
    size = len(scratch.sums) // _INTERLEAVED_GUESSES
    return scratch.sums[index * size : (index + 1) * size]


@inline
def _add_level_weight(
    batch: Batch,
    scratch: _Scratch,
    levels: WeightLevels,
    level: int,
    index: int,
    column: int,
    groups: int,
) -> None:
    """Add one weight level's step to a guess's sums, once for each of its leaders so far."""
    terms = scratch.terms[index * _MAX_TERMS * LANES :]
    step = levels.steps[level]
    # A guess that is itself a candidate, of this level or a heavier one, counts once more.
    if column < levels.ends[level]:
        store(terms, groups * LANES, load(batch.membership, column * LANES))
    filled = sum_bit_vectors(terms, groups + 1, scratch.carries, scratch.counts)
    while step:
        add_to(_sums_of(scratch, index)[lowest_bit(step) * LANES :], scratch.counts[:filled])
        step &= step - 1


@inline
def _highest_groups(cells: Array, rows: Array) -> Lanes:
    """Return the highest group number that each of 64 guesses gives to any of the rows."""
    highest = zeros(np.uint8)
    for row in rows:
        groups = load(cells, row * LANES)
        highest = where(groups > highest, groups, highest)
    return highest


@inline
def _mark_groups(
    cells: Array, membership: Array, rows: Array, interleaved: tuple[int, ...], terms: Array
) -> None:
    """Mark, for each group of each interleaved guess, the sets that have one of `rows` in it."""
    for row in rows:
        held = load(membership, row * LANES)
        for index in range(_INTERLEAVED_GUESSES):
            at = (index * _MAX_TERMS + cells[row * LANES + interleaved[index]]) * LANES
            store(terms, at, load(terms, at) | held)


@kernel
def _record_best_guess(
    batch: Batch, improved: Array, column: int, sums: Array, best_so_far: Array
) -> None:
    """Record the guess in `column` as the best so far for each set marked in `improved`."""
    lanes = to_bits(load(improved, 0) != 0)
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        for place in range(8 * lane, 8 * lane + 8):
            if improved[lane] >> place % 8 & 1:
                batch.leaders[place] = number_at(sums, place)
                batch.columns[place] = column
                set_threshold(best_so_far, place, batch.leaders[place] + 1)
