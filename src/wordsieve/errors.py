"""What the library raises. Every message names the cause and the next step."""

from collections.abc import Collection
from importlib.util import find_spec


class WordsieveError(Exception):
    """The base of every error that wordsieve raises on purpose."""


class InputError(WordsieveError, ValueError):
    """A word, clue, hint or option is malformed."""


class AmbiguousInputError(InputError):
    """The input has two readings, and picking one could mislead."""


class LimitError(InputError):
    """The input is past one of the stated limits."""


class FileError(WordsieveError):
    """A file cannot be read, understood or written."""


class NetworkError(WordsieveError):
    """Past answers could not be fetched, or a cluster could not be reached."""


class NoWordFitsError(WordsieveError):
    """The clues rule out every word."""


def quoted(text: object, longest: int = 40) -> str:
    """Users' text made safe for a message: cut short, with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= longest else shown[:longest] + "...")


def require_extra(extra: str, *modules: str) -> None:
    """Say in one line how to install an optional part, if it is missing."""
    if not all(map(find_spec, modules)):
        raise WordsieveError(
            f'This needs the "{extra}" extra. In the wordsieve folder, run: '
            f'pip install ".[{extra}]"'
        )


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(f"Unknown {what} {quoted(value)}. Choose from: {', '.join(choices)}.")


def check_range(what: str, value: object, allowed: range) -> None:
    if not isinstance(value, int) or value not in allowed:
        raise LimitError(
            f"{what} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, "
            f"not {quoted(value)}."
        )
