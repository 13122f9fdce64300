"""From a picture's pixels to the tiles of its board."""

from itertools import product

from wordsieve.errors import FileError
from wordsieve.readers.screenshot.grid import find_grids
from wordsieve.readers.screenshot.palette import EMPTY, coloured
from wordsieve.readers.screenshot.pixels import around
from wordsieve.readers.screenshot.regions import Array
from wordsieve.readers.screenshot.tiles import Tile, read_tile

_MOST_ROWS = 20


def read_tiles(picture: Array, name: str, length: int) -> list[list[Tile]]:
    """The board's rows, from the top."""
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
    parts = (around(picture, x, y, grid.width, grid.height) for y, x in product(grid.ys, grid.xs))
    tiles = coloured([*map(read_tile, parts)], grid.background, name)
    rows = [tiles[start : start + length] for start in range(0, len(tiles), length)]
    if sum(all(tile.colour == EMPTY and tile.is_legible for tile in row) for row in rows) > 1:
        raise FileError(f"The rows in {name} have letters but plain tiles. Type the rows instead.")
    return rows
