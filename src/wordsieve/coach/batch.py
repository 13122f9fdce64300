"""Rating many turns: JSON lines in, and a result out for each, in order."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordsieve.coach.rate import rate_typed
from wordsieve.engine import Budget
from wordsieve.errors import InputError, LimitError, WordsieveError, quoted
from wordsieve.game import limits
from wordsieve.game.boards import after_typed
from wordsieve.game.game import Position
from wordsieve.solver.options import SolverOptions

_SHAPE = 'Write each line like {"clues": ["crane=..y.g"], "guess": "moist"}.'


def rate_lines(
    start: Position, lines: Iterable[str], thinking: SolverOptions
) -> Iterator[dict[str, Any]]:
    """A bad line gives an `error`. Work is limited instead of time, so results repeat exactly."""
    thinking = replace(thinking, repeatable=True)

    @lru_cache(maxsize=1024)
    def position_after(*clues: str) -> Position:
        return after_typed((start,), clues)[0]

    def rate_line(numbered: tuple[int, str], alone: Budget) -> dict[str, Any]:
        number, line = numbered
        label = {}
        try:
            turn = _record(line)
            label = {"id": turn["id"]} if "id" in turn else {}
            clues, guess = _fields(turn)
            (rating,) = rate_typed(position_after(*clues), [guess], thinking, alone)
            return label | rating.to_dict()
        except WordsieveError as error:
            return label | {"line": number, "error": str(error)}

    filled = ((n, line) for n, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#"))
    return thinking.budget().streamed(rate_line, filled)


def _record(line: str) -> dict[str, Any]:
    if len(line) > limits.BATCH_LINE_BYTES:
        raise LimitError(f"The line is longer than {limits.BATCH_LINE_BYTES:,} bytes. {_SHAPE}")
    try:
        return dict(json.loads(line.strip("\ufeff\x1a \r\n"), parse_constant=str).items())
    except (ValueError, AttributeError, RecursionError):
        raise InputError(f"{quoted(line.strip())} is not a JSON object. {_SHAPE}") from None


def _fields(turn: dict[str, Any]) -> tuple[list[str], str]:
    """Other fields are the user's own, but one named for an option would be taken to count."""
    if options := sorted(turn.keys() & {"game", "mode", "hard", "date", "turns", "exact"}):
        raise InputError(f"A line cannot set {options[0]}. Give `{options[0]}` for the whole run.")
    match turn:
        case {"clues": list(clues), "guess": str(guess)} if all(isinstance(c, str) for c in clues):
            return clues, guess
    raise InputError(f"The line needs a list of clues, which may be empty, and a guess. {_SHAPE}")
