"""This module reads the lists that ship in data/, whose sources are in data/SOURCES.md."""

from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).parent.with_name("data")
"""This is the folder of data files that are installed with the package."""


def text(name: str) -> str:
    """Return the text of the file with this name in the package's data folder."""
    return (DATA / name).read_text("utf-8")


def words(name: str) -> tuple[str, ...]:
    """Return the words in the package's data file `<name>.txt`."""
    return tuple(text(f"{name}.txt").split())


def sections(name: str) -> Iterator[tuple[str, list[str]]]:
    """Yield the key and the words of each section of the package's data file `<name>.txt`.

    A section starts with a line such as `# size 35`, whose key is `35`.
    """
    parts = (part.split() for part in text(f"{name}.txt").split("#")[1:])
    return ((key, members) for _, key, *members in parts)
