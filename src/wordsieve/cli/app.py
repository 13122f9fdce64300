"""The list of commands, and what becomes of their errors."""

import os
import sys
from collections.abc import Callable

import click

import wordsieve
from wordsieve.cli import (
    history,
    interactive,
    measuring,
    ranking,
    reviewing,
    serving,
    sifting,
    suggesting,
    trees,
)
from wordsieve.cli.flags import Command

COMMANDS: dict[str, Callable[..., None]] = {
    "solve": interactive.solve,
    "suggest": suggesting.suggest,
    "filter": sifting.filter_words,
    "regex": sifting.regex,
    "play": measuring.play,
    "bench": measuring.bench,
    "openers": ranking.openers,
    "review": reviewing.review,
    "web": serving.web,
    "tree": trees.tree,
    "verify": trees.verify,
    "backtest": measuring.backtest,
}
HISTORY_COMMANDS: dict[str, Callable[..., None]] = {
    "show": history.show,
    "add": history.add,
    "import": history.import_file,
    "update": history.update,
}


ABOUT = """A Wordle solver. With no command, it helps you through a game.

A clue is WORD=COLOURS: g for green, y for yellow and . for grey.

Example: wordsieve suggest crane=..y.g"""


def build() -> click.Group:
    commands: list[click.Command] = [Command(name, function) for name, function in COMMANDS.items()]
    actions: list[click.Command] = [Command(*item) for item in HISTORY_COMMANDS.items()]
    commands.append(click.Group("history", actions, help=history.ABOUT))
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    group = click.Group("wordsieve", commands, help=ABOUT, context_settings=settings)
    return click.version_option(wordsieve.__version__, message="%(prog)s %(version)s")(group)


def _with_command(arguments: list[str]) -> list[str]:
    """Put the command first. Options or clues with no command are for `solve`."""
    first = arguments[0] if arguments else "-"
    if first == "history" and (arguments[1:] or ["--json"])[0].partition("=")[0] in (
        "--json",
        "--date",
        "--history",
    ):
        return [first, "show", *arguments[1:]]
    if first in ("-h", "--help", "--version") or not (first.startswith("-") or "=" in first):
        return arguments
    for index, argument in enumerate(arguments):
        if argument in COMMANDS and arguments[index - 1] not in ("--opener", "--exclude"):
            return [argument, *arguments[:index], *arguments[index + 1 :]]
    return ["solve", *arguments]


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    try:
        try:
            with build().make_context("wordsieve", _with_command(arguments)) as context:
                context.command.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.ClickException as error:
        error.show()
        return 2
    except KeyboardInterrupt:
        return 130
    except wordsieve.WordsieveError as error:
        click.echo(error, err=True)
        return 1 if isinstance(error, wordsieve.NoWordFitsError) else 2
    except MemoryError:
        click.echo("Out of memory. Try fewer --jobs, or a shorter word list.", err=True)
        return 2
    except OSError as error:  # files are dealt with where they are opened, so this is the output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            click.echo(f"Cannot write the output: {error.strerror}. Send it elsewhere.", err=True)
            return 2
    return 0
