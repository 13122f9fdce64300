"""From a picture's pixels to the tiles of its board."""

from wordsieve.errors import FileError
from wordsieve.formats.screenshot.grid import Grid, find_grids
from wordsieve.formats.screenshot.palette import EMPTY, coloured
from wordsieve.formats.screenshot.pixels import around, brightness
from wordsieve.formats.screenshot.regions import Array
from wordsieve.formats.screenshot.tiles import Tile, read_tile
from wordsieve.game.colours import NAMES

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
    no_board = FileError(
        f"No board was found in {name}. Use a screenshot that shows the grid of tiles."
    )
    if not grid:
        raise no_board
    ys = [*grid.ys]
    while len(ys) < turns and _is_played(picture, grid, above := ys[0] - _pitch(grid)):
        ys.insert(0, above)
    while len(ys) < turns and _is_faint(picture, grid, below := ys[-1] + _pitch(grid)):
        ys.append(below)
    tiles = coloured([tile for y in ys for tile in _row(picture, grid, y)], grid.background, name)
    rows = [tiles[start : start + length] for start in range(0, len(tiles), length)]
    if sum(all(tile.colour == EMPTY and tile.is_legible for tile in row) for row in rows) > 1:
        raise FileError(f"The rows in {name} have letters but plain tiles. Type the rows instead.")
    for row in rows:
        is_played = any(tile.colour in NAMES for tile in row)
        if is_played and any(tile.colour == EMPTY and tile.clear for tile in row):
            raise FileError(
                f"Some tiles in {name} have the colour of the page, in a row that was played. "
                "Take another picture, or type the rows."
            )
    # A line of text can pass for a row of tiles, and so can the last row of a faint board.
    if len(rows) == 1 and not all(tile.colour in NAMES for tile in tiles):
        raise no_board
    return rows


def _pitch(grid: Grid) -> float:
    """Return the distance from one row to the next. Rows have the same gap as columns."""
    if len(grid.ys) > 1:
        return grid.ys[1] - grid.ys[0]
    return grid.xs[1] - grid.xs[0] - grid.width + grid.height


def _row(picture: Array, grid: Grid, y: float) -> list[Tile]:
    """Read a row's tiles. Only the middle of a wide one is used, so its letter keeps its shape."""
    width = min(grid.width, grid.height)
    return [read_tile(around(picture, x, y, width, grid.height)) for x in grid.xs]


def _is_played(picture: Array, grid: Grid, y: float) -> bool:
    """Whether there is a row there that a scribble has joined up, so that it showed no squares."""
    if y - grid.height / 2 <= -1:
        return False
    return _is_faint(picture, grid, y) or all(
        _stands_out(tile, grid) and tile.likeness.any() for tile in _row(picture, grid, y)
    )


def _is_faint(picture: Array, grid: Grid, y: float) -> bool:
    """Whether there is a row there whose gaps are too faint to have parted its tiles."""
    tiles = _row(picture, grid, y)
    lettered = sum(tile.is_legible or (tile.clear and not tile.is_blank) for tile in tiles)
    return all(_stands_out(tile, grid) for tile in tiles) and 2 * lettered > len(tiles)


def _stands_out(tile: Tile, grid: Grid) -> bool:
    return bool(abs(brightness(tile.fill) - grid.background) > _UNLIKE_THE_PAGE)
