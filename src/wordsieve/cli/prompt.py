"""This module reads input that is typed at a prompt or piped in."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordsieve.cli.screen import print_blocks, print_notes
from wordsieve.formats.text import check_size
from wordsieve.game import limits


def read_line(prompt: str) -> str | None:
    """Show a prompt and return the next line of input, or None if the input has ended."""
    if sys.stdin is None:
        return None
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` arrow keys and history
        with suppress(EOFError):
            return _clean_line(input(prompt))
        print_blocks("")
        return None
    sys.stdout.write(prompt)
    sys.stdout.flush()
    data = sys.stdin.buffer.readline(10_000)
    line = _clean_line(data.decode("utf-8-sig", "replace"))
    print_blocks(line)
    return line if data else None


def read_all_stdin(description: str, max_bytes: int) -> bytes:
    """Return all of standard input, or raise an error if it is longer than `max_bytes`.

    At a terminal, first ask the user to paste the text that `description` names.
    """
    if sys.stdin.isatty():
        print_notes(f"Paste {description}, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    data = sys.stdin.buffer.read(max_bytes + 1)
    check_size(data, description.capitalize(), max_bytes)
    return data


def read_stdin_lines() -> Iterator[str]:
    """Yield the lines of standard input, in a way that is safe in a background thread.

    The input is reopened, because a thread that waits on `sys.stdin` would block Python's exit.
    """
    try:
        source: Any = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    except (AttributeError, OSError):  # standard input is missing, or is not a real file
        source = getattr(sys.stdin, "buffer", io.BytesIO())
    while line := source.readline(limits.BATCH_LINE_BYTES + 1):
        yield line.decode("utf-8-sig", "replace")
        while line and not line.endswith(b"\n"):  # skip the rest of a line that is too long
            line = source.readline(limits.BATCH_LINE_BYTES)


def _clean_line(line: str) -> str:
    """Return a line stripped, with odd whitespace as spaces and unprintable characters as `?`."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line).strip()
