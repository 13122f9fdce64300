"""Results go to standard output, and notes and progress to standard error."""

import csv
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from wordsieve.result import to_json
from wordsieve.strategy.thinking import OnProgress, Progress


def say(*parts: Any) -> None:
    """Print lines or tables. Strings are never read as markup."""
    from rich.console import Console  # slow to import, and piped output needs none of it

    console = Console(markup=False, highlight=False, emoji=False)
    vars(console)["on_broken_pipe"] = _broken_pipe  # Rich would exit with 1, our "no word fits"
    for part in parts:
        console.print(part, soft_wrap=not console.is_terminal)


def _broken_pipe() -> None:
    raise BrokenPipeError


def has_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def block() -> str:
    """What bars are drawn with."""
    return "█" if has_unicode() else "#"


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def notes(*lines: str) -> None:
    """A file's or a server's text may be among them, so no control code gets through."""
    for line in lines:
        click.echo(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", line), err=True)


def print_json(value: object) -> None:
    click.echo(to_json(value))


def print_csv(columns: Sequence[str], rows: Iterable[Any]) -> None:
    """Rows are tuples, or results with those fields. No text is left to start a formula."""
    cells = (row if isinstance(row, tuple) else [getattr(row, c) for c in columns] for row in rows)
    csv.writer(sys.stdout, lineterminator="\n").writerows(
        [columns, *(map(_as_text, row) for row in cells)]
    )


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith((*"=+-@",)) else cell


@contextmanager
def progress() -> Iterator[OnProgress]:
    """A callback that shows a bar on a terminal, once a job runs long."""
    started, tasks = time.monotonic(), dict[str, Any]()
    bars: Any = None

    def report(update: Progress) -> None:
        nonlocal bars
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
