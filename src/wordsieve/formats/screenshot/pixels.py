"""This module scales, crops and blurs pictures with NumPy alone, as a browser has no Pillow."""

from collections.abc import Callable

import numpy as np

from wordsieve.formats.screenshot.regions import Array

Filter = Callable[[Array], Array]
"""A Filter is a resampling kernel: it gives a pixel's weight from its distance to a point."""


def cubic(distance: Array) -> Array:
    """Return the weights of the bicubic resampling kernel at these distances."""
    x = abs(distance)
    inner = (1.5 * x - 2.5) * x * x + 1
    outer = ((2.5 - x / 2) * x - 4) * x + 2
    return np.asarray(inner * (x < 1) + outer * ((x >= 1) & (x < 2)))


def box(distance: Array) -> Array:
    """Return the weights of the box resampling kernel, which averages the pixels that it covers."""
    return np.asarray((distance > -0.5) & (distance <= 0.5), float)


def blur(distance: Array) -> Array:
    """Return the weights of a Gaussian blur with a standard deviation of 0.7 pixels."""
    return np.asarray(np.exp(-(distance**2) / (2 * 0.7**2)))


def brightness(colours: Array) -> Array:
    """Return the perceived brightness of RGB colours, whose channels are on the last axis."""
    red, green, blue = np.moveaxis(colours, -1, 0)
    return np.asarray(
        red * np.float32(0.299) + green * np.float32(0.587) + blue * np.float32(0.114)
    )


def resize_to_square(picture: Array, size: int, kernel: Filter) -> Array:
    """Return a picture resampled to a square of `size` pixels a side, using the given kernel.

    Any colour channels must be on the last axis.
    """
    for _ in range(2):  # down, and then across
        scale = len(picture) / size
        reach = max(1, scale)
        centres = (np.arange(size)[:, None] + 0.5) * scale
        near = centres.astype(int) + np.arange(-int(2 * reach), int(2 * reach) + 1)
        weights = kernel((near + 0.5 - centres) / reach) * ((near >= 0) & (near < len(picture)))
        weights = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
        rows = picture.astype(np.float32, order="C").take(near, 0, mode="clip")
        picture = np.einsum("ij,ij...->i...", weights, rows).swapaxes(0, 1)
    return picture.clip(0, 255)


def subsample(picture: Array, scale: float) -> Array:
    """Return a picture made `scale` times smaller, by dropping rows and columns."""
    for axis in (0, 1):
        picture = picture.take(np.arange(0, picture.shape[axis] - 1e-3, scale).astype(int), axis)
    return picture


def crop_around(picture: Array, x: float, y: float, width: float, height: float) -> Array:
    """Return the part of a picture with this centre and size. Beyond the edges it is black."""
    top = round(y - height / 2)
    left = round(x - width / 2)
    size = max(1, round(y + height / 2) - top), max(1, round(x + width / 2) - left)
    part = np.zeros((*size, *picture.shape[2:]), picture.dtype)
    seen = picture[max(0, top) : max(0, top + size[0]), max(0, left) : max(0, left + size[1])]
    part[max(0, -top) :, max(0, -left) :][: seen.shape[0], : seen.shape[1]] = seen
    return part
