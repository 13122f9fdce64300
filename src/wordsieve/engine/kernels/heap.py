"""These kernels keep a binary min-heap, to take moves in order when only a few will be needed."""

from wordsieve.engine.interface import Array
from wordsieve.engine.kernels.decorators import inline, kernel


@inline
def _sift_down(heap: Array, at: int) -> None:
    """Move the item at index `at` down the min-heap until neither child is smaller."""
    item = heap[at]
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += heap[min(child + 1, len(heap) - 1)] < heap[child]
        if item <= heap[child]:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = item


@kernel
def heapify(heap: Array) -> None:
    """Rearrange an array in place into a binary min-heap."""
    for at in range(len(heap) // 2 - 1, -1, -1):
        _sift_down(heap, at)


@kernel
def drop_least(heap: Array) -> None:
    """Remove the smallest item of a min-heap, leaving the remaining heap in `heap[:-1]`."""
    heap[0] = heap[-1]
    _sift_down(heap, 0)
