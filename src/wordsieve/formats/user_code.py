"""This module loads a function from a user's own Python file, named as `FILE.py:NAME`."""

import runpy
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wordsieve.errors import FileError, InputError, describe_user_exception, quoted


def is_function_reference(value: object) -> bool:
    """Return whether an option's value is a user's Python file, and not a built-in name."""
    return isinstance(value, str) and (":" in value or value.endswith(".py"))


def load_function(reference: str, option: str) -> Callable[..., Any]:
    """Run the Python file in a `FILE.py:NAME` reference, and return its function NAME.

    The file may import the modules in its folder. Error messages name the option `option`.
    """
    file, _, name = reference.rpartition(":")
    if not (file and name.isidentifier()):
        message = f"Write `{option}` as FILE.py:NAME, not {quoted(reference)}."
        raise InputError(message, option=option)
    if not Path(file).is_file():
        raise FileError(f"There is no file {file}. Check the name and the folder.")
    sys.path.append(str(Path(file).resolve().parent))
    try:
        names = {"print": partial(print, file=sys.stderr)}  # standard output is for the result
        function: Callable[..., Any] | None = runpy.run_path(file, names, Path(file).stem).get(name)
    except (Exception, SystemExit) as error:
        raise FileError(
            f"{file} failed as it was loaded: {describe_user_exception(error)}. Mend it."
        ) from error
    if not callable(function):
        raise InputError(f"{file} has no function {name}. Check the name.", option=option)
    return function
