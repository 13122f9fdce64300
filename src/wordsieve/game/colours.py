"""This module defines the colours of tiles, and reads the notations that people type them in."""

import re
from typing import TypeAlias

from wordsieve.errors import AmbiguousInputError, InputError, check_text, quoted
from wordsieve.game.spelling import Terms

Colours: TypeAlias = str
"""A row's colours are a string with `g` (green), `y` (yellow) or `.` (grey) for each tile.

A row that the user typed may also have `?` for a tile of unknown colour.
"""

GREEN = "g"
YELLOW = "y"
GREY = "."
UNKNOWN = "?"
"""This mark stands for a tile whose colour the player does not know."""
NO_WIN = "!"
"""This mark replaces the last green of an all-green row that was a lie and did not win."""
NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
"""This table gives the English name of each tile colour."""
SQUARES = {"🟩": GREEN, "🟧": GREEN, "🟨": YELLOW, "🟦": YELLOW, "⬛": GREY, "⬜": GREY}
"""This table gives the tile colour that each emoji square in share text stands for."""
SQUARES["🟪"] = YELLOW  # Nerdle shows purple where Wordle shows yellow

_COLOUR_BY_SYMBOL = (
    SQUARES
    | dict.fromkeys("g+2", GREEN)
    | dict.fromkeys("yp1", YELLOW)
    | dict.fromkeys(".bx_0", GREY)
    | dict.fromkeys("?❔❓", UNKNOWN)
)
"""This table gives the tile colour of each character that may be typed, except the dash."""
_SQUARE_SHORTCODE = re.compile(
    r":(?:large_)?(green|orange|yellow|blue|black|white|purple)(?:_large)?_square:"
)
"""This pattern matches a chat app's code for an emoji square, such as `:green_square:`."""
_SQUARE_BY_NAME = dict(
    zip(["green", "orange", "yellow", "blue", "black", "white", "purple"], SQUARES, strict=True)
)
"""This table gives the emoji square for each colour name in a chat app's code."""


def normalise_squares(text: str) -> str:
    """Return the text with codes like `:green_square:` as emoji, and no variation selectors."""
    text = _SQUARE_SHORTCODE.sub(lambda match: _SQUARE_BY_NAME[match[1]], text)
    return text.replace("\ufe0f", "").replace("\ufe0e", "")


def parse_colours(text: str) -> Colours:
    """Parse a row's colours in any notation: `x-x+x`, `01020` and ⬛🟨⬛🟩⬛ give `.y.g.`."""
    check_text(text, "Colours")
    row = "".join(normalise_squares(text.lower()).replace("…", "...").split())
    if re.fullmatch(f"{GREEN}+{NO_WIN}", row):
        return row
    unknown = next(
        (symbol for symbol in row if symbol not in _COLOUR_BY_SYMBOL and symbol != "-"), None
    )
    if unknown or not row:
        cause = "No colours given"
        if unknown:
            cause = f"{quoted(unknown)} in {quoted(text)} is not a colour"
        raise InputError(f"{cause}. Type g for green, y for yellow and . for grey, as in ..y.g")
    return "".join(
        _dash_colour(row) if symbol == "-" else _COLOUR_BY_SYMBOL[symbol] for symbol in row
    )


def _dash_colour(row: str) -> str:
    """Return the colour that a dash means in this row: grey in `g--y-`, but yellow in `+xx-x`.

    Raise AmbiguousInputError if the row's other characters do not show which notation it uses.
    """
    if {*row} & {*"gyp"}:
        return GREY
    if "+" in row or "x" in row:
        return YELLOW
    grey = "".join(_COLOUR_BY_SYMBOL.get(symbol, GREY) for symbol in row)
    yellow = "".join(_COLOUR_BY_SYMBOL.get(symbol, YELLOW) for symbol in row)
    raise AmbiguousInputError(
        f"In {quoted(row)}, - could mean grey or yellow. "
        f"Type {quoted(grey)} for grey or {quoted(yellow)} for yellow."
    )


def is_win(colours: Colours) -> bool:
    """Return whether every tile of the row is green."""
    return not colours.strip(GREEN)


def may_be_a_win(colours: Colours) -> bool:
    """Return whether a row has unknown tiles, and all its other tiles are green."""
    return UNKNOWN in colours and not colours.strip(GREEN + UNKNOWN)


def displayed_colours(colours: Colours) -> Colours:
    """Return the colours as the game displayed them, with the `!` of a false win made green."""
    return colours.replace(NO_WIN, GREEN)


def colour_sort_key(colours: Colours) -> str:
    """Return a key that sorts rows tile by tile from the left: grey, then yellow, then green."""
    return colours.translate(str.maketrans(GREY + YELLOW + GREEN, "012"))


def as_squares(colours: Colours, terms: Terms) -> str:
    """Return a row's colours as the game's emoji squares, as in share text."""
    return displayed_colours(colours).translate(
        str.maketrans(GREEN + YELLOW + GREY + UNKNOWN, f"{terms.squares}❔")
    )


def tile_colour_name(colour: str, terms: Terms) -> str:
    """Return the game's name for a tile colour, such as "purple" for yellow in Nerdle."""
    return {GREEN: terms.green, YELLOW: terms.yellow, GREY: terms.grey, UNKNOWN: "unknown"}[colour]


def tile_css_colours(terms: Terms) -> dict[str, str]:
    """Return the CSS background for each tile colour, for white letters in a light theme."""
    shades = [light for light, _ in terms.shades or ()] or ["#538d4e", "#9a8420", "#787c7e"]
    return dict(zip((GREEN, YELLOW, GREY), shades, strict=True))
