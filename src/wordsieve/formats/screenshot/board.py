"""Clues from a screenshot, with every doubt spelt out."""

import os
import re
from dataclasses import dataclass
from string import ascii_lowercase
from typing import TYPE_CHECKING

from wordsieve.errors import FileError, InputError, PathLike, require_extra
from wordsieve.formats.results import Result
from wordsieve.formats.text import check_size, read_bytes
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.colours import NAMES, UNKNOWN
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import capitals

if TYPE_CHECKING:
    from wordsieve.formats.screenshot.regions import Array
    from wordsieve.formats.screenshot.tiles import Tile

_CLOSE = 0.025
"""Two listed words cannot be told apart if their likenesses to a row are within this."""
_MOST_READINGS = 30
"""So many words are tried for a row with a hidden letter, the likest first."""
_MOST_COVERED = 1 / 3
"""No more than this share of the played tiles may have a letter or a colour hidden."""
_UNLISTED = 0.12
"""A row is read as a listed word unless that costs more likeness than this."""


@dataclass(frozen=True)
class Doubt:
    """A tile to check. Rows and places are counted from 1."""

    row: int
    place: int
    message: str


@dataclass(frozen=True)
class Reading(Result):
    clues: list[str]
    """The rows that have been played. Empty and unsubmitted rows are not clues."""
    doubts: list[Doubt]
    complete: bool
    """False if some tile is hidden. In `clues` a hidden colour is `?`, and a letter a guess."""
    notes: list[str]


def read_board(image: "PathLike | bytes | Array", game: Game) -> Reading:
    """The image is a file, its bytes, or its pixels as [row, column, red green and blue]."""
    return read_rows(image, game)[0]


def read_rows(image: "PathLike | bytes | Array", game: Game) -> tuple[Reading, bool]:
    """And whether its clues can be played on: whether every hidden letter could be made out."""
    if game.rule.is_counted:
        raise InputError("A picture of counts cannot be read. Type the rows instead.")
    name = str(image) if isinstance(image, str | os.PathLike) else "the picture"
    if isinstance(image, str | os.PathLike | bytes):
        require_extra("images", "PIL")
        from wordsieve.formats.screenshot.decoding import pixels_of

        data = image if isinstance(image, bytes) else read_bytes(image, limits.IMAGE_BYTES)
        check_size(data, name, limits.IMAGE_BYTES)
        image = pixels_of(data, name)
    from wordsieve.formats.screenshot.pictures import read_tiles

    words = [word for word in game.guesses if word.isascii() and word.isalpha()]
    if game.boards > 1 or 2 * len(words) < len(game.guesses):
        raise InputError(
            "Only one board in the letters A to Z can be read from a picture. "
            "Type the rows instead."
        )
    rows = read_tiles(image, name, game.length, game.turns)
    coloured = [row for row, tiles in enumerate(rows, 1) if any(t.colour in NAMES for t in tiles)]
    played = rows[: max(coloured, default=0)]
    _require_legible([tile for tiles in played for tile in tiles], name)
    for row, tiles in enumerate(played, 1):
        if all(tile.is_legible for tile in tiles):
            _require_one_reading(tiles, words, f"Row {row} of {name}")
    readings, is_possible = _agreeing(played, words, game)
    clues, doubts = [], list[Doubt]()
    for row, (tiles, (word, rivals)) in enumerate(zip(played, readings, strict=True), 1):
        clues.append(f"{word}={_colours(tiles)}")
        for place, (tile, letter, rival) in enumerate(zip(tiles, word, rivals, strict=True), 1):
            if not (is_possible or tile.is_legible):
                doubts.append(Doubt(row, place, f"Row {row}, tile {place} has its letter hidden."))
            elif problem := _problem(tile, letter, rival):
                doubts.append(Doubt(row, place, f"Row {row}, tile {place} {problem}."))
    notes = []
    if len(rows) < game.turns and not game.variant.grows_rows:
        seen = counted(len(rows), "row")
        notes.append(f"Only {seen} of the board can be seen. Check that none is missing.")
    is_coloured = all(tile.colour in NAMES for tiles in played for tile in tiles)
    return Reading(clues, doubts, is_coloured and is_possible, notes), is_possible


def _require_legible(tiles: list["Tile"], name: str) -> None:
    """Refuse a picture whose words would come from the word list, and not from its tiles.

    The list may supply a few letters that something covers. A letter that is in plain view and
    cannot be read means that the lettering is unfamiliar, so the others cannot be trusted either.
    """
    unread = [tile for tile in tiles if not tile.is_legible]
    if tiles and not any(tile.likeness.any() for tile in tiles):
        raise FileError(
            f"The tiles in {name} have no letters to read. Use a screenshot of the game itself."
        )
    is_unfamiliar = any(tile.clear and tile.colour is not None for tile in unread)
    hidden = sum(tile.colour is None or not tile.is_legible for tile in tiles)
    if is_unfamiliar or hidden > _MOST_COVERED * len(tiles):
        raise FileError(
            f"The tiles in {name} cannot all be made out. Use a larger picture with nothing "
            "over the tiles, or type the rows."
        )


def _require_one_reading(tiles: list["Tile"], words: list[str], where: str) -> None:
    """Refuse a row that looks as much like one word as another, or only roughly like any."""
    scores = _scores(_likeness(tiles), words)
    word, _ = _read_word(tiles, words)
    if word in words:
        is_plain = all(tile.could_be(letter) for tile, letter in zip(tiles, word, strict=True))
    else:
        is_plain = all(tile.is_unmistakable for tile in tiles)
    if not is_plain:
        raise FileError(
            f"{where} cannot be read as any word of this game. Use a larger picture, or type the "
            "rows."
        )
    if word not in words:
        return
    # The worse that the letters match the known shapes, the more that a word must lead by.
    mismatch = 1 - scores.max() / len(tiles)
    lead = max(_CLOSE, mismatch / 2)
    close = [words[index] for index in (scores > scores.max() - lead).nonzero()[0]]
    if rival := next((other for other in close if other != word), None):
        raise FileError(
            f"{where} could be {capitals(word)} or {capitals(rival)}. Use a larger picture, or "
            "type the rows."
        )


def _colours(tiles: list["Tile"]) -> str:
    return "".join(tile.colour if tile.colour in NAMES else UNKNOWN for tile in tiles)


def _agreeing(
    rows: list[list["Tile"]], words: list[str], game: Game
) -> tuple[list[tuple[str, list[str]]], bool]:
    """Each row's reading. One with a letter that cannot be read must leave some word that fits.

    It also says whether that could be done, where the legible rows leave any word at all.
    """
    readings = [_read_word(tiles, words) for tiles in rows]
    doubtful = [row for row, tiles in enumerate(rows) if not all(t.is_legible for t in tiles)]
    legible = (row for row in range(len(rows)) if row not in doubtful)
    clues = [Clue(readings[row][0], _colours(rows[row])) for row in legible]

    def fits(*more: Clue) -> bool:
        return any(word in game for word in Position(game, (*clues, *more)).words_left)

    if not (doubtful and fits()):
        return readings, True
    for row in doubtful:
        tiles, (word, _), colours = rows[row], readings[row], _colours(rows[row])
        seen = re.compile(
            "".join(c if t.is_legible else "." for c, t in zip(word, tiles, strict=True))
        )
        rivals = [*filter(seen.fullmatch, words)]
        for _ in range(_MOST_READINGS):
            if fits(Clue(word, colours)):
                break
            if not (rivals := [other for other in rivals if other != word]):
                return readings, False
            word, _ = readings[row] = _read_word(tiles, rivals, is_listed=True)
        else:
            return readings, False
        clues.append(Clue(word, colours))
    return readings, True


def _read_word(
    tiles: list["Tile"], words: list[str], is_listed: bool = False
) -> tuple[str, list[str]]:
    """The likeliest word and, for each tile, the other letters that it might be."""
    import numpy as np

    likeness = _likeness(tiles)
    scores = _scores(likeness, words)
    plain = "".join(ascii_lowercase[index] for index in likeness.argmax(1))
    if not is_listed and scores.max() < likeness.max(1).sum() - _UNLISTED:
        word, others = plain, [words[scores.argmax()]]
    else:
        word = words[scores.argmax()]
        others = [plain, *(words[i] for i in np.flatnonzero(scores > scores.max() - _CLOSE))]
    return word, [
        "".join(sorted({other[place] for other in others} - {word[place]}))
        for place in range(len(word))
    ]


def _likeness(tiles: list["Tile"]) -> "Array":
    """Return how much each tile counts for each of A to Z."""
    import numpy as np

    # What lies over a tile says little about its letter, so the word list decides there.
    return np.array(
        [tile.likeness * (1 if tile.clear or tile.is_legible else 0.1) for tile in tiles]
    )


def _scores(likeness: "Array", words: list[str]) -> "Array":
    """Return each word's likeness to a row, which is the sum of its letters'."""
    import numpy as np

    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) - ord("a")
    return np.asarray(likeness[np.arange(len(likeness)), letters].sum(1))


def _problem(tile: "Tile", letter: str, rivals: str) -> str | None:
    if tile.colour not in NAMES:
        return f"is covered, so its colour is ? and its letter is taken to be {capitals(letter)}"
    read = f"read as a {NAMES[tile.colour]} {capitals(letter)}"
    if not tile.clear:
        return f"is partly covered: {read}"
    if rivals:
        return f"is doubtful: {read}, but may be {capitals(rivals[0])}"
    return None if tile.is_legible else f"is hard to make out: {read}"
