"""Flags made from the table of options, and commands made from functions."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Annotated, Any, TypeAlias, get_args

import click
from click.core import ParameterSource

from wordsieve.cli import screen
from wordsieve.errors import ConflictError, FileError, InputError, quoted
from wordsieve.formats.dates import ORDERS, DayOrder
from wordsieve.formats.screenshot.board import read_rows
from wordsieve.game.boards import Boards
from wordsieve.game.days import as_day
from wordsieve.game.game import Game
from wordsieve.game.options import Option
from wordsieve.options.readers import reader_of
from wordsieve.options.resolve import Default, ResolvedOptions
from wordsieve.options.table import GAME_OPTIONS, HINTS, SOLVER_OPTIONS, TASKS, accepted_by

Options: TypeAlias = dict[str, Any]
"""The shared options that were given, as keywords for the library."""


def _day(text: str) -> date | None:
    try:
        return as_day(text)
    except InputError:
        raise ValueError(f"{quoted(text)} is not a date. Write it like 2026-01-31.") from None


_SECTIONS = {"Game": GAME_OPTIONS, "Other clues": HINTS, "Thinking": SOLVER_OPTIONS}
_TYPES = {"D": _day, "N": int, "FILE": click.Path(path_type=Path)}
_FORMS = ("json", "csv", "share")
"""Ways to print a result."""


_SIGNED = re.compile(r"-[-+]*\d[^=]*=")
"""How an equation with a sign begins, as no flag does."""


class _Flag(click.Option):
    def get_error_hint(self, ctx: click.Context | None) -> str:
        """The flag, or its variable if the value came from there."""
        source = ctx and ctx.get_parameter_source(self.name or "")
        return str(self.envvar) if source is ParameterSource.ENVIRONMENT else self.opts[0]


def flag(usage: str, help: str, name: str = "", **more: Any) -> click.Option:
    """`flag("--words --input FILE", ...)`. With no placeholder or type it is a switch."""
    names = [word for word in usage.split() if word.startswith("-")]
    if placeholder := next((word for word in usage.split() if word not in names), None):
        more = {"metavar": placeholder, "type": _TYPES.get(placeholder, str), **more}
    elif "type" not in more:
        more["is_flag"] = True
    variable = bool(more.get("envvar"))
    return _Flag([*names, name] if name else names, help=help, show_envvar=variable, **more)


def words(name: str, shown: str, **more: Any) -> click.Argument:
    return click.Argument([name], nargs=-1, metavar=shown, **more)


Clues = Annotated[tuple[str, ...], words("clues", "[CLUE]...")]
Image = Annotated[Path | None, flag("--image FILE", "Read the rows from a screenshot.")]
Json = Annotated[bool, flag("--json", "Print the result as JSON.")]
Csv = Annotated[bool, flag("--csv", "Print the result as CSV.")]
Order = Annotated[
    DayOrder | None,
    flag(
        "--order",
        "Whether 01/02/24 is dmy, mdy or ymd.",
        type=click.Choice(ORDERS, case_sensitive=False),
    ),
]


def _flags_of(name: str, option: Option) -> Iterator[click.Option]:
    """`resolve` reads the values, so Click is told only of choices."""
    more: dict[str, Any] = {"envvar": option.variable, "multiple": option.repeats}
    if choices := reader_of(option).schema.get("enum"):
        more["type"] = click.Choice(choices, case_sensitive=False)
    elif not option.usage.split(" ")[-1].startswith("--"):
        more["type"] = str
    if option.usage:
        help = f"{option.help} May be repeated." if option.repeats else option.help
        yield flag(option.usage, help, name, **more)
    if option.off:
        yield flag(*option.off, f"no_{name}")


_FLAGS = {name: [*_flags_of(name, o)] for part in _SECTIONS.values() for name, o in part.items()}


class Command(click.Command):
    """A function's parameters are its own flags and, as `options`, those of its task."""

    def __init__(
        self, function: Callable[..., None], task: str = "", name: str = "", usual: str = ""
    ) -> None:
        """`usual` names the task's options that `--help` explains, beside the game and mode."""
        self.usual = {"game", "hard", *usual.split()}
        kinds = inspect.get_annotations(function)
        own = [get_args(kinds[key])[1] for key in kinds if key not in ("options", "return")]
        self.function = function
        self.listed = [key for key in TASKS.get(task, ()) if _FLAGS[key]]
        # A game may be described in full to any command, though help lists only what it uses.
        of_the_game = [key for key in GAME_OPTIONS if task and key in accepted_by(task)]
        self.shared = [*dict.fromkeys([*self.listed, *of_the_game])]
        self.sections = {"Options": own} | {
            heading: [each for key in part if key in self.listed for each in _FLAGS[key]]
            for heading, part in _SECTIONS.items()
        }
        every = [*own, *(each for key in self.shared for each in _FLAGS[key])]
        every.append(
            flag("--help-all", "", callback=self._help_all, is_eager=True, expose_value=False)
        )
        super().__init__(name or function.__name__, params=every, help=function.__doc__)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the line. Click by itself would take `-1+9=8` for a flag."""
        shielded = [f" {arg}" if _SIGNED.match(arg) else arg for arg in args]
        self._refuse_repeats(ctx, shielded)
        rest = super().parse_args(ctx, shielded)
        for name, value in ctx.params.items():
            ctx.params[name] = (
                tuple(map(_bare, value)) if isinstance(value, tuple) else _bare(value)
            )
        return rest

    def _refuse_repeats(self, ctx: click.Context, args: list[str]) -> None:
        """Refuse a flag that is given two values, of which Click would keep only the last."""
        single = [p for p in self.params if isinstance(p, click.Option) and not p.is_flag]
        single = [each for each in single if not each.multiple]
        collecting = [click.Option([*each.opts, str(each.name)], multiple=True) for each in single]
        others = [each for each in self.get_params(ctx) if each not in single]
        reader = click.Command(self.name, params=[*collecting, *others], add_help_option=False)
        values, *_ = reader.make_parser(ctx).parse_args(list(args))
        for each in single:
            if len(set(values.get(str(each.name), ()))) > 1:
                how = "For two words, write crane,spilt" if each.name == "opener" else "Give one."
                raise InputError(f"{each.opts[0]} was given two different values. {how}")

    def invoke(self, ctx: click.Context) -> None:
        values = dict(ctx.params)
        forms = [form for form in _FORMS if values.get(form)]
        if len(forms) > 1:
            message = f"`{forms[0]}` and `{forms[1]}` are two ways to print it. Give one of them."
            raise ConflictError(message, *forms)

        if self.shared:
            values["options"] = self._options(ctx, values)
        self.function(**values)

    def _options(self, ctx: click.Context, values: dict[str, Any]) -> Options:
        """Take the shared options out of the values, as the library's keywords."""
        given = {key: values.pop(key, None) for key in self.shared}
        options = {key: value for key, value in given.items() if value not in (None, False, ())}
        for key in options:
            if ctx.get_parameter_source(key) is ParameterSource.ENVIRONMENT:
                options[key] = Default(options[key])
        if values.pop("no_book", False):
            options["book"] = False
        if values.pop("no_history", False):
            if self.name == "backtest":  # its file still supplies the answers
                return options | {"use_history": False}
            if "history" in options:
                raise ConflictError("Give either `history` or --no-history.", "history")
            options["history"] = False
        return options

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """One screen: the usual flags with a line each, and then the names of the rest."""
        own, shared = self.sections["Options"], [f for key in self.listed for f in _FLAGS[key]]
        usual = [f for f in (*own, *shared) if isinstance(f, click.Option)]
        usual = [f for f in usual if f in own or f.name in self.usual]
        if usual:
            with formatter.section("Options"):
                formatter.write_dl([*map(_in_brief, usual)])
        if rare := [each.opts[0] for each in shared if each not in usual]:
            with formatter.section("Rarely needed (--help-all explains every flag)"):
                lines = textwrap.wrap(" ".join(rare), formatter.width - 2, break_on_hyphens=False)
                formatter.write_text("\n".join(["\b", *lines]))

    def _help_all(self, ctx: click.Context, _: click.Parameter, asked: bool) -> None:
        if not asked:
            return
        self.format_usage(ctx, formatter := ctx.make_formatter())
        self.format_help_text(ctx, formatter)
        for heading, flags in self.sections.items():
            options = (each for each in flags if isinstance(each, click.Option))
            if rows := [row for each in options if (row := each.get_help_record(ctx))]:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=28)
        click.echo(formatter.getvalue(), nl=False)
        ctx.exit()


def _bare(value: object) -> object:
    is_shielded = isinstance(value, str) and value[:1] == " " and _SIGNED.match(value, 1)
    return str(value)[1:] if is_shielded else value


def _in_brief(option: click.Option) -> tuple[str, str]:
    placeholder = option.metavar or ("" if option.is_flag else "NAME")
    return f"{option.opts[0]} {placeholder}".strip(), re.split(r"(?<=\.) ", option.help or "")[0]


def files_in(options: Options) -> list[str | None]:
    return [options.get(name) for name in GAME_OPTIONS if GAME_OPTIONS[name].usage.endswith("FILE")]


def boards_from(given: ResolvedOptions, image: Path | None, clues: Iterable[str]) -> Boards:
    """The game after the picture's rows, the clues and the hints."""
    return given.boards(lambda game: [*rows_in(image, game), *clues])


def rows_in(image: Path | None, game: Game) -> list[str]:
    """The picture's clues, after showing what was read and what is doubtful."""
    if image is None:
        return []
    reading, is_usable = read_rows(image, game)
    read = " ".join(reading.clues) or "no rows played yet"
    screen.notes(f"Read from {image}: {read}", *reading.notes)
    screen.notes(*(doubt.message for doubt in reading.doubts))
    if not is_usable:
        raise FileError(
            "Part of the board is hidden. Take another picture, or mend and type the rows above."
        )
    return reading.clues
