"""How the memory is divided, and the bounded store in which things are remembered."""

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

Kept = TypeVar("Kept")


class Share(Enum):
    """The uses of `WORDSIEVE_MEMORY`, in thirty-seconds of it."""

    TABLE = 10
    MEMO = 8
    NARROWED_TABLES = 4
    KEPT_TABLES = 5
    KEPT_ANALYSES = 2

    @property
    def bytes(self) -> int:
        return (_megabytes() << 20) * self.value // 32


def _megabytes() -> int:
    text = os.environ.get("WORDSIEVE_MEMORY", "").strip() or str(limits.USUAL_MEMORY)
    if not (text.isdecimal() and len(text) < 10 and int(text) in limits.MEMORY):
        raise InputError(
            f"WORDSIEVE_MEMORY is {quoted(text)}. Unset it, or give a whole number of megabytes "
            f"from {limits.MEMORY[0]} to {limits.MEMORY[-1]:,}, as in 512."
        )
    return int(text)


class Store(Generic[Kept]):
    """Keeps the things last asked for, within its share of the memory and `most` in number.

    The very last is always kept, and one that is still in use is found even after it is dropped.
    Things may grow, so each is weighed again when the next is asked for. `shared` names a part of a
    thing that others may hold too, and gives its bytes, which are counted once.
    """

    def __init__(
        self,
        share: Share,
        weigh: Callable[[Kept], int],
        shared: Callable[[Kept], tuple[Hashable, int]] = lambda _: (None, 0),
        most: float = math.inf,
    ) -> None:
        self._share, self._weigh, self._shared, self._most = share, weigh, shared, most
        self._lock = threading.Lock()
        self.clear()
        _STORES.append(self)

    def clear(self) -> None:
        with self._lock:
            self._kept = OrderedDict[int, tuple[Kept, int]]()
            self._alive = WeakValueDictionary[Hashable, Kept]()
            self._holders, self._bytes = Counter[Hashable](), 0

    def get(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        room, thing = self._share.bytes, self._alive.get(key)
        if thing is None:
            thing = make()
            with self._lock:
                thing = self._alive.setdefault(key, thing)  # another thread may have made one too
        with self._lock:
            last = next(reversed(self._kept.values()))[0] if self._kept else thing
            if last is not thing:  # it may have grown since
                self._keep(last)
            self._keep(thing)
            while len(self._kept) > 1 and (self._bytes > room or len(self._kept) > self._most):
                self._drop(next(iter(self._kept)))
        return thing

    def _keep(self, thing: Kept) -> None:
        if id(thing) in self._kept:
            self._drop(id(thing))
        size, (part, part_size) = self._weigh(thing), self._shared(thing)
        self._kept[id(thing)] = thing, size
        self._bytes += size if part in self._holders else size + part_size
        self._holders[part] += 1

    def _drop(self, key: int) -> None:
        thing, size = self._kept.pop(key)
        part, part_size = self._shared(thing)
        self._bytes -= size
        self._holders[part] -= 1
        if not self._holders[part]:
            del self._holders[part]
            self._bytes -= part_size


_STORES: list[Store[Any]] = []


def forget() -> None:
    """Be as a new process: for tests and benchmarks."""
    for store in _STORES:
        store.clear()
