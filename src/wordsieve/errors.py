"""What the library raises. Every message names the cause and the next step.

A message writes an option's name in backticks, as in `length`, and each screen puts its own name
for the option there: a flag in the terminal, a setting on the page.
"""

import os
import re
import traceback
from collections.abc import Collection, Mapping
from importlib.util import find_spec
from typing import Any, Literal, TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]
"""A file's name, as `check_path` takes it."""


class WordsieveError(Exception):
    """The base of every error that wordsieve raises on purpose."""

    def __init__(self, *args: object, option: str | None = None) -> None:
        super().__init__(*args)
        self.option = option
        """The option at fault, if one is."""


class InputError(WordsieveError, ValueError):
    """A word, clue, hint or option is malformed."""

    def __init__(
        self,
        *args: object,
        option: str | None = None,
        code: Literal["length", "unknown", "illegal"] | None = None,
    ) -> None:
        super().__init__(*args, option=option)
        self.code = code
        """Why a guess was refused, if one was."""


class AmbiguousInputError(InputError):
    """The input has two readings, and picking one could mislead."""


class ConflictError(InputError):
    """Some options cannot hold together, or one does not fit the game or the task."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message, option=options[0] if options else None)
        self.options = options
        """The options that conflict. If any is only a default, the first such gives way."""


class LimitError(InputError):
    """The input is past one of the stated limits."""


class FileError(WordsieveError):
    """A file cannot be read, understood or written."""


class NetworkError(WordsieveError):
    """Past answers could not be fetched, or a cluster could not be reached."""


class NoWordFitsError(WordsieveError):
    """The clues rule out every word."""


def naming(message: object, names: Mapping[str, str]) -> str:
    """The message, with these names for the options in it."""
    return re.sub(r"`(\w+)`", lambda match: names.get(match[1], match[0]), str(message))


def quoted(text: object, longest: int = 40) -> str:
    """Users' text made safe for a message: cut short, with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= longest else shown[:longest] + "...")


def cause_of(error: BaseException) -> str:
    """An error in the user's own code, with the last of their lines that it passed through."""
    ours = __file__.removesuffix("errors.py"), "<frozen"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = ""
    if own:
        name = re.split(r"[/\\]", own[-1].filename)[-1]
        place = f" on line {own[-1].lineno} of {name}"
    return f"{type(error).__name__}({quoted(error, 200)}){place}"


def require_extra(extra: str, *modules: str) -> None:
    """Say in one line how to install an optional part, if it is missing."""
    if not all(map(find_spec, modules)):
        raise WordsieveError(
            f'This needs the "{extra}" extra. In the wordsieve folder, run: '
            f'pip install ".[{extra}]"'
        )


def check_choice(option: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        message = f"`{option}` cannot be {quoted(value)}. Choose from: {', '.join(choices)}."
        raise InputError(message, option=option)


def check_type(name: str, value: object, kinds: Any, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise InputError(f"`{name}` must be {wanted}, not {quoted(value)}.", option=name)


def check_path(name: str, value: object) -> None:
    if not hasattr(value, "__fspath__"):
        check_type(name, value, str, "a file's name")


def check_text(value: object, what: str) -> None:
    if not isinstance(value, str):
        raise InputError(f"{what} must be given as text, not as {type(value).__name__}.")


def check_range(option: str, value: object, allowed: range, what: str = "") -> None:
    if not isinstance(value, int) or value not in allowed:
        span = f"a whole number from {allowed[0]:,} to {allowed[-1]:,}"
        raise LimitError(f"{what}`{option}` must be {span}, not {quoted(value)}.", option=option)
