"""Output: results to standard output, notes and progress to standard error."""

import csv
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

from wordsieve.advice.results import to_json
from wordsieve.advice.settings import COMPILING, OnProgress, Progress

if TYPE_CHECKING:
    from rich.console import RenderableType

COMPILING_NOTE = (
    "Compiling the solver for this computer. This happens once, and takes about half a minute."
)


def say(*parts: "RenderableType") -> None:
    """Print lines or tables. Strings are never read as markup."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    vars(console)["on_broken_pipe"] = _broken_pipe  # Rich would exit with 1, our "no word fits"
    for part in parts or ("",):
        console.print(part, soft_wrap=not console.is_terminal)


def _broken_pipe() -> None:
    raise BrokenPipeError


def has_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def notes(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line, err=True)


def print_json(value: object) -> None:
    click.echo(to_json(value))


def print_csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Cells are words, clues and numbers, so none can start a spreadsheet formula."""
    csv.writer(sys.stdout, lineterminator="\n").writerows([headings, *rows])


@contextmanager
def progress(announced: bool = False) -> Iterator[OnProgress]:
    """A callback that announces compilation, and shows a bar on a terminal once a job runs long."""
    started = time.monotonic()
    bars: list[Any] = []
    tasks: dict[str, Any] = {COMPILING: None} if announced else {}

    def report(update: Progress) -> None:
        if update.stage == COMPILING:
            if COMPILING not in tasks:
                notes([COMPILING_NOTE])
            tasks[COMPILING] = None
        elif sys.stderr.isatty() and time.monotonic() - started > 1.2:
            from rich.console import Console
            from rich.progress import MofNCompleteColumn
            from rich.progress import Progress as Bars

            if not bars:
                columns = (*Bars.get_default_columns(), MofNCompleteColumn())
                bars.append(
                    stack.enter_context(
                        Bars(*columns, console=Console(stderr=True), transient=True)
                    )
                )
            if update.stage not in tasks:
                tasks[update.stage] = bars[0].add_task(update.stage.capitalize())
            bars[0].update(tasks[update.stage], completed=update.done, total=update.total or None)

    with ExitStack() as stack:
        yield report
