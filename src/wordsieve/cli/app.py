"""This module finds and runs the command that was typed, and turns errors into exit statuses."""

import errno
import os
import sys
from importlib import import_module
from itertools import chain

import click

import wordsieve
from wordsieve import engine
from wordsieve.cli import screen
from wordsieve.cli.flags import flag
from wordsieve.errors import NoWordFitsError, WordsieveError

_MAIN_COMMANDS = {
    "Get help with a game": ("solve", "hint", "suggest", "rate", "filter", "web"),
    "Improve your play": ("practice", "review", "journal", "openers", "explain"),
}
"""The help describes these commands, under these headings."""
_OTHER_COMMANDS = ("regex", "history", "play", "bench", "backtest", "tree", "prove", "verify")
"""The help only names these commands, so that it fits on one screen."""
COMMANDS = (*chain(*_MAIN_COMMANDS.values()), *_OTHER_COMMANDS)
"""Each command's name is a module in `commands/` that defines a variable called `command`."""
_SUMMARY_WIDTH = 66
"""A command's summary has at most this many characters, so that its line fits in 80 columns."""
_HELP_TEXT = """\
With no command, it helps you through a game. Example: wordsieve crane=..y.g
In a clue like that, g is green, y is yellow and a dot is grey.
"""
"""This text introduces the program in `wordsieve --help`."""


class _LazyCommandGroup(click.Group):
    """This Click group imports a command's module only when that command is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load_command(cmd_name) if cmd_name in COMMANDS else None

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(_HELP_TEXT)  # with no blank line before it, the help fits in 24 lines

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in _MAIN_COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), load_command(name).get_short_help_str(_SUMMARY_WIDTH))
                        for name in names
                    ]
                )
        with formatter.section("More commands, for study and for programmers"):
            formatter.write_text(", ".join(_OTHER_COMMANDS))
        formatter.write("\nEach command explains itself, as in: wordsieve hint --help\n")


def load_command(name: str) -> click.Command:
    """Import and return the Click command with this name."""
    command: click.Command = import_module(f"wordsieve.cli.commands.{name}").command
    return command


def _put_command_first(arguments: list[str]) -> list[str]:
    """Return the command-line arguments with the command's name moved to the front.

    If options or clues are given with no command, `solve` is added. If `history` or `journal` is
    followed directly by an option, its `show` action is added.
    """
    first = arguments[0] if arguments else "-"
    second = (arguments[1:] or ["--json"])[0]
    if first in ("history", "journal") and second[:2] == "--" and not second.startswith("--help"):
        return [first, "show", *arguments[1:]]
    if first in ("-h", "--help", "--version") or not (first.startswith("-") or "=" in first):
        return arguments
    for index, name in enumerate(arguments):
        if (
            name in COMMANDS
            and index
            and not _takes_a_value(arguments[index - 1], load_command(name))
        ):
            return _put_command_first([name, *arguments[:index], *arguments[index + 1 :]])
    return ["solve", *arguments]


def _takes_a_value(argument: str, command: click.Command) -> bool:
    """Return whether an argument is a flag, of this command or of `solve`, that takes a value."""
    flags = (*command.params, *load_command("solve").params)
    return any(argument in f.opts and isinstance(f, click.Option) and not f.is_flag for f in flags)


def _print_version(context: click.Context, _: click.Parameter, asked: bool) -> None:
    """Print the version and exit, if `--version` was given. Click calls this function."""
    if asked:
        click.echo(f"wordsieve {wordsieve.__version__} (engine {engine.build_in_use()})")
        context.exit()


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    group = _LazyCommandGroup(
        "wordsieve", context_settings=settings, options_metavar="[--version] [--help]"
    )
    version = flag(
        "--version", "Show the version, and the engine's build.", callback=_print_version
    )
    group.params.append(version)
    try:
        try:
            with group.make_context("wordsieve", _put_command_first(arguments)) as context:
                group.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.ClickException as error:
        error.show()
        return 2
    except KeyboardInterrupt:
        return 130
    except WordsieveError as error:
        screen.print_notes(str(error))
        return 1 if isinstance(error, NoWordFitsError) else 2
    except MemoryError:
        screen.print_notes("Out of memory. Try fewer --jobs, or a shorter word list.")
        return 2
    except OSError as error:
        # A file's errors are handled where the file is opened, so this one is from standard output.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed_pipe_codes = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        if not isinstance(error, BrokenPipeError) and error.errno not in closed_pipe_codes:
            screen.print_notes(f"Cannot write the output: {error.strerror}. Send it elsewhere.")
            return 2
    return 0
