"""This module finds the connected regions of a black-and-white picture, from its runs of pixels."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def region_boxes(mask: Array) -> Array:
    """Return the bounding box of each connected region of true or of false pixels in a mask.

    Each row of the result is left, top, right, bottom and the region's value. Right and bottom are
    exclusive.
    """
    width = mask.shape[1]
    begins = np.ones(mask.shape, bool)
    begins[:, 1:] = mask[:, 1:] != mask[:, :-1]
    starts = np.flatnonzero(begins)
    ends = np.append(starts[1:], mask.size)
    # Where two runs in adjacent rows touch, their overlap starts at the start of one of them.
    touches = np.flatnonzero((begins[1:] | begins[:-1]) & (mask[1:] == mask[:-1]))
    upper, lower = (np.searchsorted(starts, at, "right") - 1 for at in (touches, touches + width))
    roots = _component_roots(len(starts), upper, lower)
    rows = starts // width
    boxes = np.stack([starts % width, rows, ends - rows * width, rows + 1, mask.flat[starts]])
    for side, extreme in enumerate((np.minimum, np.minimum, np.maximum, np.maximum)):
        extreme.at(boxes[side], roots, boxes[side].copy())
    return np.asarray(boxes.T[roots == np.arange(len(roots))])


def _component_roots(count: int, first: Array, second: Array) -> Array:
    """Return, for each of `count` nodes, the lowest-numbered node that it is connected to.

    Edge i joins `first[i]` and `second[i]`. This is union-find, done on whole arrays at once.
    """
    roots = np.arange(count)
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(grandparents := roots[roots], roots):
            roots = grandparents
        first = roots[first]
        second = roots[second]
        is_unmerged = first != second
        first = first[is_unmerged]
        second = second[is_unmerged]
    return roots
