"""Positions that lose, kept for bounding others that share most of their words.

If a set must lose weight L, another that lacks k of its words loses at least L less k times the
heaviest of them, given as many turns and no more legal guesses. `supersets` has the reason.
"""

from typing import Any

import numpy as np

from wordsieve.engine.interface import HARD, LANES, LOSS, STRICT, Array, Context, Node, Table
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.lanes import load, lowest_bit, store, to_bits, zeros

_TAG, _LOST, _HEAVIEST, _SIZE, _GUESS, _YESES = range(6)


@inline
def _tag(context: Context, turns: int) -> int:
    return context.breadth << 8 | turns


@kernel
def learn(context: Context, table: Table, node: Node, group: Any) -> None:
    """Note the loss of `group`, whose position is `node`. The oldest lessons make room."""
    count, holders, needs, facts = context.lessons
    if context.mode == STRICT or group.size > 255:
        return
    number, height = count[0] % len(facts), len(holders) // len(facts)
    shelf, count[0] = holders[number // LANES * height * LANES :], count[0] + 1
    if number % LANES == 0:
        store(needs, number, zeros(np.uint8) + 255)
        for row in range(height):
            store(shelf, row * LANES, zeros(np.uint8))
    for row in node.members:
        shelf[table.origins[row] * LANES + number % LANES] = 1
    fact, heaviest = facts[number], table.weights[node.members[0]]
    fact[_TAG], fact[_LOST] = _tag(context, node.turns), group.cost // LOSS
    fact[_HEAVIEST], fact[_SIZE] = heaviest, group.size
    fact[_GUESS], fact[_YESES] = group.guess, group.pattern * (context.mode == HARD)
    needs[number] = group.size - 1 - (fact[_LOST] - 1) // heaviest


@inline
def _demands_no_more(context: Context, fact: Array, group: Any) -> bool:
    questions, yeses = context.lexicon.questions, fact[_YESES]
    while yeses:
        wanted, found = questions[fact[_GUESS], lowest_bit(yeses)], 0
        for bit, question in enumerate(questions[group.guess]):
            found |= (question == wanted) << bit
        if not found & group.pattern:
            return False
        yeses &= yeses - 1
    return True


@kernel
def least_loss(context: Context, table: Table, members: Array, turns: int, group: Any) -> int:
    """The most weight that any lesson shows a group to lose."""
    count, holders, needs, facts = context.lessons
    lost, height, shared = 0, len(holders) // len(facts), needs[len(facts) :]
    for start in range(0, min(count[0], len(facts)), LANES):
        shelf, common = holders[start * height :], zeros(np.uint8)
        for row in members:
            common += load(shelf, table.origins[row] * LANES)
        bits = to_bits(common > load(needs, start))
        store(shared, 0, common)
        context.fuel[0] -= len(members) // 8 + 1
        while bits:
            lane, bits = lowest_bit(bits), bits & (bits - 1)
            fact = facts[start + lane]
            implied = fact[_LOST] - (fact[_SIZE] - shared[lane]) * fact[_HEAVIEST]
            if (
                implied > lost
                and fact[_TAG] == _tag(context, turns)
                and _demands_no_more(context, fact, group)
            ):
                lost = implied
    return lost
