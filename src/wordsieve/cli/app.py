"""The list of commands, and what becomes of their errors."""

import errno
import os
import sys
from importlib import import_module

import click

import wordsieve
from wordsieve import engine
from wordsieve.cli import screen
from wordsieve.cli.flags import flag
from wordsieve.errors import NoWordFitsError, WordsieveError

COMMANDS = (
    *("solve", "suggest", "rate", "practice", "review", "explain", "journal", "filter", "regex"),
    *("web", "history", "play", "bench", "backtest", "openers", "tree", "prove", "verify"),
)
"""Each is the `command` of its file in `commands/`."""
ABOUT = """\
A Wordle solver. With no command, it helps you through a game.
Example: wordsieve suggest crane=..y.g (g is green, y yellow and . grey)
"""


class _Commands(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return find(cmd_name) if cmd_name in COMMANDS else None

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(ABOUT)  # with no blank line before it, the help fits in 24 lines

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)  # the usage line has the two options


def find(name: str) -> click.Command:
    command: click.Command = import_module(f"wordsieve.cli.commands.{name}").command
    return command


def _with_command(arguments: list[str]) -> list[str]:
    """Put the command first. Options or clues with no command are for `solve`."""
    first = arguments[0] if arguments else "-"
    second = (arguments[1:] or ["--json"])[0]
    if first in ("history", "journal") and second[:2] == "--" and not second.startswith("--help"):
        return [first, "show", *arguments[1:]]
    if first in ("-h", "--help", "--version") or not (first.startswith("-") or "=" in first):
        return arguments
    for index, name in enumerate(arguments):
        if name in COMMANDS and index and not _takes_a_value(arguments[index - 1], find(name)):
            return _with_command([name, *arguments[:index], *arguments[index + 1 :]])
    return ["solve", *arguments]


def _takes_a_value(argument: str, command: click.Command) -> bool:
    flags = (*command.params, *find("solve").params)
    return any(argument in f.opts and isinstance(f, click.Option) and not f.is_flag for f in flags)


def _version(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(f"wordsieve {wordsieve.__version__} (engine {engine.build_in_use()})")
        context.exit()


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    group = _Commands(
        "wordsieve", context_settings=settings, options_metavar="[--version] [--help]"
    )
    version = flag("--version", "Show the version, and the engine's build.", callback=_version)
    group.params.append(version)
    try:
        try:
            with group.make_context("wordsieve", _with_command(arguments)) as context:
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
        screen.notes(str(error))
        return 1 if isinstance(error, NoWordFitsError) else 2
    except MemoryError:
        screen.notes("Out of memory. Try fewer --jobs, or a shorter word list.")
        return 2
    except OSError as error:  # files are dealt with where they are opened, so this is the output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        if not isinstance(error, BrokenPipeError) and error.errno not in closed:
            screen.notes(f"Cannot write the output: {error.strerror}. Send it elsewhere.")
            return 2
    return 0
