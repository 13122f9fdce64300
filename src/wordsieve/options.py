"""The one table of options. Keywords, flags and the web API's fields all follow from it."""

import datetime
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from typing import Any, TypedDict

from wordsieve import option_types
from wordsieve.engine import OnProgress
from wordsieve.errors import InputError, WordsieveError, quoted
from wordsieve.game import limits
from wordsieve.game.constraints import MODES, Mode
from wordsieve.game.days import HistorySource
from wordsieve.game.phrases import listed
from wordsieve.game.rules import RULES, Feedback
from wordsieve.game.spelling import ACCENTS, Accents
from wordsieve.option_types import FILE, SWITCH, TEXT, OptionType, one_of, whole
from wordsieve.solver import own
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.variants.catalogue import OFFERED


@dataclass(frozen=True)
class Option:
    kind: OptionType
    usage: str = ""
    """Its flags and a placeholder, as in `--words --input FILE`."""
    help: str = ""
    variable: str | None = None
    """The environment variable that gives the terminal's default."""
    repeats: bool = False
    web: bool = True
    """Whether the web API takes it. It takes no file, and no work without an end."""
    off: tuple[str, str] | None = None
    """A flag that sets it to False, and that flag's help."""

    def read(self, value: object, name: str) -> Any:
        try:
            return self.kind.read(value, name)
        except WordsieveError:
            raise
        except (TypeError, ValueError, OverflowError):
            shown = " ".join(map(str, value)) if isinstance(value, tuple) else value
            message = f"`{name}` must be {self.kind.wanted}, not {quoted(shown)}."
            raise InputError(message, option=name) from None


_GAMES = "; ".join(f"{name}: {variant.about}" for name, variant in OFFERED.items())
GAME = {
    "game": Option(
        one_of(OFFERED),
        "--game",
        f"{listed([*OFFERED], 'or')}. The first is the default. {_GAMES}.",
        "WORDSIEVE_GAME",
    ),
    "length": Option(
        whole(limits.LENGTHS),
        "--length N",
        "Letters in a word, 2 to 15. Other than 5, uses a dictionary.",
    ),
    "words": Option(FILE, "--words --input FILE", "Your own list of guesses.", web=False),
    "answers": Option(FILE, "--answers FILE", "Your own equally likely answers.", web=False),
    "mode": Option(
        one_of(MODES),
        "--mode",
        "hard is the NYT's rule; strict allows only words that fit every clue.",
        "WORDSIEVE_MODE",
    ),
    "hard": Option(SWITCH, "--hard", "Hard mode. The same as --mode hard."),
    "feedback": Option(
        option_types.FEEDBACK,
        "--feedback RULE",
        f"How a guess is answered: {', '.join(RULES)}, or your own FILE.py:NAME.",
    ),
    "turns": Option(whole(limits.TURNS), "--turns N", "Turns allowed (default: the boards + 5)."),
    "boards": Option(
        whole(limits.BOARDS),
        "--boards N",
        "Boards played at once, up to 32. Clues are like crane=..y.g,g....",
    ),
    "language": Option(TEXT, "--language CODE", "Such as de, es, fr, it, nl, pt, ru or tr."),
    "accents": Option(
        one_of(ACCENTS),
        "--accents",
        "Whether é differs from e. It does if your list has accents.",
    ),
    "history": Option(
        option_types.HISTORY,
        "--history FILE",
        "Past answers (CSV date,word) to use instead of the stored and bundled ones.",
        off=("--no-history", "Ignore past answers: for clones and archive puzzles."),
    ),
    "date": Option(
        option_types.DAY, "--date D", "The puzzle's day (default: today). Earlier answers count."
    ),
    "target": Option(
        TEXT, "--target WORD", "Against an adversary, the word that the game must end on."
    ),
    "exclude": Option(
        option_types.WORDS, "--exclude WORD", "A word that the game refuses.", repeats=True
    ),
}
HINTS = {
    "green": Option(TEXT, "--green --phrase .o..s", "Known places, with dots for the rest."),
    "yellow": Option(
        option_types.YELLOW,
        "--yellow --correct-chars o:3",
        "Letters in the word, but not there: o:3,u:4 or g:5,1. Places count from 1. A letter "
        "that is also green needs no second copy; oo:3 asks for two.",
        repeats=True,
    ),
    "grey": Option(
        option_types.LETTERS,
        "--grey --gray --incorrect-chars aen",
        "Letters not in the word. If also green or yellow, they have no further copy.",
        repeats=True,
    ),
}
THINKING = {
    "strategy": Option(
        option_types.STRATEGY,
        "--strategy NAME",
        f"{', '.join(STRATEGIES)}, or your own FILE.py:NAME. The first is the default.",
    ),
    "opener": Option(
        option_types.OPENER,
        "--opener WORD",
        "Your own first guess, or several: crane,spilt.",
        "WORDSIEVE_OPENER",
    ),
    "common": Option(SWITCH, "--common", "Keep to familiar words."),
    "seconds": Option(
        option_types.SECONDS, "--seconds S", "Thinking time (default: 1 for each guess)."
    ),
    "exact": Option(SWITCH, "--exact", "Search to the end, however long it takes.", web=False),
    "repeatable": Option(
        SWITCH, "--repeatable", "Count work instead of time, for the same result on any machine."
    ),
    "seed": Option(whole(), "--seed N", "Makes random choices repeat, such as a hidden word."),
    "jobs": Option(whole(limits.JOBS), "--jobs N", "Threads to use (default: all).", web=False),
    "book": Option(SWITCH, off=("--no-book", "Ignore the opening book.")),
    "progress": Option(option_types.FUNCTION, web=False),
    "stop": Option(option_types.EVENT, web=False),
}
OPTIONS = GAME | HINTS | THINKING

_SEARCH = ("exact", "jobs", "book", "progress", "stop")
_PLAYING = tuple(name for name in THINKING if name != "repeatable")


def _game_without(*unused: str) -> tuple[str, ...]:
    return tuple(name for name in GAME if name not in unused)


_ONE_BOARD = _game_without("boards")
_HIDDEN_WORD = _game_without("boards", "target")
_USUAL_RULE = _game_without("boards", "target", "feedback")

TASKS = {
    "filter": (*_game_without("boards", "turns", "target"), *HINTS),
    "regex": (*_game_without("boards", "turns", "target", "feedback", "history", "date"), *HINTS),
    "suggest": (*GAME, *HINTS, *THINKING),
    "play": (*GAME, *_PLAYING),
    "bench": (*GAME, *_PLAYING),
    "backtest": (*_game_without("boards", "target", "date"), *_PLAYING),
    "rate": (*_ONE_BOARD, *HINTS, "common", "seconds", "repeatable", *_SEARCH),
    "review": (*_ONE_BOARD, "common", "seconds", *_SEARCH),
    "explain": (*_USUAL_RULE, "seconds", *_SEARCH),
    "practice": (*GAME, "common", "seconds", "seed", *_SEARCH),
    "tree": (*_HIDDEN_WORD, "opener", "common", "seconds", *_SEARCH),
    "openers": (*_HIDDEN_WORD, "seconds", *_SEARCH),
    "prove": (*_USUAL_RULE, *_SEARCH),
    "verify": (*_HIDDEN_WORD, "progress"),
    "journal": ("history", "seconds", "exact", "jobs", "progress", "stop"),
    "keep": (*_game_without("boards", "exclude", "target"), "progress", "stop"),
    "match": (*_ONE_BOARD, "seed"),
    "game": (*GAME,),
}
"""The options that each task uses, and that its command lists."""


def accepted_by(task: str) -> set[str]:
    """Return the options that a task uses, and those that could not change its result.

    A game may be described in full to any task that takes one. The task then refuses a game that
    it cannot play, such as one of several boards.
    """
    used = set(TASKS[task])
    accepted = used | {"seed", "jobs", "book", "progress", "stop"}
    if "length" in used:
        accepted |= GAME.keys()
    if "exact" not in used:  # it searches nothing, so no limit is ever met
        accepted |= {"seconds", "exact", "repeatable"}
    if task in ("bench", "backtest", "prove", "journal"):  # their results always repeat
        accepted.add("repeatable")
    return accepted


@dataclass(frozen=True)
class Default:
    """An option's value from the environment or the server's start, which gives way to others."""

    value: object


class ThinkingKeywords(TypedDict, total=False):
    """For type checkers. A test holds these keywords equal to the table."""

    opener: str | Iterable[str] | None
    common: bool
    exclude: Iterable[str]
    seed: int | None
    exact: bool
    repeatable: bool
    jobs: int | None
    book: bool
    progress: OnProgress | None
    stop: threading.Event


class Keywords(ThinkingKeywords, total=False):
    strategy: str | own.Function
    seconds: float | None
    length: int | None
    words: str | PathLike[str] | None
    answers: str | PathLike[str] | None
    mode: Mode | None
    hard: bool
    feedback: str | Feedback | None
    turns: int | None
    boards: int | None
    language: str | None
    accents: Accents | None
    history: HistorySource
    target: str | None
    date: datetime.date | str | None
