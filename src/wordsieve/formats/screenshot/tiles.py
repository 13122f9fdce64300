"""Reading one tile: its shade, and how much its letter looks like each of A to Z."""

from functools import cache
from typing import NamedTuple

import numpy as np

from wordsieve.formats.bundled import DATA
from wordsieve.formats.screenshot import pixels
from wordsieve.formats.screenshot.regions import Array

LEGIBLE = 0.8
"""A letter less like every shape than this is doubtful."""
_UNMISTAKABLE = 0.93
_CLEAR_LEAD = 0.025
"""An unmistakable letter is more like its shape than the first, and leads others by the second."""
TILE, SHAPE = 64, 24
"""Tiles and letters are scaled to these sizes in pixels."""
_FAINTEST = 8
"""Ink that differs less than this from its tile, out of 255, is only noise."""
_FROM_EDGE = np.minimum(np.arange(TILE), np.arange(TILE)[::-1])
_INSET = np.minimum.outer(_FROM_EDGE, _FROM_EDGE)
_RIM = (_INSET >= 6) & (_INSET < 11)


class Tile(NamedTuple):
    fill: Array
    ink: Array
    """The red, green and blue of the tile, and of its letter."""
    clear: bool
    """Whether nothing lies over it."""
    likeness: Array
    """For each of A to Z, up to 1."""
    colour: str | None = None
    """Set by comparing it with the others. None if it cannot be seen."""

    @property
    def is_legible(self) -> bool:
        return bool(self.likeness.max() > LEGIBLE)

    def could_be(self, letter: str) -> bool:
        return bool(self.likeness[ord(letter) - ord("a")] > LEGIBLE)

    @property
    def is_unmistakable(self) -> bool:
        """Whether the letter is so plain that it needs no word list to confirm it."""
        second, best = np.sort(self.likeness)[-2:]
        return bool(best > _UNMISTAKABLE and best - second > _CLEAR_LEAD)

    @property
    def is_blank(self) -> bool:
        """Whether the tile shows nothing at all, not even a letter too faint to read."""
        return self.clear and bool(abs(self.ink - self.fill).max() < _FAINTEST)


def read_tile(part: Array) -> Tile:
    picture = pixels.resized(part, TILE, pixels.cubic)
    rim = picture[_RIM]
    fill = np.median(rim, 0)
    clear = bool((abs(rim - fill).max(1) < 55).mean() > 0.93)
    brightness = pixels.brightness(picture)
    ink = abs(brightness - np.median(brightness[_RIM]))[9:-9, 9:-9]
    if not clear:  # whatever reaches in from a side is not part of the letter
        ink[(ink[:, [0, -1]] > 40).all(1)] = 0
        ink[:, (ink[[0, -1]] > 40).all(0)] = 0
    likeness = (
        (_shapes() @ _unit(shape_of(ink / ink.max()))).max(0) if ink.max() > 40 else np.zeros(26)
    )
    inside = picture[9:-9, 9:-9].reshape(-1, 3)
    contrast = abs(inside - fill).max(1)
    return Tile(fill, np.median(inside[contrast >= 0.7 * contrast.max()], 0), clear, likeness)


def shape_of(ink: Array) -> Array:
    """A letter at a standard height, and halfway to a standard width, in which fonts differ."""
    large = pixels.resized(255 * ink, 3 * len(ink), pixels.cubic)
    ys, xs = np.nonzero(large >= min(127.5, large.max()))
    width, height = np.ptp(xs) + 1, np.ptp(ys) + 1
    centre = xs.min() + width / 2, ys.min() + height / 2
    letter = pixels.around(large, *centre, 1.44 * (width * height) ** 0.5, 1.2 * height)
    return pixels.resized(pixels.resized(letter, SHAPE, pixels.box), SHAPE, pixels.blur)


def _unit(shapes: Array) -> Array:
    """Flattened, so that the dot product of two is their correlation."""
    flat = shapes.reshape(*shapes.shape[:-2], -1).astype(np.float32)
    flat -= flat.mean(-1, keepdims=True)
    return np.asarray(flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-6))


@cache
def _shapes() -> Array:
    """[font, letter, pixel], as tools/render_letters.py draws them."""
    with np.load(DATA / "letters.npz") as file:
        return _unit(file["shapes"])
