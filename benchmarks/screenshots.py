"""Are the reference screenshots read as labelled: as they are, halved, and as poor JPEGs?"""

import io
import time
from collections.abc import Iterator

from common import print_table, reference, reference_rows
from PIL import Image

import wordsieve


def saved(picture: Image.Image, form: str) -> bytes:
    picture.convert("RGB").save(file := io.BytesIO(), form, quality=60)
    return file.getvalue()


FORMS = {
    "as they are": lambda path: path.read_bytes(),
    "halved": lambda path: saved(Image.open(path).reduce(2), "PNG"),
    "JPEG, quality 60": lambda path: saved(Image.open(path), "JPEG"),
    "both": lambda path: saved(Image.open(path).reduce(2), "JPEG"),
}


def rows() -> Iterator[list[object]]:
    game, labels = wordsieve.Game.nyt(), reference_rows("screenshots/labels.tsv")
    for form, convert in FORMS.items():
        wrong, doubts, slowest = [], 0, 0.0
        for label in labels:
            data, began = convert(reference(f"screenshots/{label['file']}")), time.perf_counter()
            try:
                reading = wordsieve.read_screenshot(data, game)
                read, doubts = " ".join(reading.clues), doubts + len(reading.doubts)
            except wordsieve.FileError:
                read = "no board"
            slowest = max(slowest, time.perf_counter() - began)
            wrong += [f"{label['file']}: {read}"] * (read != label["clues"])
        yield [
            form,
            f"{len(labels) - len(wrong)} of {len(labels)}",
            doubts,
            f"{slowest:.2f}",
            "; ".join(wrong),
        ]


if __name__ == "__main__":
    print_table(["pictures", "agree", "tiles doubted", "slowest, s", "differences"], rows())
