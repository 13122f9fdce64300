"""What each shade in a picture stands for. Its tiles must make up one of the game's palettes."""

from collections.abc import Sequence

import numpy as np

from wordsieve.errors import FileError
from wordsieve.formats.screenshot.pixels import brightness
from wordsieve.formats.screenshot.tiles import Tile
from wordsieve.game.colours import GREEN, GREY, YELLOW

EMPTY = " "
_HUES = {"orange": (8, 36), "yellow": (38, 68), "green": (75, 170), "blue": (190, 250)}
"""In degrees."""
_PALETTES = ({"green": GREEN, "yellow": YELLOW}, {"orange": GREEN, "blue": YELLOW})
_MEANINGS = _PALETTES[0] | _PALETTES[1] | {"grey": GREY, "page": EMPTY}
_DULL, _VIVID, _SAME_SHADE = 28, 64, 36


def coloured(tiles: Sequence[Tile], background: float, name: str) -> list[Tile]:
    """The tiles with their colours, or a refusal if these could be mistaken for one another."""
    # A blue is grey beside a far more vivid tile, or where it is dull in itself.
    lettered = [tile for tile in tiles if tile.clear and tile.is_legible]
    bluest_grey = max([_VIVID, *(0.45 * np.ptp(tile.fill) for tile in lettered)])
    backgrounds = [background]
    if tiles[-1].is_blank:  # some games fill the tiles that have not been played
        backgrounds.append(float(brightness(tiles[-1].fill)))

    def shade(tile: Tile) -> str:
        return _shade(tile, backgrounds, bluest_grey)

    if any(shade(t) in ("grey", "page") and np.ptp(t.ink) > _VIVID for t in lettered):
        raise FileError(
            f"In {name} the letters are coloured, not the tiles, or have been drawn over. "
            "Type the rows instead."
        )
    fills = {
        n: [t.fill for t in lettered if shade(t) == n] for n in {*map(shade, lettered)} - {"page"}
    }
    is_a_palette = any(fills.keys() <= {*palette, "grey"} for palette in _PALETTES)
    if not is_a_palette or any(np.ptp(found, 0).max() > _SAME_SHADE for found in fills.values()):
        raise FileError(
            f"The colours in {name} are not the game's green, yellow and grey, or its orange and "
            "blue. Use a screenshot of the game itself, or type the rows."
        )
    return [tile._replace(colour=_MEANINGS.get(shade(tile))) for tile in tiles]


def _shade(tile: Tile, backgrounds: Sequence[float], bluest_grey: float) -> str:
    red, green, blue = fill = tile.fill
    degrees = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    hue = next((name for name, (low, high) in _HUES.items() if low <= degrees <= high), "other")
    if np.ptp(fill) >= (bluest_grey if hue == "blue" else _DULL):
        return hue
    light = brightness(fill)
    if any(abs(light - plain) < 16 for plain in backgrounds):
        return "page"
    # A pale grey that fills only part of a tile is a message that lies over it.
    return "grey" if 35 < light < (240 if tile.clear else 195) else "other"
