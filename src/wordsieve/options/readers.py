"""How each kind of option is read, whether it comes from Python, typed text or JSON."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, NamedTuple

from wordsieve.errors import InputError, WordsieveError, check_choice, check_range, quoted
from wordsieve.formats.dates import days_in
from wordsieve.formats.user_code import is_reference, load_function
from wordsieve.game.constraints import places_in
from wordsieve.game.days import History, as_day
from wordsieve.game.options import Option
from wordsieve.game.rules import RULES
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.variants.catalogue import OFFERED

_ON = ("true", "1", "yes", "on")
_OFF = ("false", "0", "no", "off")


class Reader(NamedTuple):
    """A reader turns what was given for an option into its value."""

    read: Callable[[Any, str], Any]
    """Takes the value and the option's name. Raises TypeError or ValueError for a bad value."""
    wanted: str
    """The words that say, in an error message, what the value must be."""
    schema: dict[str, Any]
    """The JSON schema by which the web API takes the value."""


def read_value(option: Option, value: object, name: str) -> Any:
    """Return the value of an option, or raise an `InputError` that names the option."""
    reader = reader_of(option)
    try:
        return reader.read(value, name)
    except WordsieveError:
        raise
    except (TypeError, ValueError, OverflowError):
        shown = " ".join(map(str, value)) if isinstance(value, tuple) else value
        message = f"`{name}` must be {reader.wanted}, not {quoted(shown)}."
        raise InputError(message, option=name) from None


def reader_of(option: Option) -> Reader:
    if isinstance(option.kind, range):
        return _whole_number(option.kind)
    if isinstance(option.kind, tuple):
        return _one_of(option.kind)
    return READERS[option.kind]


def _instance_of(*types: Any) -> Callable[..., Any]:
    def read(value: object, _: str = "") -> object:
        if not isinstance(value, types):
            raise TypeError
        return value

    return read


def _whole_number(allowed: range | None = None) -> Reader:
    def read(value: Any, name: str) -> int:
        if (number := int(value)) != value and not isinstance(value, str):
            raise ValueError
        if allowed:
            check_range(name, number, allowed)
        return number

    return Reader(read, "a whole number", {"type": "integer"})


def _one_of(choices: Iterable[str]) -> Reader:
    def read(value: object, name: str) -> str:
        chosen = str(value).lower()
        check_choice(name, chosen, list(choices))
        return chosen

    return Reader(read, "", {"enum": list(choices)})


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
    """Read several words, which may be given as one string with spaces between them."""
    return tuple(value.split() if isinstance(value, str) else map(str, value))


def _yellow(value: Any, _: str) -> dict[str, list[int]]:
    """Read yellow hints: a mapping like `{"o": [3]}`, or text like `o:3`, `g:5,1` or `o:3,u:4`."""
    if isinstance(value, Mapping):
        return {letter: places_in(places) for letter, places in value.items()}
    yellow: dict[str, list[int]] = {}
    for text in map(_instance_of(str), [value] if isinstance(value, str) else value):
        for hint in re.split(r"[,;\s]+(?=[^\d,;\s:]|\d+\s*:)", text.strip(", ")):
            if not (match := re.fullmatch(r"([^:,]+?)\s*(?::([\d,\s]*))?", hint)):
                raise ValueError
            yellow.setdefault(match[1], []).extend(places_in(match[2] or ""))
    return yellow


def _or_own_function(named: Reader) -> Reader:
    """Return a reader that also takes the user's own function, as itself or as FILE.py:NAME."""

    def read(value: Any, name: str) -> Any:
        if callable(value):
            return value
        return load_function(value, name) if is_reference(value) else named.read(value, name)

    return Reader(read, "", {})


def _event(value: Any, _: str) -> Any:
    """Take anything that acts like a `threading.Event`, as those of `multiprocessing` do."""
    if not hasattr(value, "is_set"):
        raise TypeError
    return value


def _opener(value: Any, _: str) -> tuple[str, ...]:
    return _words(value.replace(",", " ") if isinstance(value, str) else value)


def _spans_of_days(value: Any, _: str) -> Any:
    return days_in(_instance_of(str)(value))


_STRING = {"type": "string"}
_BOOLEAN = {"type": "boolean"}

READERS = {
    "text": Reader(_instance_of(str), "text", _STRING),
    "words": Reader(_words, "a list of words", {"type": "array", "items": _STRING}),
    "switch": Reader(_switch, "true or false", _BOOLEAN),
    "number": _whole_number(),
    "seconds": Reader(_seconds, "0 or more seconds", {"type": "number"}),
    "day": Reader(as_day, "a date", {"type": "string", "format": "date"}),
    "days": Reader(_spans_of_days, "some spans of days", {}),
    "file": Reader(_instance_of(str, PathLike), "a file's name", {}),
    "history": Reader(
        _instance_of(str, PathLike, bool, History), "a file's name, or False", _BOOLEAN
    ),
    "letters": Reader(lambda value, _: "".join(value), "letters", _STRING),
    "yellow": Reader(
        _yellow, "a letter and the places where it is not, as in o:3", {"type": "object"}
    ),
    "game": _one_of(OFFERED),
    "strategy": _or_own_function(_one_of(STRATEGIES)),
    "feedback": _or_own_function(_one_of(RULES)),
    "opener": Reader(_opener, "one or more words", _STRING),
    "function": Reader(_instance_of(Callable), "a function", {}),
    "event": Reader(_event, "a threading.Event", {}),
}
"""The reader for each `kind` that an option may be declared with."""
