"""The lists that ship in data/. data/SOURCES.md says where each comes from."""

from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).parent.with_name("data")


def text(name: str) -> str:
    return (DATA / name).read_text("utf-8")


def words(name: str) -> tuple[str, ...]:
    return tuple(text(f"{name}.txt").split())


def sections(name: str) -> Iterator[tuple[str, list[str]]]:
    """A list in parts, each headed by a line such as `# size 35`: their keys and words."""
    parts = (part.split() for part in text(f"{name}.txt").split("#")[1:])
    return ((key, members) for _, key, *members in parts)
