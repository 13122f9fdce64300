"""Scaling and blurring with NumPy alone, since a browser has no Pillow."""

from collections.abc import Callable

import numpy as np

from wordsieve.formats.screenshot.regions import Array

Filter = Callable[[Array], Array]
"""How much a pixel counts, by its distance from the point that is wanted."""


def cubic(distance: Array) -> Array:
    x = abs(distance)
    inner, outer = (1.5 * x - 2.5) * x * x + 1, ((2.5 - x / 2) * x - 4) * x + 2
    return np.asarray(inner * (x < 1) + outer * ((x >= 1) & (x < 2)))


def box(distance: Array) -> Array:
    return np.asarray((distance > -0.5) & (distance <= 0.5), float)


def blur(distance: Array) -> Array:
    return np.asarray(np.exp(-(distance**2) / (2 * 0.7**2)))


def brightness(colours: Array) -> Array:
    red, green, blue = np.moveaxis(colours, -1, 0)
    return np.asarray(
        red * np.float32(0.299) + green * np.float32(0.587) + blue * np.float32(0.114)
    )


def resized(picture: Array, size: int, weigh: Filter) -> Array:
    """A square of `size` pixels a side, with any colours last."""
    for _ in range(2):  # down, and then across
        scale, reach = len(picture) / size, max(1, len(picture) / size)
        centres = (np.arange(size)[:, None] + 0.5) * scale
        near = centres.astype(int) + np.arange(-int(2 * reach), int(2 * reach) + 1)
        weights = weigh((near + 0.5 - centres) / reach) * ((near >= 0) & (near < len(picture)))
        weights = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
        rows = picture.astype(np.float32, order="C").take(near, 0, mode="clip")
        picture = np.einsum("ij,ij...->i...", weights, rows).swapaxes(0, 1)
    return picture.clip(0, 255)


def shrunk(picture: Array, scale: float) -> Array:
    """A large picture with only some of its rows and columns."""
    for axis in (0, 1):
        picture = picture.take(np.arange(0, picture.shape[axis] - 1e-3, scale).astype(int), axis)
    return picture


def around(picture: Array, x: float, y: float, width: float, height: float) -> Array:
    """The part with that centre and size. It is black beyond the picture's edges."""
    top, left = round(y - height / 2), round(x - width / 2)
    size = max(1, round(y + height / 2) - top), max(1, round(x + width / 2) - left)
    part = np.zeros((*size, *picture.shape[2:]), picture.dtype)
    seen = picture[max(0, top) : max(0, top + size[0]), max(0, left) : max(0, left + size[1])]
    part[max(0, -top) :, max(0, -left) :][: seen.shape[0], : seen.shape[1]] = seen
    return part
