"""From a picture's pixels to the tiles of its board."""

from wordsieve.errors import FileError
from wordsieve.readers.screenshot.grid import Grid, find_grids
from wordsieve.readers.screenshot.palette import EMPTY, coloured
from wordsieve.readers.screenshot.pixels import around, brightness
from wordsieve.readers.screenshot.regions import Array
from wordsieve.readers.screenshot.tiles import Tile, read_tile

_MOST_ROWS = 20
_UNLIKE_THE_PAGE = 16


def read_tiles(picture: Array, name: str, length: int, turns: int) -> list[list[Tile]]:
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
    ys = [*grid.ys]
    while len(ys) < turns and _is_played(picture, grid, above := ys[0] - _pitch(grid)):
        ys.insert(0, above)
    tiles = coloured([tile for y in ys for tile in _row(picture, grid, y)], grid.background, name)
    rows = [tiles[start : start + length] for start in range(0, len(tiles), length)]
    if sum(all(tile.colour == EMPTY and tile.is_legible for tile in row) for row in rows) > 1:
        raise FileError(f"The rows in {name} have letters but plain tiles. Type the rows instead.")
    return rows


def _pitch(grid: Grid) -> float:
    return grid.ys[1] - grid.ys[0] if len(grid.ys) > 1 else grid.xs[1] - grid.xs[0]


def _row(picture: Array, grid: Grid, y: float) -> list[Tile]:
    return [read_tile(around(picture, x, y, grid.width, grid.height)) for x in grid.xs]


def _is_played(picture: Array, grid: Grid, y: float) -> bool:
    """Whether there is a row there that a scribble has joined up, so that it showed no squares."""
    return y - grid.height / 2 > -1 and all(
        abs(brightness(tile.fill) - grid.background) > _UNLIKE_THE_PAGE and tile.likeness.any()
        for tile in _row(picture, grid, y)
    )
