"""This module prints results to standard output, and notes and progress to standard error."""

import re
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

from wordsieve.engine import OnProgress, Progress
from wordsieve.errors import replace_option_names
from wordsieve.formats.results import to_json
from wordsieve.options.table import OPTIONS

if TYPE_CHECKING:  # `render` is slow to import, and piped output does not need it
    from wordsieve.render.blocks import Block

_PROGRESS_DELAY_SECONDS = 1.2
"""A progress bar appears only after a job has run for this number of seconds."""


def print_result(value: object, blocks: "Iterable[Block]", json: bool, csv: bool = False) -> None:
    """Print a result's notes, and then the result as JSON, as CSV, or as the readable `blocks`."""
    print_notes(*getattr(value, "notes", ()))
    if json:
        click.echo(to_json(value))
    elif csv:
        from wordsieve.render.blocks import as_csv
        from wordsieve.render.tables import csv_table_for

        click.echo(as_csv(csv_table_for(value)), nl=False)
    else:
        print_blocks(*blocks)


def print_blocks(*blocks: "Block", to_stderr: bool = False) -> None:
    """Print lines and tables for people to read. Strings are never treated as Rich markup."""
    from rich.console import Console

    from wordsieve.render.terminal import is_for_copying, to_rich

    console = Console(markup=False, highlight=False, emoji=False, stderr=to_stderr)
    vars(console)["on_broken_pipe"] = _raise_broken_pipe  # Rich's exit 1 would mean "no word fits"
    for block in blocks:
        text = to_rich(block, "█" if supports_unicode() else "#")
        console.print(text, soft_wrap=is_for_copying(block) or not console.is_terminal)


def _raise_broken_pipe() -> None:
    """Raise `BrokenPipeError`, in place of Rich's own handling of a closed output pipe."""
    raise BrokenPipeError


def supports_unicode() -> bool:
    """Return whether standard output uses a Unicode encoding."""
    return (sys.stdout.encoding or "").lower().startswith("utf")


def is_interactive() -> bool:
    """Return whether both standard input and standard output are a terminal."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


_COMMAND_FLAGS = (
    *("all", "answer", "compare", "depth", "games", "order", "pairs", "player", "resume", "top"),
    *("scheduler", "csv", "json", "share"),
)
"""These flags belong to single commands, so they are not in the table of shared options."""
FLAG_NAMES = {name: f"--{name}" for name in (*OPTIONS, *_COMMAND_FLAGS)} | {
    "first": "--from",
    "last": "--to",
}
"""This table gives the command-line flag for each option name that a message may mention."""


def print_notes(*lines: str) -> None:
    """Print warnings or errors to standard error, with option names rewritten as flags.

    Control characters are replaced, because a message may quote text from a file or a server.
    """
    for line in lines:
        text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", replace_option_names(line, FLAG_NAMES))
        click.echo(_wrap_to_terminal(text) if sys.stderr.isatty() else text, err=True)


def _wrap_to_terminal(text: str) -> str:
    """Return text wrapped to the terminal's width, with line breaks only between words."""
    width = shutil.get_terminal_size().columns
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    """Yield a progress callback that shows a bar on the terminal once a job has run for a while."""
    started = time.monotonic()
    tasks: dict[str, Any] = {}
    bars: Any = None

    def report(update: Progress) -> None:
        nonlocal bars
        if update.message:
            print_notes(update.message)
            return
        if time.monotonic() - started > _PROGRESS_DELAY_SECONDS and sys.stderr.isatty():
            bars = bars or stack.enter_context(_make_progress_display())
            if update.stage not in tasks:
                tasks[update.stage] = bars.add_task(update.stage.capitalize())
            bars.update(tasks[update.stage], completed=update.done, total=update.total or None)

    with ExitStack() as stack:
        yield report


def _make_progress_display() -> Any:
    """Return a Rich progress display that draws on standard error, and is erased when it ends."""
    from rich import console, progress

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    return progress.Progress(*columns, console=console.Console(stderr=True), transient=True)
