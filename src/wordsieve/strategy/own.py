"""The user's own strategy: a function from a position to a word."""

import runpy
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from wordsieve.analysis.claim import Claim, Verdict
from wordsieve.analysis.estimates import estimate
from wordsieve.engine import Budget
from wordsieve.errors import FileError, InputError, quoted
from wordsieve.game.position import Position
from wordsieve.game.referee import legal_word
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


@dataclass(frozen=True)
class OwnStrategy(Strategy):
    """It may be slow, or random, so it is asked only for guesses that are really wanted."""

    function: Function
    is_trusted = False

    def choose(self, position: Position, thinking: Thinking, budget: Budget) -> str | None:
        rows = " ".join(map(str, position.clues))
        where = f"Your strategy, {f'after {rows}' if rows else 'at the start'},"
        try:
            guess = self.function(position)
        except (Exception, SystemExit) as error:
            raise InputError(f"{where} raised {_cause(error)}. Mend it.") from error
        if not isinstance(guess, str):
            raise InputError(f"{where} gave {quoted(repr(guess))}. Return one word, as text.")
        try:
            guess = legal_word(position, guess)
        except InputError as error:
            raise InputError(f"{where} made an illegal guess. {error}", code=error.code) from None
        return None if guess in thinking.avoid else guess

    def judge(self, position: Position, thinking: Thinking, budget: Budget, count: int) -> Verdict:
        guess = thinking.due_opener(position) or self.choose(position, thinking, budget)
        return Verdict([estimate(position, guess)] if guess else [], Claim(source="own strategy"))


def _cause(error: BaseException) -> str:
    """With the last line of the user's own that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((_OURS, "<frozen"))]
    place = f" on line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""
    return f"{type(error).__name__}({quoted(error, 200)}){place}"
