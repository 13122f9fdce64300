"""This module finds the board in a picture, as the largest regular grid of equal squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import linear_regression

import numpy as np

from wordsieve.formats.screenshot.pixels import brightness, subsample
from wordsieve.formats.screenshot.regions import Array, region_boxes

_WORKING_PIXELS = 2_000_000
"""A larger picture is scaled down to this many pixels before the board is looked for."""
_MIN_TILE_PIXELS = 12
"""A region of a picture can be a tile only if both its sides have at least this many pixels."""
_MAX_SQUARES = 400
"""Only this many of a picture's largest squares are considered as tiles."""
_MAX_HEIGHT_TO_WIDTH = 1.2
"""A tile's height is at most this multiple of its width. The keyboard's keys are taller."""
_MAX_WIDTH_TO_HEIGHT = 1.6
"""A tile's width is at most this multiple of its height. Some games have wide tiles."""


@dataclass(frozen=True)
class Grid:
    """A Grid is a regular arrangement of equal squares in a picture, which may be the board."""

    xs: list[float]
    """These are the x coordinates of the columns' centres, in pixels."""
    ys: list[float]
    """These are the y coordinates of the rows' centres, in pixels."""
    width: float
    """This is the width of one tile, in pixels."""
    height: float
    """This is the height of one tile, in pixels."""
    background: float
    """This is the brightness of the page behind the tiles, from 0 to 255."""
    tile_count: int
    """This counts the grid's tiles that were seen whole."""


def find_grids(picture: Array) -> list[Grid]:
    """Return every regular grid of squares in a picture, the one with the largest area first."""
    scale = max(1, (picture[..., 0].size / _WORKING_PIXELS) ** 0.5)
    grids: list[Grid] = []
    pixels = (
        brightness(subsample(picture, scale) if scale > 1 else picture).round().astype(np.uint8)
    )
    for background, threshold in _brightness_thresholds(np.bincount(pixels.ravel(), minlength=256)):
        boxes = region_boxes(pixels > threshold)
        for value in (0, 1):  # tiles and outlines are one value, and empty tiles' insides the other
            grids += _grids_of_squares(
                _square_boxes(boxes[boxes[:, 4] == value]) * scale, background
            )
    return sorted(grids, key=lambda grid: -grid.tile_count * grid.width * grid.height)


def _brightness_thresholds(histogram: Array) -> Iterator[tuple[float, float]]:
    """Yield pairs of a page's brightness and a threshold that may separate it from the tiles.

    A dark page and a light page are both tried, if the brightness histogram shows enough of them.
    """
    for first, last, steps in ((0, 45, (12, 24)), (225, 256, (-14, -45))):
        if histogram[first:last].sum() > 0.03 * histogram.sum():
            background = first + int(histogram[first:last].argmax())
            yield from ((background, background + step) for step in steps)


def _square_boxes(boxes: Array) -> Array:
    """Return the centre x, centre y, width and height of each roughly square box, widest first."""
    sizes = boxes[:, 2:4] - boxes[:, :2]
    widths, heights = sizes.T
    is_in_proportion = (heights <= _MAX_HEIGHT_TO_WIDTH * widths) & (
        widths <= _MAX_WIDTH_TO_HEIGHT * heights
    )
    is_square = (sizes.min(1) >= _MIN_TILE_PIXELS) & is_in_proportion
    squares = np.hstack([boxes[:, :2] + sizes / 2, sizes])[is_square]
    return np.asarray(squares[np.argsort(-squares[:, 2], kind="stable")[:_MAX_SQUARES]])


def _grids_of_squares(squares: Array, background: float) -> Iterator[Grid]:
    """Yield each grid that is formed by evenly spaced squares of about the same size."""
    taken = np.zeros(len(squares), bool)
    for index, (x, y, width, height) in enumerate(squares):
        same_size = np.flatnonzero(
            (abs(squares[:, 2:] / (width, height) - 1) < 0.14).all(1) & ~taken
        )
        across = abs(squares[same_size, 0] - x)
        down = abs(squares[same_size, 1] - y)
        neighbour_distances = across[
            (down < 0.15 * height) & (across > width) & (across < 1.5 * width)
        ]
        if taken[index] or not len(neighbour_distances):
            continue
        spacing = np.array(
            [neighbour_distances.mean(), neighbour_distances.mean() - width + height]
        )
        places = _grid_coordinates(
            squares[same_size, :2], int(np.flatnonzero(same_size == index)[0]), spacing
        )
        members = same_size[list(places)]
        steps = np.array(list(places.values()))
        taken[members] = True
        xs = _fit_centres(steps[:, 0], squares[members, 0])
        ys = _fit_centres(steps[:, 1], squares[members, 1])
        size = np.clip(np.median(squares[members, 2:], 0), 0.86 * spacing, 0.95 * spacing)
        yield Grid(
            xs=xs,
            ys=ys,
            width=float(size[0]),
            height=float(size[1]),
            background=background,
            tile_count=len(members),
        )


def _grid_coordinates(centres: Array, start: int, spacing: Array) -> dict[int, Array]:
    """Return the column and row, relative to square `start`, of each square in the same grid.

    `spacing` is the distance between neighbours, across and down. Covered tiles are stepped over.
    """
    places = {start: np.zeros(2, int)}
    frontier = [start]
    while frontier:
        here = frontier.pop()
        offsets = (centres - centres[here]) / spacing
        steps = offsets.round().astype(int)
        in_line = (abs(offsets - steps) < 0.14).all(1) & (abs(steps) <= (3, 2)).all(1)
        for other in np.flatnonzero(in_line).tolist():
            if other not in places:
                places[other] = places[here] + steps[other]
                frontier.append(other)
    return places


def _fit_centres(indexes: Array, positions: Array) -> list[float]:
    """Return the evenly spaced centres of a grid's columns or rows, fitted to its squares.

    `indexes` has each square's column or row number, and `positions` has its coordinate in pixels.
    """
    if indexes.min() == indexes.max():
        return [float(positions.mean())]
    spacing, first = linear_regression(indexes.tolist(), positions.tolist())
    return [first + spacing * index for index in range(indexes.min(), indexes.max() + 1)]
