"""The user's own rule: a function, whose every reply is checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from wordsieve.errors import InputError, cause_of, quoted
from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours, is_win
from wordsieve.game.rule import Rule

Feedback: TypeAlias = Callable[[str, str], str]
"""From a guess and an answer to one of `g`, `y` and `.` for each tile."""


@dataclass(frozen=True)
class OwnRule(Rule):
    function: Feedback = field(hash=False)  # not every callable can be hashed
    name = "own"
    in_words = "this game has your own `feedback`"

    def __call__(self, guess: str, answer: str) -> Colours:
        try:
            reply = self.function(guess, answer)
        except (Exception, SystemExit) as error:
            raise _fault(guess, answer, f"raised {cause_of(error)}. Mend it.") from error
        if not is_reply(reply, len(guess)):
            wanted = f"Return text with one of g, y and . for each of the {len(guess)} tiles."
            raise _fault(guess, answer, f"gave {quoted(reply)}. {wanted}")
        if is_win(reply) != (guess == answer):
            wanted = "Return all g for the answer itself, and for no other word."
            raise _fault(guess, answer, f"gave {quoted(reply)}. {wanted}")
        return reply


def is_reply(reply: object, length: int) -> bool:
    return isinstance(reply, str) and len(reply) == length and {*reply} <= {GREEN, YELLOW, GREY}


def _fault(guess: str, answer: str, what: str) -> InputError:
    message = f"Your `feedback`, for the guess {guess} and the answer {answer}, {what}"
    return InputError(message, option="feedback")
