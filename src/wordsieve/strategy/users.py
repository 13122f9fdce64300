"""The user's own strategy: a function from a position to a word."""

import runpy
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from wordsieve.errors import FileError, InputError, WordsieveError, quoted
from wordsieve.game.match import legal_word
from wordsieve.game.position import Position
from wordsieve.strategy.outlook import Verdict, estimate
from wordsieve.strategy.thinking import Strategy, Thinking

_OURS = str(Path(__file__).parents[1])
Function: TypeAlias = Callable[[Position], str]


def load(reference: str) -> Function:
    """`FILE.py:NAME`. The file runs as an import would, and may import its neighbours."""
    file, _, name = reference.rpartition(":")
    if not (file and name.isidentifier()):
        raise InputError(
            f"Write `strategy` as FILE.py:NAME, not {quoted(reference)}.", option="strategy"
        )
    if not Path(file).is_file():
        raise FileError(f"There is no file {file}. Check the name and the folder.")
    sys.path.append(str(Path(file).resolve().parent))
    try:
        names = {"print": partial(print, file=sys.stderr)}  # standard output is for the result
        function: Function | None = runpy.run_path(file, names, Path(file).stem).get(name)
    except (Exception, SystemExit) as error:
        raise FileError(f"{file} failed as it was loaded: {_cause(error)}. Mend it.") from error
    if not callable(function):
        raise InputError(f"{file} has no function {name}. Check the name.", option="strategy")
    return function


def strategy_of(function: Function) -> Strategy:
    """It may be slow, or random, so it is asked only for guesses that are really wanted."""

    def rank(position: Position, thinking: Thinking, count: int) -> list[str]:
        rows = " ".join(map(str, position.clues))
        where = f"Your strategy, {f'after {rows}' if rows else 'at the start'},"
        try:
            guess = function(position)
        except (Exception, SystemExit) as error:
            raise InputError(f"{where} raised {_cause(error)}. Mend it.") from error
        if not isinstance(guess, str):
            raise InputError(f"{where} gave {quoted(repr(guess))}. Return one word, as text.")
        try:
            guess = legal_word(position, guess)
        except WordsieveError as error:
            raise InputError(f"{where} made an illegal guess. {error}") from None
        return [guess] * (guess not in thinking.avoid)

    def judge(position: Position, thinking: Thinking, count: int) -> Verdict:
        opener = thinking.due_opener(position)
        return Verdict(
            [estimate(position, g) for g in ([opener] if opener else rank(position, thinking, 1))]
        )

    return Strategy(rank, judge, is_users=True)


def _cause(error: BaseException) -> str:
    """With the last line of the user's own that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((_OURS, "<frozen"))]
    place = f" on line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""
    return f"{type(error).__name__}({quoted(error, 200)}){place}"
