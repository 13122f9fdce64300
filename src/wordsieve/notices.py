"""What the user should hear of, though the work goes on. Each way in listens in its own way."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Literal, Self, TypeAlias

Kind: TypeAlias = Literal["remark", "broken rule", "row added", "lie", "caveat"]


class Note(str):
    """A sentence for the user. Code that treats notes differently goes by `kind`, not by words."""

    kind: Kind
    option: str | None
    """The option that it warns of, if it does."""

    def __new__(cls, text: str, kind: Kind = "remark", option: str | None = None) -> Self:
        note = super().__new__(cls, text)
        note.kind, note.option = kind, option
        return note


def kind_of(note: str) -> Kind:
    return note.kind if isinstance(note, Note) else "remark"


Listener: TypeAlias = Callable[[Note], None]


def _warn_of_options(note: Note) -> None:
    """In Python, a warning that points at the caller's own line."""
    if note.option:
        packages = [call.frame.f_globals.get("__package__") or "" for call in inspect.stack(0)]
        outside = (n for n, name in enumerate(packages, 1) if not name.startswith("wordsieve"))
        warnings.warn(str(note), stacklevel=next(outside, 1))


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
    return listening(lambda note: outer(note) if note.option else notes.append(note))


def tell(*notes: str) -> None:
    for note in notes:
        _listener.get()(note if isinstance(note, Note) else Note(note))
