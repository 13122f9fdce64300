"""The kernels cannot allocate memory, so these functions make their working arrays."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from wordsieve.engine.interface import CACHE_LINE, GROUP_SLOTS, LANES, Array, KnownLosses

_KNOWN_LOSS_BYTES = 4 << 20
"""Each thread's known-loss cache takes up to about this many bytes."""
_idle_arenas: list[Array] = []
"""Arenas that no thread is using wait here, since new pages cost more than a small search."""


def aligned_array(count: int, dtype: Any, make: Callable[[int, Any], Array] = np.empty) -> Array:
    """Return an array of `count` items that starts on a cache line.

    The operating system supplies only the pages that get used.
    """
    size = np.dtype(dtype).itemsize
    memory = make(count + 8 * CACHE_LINE // size, dtype)
    return memory[-memory.ctypes.data % (8 * CACHE_LINE) // size :][:count]


def make_arena(size: int) -> Array:
    """Return an empty arena of `size` bytes, which is the stack that kernels allocate from."""
    arena = aligned_array(size // 8 + CACHE_LINE, np.int64)
    arena[0] = CACHE_LINE
    return arena


@contextmanager
def borrowed_arena(size: int) -> Iterator[Array]:
    """Lend an empty arena of `size` bytes for a `with` block, reusing an idle one if possible."""
    try:
        arena = _idle_arenas.pop()
    except IndexError:
        arena = make_arena(size)
    if len(arena) < size // 8 + CACHE_LINE:
        del arena  # first, so that the two are never held together
        arena = make_arena(size)
    arena[0] = CACHE_LINE
    try:
        yield arena[: size // 8 + CACHE_LINE]
    finally:
        _idle_arenas.append(arena)


def make_memo(size: int) -> Array:
    """Return an empty transposition table of at most `size` bytes."""
    return aligned_array(1 << (max(4096, size) // 8).bit_length() - 1, np.int64, np.zeros)


def make_known_losses(rows: int) -> KnownLosses:
    """Return an empty known-loss cache for a table with this many candidates."""
    count = LANES * min(max(_KNOWN_LOSS_BYTES // LANES // rows, 1), rows // 2 + 1, 64)
    membership = aligned_array(count * rows, np.uint8)
    thresholds = np.empty(count + LANES, np.uint8)
    return KnownLosses(
        total_added=np.zeros(1, np.int64),
        membership=membership,
        thresholds=thresholds,
        records=np.empty((count, 6), np.int64),
    )


def make_slots(words: int) -> Array:
    """Return the hash table with which the kernels sort this many words into groups by reply.

    It has a power of two of slots, and then one number: the least value that marks a slot as stale.
    """
    return np.zeros(max(GROUP_SLOTS, 1 << (2 * words).bit_length()) + 1, np.int64)
