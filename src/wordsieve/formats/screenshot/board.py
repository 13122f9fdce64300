"""This module reads the clues from a screenshot, and reports every tile that it is unsure of."""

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

_TIE_MARGIN = 0.025
"""Two words cannot be told apart if their similarities to a pictured row are this close."""
_MAX_WORDS_TRIED = 30
"""At most this many words are tried for a row with a hidden letter, the most similar first."""
_MAX_HIDDEN_FRACTION = 1 / 3
"""A screenshot is refused if a letter or colour is hidden on over this fraction of played tiles."""
_UNLISTED_WORD_MARGIN = 0.12
"""A pictured row is read as a word that is not in the list only if that spelling is more similar to
the row than every listed word, by more than this margin.
"""


@dataclass(frozen=True)
class Doubt:
    """A Doubt names a tile of a screenshot that the user should check.

    Rows and places count from 1.
    """

    row: int
    place: int
    message: str


@dataclass(frozen=True)
class Reading(Result):
    """A Reading holds the clues that were read from a screenshot, and any doubts about them."""

    clues: list[str]
    """These are the rows that have been played. Empty and unsubmitted rows are left out."""
    doubts: list[Doubt]
    complete: bool
    """This is false if a tile is hidden.

    In `clues`, a hidden colour is `?` and a hidden letter is the reader's best guess.
    """
    notes: list[str]


def read_board(image: "PathLike | bytes | Array", game: Game) -> Reading:
    """Read the clues from a screenshot of a board.

    The image is a file's path, a file's bytes, or an array of pixels indexed [row, column, RGB].
    """
    return read_board_and_usability(image, game)[0]


def read_board_and_usability(image: "PathLike | bytes | Array", game: Game) -> tuple[Reading, bool]:
    """Read the clues from a screenshot, and return them with whether they are safe to play on.

    They are not safe if some hidden letter could not be worked out from the word list.
    """
    if game.rule.is_counted:
        raise InputError("A picture of counts cannot be read. Type the rows instead.")
    name = str(image) if isinstance(image, str | os.PathLike) else "the picture"
    if isinstance(image, str | os.PathLike | bytes):
        require_extra("images", "PIL")
        from wordsieve.formats.screenshot.decoding import decode_image

        data = image if isinstance(image, bytes) else read_bytes(image, limits.IMAGE_BYTES)
        check_size(data, name, limits.IMAGE_BYTES)
        image = decode_image(data, name)
    from wordsieve.formats.screenshot.pictures import read_tiles

    words = [word for word in game.guesses if word.isascii() and word.isalpha()]
    if game.boards > 1 or 2 * len(words) < len(game.guesses):
        raise InputError(
            "Only one board in the letters A to Z can be read from a picture. "
            "Type the rows instead."
        )
    rows = read_tiles(image, name, game.length, game.turns)
    coloured_rows = [
        row for row, tiles in enumerate(rows, 1) if any(t.colour in NAMES for t in tiles)
    ]
    played = rows[: max(coloured_rows, default=0)]
    _require_legible([tile for tiles in played for tile in tiles], name)
    for row, tiles in enumerate(played, 1):
        if all(tile.is_legible for tile in tiles):
            _require_one_reading(tiles, words, f"Row {row} of {name}")
    readings, is_consistent = _read_consistent_words(played, words, game)
    clues, doubts = [], list[Doubt]()
    for row, (tiles, (word, alternatives)) in enumerate(zip(played, readings, strict=True), 1):
        clues.append(f"{word}={_row_colours(tiles)}")
        for place, (tile, letter, other_letters) in enumerate(
            zip(tiles, word, alternatives, strict=True), 1
        ):
            if not (is_consistent or tile.is_legible):
                doubts.append(Doubt(row, place, f"Row {row}, tile {place} has its letter hidden."))
            elif problem := _describe_doubt(tile, letter, other_letters):
                doubts.append(Doubt(row, place, f"Row {row}, tile {place} {problem}."))
    notes = []
    if len(rows) < game.turns and not game.variant.grows_rows:
        seen = counted(len(rows), "row")
        notes.append(f"Only {seen} of the board can be seen. Check that none is missing.")
    has_every_colour = all(tile.colour in NAMES for tiles in played for tile in tiles)
    return Reading(clues, doubts, has_every_colour and is_consistent, notes), is_consistent


def _require_legible(tiles: list["Tile"], name: str) -> None:
    """Raise FileError if too few of a screenshot's tiles can be read for its words to be trusted.

    The word list may supply a few letters that something covers. A letter that is in plain view and
    cannot be read means that the font is unfamiliar, so the others cannot be trusted either.
    """
    unread = [tile for tile in tiles if not tile.is_legible]
    if tiles and not any(tile.similarity.any() for tile in tiles):
        raise FileError(
            f"The tiles in {name} have no letters to read. Use a screenshot of the game itself."
        )
    is_unfamiliar = any(tile.is_uncovered and tile.colour is not None for tile in unread)
    hidden = sum(tile.colour is None or not tile.is_legible for tile in tiles)
    if is_unfamiliar or hidden > _MAX_HIDDEN_FRACTION * len(tiles):
        raise FileError(
            f"The tiles in {name} cannot all be made out. Use a larger picture with nothing "
            "over the tiles, or type the rows."
        )


def _require_one_reading(tiles: list["Tile"], words: list[str], where: str) -> None:
    """Raise FileError if a row of tiles looks equally like two words, or only roughly like any."""
    scores = _word_similarities(_letter_similarities(tiles), words)
    word, _ = _read_word(tiles, words)
    if word in words:
        is_convincing = all(tile.could_be(letter) for tile, letter in zip(tiles, word, strict=True))
    else:
        is_convincing = all(tile.is_unmistakable for tile in tiles)
    if not is_convincing:
        raise FileError(
            f"{where} cannot be read as any word of this game. Use a larger picture, or type the "
            "rows."
        )
    if word not in words:
        return
    # The worse the letters match the known shapes, the further the best word must lead the next.
    mismatch = 1 - scores.max() / len(tiles)
    required_lead = max(_TIE_MARGIN, mismatch / 2)
    close = [words[index] for index in (scores > scores.max() - required_lead).nonzero()[0]]
    if rival := next((other for other in close if other != word), None):
        raise FileError(
            f"{where} could be {capitals(word)} or {capitals(rival)}. Use a larger picture, or "
            "type the rows."
        )


def _row_colours(tiles: list["Tile"]) -> str:
    """Return a row's colours as text such as `g.y?.`, with `?` for a colour that is hidden."""
    return "".join(tile.colour if tile.colour in NAMES else UNKNOWN for tile in tiles)


def _read_consistent_words(
    rows: list[list["Tile"]], words: list[str], game: Game
) -> tuple[list[tuple[str, list[str]]], bool]:
    """Read every row's word, choosing hidden letters so that some answer fits all the clues.

    Return each row's word with its tiles' alternative letters, and a flag. The flag is False if the
    legible rows leave an answer but no choice of the hidden letters does.
    """
    readings = [_read_word(tiles, words) for tiles in rows]
    doubtful = [row for row, tiles in enumerate(rows) if not all(t.is_legible for t in tiles)]
    legible = (row for row in range(len(rows)) if row not in doubtful)
    clues = [Clue(readings[row][0], _row_colours(rows[row])) for row in legible]

    def leaves_an_answer(*more_clues: Clue) -> bool:
        """Return whether any word of the game fits the clues read so far and `more_clues`."""
        return any(word in game for word in Position(game, (*clues, *more_clues)).words_left)

    if not (doubtful and leaves_an_answer()):
        return readings, True
    for row in doubtful:
        tiles = rows[row]
        word, _ = readings[row]
        colours = _row_colours(tiles)
        legible_letters = re.compile(
            "".join(
                letter if tile.is_legible else "." for letter, tile in zip(word, tiles, strict=True)
            )
        )
        candidates = [*filter(legible_letters.fullmatch, words)]
        for _ in range(_MAX_WORDS_TRIED):
            if leaves_an_answer(Clue(word, colours)):
                break
            candidates = [other for other in candidates if other != word]
            if not candidates:
                return readings, False
            readings[row] = _read_word(tiles, candidates, must_be_listed=True)
            word, _ = readings[row]
        else:
            return readings, False
        clues.append(Clue(word, colours))
    return readings, True


def _read_word(
    tiles: list["Tile"], words: list[str], must_be_listed: bool = False
) -> tuple[str, list[str]]:
    """Return the word that a row of tiles most resembles, and each tile's other possible letters.

    The word may be one that is not in `words`, unless `must_be_listed` is true.
    """
    import numpy as np

    similarity = _letter_similarities(tiles)
    scores = _word_similarities(similarity, words)
    letter_by_letter = "".join(ascii_lowercase[index] for index in similarity.argmax(1))
    if not must_be_listed and scores.max() < similarity.max(1).sum() - _UNLISTED_WORD_MARGIN:
        word = letter_by_letter
        others = [words[scores.argmax()]]
    else:
        word = words[scores.argmax()]
        others = [
            letter_by_letter,
            *(words[i] for i in np.flatnonzero(scores > scores.max() - _TIE_MARGIN)),
        ]
    return word, [
        "".join(sorted({other[place] for other in others} - {word[place]}))
        for place in range(len(word))
    ]


def _letter_similarities(tiles: list["Tile"]) -> "Array":
    """Return each tile's similarity to each of A to Z, scaled down if its letter is covered."""
    import numpy as np

    # What lies over a tile says little about its letter, so the word list decides there.
    return np.array(
        [tile.similarity * (1 if tile.is_uncovered or tile.is_legible else 0.1) for tile in tiles]
    )


def _word_similarities(similarity: "Array", words: list[str]) -> "Array":
    """Return each word's similarity to a row of tiles, which is the sum over the word's letters."""
    import numpy as np

    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) - ord("a")
    return np.asarray(similarity[np.arange(len(similarity)), letters].sum(1))


def _describe_doubt(tile: "Tile", letter: str, other_letters: str) -> str | None:
    """Return a phrase that says why a tile read as `letter` is doubtful, or None if it is not."""
    if tile.colour not in NAMES:
        return f"is covered, so its colour is ? and its letter is taken to be {capitals(letter)}"
    read = f"read as a {NAMES[tile.colour]} {capitals(letter)}"
    if not tile.is_uncovered:
        return f"is partly covered: {read}"
    if other_letters:
        return f"is doubtful: {read}, but may be {capitals(other_letters[0])}"
    return None if tile.is_legible else f"is hard to make out: {read}"
