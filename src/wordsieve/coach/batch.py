"""This module rates a batch of guesses, which are read from JSON lines, in their given order."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordsieve.coach.rate import rate_typed_guesses
from wordsieve.engine import Budget
from wordsieve.errors import InputError, LimitError, WordsieveError, quoted
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows
from wordsieve.game.game import Position
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.loading import day_of_weights

_LINE_FORMAT_HINT = 'Write each line like {"clues": ["crane=..y.g"], "guess": "moist"}.'
"""This sentence ends an error message, to show what a line of a batch should look like."""


def rate_lines(
    start: Position, lines: Iterable[str], options: SolverOptions
) -> Iterator[dict[str, Any]]:
    """Yield a rating for each JSON line of clues and a guess, or an `error` for a bad line.

    Blank lines and comments are skipped. The search is limited by work units instead of by time, so
    that the results repeat exactly. Each result names its `game`, and its `date` if that matters.
    """
    options = replace(options, repeatable=True)
    day = str(day_of_weights(start.game)) if start.game.variant.has_puzzles else None
    rated_for = {"game": start.game.name, "mode": start.game.mode, "date": day}

    @lru_cache(maxsize=1024)
    def position_after(*clues: str) -> Position:
        """Return the position that these typed clues lead to from the start."""
        return after_typed_rows((start,), clues)[0]

    def rate_line(numbered_line: tuple[int, str], budget: Budget) -> dict[str, Any]:
        """Return the rating or the error for one line, with the line's `id` if it has one."""
        number, line = numbered_line
        id_field = {}
        try:
            turn = _parse_line(line)
            id_field = {"id": turn["id"]} if "id" in turn else {}
            clues, guess = _clues_and_guess(turn)
            (rating,) = rate_typed_guesses(position_after(*clues), [guess], options, budget)
            return id_field | rating.to_dict() | rated_for
        except WordsieveError as error:
            code = error.code if isinstance(error, InputError) else None
            return id_field | {"line": number, "error": str(error), "code": code} | rated_for

    numbered_lines = (
        (n, line) for n, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")
    )
    return options.budget().streamed(rate_line, numbered_lines)


def _parse_line(line: str) -> dict[str, Any]:
    """Return the JSON object on a line of a batch, or raise an error if the line is not one."""
    if len(line) > limits.BATCH_LINE_BYTES:
        raise LimitError(
            f"The line is longer than {limits.BATCH_LINE_BYTES:,} bytes. {_LINE_FORMAT_HINT}"
        )
    try:
        return dict(json.loads(line.strip("\ufeff\x1a \r\n"), parse_constant=str).items())
    except (ValueError, AttributeError, RecursionError):
        raise InputError(
            f"{quoted(line.strip())} is not a JSON object. {_LINE_FORMAT_HINT}"
        ) from None


def _clues_and_guess(turn: dict[str, Any]) -> tuple[list[str], str]:
    """Return the clues and the guess from the JSON object for one turn.

    Other keys are the user's own, and are ignored. A key with the name of an option is refused,
    because the user would expect it to take effect.
    """
    if option_names := sorted(turn.keys() & {"game", "mode", "hard", "date", "turns", "exact"}):
        raise InputError(
            f"A line cannot set {option_names[0]}. Give `{option_names[0]}` for the whole run."
        )
    match turn:
        case {"clues": list(clues), "guess": str(guess)} if all(isinstance(c, str) for c in clues):
            return clues, guess
    raise InputError(
        f"The line needs a list of clues, which may be empty, and a guess. {_LINE_FORMAT_HINT}"
    )
