"""The text that the game's Share button copies, as it looks after chat programs have had it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from wordsieve import limits
from wordsieve.errors import AmbiguousInputError, InputError, LimitError
from wordsieve.files.dates import day_of_puzzle
from wordsieve.rules.colours import SQUARES, Colours, is_win, parse_colours, plain_squares

_HEADER = re.compile(
    r"wordle(?!bot)\W{0,12}?(?P<number>\d{1,2}[,.'’ \xa0\u202f\u2009]\d{3}|\d{1,5})(?![\d/])"
    r"\W{1,12}?(?P<score>\d\d?|x)/\d\d?(?P<stars>[\\*]*)",
    re.IGNORECASE,
)
_ROW = re.compile(f"[{''.join(SQUARES)}](?: ?[{''.join(SQUARES)}])+")


@dataclass(frozen=True)
class Share:
    rows: list[Colours]
    number: int | None = None
    hard: bool = False

    @property
    def day(self) -> date | None:
        return None if self.number is None else day_of_puzzle(self.number)


def parse_share(text: str, turns: int | None = None) -> Share:
    """Any squares after so many `turns` are another game's."""
    if len(text) > limits.SHARE_BYTES:
        raise LimitError(
            "That is too long to be share text. Paste only the header and the squares."
        )
    text = plain_squares(text)
    headers = list(_HEADER.finditer(text))
    if len(headers) > 1:
        raise AmbiguousInputError("The share text holds several games. Paste just one.")
    rows = _rows(text[headers[0].end() :] if headers else text, turns)
    if not rows:
        raise InputError(
            "The share text has no rows of squares. Paste what the Share button copies."
        )
    if not headers:
        return Share(rows)
    header = headers[0]
    if header["score"].isdecimal() and int(header["score"]) != len(rows):
        raise InputError(
            f"The share text says {header['score']} guesses but has {len(rows)} rows. "
            f"Paste all of it."
        )
    bold = len(re.findall(r"\*", text[: header.start()].rpartition("\n")[2]))
    return Share(rows, int(re.sub(r"\D", "", header["number"])), header["stars"].count("*") > bold)


def shares_in(message: str) -> Iterator[Share | None]:
    """The NYT games that a chat message shares, but not those it quotes. None for a broken one."""
    if "wordle" in message.lower():
        text = re.sub(r"^\s*>.*", "", plain_squares(message), flags=re.MULTILINE)
        headers = [found.start() for found in _HEADER.finditer(text)]
        for start, end in pairwise([*headers, len(text)]):
            if not text[start - 1 : start].isalpha():  # Crosswordle is another game
                lead = re.search(r"\**$", text[max(0, start - 3) : start])
                try:
                    yield parse_share((lead[0] if lead else "") + text[start:end], turns=6)
                except InputError:
                    yield None


def _rows(text: str, turns: int | None) -> list[Colours]:
    """Rows of squares, up to the winning one. Remarks beside them are passed over."""
    rows: list[Colours] = []
    for run in _ROW.findall(text):
        groups = run.split()  # several rows on one line, or one row with gaps between its squares
        for row in map(parse_colours, groups if len(groups[0]) > 1 else [run]):
            if len(rows) == turns or (rows and is_win(rows[-1])):
                return rows
            if rows and len(row) != len(rows[0]):
                raise InputError(
                    f"Row {len(rows) + 1} of the share text has {len(row)} squares, "
                    f"not {len(rows[0])}. Paste it again."
                )
            rows.append(row)
    return rows
