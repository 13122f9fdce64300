"""The text that the game's Share button copies, as it looks after chat programs have had it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from wordsieve import limits
from wordsieve.errors import AmbiguousInputError, InputError, LimitError
from wordsieve.files.dates import day_of_puzzle
from wordsieve.rules.colours import SQUARES, Colours, is_win, parse_colours, plain_squares
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import PLAIN

_TURNS = 6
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
    is_clone: bool = False
    """Whether its header is another game's, whose numbers are not the NYT's."""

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
    number, hard = int(re.sub(r"\D", "", header["number"])), header["stars"].count("*") > bold
    return Share(rows, None, hard, True) if _is_clone(header) else Share(rows, number, hard)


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
    lost = rows[:-1] if len(rows) > _TURNS else None
    fitting = [game for game in games if game and game.rows in (rows, lost)]
    if len({(game.number, game.hard) for game in fitting}) != 1:
        raise AmbiguousInputError(
            f"The share text holds {len(games)} games, and {len(fitting) or 'none'} of them fit "
            "these words. Paste just one."
        )
    return fitting[0]


def shares_in(message: str) -> Iterator[Share | None]:
    """The NYT games that a chat message shares, but not those it quotes. None for a broken one."""
    if "wordle" in message.lower():
        text = re.sub(r"^\s*>.*", "", plain_squares(message), flags=re.MULTILINE)
        yield from (game for game in games_in(text, _TURNS) if not (game and game.is_clone))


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
