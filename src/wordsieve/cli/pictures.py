"""What `--image` does."""

from pathlib import Path

from wordsieve import FileError, Game, read_screenshot
from wordsieve.cli import screen


def rows_in(image: Path | None, game: Game) -> list[str]:
    """The picture's clues, after showing what was read and what is doubtful."""
    if image is None:
        return []
    reading = read_screenshot(image, game)
    read = " ".join(reading.clues) or "no rows played yet"
    screen.notes([f"Read from {image}: {read}", *reading.notes])
    screen.notes(doubt.message for doubt in reading.doubts)
    if not reading.complete:
        raise FileError(
            "Part of the board is hidden. Take another picture, "
            "or mend the rows above and type them."
        )
    return reading.clues
