"""Finding the board in a picture: the largest regular lattice of equal squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import linear_regression

import numpy as np

from wordsieve.formats.screenshot.pixels import brightness, shrunk
from wordsieve.formats.screenshot.regions import Array, region_boxes

_WORKING_PIXELS = 2_000_000
_SMALLEST_TILE = 12
_MOST_SQUARES = 400
_TALLEST = 1.2
_WIDEST = 1.6
"""A tile's longer side over its shorter one. Keys are taller than that, and some tiles are wide."""


@dataclass(frozen=True)
class Grid:
    xs: list[float]
    """The centres of the columns."""
    ys: list[float]
    width: float
    height: float
    background: float
    """The page's brightness, from 0 to 255."""
    tiles: int
    """How many tiles were seen whole."""


def find_grids(picture: Array) -> list[Grid]:
    """Every lattice, the one that covers most first."""
    scale, grids = max(1, (picture[..., 0].size / _WORKING_PIXELS) ** 0.5), list[Grid]()
    pixels = brightness(shrunk(picture, scale) if scale > 1 else picture).round().astype(np.uint8)
    for background, threshold in _thresholds(np.bincount(pixels.ravel(), minlength=256)):
        boxes = region_boxes(pixels > threshold)
        for value in (0, 1):  # tiles and outlines are one value, and empty tiles' insides the other
            grids += _lattices(_squares(boxes[boxes[:, 4] == value]) * scale, background)
    return sorted(grids, key=lambda grid: -grid.tiles * grid.width * grid.height)


def _thresholds(histogram: Array) -> Iterator[tuple[float, float]]:
    """For a dark page and a light one: its brightness, and cuts that part it from the tiles."""
    for first, last, steps in ((0, 45, (12, 24)), (225, 256, (-14, -45))):
        if histogram[first:last].sum() > 0.03 * histogram.sum():
            background = first + int(histogram[first:last].argmax())
            yield from ((background, background + step) for step in steps)


def _squares(boxes: Array) -> Array:
    """The centre, width and height of the boxes that are about square, largest first."""
    sizes = boxes[:, 2:4] - boxes[:, :2]
    widths, heights = sizes.T
    is_in_proportion = (heights <= _TALLEST * widths) & (widths <= _WIDEST * heights)
    is_square = (sizes.min(1) >= _SMALLEST_TILE) & is_in_proportion
    squares = np.hstack([boxes[:, :2] + sizes / 2, sizes])[is_square]
    return np.asarray(squares[np.argsort(-squares[:, 2], kind="stable")[:_MOST_SQUARES]])


def _lattices(squares: Array, background: float) -> Iterator[Grid]:
    taken = np.zeros(len(squares), bool)
    for index, (x, y, width, height) in enumerate(squares):
        alike = np.flatnonzero((abs(squares[:, 2:] / (width, height) - 1) < 0.14).all(1) & ~taken)
        across, down = abs(squares[alike, 0] - x), abs(squares[alike, 1] - y)
        beside = across[(down < 0.15 * height) & (across > width) & (across < 1.5 * width)]
        if taken[index] or not len(beside):
            continue
        pitch = np.array([beside.mean(), beside.mean() - width + height])
        places = _walk(squares[alike, :2], int(np.flatnonzero(alike == index)[0]), pitch)
        members, steps = alike[list(places)], np.array(list(places.values()))
        taken[members] = True
        xs, ys = (_centres(steps[:, axis], squares[members, axis]) for axis in (0, 1))
        size = np.clip(np.median(squares[members, 2:], 0), 0.86 * pitch, 0.95 * pitch)
        yield Grid(xs, ys, float(size[0]), float(size[1]), background, len(members))


def _walk(centres: Array, start: int, pitch: Array) -> dict[int, Array]:
    """The column and row of each square reached from one, stepping over covered ones."""
    places, frontier = {start: np.zeros(2, int)}, [start]
    while frontier:
        here = frontier.pop()
        offsets = (centres - centres[here]) / pitch
        steps = offsets.round().astype(int)
        in_line = (abs(offsets - steps) < 0.14).all(1) & (abs(steps) <= (3, 2)).all(1)
        for other in np.flatnonzero(in_line).tolist():
            if other not in places:
                places[other] = places[here] + steps[other]
                frontier.append(other)
    return places


def _centres(steps: Array, positions: Array) -> list[float]:
    if steps.min() == steps.max():
        return [float(positions.mean())]
    pitch, first = linear_regression(steps.tolist(), positions.tolist())
    return [first + pitch * step for step in range(steps.min(), steps.max() + 1)]
