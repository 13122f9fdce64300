"""The `rate` command compares the user's own guesses with the best guess."""

from collections.abc import Iterable
from json import dumps
from typing import Annotated

import click

from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import (
    Command,
    CsvFlag,
    ImageFlag,
    JsonFlag,
    SharedOptions,
    flag,
    read_screenshot_rows,
    variadic_argument,
)
from wordsieve.coach.batch import rate_lines
from wordsieve.coach.rate import ratings_of
from wordsieve.errors import ConflictError, InputError, replace_option_names
from wordsieve.formats.text import read_text
from wordsieve.game import limits
from wordsieve.game.boards import notes_for_boards
from wordsieve.game.clue import is_clue
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted
from wordsieve.options.resolve import require_one_board, resolve
from wordsieve.render.ratings import render_ratings
from wordsieve.solver.options import SolverOptions

_BATCH_HELP = "Rate JSON lines of clues and a guess. - is standard input."
"""This is the help text of the `--batch` flag."""


def rate(
    options: SharedOptions,
    clues_and_guesses: Annotated[
        tuple[str, ...], variadic_argument("clues_and_guesses", "[CLUE]... WORD...")
    ],
    batch: Annotated[str | None, flag("--batch FILE", _BATCH_HELP, type=str)],
    image: ImageFlag,
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Say what a guess of your own is worth, and warn of traps.

    Example: wordsieve rate --hard crane=..... light
    """

    def rows_for_game(game: Game) -> list[str]:
        """Return the screenshot's rows, followed by the arguments that are clues."""
        clues = [item for item in clues_and_guesses if is_clue(item, game.length)]
        return [*read_screenshot_rows(image, game), *clues]

    with screen.progress_bar() as progress:
        resolved = resolve("rate", options | {"progress": progress})
        position = require_one_board(*resolved.boards(rows_for_game))
        guesses = [item for item in clues_and_guesses if not is_clue(item, position.game.length)]
        if bool(guesses) == bool(batch):
            raise InputError("Give the words to rate after any clues, or else --batch FILE.")
        solver_options = resolved.solver_options((position,))
        result = None if batch else ratings_of(position, guesses, solver_options)
    if result is None:
        if csv:
            raise ConflictError("--batch writes JSON lines. Leave out `csv`.", "csv")
        screen.print_notes(*notes_for_boards((position,)))
        _rate_batch(position, _read_batch_lines(batch or "-"), solver_options)
        return
    screen.print_result(result, render_ratings(result), json, csv)


def _read_batch_lines(file: str) -> Iterable[str]:
    """Return the lines of a `--batch` file, or of standard input if `file` is "-"."""
    if file == "-":
        return prompt.read_stdin_lines()
    return read_text(file, limits.BATCH_FILE_BYTES).split("\n")


def _rate_batch(start: Position, lines: Iterable[str], solver_options: SolverOptions) -> None:
    """Rate the guess on each JSON line, and print each result as a JSON line.

    If any line could not be rated, raise `InputError` at the end.
    """
    failures = 0
    for result in rate_lines(start, lines, solver_options):
        if "error" in result:
            failures += 1
            result["error"] = replace_option_names(result["error"], screen.FLAG_NAMES)
        click.echo(dumps(result))
    if failures:
        raise InputError(f"{counted(failures, 'line')} could not be rated. See each one's error.")


command = Command(rate, "rate", main_options="exact")
