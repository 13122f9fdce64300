"""This module finds the board in a picture's pixels, and reads its tiles row by row."""

from wordsieve.errors import FileError
from wordsieve.formats.screenshot.grid import Grid, find_grids
from wordsieve.formats.screenshot.palette import EMPTY, assign_tile_colours
from wordsieve.formats.screenshot.pixels import brightness, crop_around
from wordsieve.formats.screenshot.regions import Array
from wordsieve.formats.screenshot.tiles import Tile, read_tile
from wordsieve.game.colours import NAMES

_MAX_ROWS = 20
"""A grid in a picture is not taken for a board if it has more rows than this."""
_MIN_PAGE_CONTRAST = 16
"""A tile stands out if its brightness differs from the page's by more than this, out of 255."""


def read_tiles(picture: Array, name: str, length: int, turns: int) -> list[list[Tile]]:
    """Return the tiles of the board in a picture, row by row from the top, or raise FileError.

    The board must have `length` columns. Rows that the grid missed are added, up to `turns` rows.
    """
    grids = [
        grid for grid in find_grids(picture) if grid.tile_count >= 4 and len(grid.ys) <= _MAX_ROWS
    ]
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
    spacing = _row_spacing(grid)
    while len(ys) < turns and _has_missed_row_at(picture, grid, ys[0] - spacing):
        ys.insert(0, ys[0] - spacing)
    while len(ys) < turns and _has_faint_row_at(picture, grid, ys[-1] + spacing):
        ys.append(ys[-1] + spacing)
    tiles = assign_tile_colours(
        [tile for y in ys for tile in _read_row(picture, grid, y)], grid.background, name
    )
    rows = [tiles[start : start + length] for start in range(0, len(tiles), length)]
    if sum(all(tile.colour == EMPTY and tile.is_legible for tile in row) for row in rows) > 1:
        raise FileError(f"The rows in {name} have letters but plain tiles. Type the rows instead.")
    for row in rows:
        is_played = any(tile.colour in NAMES for tile in row)
        if is_played and any(tile.colour == EMPTY and tile.is_uncovered for tile in row):
            raise FileError(
                f"Some tiles in {name} have the colour of the page, in a row that was played. "
                "Take another picture, or type the rows."
            )
    # A line of text can pass for a row of tiles, and so can the last row of a faint board.
    if len(rows) == 1 and not all(tile.colour in NAMES for tile in tiles):
        raise no_board
    return rows


def _row_spacing(grid: Grid) -> float:
    """Return the distance from one row to the next. Rows have the same gap as columns."""
    if len(grid.ys) > 1:
        return grid.ys[1] - grid.ys[0]
    return grid.xs[1] - grid.xs[0] - grid.width + grid.height


def _read_row(picture: Array, grid: Grid, y: float) -> list[Tile]:
    """Read the tiles of the grid's row that is centred at height `y`.

    Only the middle of a wide tile is used, so that its letter keeps its shape.
    """
    width = min(grid.width, grid.height)
    return [read_tile(crop_around(picture, x, y, width, grid.height)) for x in grid.xs]


def _has_missed_row_at(picture: Array, grid: Grid, y: float) -> bool:
    """Return whether there is a played row at height `y` that the search for squares missed.

    A row is missed if its gaps are faint, or if a scribble joins its tiles together.
    """
    if y - grid.height / 2 <= -1:
        return False
    return _has_faint_row_at(picture, grid, y) or all(
        _differs_from_page(tile, grid) and tile.similarity.any()
        for tile in _read_row(picture, grid, y)
    )


def _has_faint_row_at(picture: Array, grid: Grid, y: float) -> bool:
    """Return whether there is a row of tiles at height `y` whose gaps are too faint to detect."""
    tiles = _read_row(picture, grid, y)
    lettered = sum(tile.is_legible or (tile.is_uncovered and not tile.is_blank) for tile in tiles)
    return all(_differs_from_page(tile, grid) for tile in tiles) and 2 * lettered > len(tiles)


def _differs_from_page(tile: Tile, grid: Grid) -> bool:
    """Return whether a tile is clearly lighter or darker than the page behind the grid."""
    return bool(abs(brightness(tile.fill) - grid.background) > _MIN_PAGE_CONTRAST)
