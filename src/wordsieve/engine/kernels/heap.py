"""A binary min-heap in an array, for taking guesses in order when few will be needed."""

from wordsieve.engine.interface import Array
from wordsieve.engine.kernels.decorators import inline, kernel


@inline
def _sink(heap: Array, at: int) -> None:
    item = heap[at]
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += heap[min(child + 1, len(heap) - 1)] < heap[child]
        if item <= heap[child]:
            break
        heap[at], at = heap[child], child
    heap[at] = item


@kernel
def heapify(heap: Array) -> None:
    for at in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, at)


@kernel
def drop_least(heap: Array) -> None:
    """Remove `heap[0]`, which leaves the heap in `heap[:-1]`."""
    heap[0] = heap[-1]
    _sink(heap, 0)
