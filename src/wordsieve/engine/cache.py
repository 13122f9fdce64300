"""This module divides the memory allowance among its uses, and has a cache that keeps to it."""

import math
import os
import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable
from enum import Enum
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from wordsieve.errors import InputError, quoted
from wordsieve.game import limits

Value = TypeVar("Value")


class MemoryShare(Enum):
    """Each member is one use of memory, and its value is its 32nds of `WORDSIEVE_MEMORY`."""

    TABLE = 10
    """This share of memory is for the table of replies of the position being searched."""
    MEMO = 8
    """This share of memory is for transposition tables."""
    NARROWED_TABLES = 4
    """This share of memory is for the smaller tables that a search builds as it goes deeper."""
    CACHED_TABLES = 5
    """This share of memory is for the cached tables of recently searched positions."""
    CACHED_ANALYSES = 2
    """This share of memory is for the cached analyses of recent positions."""

    @property
    def bytes(self) -> int:
        """Return how many bytes this use of memory is allowed."""
        return (_megabytes() << 20) * self.value // 32


def _megabytes() -> int:
    """Return the memory allowance in megabytes, from `WORDSIEVE_MEMORY` or else the default."""
    text = os.environ.get("WORDSIEVE_MEMORY", "").strip() or str(limits.DEFAULT_MEMORY_MB)
    if not (text.isdecimal() and len(text) < 10 and int(text) in limits.MEMORY):
        raise InputError(
            f"WORDSIEVE_MEMORY is {quoted(text)}. Unset it, or give a whole number of megabytes "
            f"from {limits.MEMORY[0]} to {limits.MEMORY[-1]:,}, as in 512."
        )
    return int(text)


class BoundedCache(Generic[Value]):
    """This cache keeps the most recently used values, within a share of memory and `max_entries`.

    The newest value is always kept, and one that is still in use elsewhere is found even after it
    is evicted. Values may grow, so each is measured again when the next is asked for. `shared`
    returns the identity and the bytes of a part of a value that others may hold too, which is
    counted only once.
    """

    def __init__(
        self,
        share: MemoryShare,
        size_of: Callable[[Value], int],
        shared: Callable[[Value], tuple[Hashable, int]] = lambda _: (None, 0),
        max_entries: float = math.inf,
    ) -> None:
        self._share = share
        self._size_of = size_of
        self._shared = shared
        self._max_entries = max_entries
        self._lock = threading.Lock()
        self.clear()
        _ALL_CACHES.append(self)

    def clear(self) -> None:
        with self._lock:
            self._entries = OrderedDict[int, tuple[Value, int]]()
            self._alive = WeakValueDictionary[Hashable, Value]()
            self._holders = Counter[Hashable]()
            self._bytes = 0

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Return the value cached for `key`, or else call `make` and cache its result."""
        room = self._share.bytes
        value = self._alive.get(key)
        if value is None:
            value = make()
            with self._lock:
                value = self._alive.setdefault(key, value)  # another thread may have made one too
        with self._lock:
            last = next(reversed(self._entries.values()))[0] if self._entries else value
            if last is not value:  # it may have grown since
                self._mark_newest(last)
            self._mark_newest(value)
            while len(self._entries) > 1 and (
                self._bytes > room or len(self._entries) > self._max_entries
            ):
                self._evict(next(iter(self._entries)))
        return value

    def _mark_newest(self, value: Value) -> None:
        """Make a value the cache's most recently used, and count its current size."""
        if id(value) in self._entries:
            self._evict(id(value))
        size = self._size_of(value)
        part, part_size = self._shared(value)
        self._entries[id(value)] = value, size
        self._bytes += size if part in self._holders else size + part_size
        self._holders[part] += 1

    def _evict(self, key: int) -> None:
        """Remove the value with this `id` from the cache, and stop counting its bytes."""
        value, size = self._entries.pop(key)
        part, part_size = self._shared(value)
        self._bytes -= size
        self._holders[part] -= 1
        if not self._holders[part]:
            del self._holders[part]
            self._bytes -= part_size


_ALL_CACHES: list[BoundedCache[Any]] = []


def clear_caches() -> None:
    """Empty every cache, so that later searches behave as they would in a new process."""
    for cache in _ALL_CACHES:
        cache.clear()
