"""This module decodes an image file's bytes to pixels. Importing it requires Pillow."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.screenshot.regions import Array
from wordsieve.game import limits


def decode_image(data: bytes, name: str) -> Array:
    """Return the RGB pixels of a PNG, JPEG or WebP image, with any transparency made white.

    The format is judged by the content, and the size is checked before anything is decoded.
    """
    too_large = LimitError(
        f"{name} has more than {limits.IMAGE_PIXELS:,} pixels, the limit. Crop it to the board."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):
                picture = picture.point(lambda value: value / 256)
            if not picture.has_transparency_data:
                return np.asarray(picture.convert("RGB"))
            page = Image.new("RGB", picture.size, "white")
            layer = picture.convert("RGBA")
            page.paste(layer, mask=layer)
            return np.asarray(page)
    except (LimitError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # noqa: BLE001 - decoders raise all sorts on damaged files
        raise FileError(
            f"{name} is damaged, or is not a PNG, JPEG or WebP picture. Save it as one of those."
        ) from None
