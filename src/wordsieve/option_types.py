"""The sorts of value that options have, and how each is read from Python, text or JSON."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, NamedTuple

from wordsieve.errors import check_choice, check_range
from wordsieve.formats.dates import days_in
from wordsieve.formats.user_code import is_reference, load_function
from wordsieve.game.constraints import places_in
from wordsieve.game.days import History, as_day
from wordsieve.game.rules import RULES
from wordsieve.solver.strategies import STRATEGIES

_ON, _OFF = ("true", "1", "yes", "on"), ("false", "0", "no", "off")


class OptionType(NamedTuple):
    """A sort of value, which may come as itself, as typed text or as JSON."""

    read: Callable[[Any, str], Any]
    """From a value and the option's name. Raises TypeError or ValueError if not `wanted`."""
    wanted: str
    schema: dict[str, Any]
    """How the web API takes it."""


def _an(*kinds: Any) -> Callable[..., Any]:
    def read(value: object, _: str = "") -> object:
        if not isinstance(value, kinds):
            raise TypeError
        return value

    return read


def whole(allowed: range | None = None) -> OptionType:
    def read(value: Any, name: str) -> int:
        if (number := int(value)) != value and not isinstance(value, str):
            raise ValueError
        if allowed:
            check_range(name, number, allowed)
        return number

    return OptionType(read, "a whole number", {"type": "integer"})


def one_of(choices: Iterable[str]) -> OptionType:
    def read(value: object, name: str) -> str:
        check_choice(name, chosen := str(value).lower(), list(choices))
        return chosen

    return OptionType(read, "", {"enum": list(choices)})


def _switch(value: object, _: str) -> bool:
    text = str(value).lower()
    if text not in _ON + _OFF:
        raise ValueError
    return text in _ON


def _seconds(value: Any, _: str) -> float:
    if not 0 <= float(value) < math.inf:
        raise ValueError
    return float(value)


def _words(value: Any, _: str = "") -> tuple[str, ...]:
    """Several, which may be given as one string with spaces between them."""
    return tuple(value.split() if isinstance(value, str) else map(str, value))


def _yellow(value: Any, _: str) -> dict[str, list[int]]:
    """`{"o": [3]}`, or hints like `o:3`, `g:5,1` and `o:3,u:4`."""
    if isinstance(value, Mapping):  # here, each digit of "13" has always been a place
        return {
            key: places_in([*places] if isinstance(places, str) and places.isdecimal() else places)
            for key, places in value.items()
        }
    yellow: dict[str, list[int]] = {}
    for text in map(_an(str), [value] if isinstance(value, str) else value):
        for hint in re.split(r"[,;\s]+(?=[^\d,;\s:]|\d+\s*:)", text.strip(", ")):
            if not (match := re.fullmatch(r"([^:,]+?)\s*(?::([\d,\s]*))?", hint)):
                raise ValueError
            yellow.setdefault(match[1], []).extend(places_in(match[2] or ""))
    return yellow


def _or_own(named: OptionType) -> OptionType:
    """One of those, or the user's own function: as itself, or as FILE.py:NAME."""

    def read(value: Any, name: str) -> Any:
        if callable(value):
            return value
        return load_function(value, name) if is_reference(value) else named.read(value, name)

    return OptionType(read, "", {})


def _event(value: Any, _: str) -> Any:
    """Those of `multiprocessing` serve too."""
    if not hasattr(value, "is_set"):
        raise TypeError
    return value


def _opener(value: Any, _: str) -> tuple[str, ...]:
    return _words(value.replace(",", " ") if isinstance(value, str) else value)


NAMED_STRATEGY, NAMED_FEEDBACK = one_of(STRATEGIES), one_of(RULES)
_STRING = {"type": "string"}
TEXT = OptionType(_an(str), "text", _STRING)
WORDS = OptionType(_words, "a list of words", {"type": "array", "items": _STRING})
SWITCH = OptionType(_switch, "true or false", {"type": "boolean"})
SECONDS = OptionType(_seconds, "0 or more seconds", {"type": "number"})
DAY = OptionType(as_day, "a date", {"type": "string", "format": "date"})
DAYS = OptionType(lambda text, _: days_in(TEXT.read(text, _)), "some spans of days", {})
FILE = OptionType(_an(str, PathLike), "a file's name", {})
HISTORY = OptionType(_an(str, PathLike, bool, History), "a file's name, or False", SWITCH.schema)
LETTERS = OptionType(lambda value, _: "".join(value), "letters", _STRING)
YELLOW = OptionType(
    _yellow, "a letter and the places where it is not, as in o:3", {"type": "object"}
)
STRATEGY, FEEDBACK = _or_own(NAMED_STRATEGY), _or_own(NAMED_FEEDBACK)
OPENER = OptionType(_opener, "one or more words", _STRING)
FUNCTION = OptionType(_an(Callable), "a function", {})
EVENT = OptionType(_event, "a threading.Event", {})
