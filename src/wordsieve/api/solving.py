"""These public functions advise on one game, play it, or read it from a screenshot."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from wordsieve.errors import PathLike, check_range, check_type
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.game.referee import start_and_answers
from wordsieve.options.resolve import (
    GameOrName,
    read_boards_argument,
    read_words_argument,
    resolve_keywords,
    resolve_position_keywords,
)
from wordsieve.solver.advice import Advice
from wordsieve.solver.options import OwnStrategy
from wordsieve.solver.play import Played, play_game
from wordsieve.solver.suggest import advise


def suggest(
    position: Position | Sequence[Position],
    strategy: str | OwnStrategy = "optimal",
    seconds: float | None = 1,
    *,
    limit: int | None = None,
    **options: Any,
) -> Advice:
    """Return the best guess to play next in a position, with the runners-up.

    For a game of several boards, give one position for each board. A solved board needs no rows
    after the one that solved it. `strategy` is a strategy's name, or your own function from a
    position to a word. `seconds` limits the thinking time, and `seconds=None` lifts the limit.
    `limit` is the most candidates to list.
    """
    if limit is not None:
        check_range("limit", limit, limits.LISTED_WORDS)
    resolved = resolve_position_keywords("suggest", seconds, {**options, "strategy": strategy})
    boards = read_boards_argument(position)
    excluded = resolved.values.get("exclude")
    if excluded:
        boards = tuple(board.without(*excluded) for board in boards)
    return advise(boards, resolved.solver_options(boards), limit)


def play(answer: str | Iterable[str] = (), game: GameOrName = None, **options: Any) -> Played:
    """Let the solver play one game against a known answer, and return the game that it played.

    For a game of several boards, give one answer for each board. Absurdle needs no answer. If you
    give one for Absurdle, it is the target word on which the game must end.
    """
    answers = read_words_argument(answer, "answer")
    resolved = resolve_keywords("play", game, options).with_implied_options(
        boards=len(answers) or None
    )
    start, hidden = start_and_answers(resolved.start(), answers)
    solver_options = resolved.solver_options((start,))
    played = play_game(start, hidden, solver_options, solver_options.budget())
    played.notes.extend(start.game.notes)
    return played


def read_screenshot(image: PathLike | bytes, game: GameOrName = None) -> Reading:
    """Read the guesses and their colours from a screenshot of a board.

    `image` is a PNG, JPEG or WebP picture, given as a file's name or as the file's bytes.
    """
    if not hasattr(image, "shape"):  # an array of pixels is accepted too
        check_type("image", image, str | os.PathLike | bytes, "a file's name, or its bytes")
    return read_board(image, resolve_keywords("game", game, {}).start().game)
