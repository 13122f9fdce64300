"""This module reads the text that Wordle's Share button copies, even if a chat app altered it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from wordsieve.errors import AmbiguousInputError, InputError, LimitError
from wordsieve.game import limits
from wordsieve.game.colours import SQUARES, Colours, is_win, normalise_squares, parse_colours
from wordsieve.game.days import day_of_puzzle
from wordsieve.game.scoring import colours_for
from wordsieve.game.spelling import PLAIN
from wordsieve.game.variant import BOARD_GAMES, USUAL_LENGTH

TURNS = 6
"""This is the number of guesses that the NYT's game allows."""
_HEADER = re.compile(
    r"wordle(?!bot)\W{0,12}?(?P<number>\d{1,2}[,.'’ \xa0\u202f\u2009]\d{3}|\d{1,5})(?![\d/])"
    r"(?:\W|:\w{1,30}:){1,12}?(?P<score>\d\d?|x)/\d\d?(?P<stars>[\\*]*)",
    re.IGNORECASE,
)
"""This matches the first line of share text, such as `Wordle 1,234 3/6*`."""
_SCORE = re.compile(r"(?<![\w/])[\dx]/6(?![\d/])", re.IGNORECASE)
"""This matches a score such as `3/6` or `X/6` anywhere in a message."""
_QUOTED_TEXT = re.compile(r'^\s*>.*|[“„«"]wordle[^”“»"]*', re.IGNORECASE | re.MULTILINE)
"""This matches quoted text in a chat: a reply's `>` lines, or `Loved “Wordle 1,500 3/6…”`."""
_MULTI_BOARD_GAME = re.compile("|".join(BOARD_GAMES.values()), re.IGNORECASE)
"""This matches the name of a game that has several boards, such as Quordle."""
_RUN_OF_SQUARES = re.compile(f"[{''.join(SQUARES)}](?: ?[{''.join(SQUARES)}])+")
"""This matches a run of two or more coloured squares in share text."""


@dataclass(frozen=True)
class ShareText:
    """This class holds one game's parsed share text: its header and its rows of squares."""

    rows: list[Colours]
    number: int | None = None
    """This is the NYT's puzzle number, or None if the share text has none."""
    hard: bool = False
    """This is true if the share text's header has the star that marks hard mode."""
    is_clone: bool = False
    """This is true if the header is from a Wordle clone, whose numbers are not the NYT's."""
    score: int | None = field(default=None, compare=False)
    """This is the number of guesses that the header states. A lost game (`X/6`) counts as 7."""

    @property
    def day(self) -> date | None:
        """Return the date of the shared puzzle, or None if the share text has no NYT number."""
        return None if self.number is None else day_of_puzzle(self.number)


def parse_share(text: str, turns: int | None = None) -> ShareText:
    """Parse the share text of one game, or raise InputError.

    If `turns` is given, any rows after that many are ignored, and a header with no squares is
    accepted.
    """
    if len(text) > limits.SHARE_BYTES:
        raise LimitError(
            "That is too long to be share text. Paste only the header and the squares."
        )
    text = normalise_squares(text)
    headers = list(_HEADER.finditer(text))
    if len(headers) > 1:
        raise AmbiguousInputError("The share text holds several games. Paste just one.")
    rows = _parse_grid(text[headers[0].end() :] if headers else text, turns)
    if rows and not headers and (other := _MULTI_BOARD_GAME.search(text)):
        raise InputError(
            f"That is {other[0].title()}'s share text, which has several boards and cannot be "
            "read. Enter its rows instead."
        )
    if not (rows or (headers and turns)):
        raise InputError(
            "The share text has no rows of squares. Paste what the Share button copies."
        )
    if not headers:
        return ShareText(rows)
    header = headers[0]
    score = int(header["score"]) if header["score"].isdecimal() else TURNS + 1
    if rows and header["score"].isdecimal() and score != len(rows):
        raise InputError(
            f"The share text says {header['score']} guesses but has {len(rows)} rows. "
            f"Paste all of it."
        )
    # Stars that close Markdown's bold or italics do not mean hard mode.
    opening_stars = text[: header.start()].rpartition("\n")[2].count("*")
    hard = header["stars"].count("*") > opening_stars
    number = int(re.sub(r"\D", "", header["number"]))
    if _is_clone(header):
        return ShareText(rows, None, hard, is_clone=True, score=score)
    return ShareText(rows, number, hard, score=score)


def _is_clone(header: re.Match[str]) -> bool:
    """Return whether a share header is a clone's, such as Crosswordle, Not Wordle or Wordle 🇫🇷.

    A word before a number with a separator, as in `phew Wordle 1,234`, is only a remark.
    """
    before = header.string[max(0, header.start() - 2) : header.start()]
    is_qualified = bool(re.fullmatch(r"[^\W\d][ -]", before)) and header["number"].isdecimal()
    return before[-1:].isalpha() or is_qualified or bool(re.search("[🇦-🇿]", header[0]))


def _parse_each_share(text: str, turns: int | None = None) -> Iterator[ShareText | None]:
    """Yield the parsed share text under each header in a text, or None where it is malformed."""
    starts = [found.start() for found in _HEADER.finditer(text)]
    # What comes just before a header belongs to it: the end of a clone's name, or Markdown's stars.
    prefixes = (re.search(r"(?:[^\W\d][ -]?|\**)$", text[max(0, at - 3) : at]) for at in starts)
    cuts = [
        at - len(prefix[0] if prefix else "") for at, prefix in zip(starts, prefixes, strict=True)
    ]
    for start, end in pairwise([*cuts, len(text)]):
        try:
            yield parse_share(text[start:end], turns)
        except InputError:
            yield None


def find_matching_share(text: str, words: Sequence[str]) -> ShareText:
    """Parse share text. If it holds several games, return the one that these guesses produce."""
    games = [*_parse_each_share(normalise_squares(text))] if len(text) <= limits.SHARE_BYTES else []
    if len(games) < 2:
        return parse_share(text)
    guesses = [*map(PLAIN.normalise, words)]
    rows = [colours_for(word, guesses[-1]) for word in guesses if len(word) == len(guesses[-1])]
    rows_if_lost = rows[:-1] if len(rows) > TURNS else None
    matching = [game for game in games if game and game.rows in (rows, rows_if_lost)]
    if len({(game.number, game.hard) for game in matching}) != 1:
        raise AmbiguousInputError(
            f"The share text holds {len(games)} games, and {len(matching) or 'none'} of them fit "
            "these words. Paste just one."
        )
    return matching[0]


def complete_shares_in(message: str) -> Iterator[ShareText]:
    """Yield each complete NYT result that a chat message shares, leaving out quoted results."""
    if "wordle" in message.lower():
        text = _QUOTED_TEXT.sub("", normalise_squares(message))
        # A header with no squares may be talk of someone else's, unless it begins a line.
        header_lines = (line for line in text.split("\n") if _HEADER.match(line.lstrip(" *_")))
        header_only_games = [
            game for line in header_lines for game in _parse_each_share(line, TURNS)
        ]
        for game in _parse_each_share(text, TURNS):
            if (
                game
                and game.day
                and _is_complete(game)
                and (game.rows or game in header_only_games)
            ):
                yield game


def _is_complete(game: ShareText) -> bool:
    """Return whether share text shows a finished five-letter game, or a valid score alone."""
    if not game.rows:
        return game.score in range(1, TURNS + 2)
    return len(game.rows[0]) == USUAL_LENGTH and (len(game.rows) == TURNS or is_win(game.rows[-1]))


def count_apparent_results(message: str) -> int:
    """Return how many Wordle results a message seems to hold, whether or not they can be read.

    Each score such as `3/6` counts as one. With no score, a grid of squares counts as one.
    """
    return len(_SCORE.findall(message)) or int(
        len(_RUN_OF_SQUARES.findall(normalise_squares(message))) > 1
    )


def _parse_grid(text: str, turns: int | None) -> list[Colours]:
    """Return the colours of each row of squares in share text, up to a win or `turns` rows.

    Any remarks beside the rows are ignored.
    """
    rows: list[Colours] = []

    def is_over() -> bool:
        """Return whether the rows read so far end in a win or use up every turn."""
        return len(rows) == turns or (bool(rows) and is_win(rows[-1]))

    for run in _RUN_OF_SQUARES.findall(text):
        groups = run.split()  # several rows on one line, or one row with gaps between its squares
        if rows and not is_over() and len(groups) > 1 and len(groups[0]) > 1:
            raise InputError("That share text has boards side by side. Enter its rows instead.")
        for row in map(parse_colours, groups if len(groups[0]) > 1 else [run]):
            if is_over():
                return rows
            if rows and len(row) != len(rows[0]):
                raise InputError(
                    f"Row {len(rows) + 1} of the share text has {len(row)} squares, "
                    f"not {len(rows[0])}. Paste it again."
                )
            rows.append(row)
    return rows
