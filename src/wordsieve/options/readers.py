"""This module parses the value of each kind of option, from Python, typed text or JSON."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, NamedTuple

from wordsieve.errors import InputError, WordsieveError, check_choice, check_range, quoted
from wordsieve.formats.dates import parse_day_ranges
from wordsieve.formats.user_code import is_function_reference, load_function
from wordsieve.game.constraints import parse_hint_places
from wordsieve.game.days import History, as_day
from wordsieve.game.options import Option
from wordsieve.game.rules import RULES
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.variants.catalogue import OFFERED

_TRUE_WORDS = ("true", "1", "yes", "on")
_FALSE_WORDS = ("false", "0", "no", "off")


class Reader(NamedTuple):
    """A reader parses and checks the raw value that was given for one kind of option."""

    read: Callable[[Any, str], Any]
    """This function takes a raw value and the option's name, and returns the parsed value.

    It raises `TypeError` or `ValueError` for a bad value.
    """
    expected: str
    """This phrase says in an error message what the value must be, such as "a whole number"."""
    schema: dict[str, Any]
    """This JSON schema describes the value in the web API."""


def read_value(option: Option, value: object, name: str) -> Any:
    """Return an option's parsed value, or raise an `InputError` that names the option."""
    reader = reader_of(option)
    try:
        return reader.read(value, name)
    except WordsieveError:
        raise
    except (TypeError, ValueError, OverflowError):
        shown = " ".join(map(str, value)) if isinstance(value, tuple) else value
        message = f"`{name}` must be {reader.expected}, not {quoted(shown)}."
        raise InputError(message, option=name) from None


def reader_of(option: Option) -> Reader:
    """Return the reader that parses and checks this option's values."""
    if isinstance(option.kind, range):
        return _integer_reader(option.kind)
    if isinstance(option.kind, tuple):
        return _choice_reader(option.kind)
    return READERS[option.kind]


def _type_checker(*types: Any) -> Callable[..., Any]:
    """Return a function that returns a value of one of these types, or raises `TypeError`."""

    def read(value: object, _: str = "") -> object:
        if not isinstance(value, types):
            raise TypeError
        return value

    return read


def _integer_reader(allowed: range | None = None) -> Reader:
    """Return a reader of whole numbers, which must be in the `allowed` range if one is given."""

    def read(value: Any, name: str) -> int:
        number = int(value)
        if number != value and not isinstance(value, str):
            raise ValueError
        if allowed:
            check_range(name, number, allowed)
        return number

    return Reader(read, "a whole number", {"type": "integer"})


def _choice_reader(choices: Iterable[str]) -> Reader:
    """Return a reader that accepts only one of these choices, in upper or lower case."""

    def read(value: object, name: str) -> str:
        chosen = str(value).lower()
        check_choice(name, chosen, list(choices))
        return chosen

    return Reader(read, "", {"enum": list(choices)})


def _read_boolean(value: object, _: str) -> bool:
    """Parse a value such as `True`, "yes" or "off" as a boolean."""
    text = str(value).lower()
    if text not in _TRUE_WORDS + _FALSE_WORDS:
        raise ValueError
    return text in _TRUE_WORDS


def _read_seconds(value: Any, _: str) -> float:
    """Parse a number of seconds, which must be finite and not negative."""
    if not 0 <= float(value) < math.inf:
        raise ValueError
    return float(value)


def _read_words(value: Any, _: str = "") -> tuple[str, ...]:
    """Parse several words, which may be given as one string with spaces between them."""
    return tuple(value.split() if isinstance(value, str) else map(str, value))


def _read_yellow_hints(value: Any, _: str) -> dict[str, list[int]]:
    """Parse yellow hints, and return the places that are ruled out for each yellow letter.

    The hints are a mapping like `{"o": [3]}`, or text like `o:3`, `g:5,1` or `o:3,u:4`.
    """
    if isinstance(value, Mapping):
        return {letter: parse_hint_places(places) for letter, places in value.items()}
    yellow: dict[str, list[int]] = {}
    for text in map(_type_checker(str), [value] if isinstance(value, str) else value):
        for hint in re.split(r"[,;\s]+(?=[^\d,;\s:]|\d+\s*:)", text.strip(", ")):
            match = re.fullmatch(r"([^:,]+?)\s*(?::([\d,\s]*))?", hint)
            if not match:
                raise ValueError
            yellow.setdefault(match[1], []).extend(parse_hint_places(match[2] or ""))
    return yellow


def _allow_user_function(name_reader: Reader) -> Reader:
    """Return a reader that accepts the user's own function as well as a built-in name.

    The function may be given as a callable, or as the text FILE.py:NAME.
    """

    def read(value: Any, name: str) -> Any:
        if callable(value):
            return value
        return (
            load_function(value, name)
            if is_function_reference(value)
            else name_reader.read(value, name)
        )

    return Reader(read, "", {})


def _read_event(value: Any, _: str) -> Any:
    """Return a value that acts like a `threading.Event`, or raise `TypeError`.

    The class is not checked, so that the events of `multiprocessing` are accepted too.
    """
    if not hasattr(value, "is_set"):
        raise TypeError
    return value


def _read_opener(value: Any, _: str) -> tuple[str, ...]:
    """Parse the player's fixed opening words, which commas or spaces may separate."""
    return _read_words(value.replace(",", " ") if isinstance(value, str) else value)


def _read_date_ranges(value: Any, _: str) -> Any:
    """Parse text that lists ranges of dates, and return the days in the ranges."""
    return parse_day_ranges(_type_checker(str)(value))


_STRING_SCHEMA = {"type": "string"}
_BOOLEAN_SCHEMA = {"type": "boolean"}

READERS = {
    "text": Reader(_type_checker(str), "text", _STRING_SCHEMA),
    "words": Reader(_read_words, "a list of words", {"type": "array", "items": _STRING_SCHEMA}),
    "switch": Reader(_read_boolean, "true or false", _BOOLEAN_SCHEMA),
    "number": _integer_reader(),
    "seconds": Reader(_read_seconds, "0 or more seconds", {"type": "number"}),
    "day": Reader(as_day, "a date", {"type": "string", "format": "date"}),
    "days": Reader(_read_date_ranges, "some spans of days", {}),
    "file": Reader(_type_checker(str, PathLike), "a file's name", {}),
    "history": Reader(
        _type_checker(str, PathLike, bool, History), "a file's name, or False", _BOOLEAN_SCHEMA
    ),
    "letters": Reader(lambda value, _: "".join(value), "letters", _STRING_SCHEMA),
    "yellow": Reader(
        _read_yellow_hints, "a letter and the places where it is not, as in o:3", {"type": "object"}
    ),
    "game": _choice_reader(OFFERED),
    "strategy": _allow_user_function(_choice_reader(STRATEGIES)),
    "feedback": _allow_user_function(_choice_reader(RULES)),
    "opener": Reader(_read_opener, "one or more words", _STRING_SCHEMA),
    "function": Reader(_type_checker(Callable), "a function", {}),
    "event": Reader(_read_event, "a threading.Event", {}),
}
"""This table gives the reader for each `kind` that an option may be declared with."""
