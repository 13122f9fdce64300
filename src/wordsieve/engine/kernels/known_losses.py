"""The known-loss cache keeps positions that lose, to bound others that share most of their words.

If a set must lose weight L, another that lacks k of its words loses at least L less k times the
heaviest of them, given as many turns and no more legal guesses. `supersets` has the reason.
"""

from typing import Any

import numpy as np

from wordsieve.engine.cost import WORK_UNITS_LEFT
from wordsieve.engine.interface import HARD, LANES, LOSS, STRICT, Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.lanes import load, lowest_bit, store, to_bits, zeros

_TAG = 0
"""This column of a known-loss record identifies the search's breadth and the turns left."""
_LOST = 1
"""This column of a known-loss record holds the weight that the position must lose."""
_HEAVIEST = 2
"""This column of a known-loss record holds the weight of the position's heaviest candidate."""
_SIZE = 3
"""This column of a known-loss record holds the number of candidates in the position."""
_GUESS = 4
"""This column of a known-loss record holds the guess that led to the position."""
_YESES = 5
"""This column of a known-loss record marks the last guess's questions that hard mode demands."""


@inline
def _tag(context: Context, turns: int) -> int:
    """Pack the search's breadth and the turns left, which must match for a known loss to apply."""
    return context.breadth << 8 | turns


@kernel
def record_loss(context: Context, table: ReplyTable, node: Node, group: Any) -> None:
    """Add a losing group, whose position is `node`, to the known-loss cache.

    When the cache is full, its oldest entries are overwritten.
    """
    count, membership, thresholds, records = context.known_losses
    if context.mode == STRICT or group.size > 255:
        return
    number = count[0] % len(records)
    rows = len(membership) // len(records)
    block = membership[number // LANES * rows * LANES :]
    count[0] = count[0] + 1
    if number % LANES == 0:
        store(thresholds, number, zeros(np.uint8) + 255)
        for row in range(rows):
            store(block, row * LANES, zeros(np.uint8))
    for row in node.members:
        block[table.root_rows[row] * LANES + number % LANES] = 1
    record = records[number]
    heaviest = table.weights[node.members[0]]
    record[_TAG] = _tag(context, node.turns)
    record[_LOST] = group.cost // LOSS
    record[_HEAVIEST] = heaviest
    record[_SIZE] = group.size
    record[_GUESS] = group.guess
    record[_YESES] = group.pattern * (context.mode == HARD)
    thresholds[number] = group.size - 1 - (record[_LOST] - 1) // heaviest


@inline
def _demands_no_more(context: Context, record: Array, group: Any) -> bool:
    """Return whether every hard-mode demand of a cached losing position also binds this group."""
    questions = context.lexicon.questions
    yeses = record[_YESES]
    while yeses:
        wanted = questions[record[_GUESS], lowest_bit(yeses)]
        found = 0
        for bit, question in enumerate(questions[group.guess]):
            found |= (question == wanted) << bit
        if not found & group.pattern:
            return False
        yeses &= yeses - 1
    return True


@kernel
def known_loss_bound(
    context: Context, table: ReplyTable, members: Array, turns: int, group: Any
) -> int:
    """Return the greatest weight that the known-loss cache shows that this group must lose."""
    count, membership, thresholds, records = context.known_losses
    lost = 0
    rows = len(membership) // len(records)
    shared = thresholds[len(records) :]
    for start in range(0, min(count[0], len(records)), LANES):
        block = membership[start * rows :]
        common = zeros(np.uint8)
        for row in members:
            common += load(block, table.root_rows[row] * LANES)
        bits = to_bits(common > load(thresholds, start))
        store(shared, 0, common)
        context.counters[WORK_UNITS_LEFT] -= len(members) // 8 + 1
        while bits:
            lane = lowest_bit(bits)
            bits = bits & (bits - 1)
            record = records[start + lane]
            implied = record[_LOST] - (record[_SIZE] - shared[lane]) * record[_HEAVIEST]
            if (
                implied > lost
                and record[_TAG] == _tag(context, turns)
                and _demands_no_more(context, record, group)
            ):
                lost = implied
    return lost
