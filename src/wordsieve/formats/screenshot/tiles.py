"""This module reads one tile: its colour, and how much its letter resembles each of A to Z."""

from functools import cache
from typing import NamedTuple

import numpy as np

from wordsieve.formats.bundled import DATA
from wordsieve.formats.screenshot import pixels
from wordsieve.formats.screenshot.regions import Array

_LEGIBLE_SIMILARITY = 0.8
"""A tile's letter is legible if its similarity to some letter's template is above this."""
_UNMISTAKABLE_SIMILARITY = 0.93
"""A tile's letter needs a similarity above this to be accepted without the word list."""
_UNMISTAKABLE_LEAD = 0.025
"""To be accepted without the word list, a letter must lead the next most similar by this much."""
_TILE_PIXELS = 64
"""Each tile is scaled to a square of this many pixels a side before it is read."""
_LETTER_PIXELS = 24
"""Each letter is scaled to a square of this many pixels a side, to compare it with templates."""
_MIN_INK_CONTRAST = 8
"""A mark that differs from its tile's colour by less than this, out of 255, is only noise."""
_FROM_EDGE = np.minimum(np.arange(_TILE_PIXELS), np.arange(_TILE_PIXELS)[::-1])
"""This array has each row's or column's distance from the nearer edge of a scaled tile."""
_INSET = np.minimum.outer(_FROM_EDGE, _FROM_EDGE)
"""This array has the distance of each pixel of a scaled tile from the tile's nearest edge."""
_RIM = (_INSET >= 6) & (_INSET < 11)
"""This mask selects the ring of a tile's pixels between its border and its letter."""


class Tile(NamedTuple):
    """A Tile holds what was seen in one square of a screenshot: its colours and its letter."""

    fill: Array
    """This is the RGB colour of the tile's background."""
    ink: Array
    """This is the RGB colour of the tile's letter."""
    is_uncovered: bool
    """This is true if nothing, such as a pop-up message, lies over the tile."""
    similarity: Array
    """This array has the similarity of the tile's letter to each of A to Z. The best is 1."""
    colour: str | None = None
    """This is the tile's clue colour, or None if it is hidden or has not been decided yet."""

    @property
    def is_legible(self) -> bool:
        """Return whether the tile closely resembles at least one letter."""
        return bool(self.similarity.max() > _LEGIBLE_SIMILARITY)

    def could_be(self, letter: str) -> bool:
        """Return whether the tile closely resembles this lower-case letter."""
        return bool(self.similarity[ord(letter) - ord("a")] > _LEGIBLE_SIMILARITY)

    @property
    def is_unmistakable(self) -> bool:
        """Return whether the tile's letter is so clear that the word list need not confirm it."""
        second, best = np.sort(self.similarity)[-2:]
        return bool(best > _UNMISTAKABLE_SIMILARITY and best - second > _UNMISTAKABLE_LEAD)

    @property
    def is_blank(self) -> bool:
        """Return whether the tile shows nothing at all, not even a letter too faint to read."""
        return self.is_uncovered and bool(abs(self.ink - self.fill).max() < _MIN_INK_CONTRAST)


def read_tile(tile_pixels: Array) -> Tile:
    """Measure the colours of one tile's pixels, and their similarity to each letter."""
    picture = pixels.resize_to_square(tile_pixels, _TILE_PIXELS, pixels.cubic)
    rim = picture[_RIM]
    fill = np.median(rim, 0)
    is_uncovered = bool((abs(rim - fill).max(1) < 55).mean() > 0.93)
    brightness = pixels.brightness(picture)
    ink = abs(brightness - np.median(brightness[_RIM]))[9:-9, 9:-9]
    if not is_uncovered:  # whatever reaches in from a side is not part of the letter
        ink[(ink[:, [0, -1]] > 40).all(1)] = 0
        ink[:, (ink[[0, -1]] > 40).all(0)] = 0
    if ink.max() > 40:
        similarity = (
            _letter_templates() @ _unit_vectors(normalise_letter_image(ink / ink.max()))
        ).max(0)
    else:
        similarity = np.zeros(26)
    inside = picture[9:-9, 9:-9].reshape(-1, 3)
    contrast = abs(inside - fill).max(1)
    ink_colour = np.median(inside[contrast >= 0.7 * contrast.max()], 0)
    return Tile(fill=fill, ink=ink_colour, is_uncovered=is_uncovered, similarity=similarity)


def normalise_letter_image(ink: Array) -> Array:
    """Return a letter's image centred, scaled and blurred, ready to compare with the templates.

    `ink` has each pixel's strength, from 0 to 1. The letter is scaled to a standard height, but
    only halfway to a standard width, because fonts differ in width.
    """
    large = pixels.resize_to_square(255 * ink, 3 * len(ink), pixels.cubic)
    ys, xs = np.nonzero(large >= min(127.5, large.max()))
    width = np.ptp(xs) + 1
    height = np.ptp(ys) + 1
    centre = xs.min() + width / 2, ys.min() + height / 2
    letter = pixels.crop_around(large, *centre, 1.44 * (width * height) ** 0.5, 1.2 * height)
    return pixels.resize_to_square(
        pixels.resize_to_square(letter, _LETTER_PIXELS, pixels.box), _LETTER_PIXELS, pixels.blur
    )


def _unit_vectors(shapes: Array) -> Array:
    """Flatten letter images to zero-mean unit vectors, whose dot products are correlations."""
    flat = shapes.reshape(*shapes.shape[:-2], -1).astype(np.float32)
    flat -= flat.mean(-1, keepdims=True)
    return np.asarray(flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-6))


@cache
def _letter_templates() -> Array:
    """Return the letter templates that tools/render_letters.py drew, as [font, letter, pixel]."""
    with np.load(DATA / "letters.npz") as file:
        return _unit_vectors(file["shapes"])
