"""This module defines wordsieve's errors, and the argument checks that raise them.

Every message names the cause and the next step. A message writes an option's name in backticks, as
in `length`. Each front end replaces that with its own name for the option: a flag in the terminal,
or a setting on the web page.
"""

import os
import re
import traceback
from collections.abc import Collection, Mapping
from importlib.util import find_spec
from typing import Any, Literal, TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]
"""A file's path is given as a string or as a path object."""


class WordsieveError(Exception):
    """This is the base class of every error that wordsieve raises on purpose."""

    def __init__(self, *args: object, option: str | None = None) -> None:
        super().__init__(*args)
        self.option = option
        """This is the name of the option that caused the error, or None if no option did."""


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
        """If the error refuses a guess, this code gives the reason. Otherwise it is None."""


class AmbiguousInputError(InputError):
    """The input can be read in two ways, and picking one could mislead the user."""


class ConflictError(InputError):
    """Some options contradict each other, or an option does not fit the game or the task."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message, option=options[0] if options else None)
        self.options = options
        """These options conflict. Of any that come only from defaults, the first is dropped."""


class LimitError(InputError):
    """The input exceeds one of the limits that docs/limits.md lists."""


class FileError(WordsieveError):
    """A file cannot be read, understood or written."""


class NetworkError(WordsieveError):
    """Past answers could not be fetched, or a cluster could not be reached."""


class NoWordFitsError(WordsieveError):
    """The clues rule out every word."""


def replace_option_names(message: object, names: Mapping[str, str]) -> str:
    """Return the message with each option in backticks replaced by its entry in `names`."""
    return re.sub(r"`(\w+)`", lambda match: names.get(match[1], match[0]), str(message))


def quoted(text: object, max_length: int = 40) -> str:
    """Return a user's text in quotes for a message, cut short and with control codes escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= max_length else shown[:max_length] + "...")


def describe_user_exception(error: BaseException) -> str:
    """Describe an exception from the user's own code, with the last line of theirs that ran."""
    library_prefixes = __file__.removesuffix("errors.py"), "<frozen"
    frames = traceback.extract_tb(error.__traceback__)
    user_frames = [frame for frame in frames if not frame.filename.startswith(library_prefixes)]
    place = ""
    if user_frames:
        name = re.split(r"[/\\]", user_frames[-1].filename)[-1]
        place = f" on line {user_frames[-1].lineno} of {name}"
    return f"{type(error).__name__}({quoted(error, 200)}){place}"


def require_extra(extra: str, *modules: str) -> None:
    """Raise an error that says how to install an optional extra, if its modules are missing."""
    if not all(map(find_spec, modules)):
        raise WordsieveError(
            f'This needs the "{extra}" extra. In the wordsieve folder, run: '
            f'pip install ".[{extra}]"'
        )


def check_choice(option: str, value: object, choices: Collection[str]) -> None:
    """Raise InputError unless the option's value is one of the choices."""
    if not isinstance(value, str) or value not in choices:
        message = f"`{option}` cannot be {quoted(value)}. Choose from: {', '.join(choices)}."
        raise InputError(message, option=option)


def check_type(name: str, value: object, types: Any, description: str) -> None:
    """Raise InputError unless the named argument is an instance of `types`.

    `description` says in the message what was expected, as in "a list of words".
    """
    if not isinstance(value, types):
        raise InputError(f"`{name}` must be {description}, not {quoted(value)}.", option=name)


def check_path(name: str, value: object) -> None:
    """Raise InputError unless the named argument is a string or a path object."""
    if not hasattr(value, "__fspath__"):
        check_type(name, value, str, "a file's name")


def check_text(value: object, subject: str) -> None:
    """Raise InputError unless the value is a string. `subject`, such as "A clue", names it."""
    if not isinstance(value, str):
        raise InputError(f"{subject} must be given as text, not as {type(value).__name__}.")


def check_range(option: str, value: object, allowed: range, prefix: str = "") -> None:
    """Raise LimitError unless the option's value is an integer in the allowed range.

    `prefix` goes before the option's name in the message, as in "The length of ".
    """
    if not isinstance(value, int) or value not in allowed:
        span = f"a whole number from {allowed[0]:,} to {allowed[-1]:,}"
        raise LimitError(f"{prefix}`{option}` must be {span}, not {quoted(value)}.", option=option)
