"""The kernels cannot allocate, so their working memory is made here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from wordsieve.engine.interface import LANES, LINE, SLOTS, Array, Lessons

_LESSON_BYTES = 4 << 20
_idle_arenas: list[Array] = []
"""One for each thread that has searched at once. Fresh pages cost more than a small search."""


def aligned(count: int, dtype: Any, make: Callable[[int, Any], Array] = np.empty) -> Array:
    """An array that starts on a cache line. The system supplies only the pages that get used."""
    size = np.dtype(dtype).itemsize
    memory = make(count + 8 * LINE // size, dtype)
    return memory[-memory.ctypes.data % (8 * LINE) // size :][:count]


def make_arena(size: int) -> Array:
    """An arena of `size` bytes."""
    arena = aligned(size // 8 + LINE, np.int64)
    arena[0] = LINE
    return arena


@contextmanager
def borrowed_arena(size: int) -> Iterator[Array]:
    try:
        arena = _idle_arenas.pop()
    except IndexError:
        arena = make_arena(size)
    if len(arena) < size // 8 + LINE:
        del arena  # first, so that the two are never held together
        arena = make_arena(size)
    arena[0] = LINE
    try:
        yield arena[: size // 8 + LINE]
    finally:
        _idle_arenas.append(arena)


def make_memo(size: int) -> Array:
    """A transposition table of at most `size` bytes."""
    return aligned(1 << (max(4096, size) // 8).bit_length() - 1, np.int64, np.zeros)


def make_lessons(rows: int) -> Lessons:
    count = LANES * min(max(_LESSON_BYTES // LANES // rows, 1), rows // 2 + 1, 64)
    holders, needs = aligned(count * rows, np.uint8), np.empty(count + LANES, np.uint8)
    return Lessons(np.zeros(1, np.int64), holders, needs, np.empty((count, 6), np.int64))


def make_slots(words: int) -> Array:
    """For `number_groups`: a power of two of slots, and then the least number that is stale."""
    return np.zeros(max(SLOTS, 1 << (2 * words).bit_length()) + 1, np.int64)
