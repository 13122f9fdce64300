"""This module builds Click flags from the table of options, and Click commands from functions."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any, TypeAlias, get_args

import click
from click.core import ParameterSource

from wordsieve.cli import screen
from wordsieve.errors import ConflictError, FileError, InputError, quoted
from wordsieve.formats.dates import DAY_ORDERS, DayOrder
from wordsieve.game import limits
from wordsieve.game.boards import Boards
from wordsieve.game.days import as_day
from wordsieve.game.game import Game
from wordsieve.game.options import Option
from wordsieve.options.readers import reader_of
from wordsieve.options.resolve import Default, ResolvedOptions
from wordsieve.options.table import (
    GAME_OPTIONS,
    HINT_OPTIONS,
    OPTIONS,
    OPTIONS_BY_TASK,
    SOLVER_OPTIONS,
    options_accepted_by,
)

SharedOptions: TypeAlias = dict[str, Any]
"""This dictionary holds the game, hint and solver flags that were given, as library keywords."""


def _parse_date(text: str) -> date | None:
    """Parse a flag's value as a date, or raise the `ValueError` that Click reports to the user."""
    try:
        return as_day(text)
    except InputError:
        raise ValueError(f"{quoted(text)} is not a date. Write it like 2026-01-31.") from None


_HELP_SECTIONS = {"Game": GAME_OPTIONS, "Other clues": HINT_OPTIONS, "Thinking": SOLVER_OPTIONS}
"""This table gives the shared options that `--help-all` lists under each heading."""
_PLACEHOLDER_TYPES = {"D": _parse_date, "N": int, "FILE": click.Path(path_type=Path)}
"""This table gives the type of a flag's value for each placeholder, such as N in `--top N`."""
_OUTPUT_FORMATS = ("json", "csv", "share")
"""These flags each choose a format for the result, so a command accepts only one at a time."""
_LAST_IN_SHORT_HELP = ("image", "game", "limit", *_OUTPUT_FORMATS[:2])
"""The short help lists these flags last, in this order, since players need them least."""
_NEGATIVE_EQUATION = re.compile(r"-[-+]*\d[^=]*=")
"""This pattern matches an equation such as `-1+9=8`, which begins with a dash but is not a flag."""


class _Flag(click.Option):
    """This Click option names its environment variable in an error if the value came from there."""

    def get_error_hint(self, ctx: click.Context | None) -> str:
        """Return the name to show in an error: the flag, or the variable that gave the value."""
        source = ctx and ctx.get_parameter_source(self.name or "")
        return str(self.envvar) if source is ParameterSource.ENVIRONMENT else self.opts[0]


def flag(usage: str, help: str, name: str = "", **settings: Any) -> click.Option:
    """Return a Click option built from a usage string such as "--words --input FILE".

    An option with no placeholder and no type is an on/off switch. `name` is the function parameter
    that receives the value, and `settings` are passed on to Click.
    """
    names = [word for word in usage.split() if word.startswith("-")]
    placeholder = next((word for word in usage.split() if word not in names), None)
    if placeholder:
        settings = {
            "metavar": placeholder,
            "type": _PLACEHOLDER_TYPES.get(placeholder, str),
            **settings,
        }
    elif "type" not in settings:
        settings["is_flag"] = True
    has_variable = bool(settings.get("envvar"))
    return _Flag([*names, name] if name else names, help=help, show_envvar=has_variable, **settings)


def variadic_argument(name: str, metavar: str, **settings: Any) -> click.Argument:
    """Return a positional Click argument that takes any number of values."""
    return click.Argument([name], nargs=-1, metavar=metavar, **settings)


CluesArgument = Annotated[tuple[str, ...], variadic_argument("clues", "[CLUE]...")]
"""A command's parameter of this type receives the positional clues, such as `crane=..y.g`."""
ImageFlag = Annotated[Path | None, flag("--image FILE", "Read the rows from a screenshot.")]
"""A command's parameter of this type receives the screenshot named by `--image`."""
JsonFlag = Annotated[bool, flag("--json", "Print the result as JSON.")]
"""A command's parameter of this type says whether `--json` was given."""
CsvFlag = Annotated[bool, flag("--csv", "Print the result as CSV.")]
"""A command's parameter of this type says whether `--csv` was given."""
LimitFlag = Annotated[
    int | None,
    flag(
        "--limit N",
        "List this many candidates at most.",
        type=click.IntRange(0, limits.LISTED_WORDS[-1]),
    ),
]
"""A command's parameter of this type receives `--limit`, or None if every candidate is wanted."""
DateOrderFlag = Annotated[
    DayOrder | None,
    flag(
        "--order",
        "Whether 01/02/24 is dmy, mdy or ymd.",
        type=click.Choice(DAY_ORDERS, case_sensitive=False),
    ),
]
"""A command's parameter of this type receives `--order`: the order of day, month and year."""


def _flags_for_option(name: str, option: Option) -> Iterator[click.Option]:
    """Yield the Click flag for a shared option, and its `--no-...` flag if it has one.

    `resolve` parses the values later, so Click checks only those that have a fixed list of choices.
    """
    settings: dict[str, Any] = {"envvar": option.variable, "multiple": option.repeats}
    choices = reader_of(option).schema.get("enum")
    if choices:
        settings["type"] = click.Choice(choices, case_sensitive=False)
    elif not option.usage.split(" ")[-1].startswith("--"):
        settings["type"] = str
    if option.usage:
        help = f"{option.help} May be repeated." if option.repeats else option.help
        yield flag(option.usage, help, name, **settings)
    if option.off:
        yield flag(*option.off, f"no_{name}")


_FLAGS_BY_OPTION = {
    name: [*_flags_for_option(name, o)]
    for part in _HELP_SECTIONS.values()
    for name, o in part.items()
}
"""This table gives the Click flags of each shared option, by the option's name."""


class Command(click.Command):
    """This Click command takes its flags and its help text from a Python function.

    Each parameter's annotation declares one flag or argument. The parameter called `options`
    instead receives the shared game, hint and solver flags.
    """

    def __init__(
        self,
        function: Callable[..., None],
        task: str = "",
        name: str = "",
        main_options: str = "",
        **own_help: str,
    ) -> None:
        """Build a command that calls `function`, and accepts the shared options of `task`.

        `main_options` names, with spaces between them, the shared options that the short `--help`
        explains in addition to `--game` and `--hard`. `own_help` replaces the help text of any
        shared option that means something else in this command.
        """
        self.flags_by_option = _FLAGS_BY_OPTION | {
            key: [*_flags_for_option(key, replace(OPTIONS[key], help=text))]
            for key, text in own_help.items()
        }
        self.main_options = {"game", "hard", *main_options.split()}
        annotations = inspect.get_annotations(function)
        own_flags = [
            get_args(annotations[key])[1] for key in annotations if key not in ("options", "return")
        ]
        self.function = function
        self.listed_options = [
            key for key in OPTIONS_BY_TASK.get(task, ()) if self.flags_by_option[key]
        ]
        # A command accepts every game option, though its help lists only those that it uses.
        game_options = [key for key in GAME_OPTIONS if task and key in options_accepted_by(task)]
        self.shared_options = [*dict.fromkeys([*self.listed_options, *game_options])]
        self.sections = {"Options": own_flags} | {
            heading: [
                each
                for key in part
                if key in self.listed_options
                for each in self.flags_by_option[key]
            ]
            for heading, part in _HELP_SECTIONS.items()
        }
        all_flags = [
            *own_flags,
            *(each for key in self.shared_options for each in self.flags_by_option[key]),
        ]
        all_flags.append(
            flag(
                "--help-all", "", callback=self._print_full_help, is_eager=True, expose_value=False
            )
        )
        super().__init__(name or function.__name__, params=all_flags, help=function.__doc__)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments, so that Click does not take an equation like `-1+9=8` for a flag."""
        escaped = [f" {arg}" if _NEGATIVE_EQUATION.match(arg) else arg for arg in args]
        self._refuse_repeats(ctx, escaped)
        rest = super().parse_args(ctx, escaped)
        for name, value in ctx.params.items():
            ctx.params[name] = (
                tuple(map(_unescape_equation, value))
                if isinstance(value, tuple)
                else _unescape_equation(value)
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
        """Call the command's function with the parsed values, unless two output formats clash."""
        values = dict(ctx.params)
        formats = [form for form in _OUTPUT_FORMATS if values.get(form)]
        if len(formats) > 1:
            message = (
                f"`{formats[0]}` and `{formats[1]}` are two ways to print it. Give one of them."
            )
            raise ConflictError(message, *formats)

        if self.shared_options:
            values["options"] = self._pop_shared_options(ctx, values)
        self.function(**values)

    def _pop_shared_options(self, ctx: click.Context, values: dict[str, Any]) -> SharedOptions:
        """Remove the shared options from `values`, and return them as library keywords."""
        raw_values = {key: values.pop(key, None) for key in self.shared_options}
        options = {
            key: value for key, value in raw_values.items() if value not in (None, False, ())
        }
        for key in options:
            if ctx.get_parameter_source(key) is ParameterSource.ENVIRONMENT:
                options[key] = Default(options[key])
        if values.pop("no_book", False):
            options["book"] = False
        if values.pop("no_history", False):
            if self.name == "backtest":  # a backtest still takes its answers from the history
                return options | {"use_history": False}
            if "history" in options:
                raise ConflictError("Give either `history` or --no-history.", "history")
            options["history"] = False
        return options

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the flags of the short help: a line for each main flag, then the rest by name."""
        own_flags = self.sections["Options"]
        shared = [f for key in self.listed_options for f in self.flags_by_option[key]]
        main_flags = [f for f in (*own_flags, *shared) if isinstance(f, click.Option)]
        main_flags = [f for f in main_flags if f in own_flags or f.name in self.main_options]
        main_flags.sort(key=_place_in_short_help)
        if main_flags:
            with formatter.section("Options"):
                formatter.write_dl([*map(_short_help_row, main_flags)])
        rare = [each.opts[0] for each in shared if each not in main_flags]
        if rare:
            with formatter.section("Rarely needed (--help-all explains every flag)"):
                lines = textwrap.wrap(" ".join(rare), formatter.width - 2, break_on_hyphens=False)
                formatter.write_text("\n".join(["\b", *lines]))

    def _print_full_help(self, ctx: click.Context, _: click.Parameter, asked: bool) -> None:
        """Print the help for every flag and exit, if `--help-all` was given."""
        if not asked:
            return
        formatter = ctx.make_formatter()
        self.format_usage(ctx, formatter)
        self.format_help_text(ctx, formatter)
        for heading, flags in self.sections.items():
            options = (each for each in flags if isinstance(each, click.Option))
            records = (each.get_help_record(ctx) for each in options)
            rows = [record for record in records if record]
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=28)
        click.echo(formatter.getvalue(), nl=False)
        ctx.exit()


def _unescape_equation(value: object) -> object:
    """Return a parsed value without the leading space that hid a negative equation from Click."""
    is_escaped = isinstance(value, str) and value[:1] == " " and _NEGATIVE_EQUATION.match(value, 1)
    return str(value)[1:] if is_escaped else value


def _place_in_short_help(option: click.Option) -> int:
    """Return a sort key that puts `--hard` first, and the flags that players need least last."""
    if option.name in _LAST_IN_SHORT_HELP:
        return 1 + _LAST_IN_SHORT_HELP.index(option.name)
    return -1 if option.name == "hard" else 0


def _short_help_row(option: click.Option) -> tuple[str, str]:
    """Return a flag's row in the short help: its usage, and the first sentence of its help."""
    placeholder = option.metavar or ("" if option.is_flag else "NAME")
    return f"{option.opts[0]} {placeholder}".strip(), re.split(r"(?<=\.) ", option.help or "")[0]


def input_files(options: SharedOptions) -> list[str | None]:
    """Return the values of the game options that name input files, with None for any not given."""
    return [options.get(name) for name in GAME_OPTIONS if GAME_OPTIONS[name].usage.endswith("FILE")]


def build_boards(resolved: ResolvedOptions, image: Path | None, clues: Iterable[str]) -> Boards:
    """Return the boards after the screenshot's rows, the typed clues and the hint options."""
    return resolved.boards(lambda game: [*read_screenshot_rows(image, game), *clues])


def read_screenshot_rows(image: Path | None, game: Game) -> list[str]:
    """Return the clues in a screenshot, after printing what was read and what is doubtful.

    If `image` is None, there are no clues.
    """
    if image is None:
        return []
    from wordsieve.formats.screenshot.board import read_board_and_usability  # slow to import

    reading, is_usable = read_board_and_usability(image, game)
    read = " ".join(reading.clues) or "no rows played yet"
    screen.print_notes(f"Read from {image}: {read}", *reading.notes)
    screen.print_notes(*(doubt.message for doubt in reading.doubts))
    if not is_usable:
        raise FileError(
            "Part of the board is hidden. Take another picture, or mend and type the rows above."
        )
    return reading.clues


ANSWER_HELP = "The answer, if it is not the last word. For several boards, as in brick,moist"
"""This is the help text of `--answer`, in the commands that read a game that has been played."""
