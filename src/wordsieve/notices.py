"""What the user should hear of, though the work goes on. Each door listens in its own way."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeAlias

Listener: TypeAlias = Callable[[str, str | None], None]
"""Hears a message, and the name of the option that it warns of, if it does."""


def _warn_of_options(message: str, option: str | None) -> None:
    """In Python, a warning that points at the caller's own line."""
    if option:
        modules = (call.frame.f_globals.get("__package__") or "" for call in inspect.stack(0))
        depth = next((n for n, name in enumerate(modules, 1) if name[:9] != "wordsieve"), 1)
        warnings.warn(message, stacklevel=depth)


_listener = ContextVar[Listener]("listener", default=_warn_of_options)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def collecting(notes: list[str]) -> AbstractContextManager[None]:
    """Notes go to this list instead. Warnings of options still go to the listener."""
    outer = _listener.get()
    return listening(lambda text, option: outer(text, option) if option else notes.append(text))


def tell(*notes: str) -> None:
    for note in notes:
        _listener.get()(note, None)


def warn(option: str | None, message: str) -> None:
    _listener.get()(message, option)


def unused(option: str, why: str) -> None:
    warn(option, f"`{option}` has no effect here: {why}.")
