"""Each flag, defined once. A command takes a whole group by naming it as a parameter's type."""

import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, is_dataclass
from datetime import date
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, get_args

import click

from wordsieve import Constraints, InputError
from wordsieve.advice.options import one_board, start_from
from wordsieve.advice.settings import STRATEGIES, OnProgress
from wordsieve.cli import screen
from wordsieve.cli.pictures import rows_in
from wordsieve.errors import quoted
from wordsieve.game import boards as several
from wordsieve.game.boards import Boards
from wordsieve.game.choosing import GAMES
from wordsieve.rules.modes import MODES
from wordsieve.rules.spelling import ACCENTS


def _day(text: str | date) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a date. Write it like 2026-01-31.") from None


_TYPES = {"D": _day, "N": int, "S": float, "FILE": click.Path(path_type=Path)}


def option(usage: str, help: str, name: str = "", **more: Any) -> click.Option:
    """`option("--words --input FILE", ...)`. With no placeholder or type it is a switch."""
    names = [word for word in usage.split() if word.startswith("-")]
    placeholder = next((word for word in usage.split() if word not in names), None)
    if placeholder:
        more = {"metavar": placeholder, "type": _TYPES.get(placeholder, str), **more}
    elif "type" not in more:
        more["is_flag"] = True
    return click.Option(
        [*names, name] if name else names, help=help, show_envvar="envvar" in more, **more
    )


def choice(*values: str) -> Any:
    return click.Choice(values, case_sensitive=False)


Day = date
Clues = Annotated[tuple[str, ...], click.Argument(["clues"], nargs=-1, metavar="[CLUE]...")]
Image = Annotated[Path | None, option("--image FILE", "Read the rows from a screenshot.")]
Json = Annotated[bool, option("--json", "Print the result as JSON.")]
Seconds = Annotated[
    float, option("--seconds S", "Thinking time for each guess.", default=1.0, show_default=True)
]
Csv = Annotated[bool, option("--csv", "Print the result as CSV.")]


@dataclass(frozen=True)
class GameFlags:
    """Game"""

    game: Annotated[
        str | None,
        option(
            "--game",
            "Today's New York Times game (the default), or the original lists.",
            type=choice(*GAMES),
            envvar="WORDSIEVE_GAME",
        ),
    ]
    length: Annotated[
        int | None,
        option("--length N", "Letters in a word, 2 to 15. Other than 5, uses a dictionary."),
    ]
    words: Annotated[Path | None, option("--words --input FILE", "Your own list of guesses.")]
    answers: Annotated[Path | None, option("--answers FILE", "Your own equally likely answers.")]
    mode: Annotated[
        str | None,
        option(
            "--mode",
            "hard is the NYT's rule; strict allows only words that fit every clue.",
            type=choice(*MODES),
            envvar="WORDSIEVE_MODE",
        ),
    ]
    hard: Annotated[bool, option("--hard", "The same as --mode hard.")]
    turns: Annotated[
        int | None, option("--turns N", "Turns allowed (default: 5 more than the boards).")
    ]
    boards: Annotated[
        int | None,
        option("--boards N", "Boards played at once, up to 32. Clues are like crane=..y.g,g...."),
    ]
    language: Annotated[
        str | None,
        option(
            "--language CODE", "Another language's words: de, es, fr, it, nl, pt, ru, tr and more."
        ),
    ]
    accents: Annotated[
        str | None,
        option(
            "--accents",
            "Whether é differs from e. Your own files keep them by default.",
            type=choice(*ACCENTS),
        ),
    ]
    history: Annotated[
        Path | None,
        option(
            "--history FILE",
            "Past answers (CSV date,word) to use instead of the stored and bundled ones.",
        ),
    ]
    no_history: Annotated[
        bool, option("--no-history", "Ignore past answers: for clones and archive puzzles.")
    ]
    date: Annotated[
        Day | None,
        option("--date D", "The puzzle's day (default: today). Only earlier answers count."),
    ]
    exclude: Annotated[
        tuple[str, ...],
        option("--exclude WORD", "A word the game refuses. May be repeated.", multiple=True),
    ]

    def given(self) -> dict[str, Any]:
        """The flags as keywords for a library function."""
        options = vars(self) | {"mode": "hard" if self.hard else self.mode}
        if options.pop("no_history"):
            options["history"] = False
        return options

    def after(self, clues: Iterable[str] = (), length: int | None = None) -> Boards:
        """The game after some clues. `length` stands in for a missing --length."""
        options: Any = self.given() | {"length": length if self.length is None else self.length}
        start = start_from(options.pop("game"), options)
        screen.notes(start.game.notes)
        return reduce(several.after, clues, (start,) * start.game.boards)

    def options(self) -> dict[str, Any]:
        """The game itself as keywords, once its notes have been shown."""
        return {"game": self.after()[0].game, "exclude": self.exclude}


@dataclass(frozen=True)
class HintFlags:
    """Other clues"""

    green: Annotated[
        str | None, option("--green --phrase .o..s", "Known places, with . for the rest.")
    ]
    yellow: Annotated[
        tuple[str, ...],
        option(
            "--yellow --correct-chars o:3",
            "A letter in the word but not at these places, counted from 1: o:3 or g:5,1. A letter "
            "that is also green needs no second copy; oo:3 asks for two. May be repeated.",
            multiple=True,
        ),
    ]
    grey: Annotated[
        tuple[str, ...],
        option(
            "--grey --gray --incorrect-chars aen",
            "Letters not in the word or, if also green or yellow, with no further copy.",
            multiple=True,
        ),
    ]

    image: Image

    def boards(self, flags: GameFlags, clues: tuple[str, ...]) -> Boards:
        """The game after the picture's rows, the clues and the hints."""
        start = flags.after((), Constraints.from_hints(self.green).length)
        rows = [*rows_in(self.image, start[0].game), *clues]
        return self.narrow(reduce(several.after, rows, start))

    def narrow(self, boards: Boards) -> Boards:
        if not (self.green or self.yellow or self.grey):
            return boards
        position = one_board(boards[0])
        yellow: dict[str, list[int]] = {}
        for hint in self.yellow:
            if not (match := re.fullmatch(r"([^:]+)(?::\s*(\d{1,3}(?:\s*,\s*\d{1,3})*)?)?", hint)):
                raise InputError(
                    f"Cannot read --yellow {quoted(hint)}. Write a letter and the places where it "
                    "is not, as in --yellow o:3 or --yellow g:5,1"
                )
            yellow.setdefault(match[1], []).extend(map(int, re.findall(r"\d+", match[2] or "")))
        grey, spelling = "".join(self.grey), position.game.spelling
        return (
            position.given(Constraints.from_hints(self.green, yellow, grey, spelling=spelling)),
        )


@dataclass(frozen=True)
class ThreadFlags:
    """Thinking"""

    jobs: Annotated[int | None, option("--jobs N", "Threads to use (default: all cores).")]
    no_book: Annotated[bool, option("--no-book", "Ignore the opening book.")]
    exact: Annotated[bool, option("--exact", "Search to the end, however long it takes.")]

    def options(self, progress: OnProgress | None) -> dict[str, Any]:
        """The flags as keywords for a library function."""
        options = vars(self) | {"progress": progress, "book": not self.no_book}
        del options["no_book"]
        return options


@dataclass(frozen=True)
class SearchFlags(ThreadFlags):
    """Thinking"""

    opener: Annotated[
        str | None, option("--opener WORD", "Your own first guess.", envvar="WORDSIEVE_OPENER")
    ]


@dataclass(frozen=True)
class StrategyFlags(SearchFlags):
    """Thinking"""

    strategy: Annotated[
        str,
        option(
            "--strategy",
            "How to choose guesses.",
            type=choice(*STRATEGIES),
            default=STRATEGIES[0],
            show_default=True,
        ),
    ]
    seconds: Seconds
    seed: Annotated[int | None, option("--seed N", "Makes random choices repeat.")]


class Command(click.Command):
    """A command made from a function, whose parameters are flags or groups of flags."""

    def __init__(self, name: str, function: Callable[..., None]) -> None:
        kinds = {
            key: kind for key, kind in inspect.get_annotations(function).items() if key != "return"
        }
        self.function = function
        self.groups: dict[str, Any] = {
            key: kind for key, kind in kinds.items() if is_dataclass(kind)
        }
        self.sections = {
            "Options": [get_args(kinds[key])[1] for key in kinds if key not in self.groups]
        }
        for group in self.groups.values():
            flags = (get_args(field.type)[1] for field in fields(group))
            self.sections.setdefault(group.__doc__, []).extend(flags)
        every = [flag for flags in self.sections.values() for flag in flags]
        super().__init__(name, callback=self.call, params=every, help=function.__doc__)

    def call(self, **values: Any) -> None:
        for key, group in self.groups.items():
            values[key] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        self.function(**values)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, flags in self.sections.items():
            options = (flag for flag in flags if isinstance(flag, click.Option))
            if rows := [row for flag in options if (row := flag.get_help_record(ctx))]:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=28)
