"""Results go to standard output, and notes and progress to standard error."""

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
from wordsieve.errors import naming
from wordsieve.formats.results import to_json
from wordsieve.options.table import OPTIONS

if TYPE_CHECKING:  # the screens are slow to import, and piped output needs none of them
    from wordsieve.render.blocks import Block


def result(value: object, blocks: "Iterable[Block]", json: bool, csv: bool = False) -> None:
    """The one way to print a result: as JSON, as CSV, or as those lines for people."""
    notes(*getattr(value, "notes", ()))
    if json:
        click.echo(to_json(value))
    elif csv:
        from wordsieve.render.blocks import as_csv
        from wordsieve.render.tables import table_for

        click.echo(as_csv(table_for(value)), nl=False)
    else:
        say(*blocks)


def say(*blocks: "Block", aside: bool = False) -> None:
    """Strings are never read as markup. What is `aside` goes to standard error."""
    from rich.console import Console

    from wordsieve.render.terminal import drawn, is_for_copying

    console = Console(markup=False, highlight=False, emoji=False, stderr=aside)
    vars(console)["on_broken_pipe"] = _broken_pipe  # Rich would exit with 1, our "no word fits"
    for block in blocks:
        text = drawn(block, "█" if has_unicode() else "#")
        console.print(text, soft_wrap=is_for_copying(block) or not console.is_terminal)


def _broken_pipe() -> None:
    raise BrokenPipeError


def has_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


_OWN_FLAGS = (
    *("all", "answer", "compare", "depth", "games", "order", "pairs", "player", "resume", "top"),
    *("csv", "json", "share"),
)
FLAG_NAMES = {name: f"--{name}" for name in (*OPTIONS, *_OWN_FLAGS)}
FLAG_NAMES |= {"first": "--from", "last": "--to"}
"""What the terminal calls each option that a message may name."""


def notes(*lines: str) -> None:
    """A file's or a server's text may be among them, so no control code gets through."""
    for line in lines:
        text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", naming(line, FLAG_NAMES))
        click.echo(_wrapped(text) if sys.stderr.isatty() else text, err=True)


def _wrapped(text: str) -> str:
    """Between words, where the terminal would break it anywhere."""
    width = shutil.get_terminal_size().columns
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


@contextmanager
def progress() -> Iterator[OnProgress]:
    """A callback that shows a bar on a terminal, once a job runs long."""
    started, tasks = time.monotonic(), dict[str, Any]()
    bars: Any = None

    def report(update: Progress) -> None:
        nonlocal bars
        if update.message:
            notes(update.message)
            return
        if time.monotonic() - started > 1.2 and sys.stderr.isatty():
            bars = bars or stack.enter_context(_bars())
            if update.stage not in tasks:
                tasks[update.stage] = bars.add_task(update.stage.capitalize())
            bars.update(tasks[update.stage], completed=update.done, total=update.total or None)

    with ExitStack() as stack:
        yield report


def _bars() -> Any:
    from rich import console, progress

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    return progress.Progress(*columns, console=console.Console(stderr=True), transient=True)
