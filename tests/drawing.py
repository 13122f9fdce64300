"""Screenshots drawn for the tests, in a font that the reader's shapes were not made from."""

import io

from PIL import Image, ImageDraw, ImageFont

LIGHT = {
    "g": "#6aaa64",
    "y": "#c9b458",
    ".": "#787c7e",
    "page": "#ffffff",
    "line": "#d3d6da",
    "ink": "#ffffff",
}
DARK = LIGHT | {
    "g": "#538d4e",
    "y": "#b59f3b",
    ".": "#3a3a3c",
    "page": "#121213",
    "line": "#3a3a3c",
}
CONTRAST = {"g": "#f5793a", "y": "#85c0f9"}
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": LIGHT | CONTRAST,
    "dark contrast": DARK | CONTRAST,
}
TILE, PITCH = 124, 134


def screenshot(clues, theme="dark", typed="", size=(1170, 2100), toast=None, length=5, **own):
    """A board with a title above it and a keyboard below. `toast` covers a box, given in tiles."""
    colours, left, top = THEMES[theme] | own, size[0] // 2 - length * PITCH // 2, 300
    picture = Image.new("RGB", size, colours["page"])
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(64)
    text = "#000000" if theme.startswith("light") else "#ffffff"

    def box(x, y, width, height, letter, ink, /, **style):
        draw.rectangle((x, y, x + width, y + height), **style)
        draw.text((x + width / 2, y + height / 2), letter.upper(), ink, font, "mm", stroke_width=2)

    box(0, 0, size[0], 140, "wordle", text, outline=colours["line"])
    rows = [clue.split("=") for clue in clues] + [[typed, ""]] + [["", ""]] * 6
    for row, (word, tiles) in enumerate(rows[:6]):
        for place, letter in enumerate(word.ljust(length)):
            at = left + place * PITCH, top + row * PITCH, TILE, TILE
            if tiles:
                ink, fill = colours["ink"], colours[tiles[place]]
                if "plain" in colours:  # the letter has the colour
                    ink, fill = fill, colours["plain"]
                box(
                    *at,
                    letter,
                    ink,
                    fill=fill,
                    outline=colours["line"] if "plain" in colours else None,
                    width=4,
                )
            else:
                box(*at, letter, text, outline=colours["line"], width=4)
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]):
        for place, key in enumerate(keys):
            x = size[0] / 2 + (place - len(keys) / 2) * 100
            box(
                x,
                top + 6.5 * PITCH + row * 112,
                90,
                100,
                key,
                "#ffffff",
                fill=colours["gy.."[ord(key) % 4]],
            )
    if toast:
        x, y, width, height = (PITCH * value for value in toast)
        box(left + x, top + y, width, height, "genius", colours["page"], fill=text)
    return picture


def saved(picture, form="PNG", scale=1.0):
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    picture.save(file := io.BytesIO(), form, quality=60)
    return file.getvalue()


def plain_board(clues, font, height=59, width=77, grey="#d3d3d3", ink="black", page="white"):
    """A clone's board: only the rows that were played, on wide tiles with thin gaps."""
    fills = {"g": "#478118", "y": "#c9b458", ".": grey}
    picture = Image.new("RGB", (9 * width, 9 * height), page)
    draw = ImageDraw.Draw(picture)
    draw.text((20, 20), "A practice game", "grey", font)
    for row, clue in enumerate(clues):
        word, colours = clue.split("=")
        for place, (letter, colour) in enumerate(zip(word, colours, strict=True)):
            x, y = (2 + place) * (width + 3), (2 + row) * (height + 3)
            draw.rectangle((x, y, x + width - 1, y + height - 1), fills[colour])
            draw.text((x + width / 2, y + height / 2), letter, ink, font, "mm")
    return picture
