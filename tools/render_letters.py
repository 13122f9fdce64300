"""Draw the letter shapes that screenshots are read against: python tools/render_letters.py

They come from openly licensed fonts close to those the game has used, and from monospaced ones,
whose narrow M and W would otherwise pass for H or N. Needs Pillow and npm.
"""

import io
from string import ascii_uppercase

import numpy as np
from packages import DATA, from_npm
from PIL import Image, ImageDraw, ImageFont

from wordsieve.formats.screenshot.tiles import shape_of

WEIGHTS = {
    "libre-franklin": (500, 600, 700, 800),
    "clear-sans": (500, 700),
    "arimo": (500, 700),
    "courier-prime": (400, 700),
    "cousine": (400, 700),
    "dejavu-mono": (400, 700),
}


def shapes(font: ImageFont.FreeTypeFont) -> np.ndarray:
    row = []
    for letter in ascii_uppercase:
        canvas = Image.new("L", (160, 160))
        ImageDraw.Draw(canvas).text((80, 80), letter, 255, font, "mm")
        row.append(shape_of(np.asarray(canvas) / 255))
    return np.stack(row).round().astype(np.uint8)


def main() -> None:
    rows = []
    for family, weights in WEIGHTS.items():
        files = (f"package/files/{family}-latin-{weight}-normal.woff" for weight in weights)
        for data in from_npm(f"@fontsource/{family}@5.3.0", *files):
            rows.append(shapes(ImageFont.truetype(io.BytesIO(data), 96)))
    np.savez_compressed(DATA / "letters.npz", shapes=np.stack(rows))


if __name__ == "__main__":
    main()
