"""The lists that ship in data/. data/SOURCES.md says where each comes from."""

from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).parent.with_name("data")


def text(name: str) -> str:
    return (DATA / name).read_text("utf-8")


def words(name: str) -> tuple[str, ...]:
    return tuple(text(f"{name}.txt").split())


def sections(name: str) -> Iterator[tuple[int, list[str]]]:
    """A list in parts, each headed by a line such as `# size 35`: their numbers and words."""
    parts = (part.split() for part in text(f"{name}.txt").split("#")[1:])
    return ((int(number), members) for _, number, *members in parts)
