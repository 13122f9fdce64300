"""Check that the reference screenshots are read as labelled, even if halved or made poor JPEGs."""

import io
import time
from collections.abc import Iterator

from common import print_table, read_reference_table, reference_path
from PIL import Image

import wordsieve


def encode_picture(picture: Image.Image, file_format: str) -> bytes:
    """Return a picture as the bytes of a PNG file, or of a JPEG file of quality 60."""
    file = io.BytesIO()
    picture.convert("RGB").save(file, file_format, quality=60)
    return file.getvalue()


CONVERSIONS = {
    "as they are": lambda path: path.read_bytes(),
    "halved": lambda path: encode_picture(Image.open(path).reduce(2), "PNG"),
    "JPEG, quality 60": lambda path: encode_picture(Image.open(path), "JPEG"),
    "both": lambda path: encode_picture(Image.open(path).reduce(2), "JPEG"),
}
"""Each of these functions turns a screenshot's path into the bytes that the reader is tested on."""


def measure_accuracy() -> Iterator[list[object]]:
    """Yield a table row for each conversion, with the number of screenshots read as labelled."""
    game = wordsieve.Game.nyt()
    labels = read_reference_table("screenshots/labels.tsv")
    for name, convert in CONVERSIONS.items():
        misread = []
        doubtful_tiles = 0
        slowest = 0.0
        for label in labels:
            data = convert(reference_path(f"screenshots/{label['file']}"))
            began = time.perf_counter()
            try:
                reading = wordsieve.read_screenshot(data, game)
                clues = " ".join(reading.clues)
                doubtful_tiles += len(reading.doubts)
            except wordsieve.FileError:
                clues = "no board"
            slowest = max(slowest, time.perf_counter() - began)
            if clues != label["clues"]:
                misread.append(f"{label['file']}: {clues}")
        yield [
            name,
            f"{len(labels) - len(misread)} of {len(labels)}",
            doubtful_tiles,
            f"{slowest:.2f}",
            "; ".join(misread),
        ]


if __name__ == "__main__":
    headings = ["pictures", "agree", "tiles doubted", "slowest, s", "differences"]
    print_table(headings, measure_accuracy())
