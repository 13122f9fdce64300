"""Clues from a screenshot, with every doubt spelt out."""

import os
import re
from dataclasses import dataclass
from string import ascii_lowercase
from typing import TYPE_CHECKING

from wordsieve import limits
from wordsieve.errors import FileError, InputError, require_extra
from wordsieve.files.text import PathLike, check_size, read_bytes
from wordsieve.game.game import BaseGame, rule_of
from wordsieve.game.position import Position, words_left
from wordsieve.phrases import counted
from wordsieve.result import Result
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import NAMES, UNKNOWN
from wordsieve.rules.spelling import capitals

if TYPE_CHECKING:
    from wordsieve.readers.screenshot.regions import Array
    from wordsieve.readers.screenshot.tiles import Tile

_CLOSE = 0.025
"""A letter is doubtful if it differs in a listed word whose likeness is within this of the best."""
_MOST_READINGS = 30
"""So many words are tried for a row with a hidden letter, the likest first."""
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


def read_board(image: "PathLike | bytes | Array", game: BaseGame) -> Reading:
    """The image is a file, its bytes, or its pixels as [row, column, red green and blue]."""
    return read_rows(image, game)[0]


def read_rows(image: "PathLike | bytes | Array", game: BaseGame) -> tuple[Reading, bool]:
    """And whether its clues can be played on: whether every hidden letter could be made out."""
    if rule_of(game).is_counted:
        raise InputError("A picture of counts cannot be read. Type the rows instead.")
    name = str(image) if isinstance(image, str | os.PathLike) else "the picture"
    if isinstance(image, str | os.PathLike | bytes):
        require_extra("images", "PIL")
        from wordsieve.readers.screenshot.decoding import pixels_of

        data = image if isinstance(image, bytes) else read_bytes(image, limits.IMAGE_BYTES)
        check_size(data, name, limits.IMAGE_BYTES)
        image = pixels_of(data, name)
    from wordsieve.readers.screenshot.pictures import (
        read_tiles,
    )  # needs NumPy, which is slow to import

    words = [word for word in game.guesses if word.isascii() and word.isalpha()]
    if game.boards > 1 or 2 * len(words) < len(game.guesses):
        raise InputError(
            "Only one board in the letters A to Z can be read from a picture. "
            "Type the rows instead."
        )
    rows = read_tiles(image, name, game.length, game.turns)
    coloured = [row for row, tiles in enumerate(rows, 1) if any(t.colour in NAMES for t in tiles)]
    played = rows[: max(coloured, default=0)]
    if played and not any(tile.is_legible for tiles in played for tile in tiles):
        raise FileError(
            f"The tiles in {name} have no letters to read. Use a screenshot of the game itself."
        )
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
    if len(rows) < game.turns:
        seen = counted(len(rows), "row")
        notes.append(f"Only {seen} of the board can be seen. Check that none is missing.")
    is_coloured = all(tile.colour in NAMES for tiles in played for tile in tiles)
    return Reading(clues, doubts, is_coloured and is_possible, notes), is_possible


def _colours(tiles: list["Tile"]) -> str:
    return "".join(tile.colour if tile.colour in NAMES else UNKNOWN for tile in tiles)


def _agreeing(
    rows: list[list["Tile"]], words: list[str], game: BaseGame
) -> tuple[list[tuple[str, list[str]]], bool]:
    """Each row's reading. One with a letter that cannot be read must leave some word that fits.

    It also says whether that could be done, where the legible rows leave any word at all.
    """
    readings = [_read_word(tiles, words) for tiles in rows]
    doubtful = [row for row, tiles in enumerate(rows) if not all(t.is_legible for t in tiles)]
    legible = (row for row in range(len(rows)) if row not in doubtful)
    clues = [Clue(readings[row][0], _colours(rows[row])) for row in legible]

    def fits(*more: Clue) -> bool:
        return any(word in game for word in words_left(Position(game, (*clues, *more))))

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

    # What lies over a tile says little about its letter, so the word list decides there.
    likeness = np.array(
        [tile.likeness * (1 if tile.clear or tile.is_legible else 0.1) for tile in tiles]
    )
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) - ord("a")
    scores = likeness[np.arange(len(tiles)), letters].sum(1)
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


def _problem(tile: "Tile", letter: str, rivals: str) -> str | None:
    if tile.colour not in NAMES:
        return f"is covered, so its colour is ? and its letter is taken to be {capitals(letter)}"
    read = f"read as a {NAMES[tile.colour]} {capitals(letter)}"
    if not tile.clear:
        return f"is partly covered: {read}"
    if rivals:
        return f"is doubtful: {read}, but may be {capitals(rivals[0])}"
    return None if tile.is_legible else f"is hard to make out: {read}"
