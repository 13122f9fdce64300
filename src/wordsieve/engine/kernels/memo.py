"""The memo is the transposition table of positions met before. Threads share it without locks.

An entry is four words: two of data, and each XORed with half of a 128-bit key. An entry torn by
two writers fails that check and reads as absent.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.engine.interface import Array, Node, ReplyTable
from wordsieve.engine.kernels.decorators import as_int, inline

_ENTRY_SIZE = 4
"""An entry in the transposition table takes this many 64-bit numbers."""
_BUCKET_SIZE = 8
"""A bucket in the transposition table takes this many 64-bit numbers, for two entries."""


class NodeResult(NamedTuple):
    """A node's result is its cost or a lower bound on it, with a guess to try first."""

    cost: int
    """This is the position's cost if `exact`, and otherwise a lower bound, which may be 0."""
    exact: bool
    guess: int
    """This is the word number of a legal guess that is worth trying first."""


@inline
def hash_integer(number: int) -> int:
    """Return a distinct, random-looking hash for each integer, by SplitMix64's output function."""
    x = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return as_int(x ^ (x >> np.uint64(31)))


@inline
def key_base(size: int, turns: int, demands_hash: int) -> tuple[int, int]:
    """Return the part of a position's hash key that covers its turns and the mode's demands.

    With the candidates' own keys added, the key covers all that a cost depends on.
    """
    # A turn for each candidate is always enough, so more turns give the same key.
    first = hash_integer(-min(turns, size)) + demands_hash
    return first, hash_integer(first)


@inline
def key_of(table: ReplyTable, node: Node) -> tuple[int, int]:
    """Return the two halves of the 128-bit key under which the memo stores this position."""
    first, second = key_base(len(node.members), node.turns, node.demands_hash)
    for row in node.members:
        first += table.keys[2 * row]
        second += table.keys[2 * row + 1]
    return first, second


@inline
def _entry_matches(memo: Array, at: int, key: tuple[int, int], cost: int, details: int) -> bool:
    """Return whether the memo's entry at index `at` is intact and belongs to this key."""
    return bool(memo[at + 2] ^ cost == key[0] and memo[at + 3] ^ details == key[1])


@inline
def probe_memo(memo: Array, key: tuple[int, int]) -> NodeResult:
    """Return the result stored in the transposition table for a key, or a bound of 0 if none."""
    bucket = key[0] & (len(memo) - _BUCKET_SIZE)
    for at in (bucket, bucket + _ENTRY_SIZE):
        cost = memo[at]
        details = memo[at + 1]
        if _entry_matches(memo, at, key, cost, details):
            return NodeResult(cost >> 1, cost & 1 == 1, details & 0xFFFFFFFF)
    return NodeResult(0, False, 0)


@inline
def store_in_memo(memo: Array, key: tuple[int, int], known: NodeResult, size: int) -> None:
    """Store the result for a position of `size` candidates in the transposition table.

    Each bucket keeps the largest position that it has met, and the latest.
    """
    at = key[0] & (len(memo) - _BUCKET_SIZE)
    if size < memo[at + 1] >> 32 or _entry_matches(
        memo, at + _ENTRY_SIZE, key, memo[at + _ENTRY_SIZE], memo[at + _ENTRY_SIZE + 1]
    ):
        at += _ENTRY_SIZE
    cost = known.cost << 1 | known.exact
    details = size << 32 | known.guess
    memo[at] = cost
    memo[at + 1] = details
    memo[at + 2] = key[0] ^ cost
    memo[at + 3] = key[1] ^ details
