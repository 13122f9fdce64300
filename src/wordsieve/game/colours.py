"""The colours of a row, and the notations people type them in."""

import re
from typing import TypeAlias

from wordsieve.errors import AmbiguousInputError, InputError, check_text, quoted
from wordsieve.game.spelling import Terms

Colours: TypeAlias = str
"""One of `g`, `y` and `.` for each tile. A row that was typed may have `?` too."""

GREEN, YELLOW, GREY, UNKNOWN = "g", "y", ".", "?"
NO_WIN = "!"
"""Stands for the last green of a row of greens that did not win, as only a lie can be."""
NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
SQUARES = {"🟩": GREEN, "🟧": GREEN, "🟨": YELLOW, "🟦": YELLOW, "⬛": GREY, "⬜": GREY}
SQUARES["🟪"] = YELLOW  # Nerdle's

_SYMBOLS = (
    SQUARES
    | dict.fromkeys("g+2", GREEN)
    | dict.fromkeys("yp1", YELLOW)
    | dict.fromkeys(".bx_0", GREY)
    | dict.fromkeys("?❔❓", UNKNOWN)
)
_SHORTCODE = re.compile(
    r":(?:large_)?(green|orange|yellow|blue|black|white|purple)(?:_large)?_square:"
)
_SQUARE_NAMED = dict(
    zip(["green", "orange", "yellow", "blue", "black", "white", "purple"], SQUARES, strict=True)
)


def plain_squares(text: str) -> str:
    """Turn `:green_square:` into 🟩, and drop the variation selectors that follow squares."""
    text = _SHORTCODE.sub(lambda match: _SQUARE_NAMED[match[1]], text)
    return text.replace("\ufe0f", "").replace("\ufe0e", "")


def parse_colours(text: str) -> Colours:
    """Read a row in any notation: `x-x+x`, `01020` and ⬛🟨⬛🟩⬛ all give `.y.g.`."""
    check_text(text, "Colours")
    row = "".join(plain_squares(text.lower()).replace("…", "...").split())
    if re.fullmatch(f"{GREEN}+{NO_WIN}", row):
        return row
    unknown = next((symbol for symbol in row if symbol not in _SYMBOLS and symbol != "-"), None)
    if unknown or not row:
        cause = (
            f"{quoted(unknown)} in {quoted(text)} is not a colour" if row else "No colours given"
        )
        raise InputError(f"{cause}. Type g for green, y for yellow and . for grey, as in ..y.g")
    return "".join(_dash_colour(row) if symbol == "-" else _SYMBOLS[symbol] for symbol in row)


def _dash_colour(row: str) -> str:
    """A dash is grey among letters (`g--y-`) and yellow among signs (`+xx-x`)."""
    if {*row} & {*"gyp"}:
        return GREY
    if "+" in row or "x" in row:
        return YELLOW
    grey, yellow = (
        "".join(_SYMBOLS.get(symbol, dash) for symbol in row) for dash in (GREY, YELLOW)
    )
    raise AmbiguousInputError(
        f"In {quoted(row)}, - could mean grey or yellow. "
        f"Type {quoted(grey)} for grey or {quoted(yellow)} for yellow."
    )


def is_win(colours: Colours) -> bool:
    return not colours.strip(GREEN)


def may_be_a_win(colours: Colours) -> bool:
    """Return whether a row has unknown tiles, and all its other tiles are green."""
    return UNKNOWN in colours and not colours.strip(GREEN + UNKNOWN)


def as_seen(colours: Colours) -> Colours:
    return colours.replace(NO_WIN, GREEN)


def grey_first(colours: Colours) -> str:
    """Sorts rows from the left: grey, then yellow, then green."""
    return colours.translate(str.maketrans(GREY + YELLOW + GREEN, "012"))


def as_squares(colours: Colours, terms: Terms) -> str:
    return as_seen(colours).translate(
        str.maketrans(GREEN + YELLOW + GREY + UNKNOWN, f"{terms.squares}❔")
    )


def name_of(colour: str, terms: Terms) -> str:
    return {GREEN: terms.green, YELLOW: terms.yellow, GREY: terms.grey, UNKNOWN: "unknown"}[colour]


def shades_of(terms: Terms) -> dict[str, str]:
    """Each colour as it is drawn under a white letter, on a light page."""
    shades = [light for light, _ in terms.shades or ()] or ["#538d4e", "#9a8420", "#787c7e"]
    return dict(zip((GREEN, YELLOW, GREY), shades, strict=True))
