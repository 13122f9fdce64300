"""This module declares the options that choose a game, and defines how any option is declared.

An option is one field of `GameOptions` or `SolverOptions`. Its keyword, its flag and its field in
the web API all follow from that field: see `wordsieve.options`.
"""

import datetime
from dataclasses import dataclass, field
from typing import Any

from wordsieve.errors import PathLike
from wordsieve.game import limits
from wordsieve.game.constraints import MODES, Mode
from wordsieve.game.days import HistorySource
from wordsieve.game.rules import Feedback
from wordsieve.game.spelling import ACCENTS, Accents


@dataclass(frozen=True)
class Option:
    """An option's declaration says how it is typed and read, and which tasks use it."""

    kind: str | range | tuple[str, ...]
    """The kind says which values the option takes.

    It is a key of `options.readers.READERS`, a range of integers, or a tuple of allowed words.
    """
    usage: str = ""
    """This text gives the option's flags and a placeholder, as in `--words --input FILE`."""
    help: str = ""
    only_in: str = ""
    """Only these tasks, separated by spaces, use the option. Empty means all that take a game."""
    not_in: str = ""
    """These tasks, separated by spaces, take a game but do not use the option."""
    variable: str | None = None
    """This environment variable supplies the option's default on the command line."""
    repeats: bool = False
    """This is true if the option's flag may be given several times."""
    web: bool = True
    """This is true if the web API takes the option. The API takes no files or unlimited work."""
    off: tuple[str, str] | None = None
    """This pair gives a flag that sets the option to False, and that flag's help text."""


def option(*declaration: Any, default: Any = None, **details: Any) -> Any:
    """Return a dataclass field that declares an option. The arguments are those of `Option`."""
    declared = Option(*declaration, **details)
    can_be_hashed = declared.kind not in ("feedback", "strategy")  # these may be any callable
    return field(default=default, hash=can_be_hashed, metadata={"option": declared})


@dataclass(frozen=True)
class GameOptions:
    """These options choose a game. None means that an option was not given."""

    game: str | None = option(
        "game",
        "--game NAME",
        "Another game than today's, such as classic or nerdle. The games are {games}.",
        variable="WORDSIEVE_GAME",
    )
    length: int | None = option(
        limits.LENGTHS, "--length N", "Letters in a word, 2 to 15. Any but 5 uses a dictionary."
    )
    words: PathLike | None = option(
        "file", "--words --input FILE", "Your own list of guesses.", web=False
    )
    answers: PathLike | None = option(
        "file", "--answers FILE", "Your own equally likely answers.", web=False
    )
    mode: Mode | None = option(
        MODES,
        "--mode",
        "hard is the NYT's rule; strict allows only words that fit every clue.",
        variable="WORDSIEVE_MODE",
    )
    feedback: str | Feedback | None = option(
        "feedback",
        "--feedback RULE",
        "How a guess is answered: {rules}, or your own FILE.py:NAME.",
        not_in="regex explain prove",
    )
    turns: int | None = option(
        limits.TURNS,
        "--turns N",
        "Turns allowed (default: the boards + 5).",
        not_in="filter regex hint",
    )
    boards: int | None = option(
        limits.BOARDS,
        "--boards N",
        "Boards played at once, up to 32. Clues are like crane=..y.g,g....",
        only_in="hint suggest play bench practice review keep game",
    )
    language: str | None = option(
        "text", "--language CODE", "Such as de, es, fr, it, nl, pt, ru or tr."
    )
    accents: Accents | None = option(
        ACCENTS, "--accents", "Whether é differs from e. It does if your list has accents."
    )
    history: HistorySource = option(
        "history",
        "--history FILE",
        "Past answers (CSV date,word) to use instead of the stored and bundled ones.",
        not_in="regex",
        off=("--no-history", "Ignore past answers: for other sites' copies of the game."),
    )
    date: datetime.date | None = option(
        "day",
        "--date D",
        "The puzzle's day (default: today). Earlier answers count.",
        not_in="regex backtest",
    )
    target: str | None = option(
        "text",
        "--target WORD",
        "Against an adversary, the word that the game must end on.",
        only_in="suggest play bench rate review practice match game",
    )

    high_contrast: bool | None = None
    """If this is true, colours are named as in the page's high-contrast theme: orange and blue."""
    in_memory: tuple[Any, Any] | None = field(default=None, compare=False)
    """This pair holds the words and the answers that were passed to `Game.from_words`."""
