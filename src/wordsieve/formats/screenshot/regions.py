"""Connected regions of a black-and-white picture, found a run of pixels at a time."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def region_boxes(mask: Array) -> Array:
    """A row for each region of either value: left, top, right, bottom (exclusive) and its value."""
    width = mask.shape[1]
    begins = np.ones(mask.shape, bool)
    begins[:, 1:] = mask[:, 1:] != mask[:, :-1]
    starts = np.flatnonzero(begins)
    ends = np.append(starts[1:], mask.size)
    # Two runs that touch first do so where one of them begins.
    touches = np.flatnonzero((begins[1:] | begins[:-1]) & (mask[1:] == mask[:-1]))
    upper, lower = (np.searchsorted(starts, at, "right") - 1 for at in (touches, touches + width))
    roots = _roots(len(starts), upper, lower)
    rows = starts // width
    boxes = np.stack([starts % width, rows, ends - rows * width, rows + 1, mask.flat[starts]])
    for side, extreme in enumerate((np.minimum, np.minimum, np.maximum, np.maximum)):
        extreme.at(boxes[side], roots, boxes[side].copy())
    return np.asarray(boxes.T[roots == np.arange(len(roots))])


def _roots(count: int, first: Array, second: Array) -> Array:
    """Union-find on whole arrays: each node's least connected node."""
    roots = np.arange(count)
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        first, second = roots[first], roots[second]
        first, second = first[first != second], second[first != second]
    return roots
