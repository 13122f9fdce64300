"""Notes: what the user should hear of, though the work goes on. They are a field of a result."""

from typing import Literal, Self, TypeAlias

Kind: TypeAlias = Literal["remark", "broken rule", "row added", "lie", "caveat"]


class Note(str):
    """A sentence for the user. Code that treats notes differently goes by `kind`, not by words."""

    kind: Kind

    def __new__(cls, text: str, kind: Kind = "remark") -> Self:
        note = super().__new__(cls, text)
        note.kind = kind
        return note


def kind_of(note: str) -> Kind:
    return note.kind if isinstance(note, Note) else "remark"
