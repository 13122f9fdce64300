"""A note is a warning or remark for the user that does not stop the work. Results carry notes."""

from typing import Literal, Self, TypeAlias

NoteKind: TypeAlias = Literal[
    "remark", "broken rule", "row added", "lie", "caveat", "past answer", "trap"
]
"""A note's kind says what the note is about, so that code need not inspect its wording."""


class Note(str):
    """A note is a sentence for the user, with a `kind` by which code can tell notes apart."""

    kind: NoteKind

    def __new__(cls, text: str, kind: NoteKind = "remark") -> Self:
        note = super().__new__(cls, text)
        note.kind = kind
        return note


def kind_of(note: str) -> NoteKind:
    """Return a note's kind. A plain string counts as a "remark"."""
    return note.kind if isinstance(note, Note) else "remark"
