"""The user's own strategy: a function from a position to a word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from wordsieve.engine import Budget
from wordsieve.errors import InputError, cause_of, quoted
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.solver.options import Strategy, Thinking

Function: TypeAlias = Callable[[Position], str]


@dataclass(frozen=True)
class OwnStrategy(Strategy):
    """It may be slow, or random, so it is asked only for guesses that are really wanted."""

    function: Function = field(hash=False)  # not every callable can be hashed
    is_trusted = False
    source = "own strategy"

    def choose(self, position: Position, thinking: Thinking, budget: Budget) -> str | None:
        rows = " ".join(map(str, position.clues))
        where = f"Your strategy, {f'after {rows}' if rows else 'at the start'},"
        try:
            guess = self.function(position)
        except (Exception, SystemExit) as error:
            raise InputError(f"{where} raised {cause_of(error)}. Mend it.") from error
        if not isinstance(guess, str):
            raise InputError(f"{where} gave {quoted(repr(guess))}. Return one word, as text.")
        try:
            guess = legal_word(position, guess)
        except InputError as error:
            raise InputError(f"{where} made an illegal guess. {error}", code=error.code) from None
        return None if guess in thinking.avoid else guess
