"""This module decides which clue colour each tile of a screenshot has.

The tiles must all fit one of the game's two palettes, the usual one or the high-contrast one.
"""

from collections.abc import Sequence

import numpy as np

from wordsieve.errors import FileError
from wordsieve.formats.screenshot.pixels import brightness
from wordsieve.formats.screenshot.tiles import Tile
from wordsieve.game.colours import GREEN, GREY, YELLOW

EMPTY = " "
"""This is the colour code of a tile that has the page's own colour, and so is not yet played."""
_HUE_RANGES = {"orange": (8, 36), "yellow": (38, 68), "green": (75, 170), "blue": (190, 250)}
"""This maps each colour's name to its range of hues, in degrees."""
_PALETTES = ({"green": GREEN, "yellow": YELLOW}, {"orange": GREEN, "blue": YELLOW})
"""These map colour names to clue colours, in the usual theme and in the high-contrast theme."""
_CLUE_COLOURS = _PALETTES[0] | _PALETTES[1] | {"grey": GREY, "page": EMPTY}
"""This maps the name of a tile's colour on the screen to the clue colour that it means."""
_MIN_CHROMA = 28
"""A colour counts as grey if its red, green and blue values span less than this, out of 255."""
_VIVID_CHROMA = 64
"""A colour is vivid if its red, green and blue values span more than this, out of 255."""
_MAX_SHADE_SPREAD = 36
"""Tiles of the same colour may differ by at most this in red, green or blue, out of 255."""


def assign_tile_colours(tiles: Sequence[Tile], background: float, name: str) -> list[Tile]:
    """Return the tiles with their clue colours set, given the brightness of the page behind them.

    Raise FileError if the colours are not the game's, or could be mistaken for one another.
    """
    # A bluish tile counts as grey if it is dull, or far less vivid than another tile.
    lettered = [tile for tile in tiles if tile.is_uncovered and tile.is_legible]
    min_blue_chroma = max([_VIVID_CHROMA, *(0.45 * np.ptp(tile.fill) for tile in lettered)])
    backgrounds = [background]
    if tiles[-1].is_blank:  # some games fill the tiles that have not been played
        backgrounds.append(float(brightness(tiles[-1].fill)))

    def colour_name(tile: Tile) -> str:
        return _colour_name(tile, backgrounds, min_blue_chroma)

    if any(
        colour_name(tile) in ("grey", "page") and np.ptp(tile.ink) > _VIVID_CHROMA
        for tile in lettered
    ):
        raise FileError(
            f"In {name} the letters are coloured, not the tiles, or have been drawn over. "
            "Type the rows instead."
        )
    fills = {
        colour: [tile.fill for tile in lettered if colour_name(tile) == colour]
        for colour in {*map(colour_name, lettered)} - {"page"}
    }
    is_a_palette = any(fills.keys() <= {*palette, "grey"} for palette in _PALETTES)
    if not is_a_palette or any(
        np.ptp(found, 0).max() > _MAX_SHADE_SPREAD for found in fills.values()
    ):
        raise FileError(
            f"The colours in {name} are not the game's green, yellow and grey, or its orange and "
            "blue. Use a screenshot of the game itself, or type the rows."
        )
    return [tile._replace(colour=_CLUE_COLOURS.get(colour_name(tile))) for tile in tiles]


def _colour_name(tile: Tile, backgrounds: Sequence[float], min_blue_chroma: float) -> str:
    """Return the name of a tile's colour on the screen: a hue, `grey`, `page` or `other`.

    `backgrounds` has the brightnesses of unplayed areas. A blue duller than `min_blue_chroma` is
    treated as having no hue.
    """
    fill = tile.fill
    red, green, blue = fill
    degrees = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    hue = next(
        (name for name, (low, high) in _HUE_RANGES.items() if low <= degrees <= high), "other"
    )
    if np.ptp(fill) >= (min_blue_chroma if hue == "blue" else _MIN_CHROMA):
        return hue
    light = brightness(fill)
    if any(abs(light - background) < 16 for background in backgrounds):
        return "page"
    # A pale grey that fills only part of a tile is a message that lies over it.
    lightest_grey = 240 if tile.is_uncovered else 195
    return "grey" if 35 < light < lightest_grey else "other"
