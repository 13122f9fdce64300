"""The transposition table: what is known about positions met before. Threads share it unlocked.

An entry is four words: two of data, and each XORed with half of a 128-bit key. An entry torn by
two writers fails that check and reads as absent.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.engine.interface import Array, Node, Table
from wordsieve.engine.kernels.decorators import as_int, inline

_ENTRY, _BUCKET = 4, 8


class Known(NamedTuple):
    cost: int
    """The position's cost if `exact`, and otherwise a lower bound. 0 when nothing is known."""
    exact: bool
    guess: int
    """A legal guess that is worth trying first."""


@inline
def scramble(number: int) -> int:
    """SplitMix64's output function: distinct numbers give distinct, random-looking results."""
    x = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return as_int(x ^ (x >> np.uint64(31)))


@inline
def key_base(size: int, turns: int, rules: int) -> tuple[int, int]:
    """With the candidates' own keys added, this covers all that a cost depends on."""
    first = scramble(-min(turns, size)) + rules  # a turn for each candidate is always enough
    return first, scramble(first)


@inline
def key_of(table: Table, node: Node) -> tuple[int, int]:
    first, second = key_base(len(node.members), node.turns, node.rules)
    for row in node.members:
        first += table.keys[2 * row]
        second += table.keys[2 * row + 1]
    return first, second


@inline
def _holds(memo: Array, at: int, key: tuple[int, int], cost: int, about: int) -> bool:
    return bool(memo[at + 2] ^ cost == key[0] and memo[at + 3] ^ about == key[1])


@inline
def recall(memo: Array, key: tuple[int, int]) -> Known:
    bucket = key[0] & (len(memo) - _BUCKET)
    for at in (bucket, bucket + _ENTRY):
        cost, about = memo[at], memo[at + 1]
        if _holds(memo, at, key, cost, about):
            return Known(cost >> 1, cost & 1 == 1, about & 0xFFFFFFFF)
    return Known(0, False, 0)


@inline
def remember(memo: Array, key: tuple[int, int], known: Known, size: int) -> None:
    """A bucket keeps the largest position it has met, and the latest."""
    at = key[0] & (len(memo) - _BUCKET)
    if size < memo[at + 1] >> 32 or _holds(
        memo, at + _ENTRY, key, memo[at + _ENTRY], memo[at + _ENTRY + 1]
    ):
        at += _ENTRY
    cost, about = known.cost << 1 | known.exact, size << 32 | known.guess
    memo[at], memo[at + 1], memo[at + 2], memo[at + 3] = cost, about, key[0] ^ cost, key[1] ^ about
