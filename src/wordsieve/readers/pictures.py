"""From a picture's bytes to the tiles of its board. Importing this needs Pillow."""

import io
import warnings
from itertools import product

from PIL import Image, ImageOps

from wordsieve import limits
from wordsieve.errors import FileError, LimitError
from wordsieve.readers.grid import Grid, find_grids
from wordsieve.readers.tiles import TILE, Tile, read_tile

_MOST_ROWS = 20


def read_tiles(data: bytes, name: str, length: int) -> list[list[Tile]]:
    """The board's rows, from the top."""
    picture = _open(data, name)
    grids = [grid for grid in find_grids(picture) if grid.tiles >= 4 and len(grid.ys) <= _MOST_ROWS]
    grid = next((grid for grid in grids if len(grid.xs) == length), None)
    if grids and len(grids[0].ys) > 2 and (not grid or grids[0].width > 1.3 * grid.width):
        raise FileError(
            f"The board in {name} has {len(grids[0].xs)} columns, but this game's words have "
            f"{length} letters. Show the whole of one board, or change `length`."
        )
    if not grid:
        raise FileError(
            f"No board was found in {name}. Use a screenshot that shows the grid of tiles."
        )
    tiles = [
        read_tile(_cut(picture, grid, x, y), grid.background) for y, x in product(grid.ys, grid.xs)
    ]
    return [tiles[start : start + length] for start in range(0, len(tiles), length)]


def _cut(picture: Image.Image, grid: Grid, x: float, y: float) -> Image.Image:
    box = (
        round(x - grid.width / 2),
        round(y - grid.height / 2),
        round(x + grid.width / 2),
        round(y + grid.height / 2),
    )
    return picture.crop(box).resize((TILE, TILE), Image.Resampling.BICUBIC)


def _open(data: bytes, name: str) -> Image.Image:
    """The format is judged by content, and the size is checked before anything is decoded."""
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
                return picture.convert("RGB")
            page, layer = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
            page.paste(layer, mask=layer)
            return page
    except (LimitError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # noqa: BLE001 - decoders raise all sorts on damaged files
        raise FileError(
            f"{name} is damaged, or is not a PNG, JPEG or WebP picture. Save it as one of those."
        ) from None
