import json as jsonlib
from collections.abc import Iterable
from typing import Annotated

import click

from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import Command, Csv, Image, Json, Options, flag, rows_in, words
from wordsieve.coach.batch import rate_lines
from wordsieve.coach.rate import ratings_of
from wordsieve.errors import ConflictError, InputError, naming
from wordsieve.formats.text import read_text
from wordsieve.game import limits
from wordsieve.game.boards import notes_on
from wordsieve.game.clue import is_clue
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted
from wordsieve.options.resolve import one_board, resolve
from wordsieve.render import reports
from wordsieve.solver.options import SolverOptions

_BATCH = "Rate JSON lines of clues and a guess. - is standard input."


def rate(
    options: Options,
    typed: Annotated[tuple[str, ...], words("typed", "[CLUE]... WORD...")],
    batch: Annotated[str | None, flag("--batch FILE", _BATCH, type=str)],
    image: Image,
    json: Json,
    csv: Csv,
) -> None:
    """Say what a guess of your own is worth, and warn of traps.

    Example: wordsieve rate --hard crane=..... light
    """
    with screen.progress() as progress:
        given = resolve("rate", options | {"progress": progress})
        position = one_board(
            *given.boards(
                lambda g: [*rows_in(image, g), *(c for c in typed if is_clue(c, g.length))]
            )
        )
        guesses = [item for item in typed if not is_clue(item, position.game.length)]
        if bool(guesses) == bool(batch):
            raise InputError("Give the words to rate after any clues, or else --batch FILE.")
        thinking = given.solver_options((position,))
        result = None if batch else ratings_of(position, guesses, thinking)
    if result is None:
        if csv:
            raise ConflictError("--batch writes JSON lines. Leave out `csv`.", "csv")
        screen.notes(*notes_on((position,)))
        _rate_batch(position, _lines_of(batch or "-"), thinking)
        return
    screen.result(result, reports.ratings(result), json, csv)


def _lines_of(file: str) -> Iterable[str]:
    if file == "-":
        return prompt.piped_lines()
    return read_text(file, limits.BATCH_FILE_BYTES).split("\n")


def _rate_batch(start: Position, lines: Iterable[str], thinking: SolverOptions) -> None:
    bad = 0
    for result in rate_lines(start, lines, thinking):
        if "error" in result:
            bad, result["error"] = bad + 1, naming(result["error"], screen.FLAG_NAMES)
        click.echo(jsonlib.dumps(result))
    if bad:
        raise InputError(f"{counted(bad, 'line')} could not be rated. See each one's error.")


command = Command(rate, "rate", usual="exact")
