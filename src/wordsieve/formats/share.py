"""The text that the game's Share button copies, as it looks after chat programs have had it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from wordsieve.errors import AmbiguousInputError, InputError, LimitError
from wordsieve.game import limits
from wordsieve.game.colours import SQUARES, Colours, is_win, parse_colours, plain_squares
from wordsieve.game.days import day_of_puzzle
from wordsieve.game.scoring import colours_for
from wordsieve.game.spelling import PLAIN
from wordsieve.game.variant import BOARD_GAMES, USUAL_LENGTH

TURNS = 6
_HEADER = re.compile(
    r"wordle(?!bot)\W{0,12}?(?P<number>\d{1,2}[,.'’ \xa0\u202f\u2009]\d{3}|\d{1,5})(?![\d/])"
    r"(?:\W|:\w{1,30}:){1,12}?(?P<score>\d\d?|x)/\d\d?(?P<stars>[\\*]*)",
    re.IGNORECASE,
)
_SCORE = re.compile(r"(?<![\w/])[\dx]/6(?![\d/])", re.IGNORECASE)
_QUOTED = re.compile(r'^\s*>.*|[“„«"]wordle[^”“»"]*', re.IGNORECASE | re.MULTILINE)
"""A reply's lines, or a reaction such as `Loved “Wordle 1,500 3/6…”`."""
_SEVERAL_BOARDS = re.compile("|".join(BOARD_GAMES.values()), re.IGNORECASE)
_ROW = re.compile(f"[{''.join(SQUARES)}](?: ?[{''.join(SQUARES)}])+")


@dataclass(frozen=True)
class Share:
    rows: list[Colours]
    number: int | None = None
    hard: bool = False
    is_clone: bool = False
    """Whether its header is another game's, whose numbers are not the NYT's."""
    score: int | None = field(default=None, compare=False)
    """As its header says, with a loss as one more than the turns."""

    @property
    def day(self) -> date | None:
        return None if self.number is None else day_of_puzzle(self.number)


def parse_share(text: str, turns: int | None = None) -> Share:
    """Any squares after so many `turns` are another game's. With those, a header alone will do."""
    if len(text) > limits.SHARE_BYTES:
        raise LimitError(
            "That is too long to be share text. Paste only the header and the squares."
        )
    text = plain_squares(text)
    headers = list(_HEADER.finditer(text))
    if len(headers) > 1:
        raise AmbiguousInputError("The share text holds several games. Paste just one.")
    rows = _rows(text[headers[0].end() :] if headers else text, turns)
    if rows and not headers and (other := _SEVERAL_BOARDS.search(text)):
        raise InputError(
            f"That is {other[0].title()}'s share text, which has several boards and cannot be "
            "read. Enter its rows instead."
        )
    if not (rows or (headers and turns)):
        raise InputError(
            "The share text has no rows of squares. Paste what the Share button copies."
        )
    if not headers:
        return Share(rows)
    header = headers[0]
    score = int(header["score"]) if header["score"].isdecimal() else TURNS + 1
    if rows and header["score"].isdecimal() and score != len(rows):
        raise InputError(
            f"The share text says {header['score']} guesses but has {len(rows)} rows. "
            f"Paste all of it."
        )
    bold = len(re.findall(r"\*", text[: header.start()].rpartition("\n")[2]))
    number, hard = int(re.sub(r"\D", "", header["number"])), header["stars"].count("*") > bold
    if _is_clone(header):
        return Share(rows, None, hard, is_clone=True, score=score)
    return Share(rows, number, hard, score=score)


def _is_clone(header: re.Match[str]) -> bool:
    """Crosswordle, Not Wordle, Wordle 🇫🇷. A remark may precede the NYT's own `Wordle 1,234`."""
    before = header.string[max(0, header.start() - 2) : header.start()]
    is_qualified = bool(re.fullmatch(r"[^\W\d][ -]", before)) and header["number"].isdecimal()
    return before[-1:].isalpha() or is_qualified or bool(re.search("[🇦-🇿]", header[0]))


def games_in(text: str, turns: int | None = None) -> Iterator[Share | None]:
    """Each game under a header, or None for a broken one."""
    starts = [found.start() for found in _HEADER.finditer(text)]
    leads = (re.search(r"(?:[^\W\d][ -]?|\**)$", text[max(0, at - 3) : at]) for at in starts)
    cuts = [at - len(lead[0] if lead else "") for at, lead in zip(starts, leads, strict=True)]
    for start, end in pairwise([*cuts, len(text)]):
        try:
            yield parse_share(text[start:end], turns)
        except InputError:
            yield None


def share_of(text: str, words: Sequence[str]) -> Share:
    """From text that may hold a whole chat, the one game that these words could have made."""
    games = [*games_in(plain_squares(text))] if len(text) <= limits.SHARE_BYTES else []
    if len(games) < 2:
        return parse_share(text)
    spelt = [*map(PLAIN.normalise, words)]
    rows = [colours_for(word, spelt[-1]) for word in spelt if len(word) == len(spelt[-1])]
    lost = rows[:-1] if len(rows) > TURNS else None
    fitting = [game for game in games if game and game.rows in (rows, lost)]
    if len({(game.number, game.hard) for game in fitting}) != 1:
        raise AmbiguousInputError(
            f"The share text holds {len(games)} games, and {len(fitting) or 'none'} of them fit "
            "these words. Paste just one."
        )
    return fitting[0]


def shares_in(message: str) -> Iterator[Share]:
    """The whole NYT games that a message shares, but not those it quotes."""
    if "wordle" in message.lower():
        text = _QUOTED.sub("", plain_squares(message))
        # A header with no squares may be talk of someone else's, unless it begins a line.
        alone = (line for line in text.split("\n") if _HEADER.match(line.lstrip(" *_")))
        scores = [game for line in alone for game in games_in(line, TURNS)]
        for game in games_in(text, TURNS):
            if game and game.day and _is_whole(game) and (game.rows or game in scores):
                yield game


def _is_whole(game: Share) -> bool:
    if not game.rows:
        return game.score in range(1, TURNS + 2)
    return len(game.rows[0]) == USUAL_LENGTH and (len(game.rows) == TURNS or is_win(game.rows[-1]))


def results_in(message: str) -> int:
    """How many things look like results: scores, or else one for any rows of squares."""
    return len(_SCORE.findall(message)) or int(len(_ROW.findall(plain_squares(message))) > 1)


def _rows(text: str, turns: int | None) -> list[Colours]:
    """Rows of squares, up to the winning one. Remarks beside them are passed over."""
    rows: list[Colours] = []

    def is_over() -> bool:
        return len(rows) == turns or (bool(rows) and is_win(rows[-1]))

    for run in _ROW.findall(text):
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
