"""Draw the letter shapes that screenshots are read against: python tools/render_letters.py

The shapes come from openly licensed fonts that are close to the game's own. Monospaced fonts are
added because their narrow M and W would otherwise be read as H or N. This needs Pillow and npm.
"""

import io
from string import ascii_uppercase

import numpy as np
from packages import DATA, read_npm_files
from PIL import Image, ImageDraw, ImageFont

from wordsieve.formats.screenshot.tiles import normalise_letter_image

FONT_WEIGHTS = {
    "libre-franklin": (500, 600, 700, 800),
    "clear-sans": (500, 700),
    "arimo": (500, 700),
    "courier-prime": (400, 700),
    "cousine": (400, 700),
    "dejavu-mono": (400, 700),
}
"""The letters are drawn in each of these font families, at each of the weights listed."""


def draw_alphabet(font: ImageFont.FreeTypeFont) -> np.ndarray:
    """Return the shapes of A to Z in one font, in the form that the screenshot reader compares."""
    shapes = []
    for letter in ascii_uppercase:
        canvas = Image.new("L", (160, 160))
        ImageDraw.Draw(canvas).text((80, 80), letter, 255, font, "mm")
        shapes.append(normalise_letter_image(np.asarray(canvas) / 255))
    return np.stack(shapes).round().astype(np.uint8)


def main() -> None:
    """Download the fonts, draw their letters, and rewrite the bundled letters.npz."""
    alphabets = []
    for family, weights in FONT_WEIGHTS.items():
        files = (f"package/files/{family}-latin-{weight}-normal.woff" for weight in weights)
        for data in read_npm_files(f"@fontsource/{family}@5.3.0", *files):
            alphabets.append(draw_alphabet(ImageFont.truetype(io.BytesIO(data), 96)))
    np.savez_compressed(DATA / "letters.npz", shapes=np.stack(alphabets))


if __name__ == "__main__":
    main()
