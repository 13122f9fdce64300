"""This module reads the lists that ship in data/, whose sources are in data/SOURCES.md."""

import re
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


def sections(name: str, length: int | None = None) -> Iterator[tuple[str, list[str]]]:
    """Yield the key and the words of each section of the package's data file `<name>.txt`.

    A section starts with a line such as `# size 35`, whose key is `35`. With a `length`, each word
    must have a line to itself, and only those of that length are returned.
    """
    for section in text(f"{name}.txt").split("#")[1:]:
        _, key, body = section.split(maxsplit=2)
        yield key, re.findall(rf"\n(.{{{length}}})(?=\n)", f"\n{body}") if length else body.split()
