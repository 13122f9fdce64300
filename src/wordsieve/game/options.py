"""The options that choose a game, and the way that any option is declared.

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
    """A key of `options.readers.READERS`; or the whole numbers, or the words, that are allowed."""
    usage: str = ""
    """The flags and a placeholder, as in `--words --input FILE`."""
    help: str = ""
    only_in: str = ""
    """The tasks that use the option, with spaces between. By default, all that take a game do."""
    not_in: str = ""
    """The tasks that take a game, but have no use for this option."""
    variable: str | None = None
    """The environment variable that gives the terminal's default."""
    repeats: bool = False
    """Whether the flag may be given several times."""
    web: bool = True
    """Whether the web API takes the option. It takes no file, and no work without an end."""
    off: tuple[str, str] | None = None
    """A flag that sets the option to False, and that flag's help."""


def option(*declaration: Any, default: Any = None, **details: Any) -> Any:
    """Return a dataclass field that declares an option. The arguments are those of `Option`."""
    declared = Option(*declaration, **details)
    can_be_hashed = declared.kind not in ("feedback", "strategy")  # these may be any callable
    return field(default=default, hash=can_be_hashed, metadata={"option": declared})


@dataclass(frozen=True)
class GameOptions:
    """These options choose a game. None means that an option was not given."""

    game: str | None = option("game", "--game", "{games}", variable="WORDSIEVE_GAME")
    length: int | None = option(
        limits.LENGTHS, "--length N", "Letters in a word, 2 to 15. Other than 5, uses a dictionary."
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
        limits.TURNS, "--turns N", "Turns allowed (default: the boards + 5).", not_in="filter regex"
    )
    boards: int | None = option(
        limits.BOARDS,
        "--boards N",
        "Boards played at once, up to 32. Clues are like crane=..y.g,g....",
        only_in="suggest play bench practice game",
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
        off=("--no-history", "Ignore past answers: for clones and archive puzzles."),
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
    """Whether the colours are named as they look in the page's high-contrast theme."""
    in_memory: tuple[Any, Any] | None = field(default=None, compare=False)
    """The words and the answers that were given to `Game.from_words`."""
