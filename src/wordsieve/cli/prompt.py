"""Lines of input, typed at a prompt or piped in."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordsieve.cli.screen import notes, say
from wordsieve.formats.text import check_size
from wordsieve.game import limits


def read_line(prompt: str) -> str | None:
    """The next line of input, or None at its end."""
    if sys.stdin is None:
        return None
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` arrow keys and history
        with suppress(EOFError):
            return _printable(input(prompt))
        say("")
        return None
    sys.stdout.write(prompt)
    sys.stdout.flush()
    data = sys.stdin.buffer.readline(10_000)
    line = _printable(data.decode("utf-8-sig", "replace"))
    say(line)
    return line if data else None


def pasted(what: str, limit: int) -> bytes:
    """All of standard input."""
    if sys.stdin.isatty():
        notes(f"Paste {what}, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    data = sys.stdin.buffer.read(limit + 1)
    check_size(data, what.capitalize(), limit)
    return data


def piped_lines() -> Iterator[str]:
    """Standard input, for another thread. Waiting on `sys.stdin` would block Python's exit."""
    try:
        source: Any = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    except (AttributeError, OSError):  # there is none, or it is not a real file
        source = getattr(sys.stdin, "buffer", io.BytesIO())
    while line := source.readline(limits.BATCH_LINE_BYTES + 1):
        yield line.decode("utf-8-sig", "replace")
        while line and not line.endswith(b"\n"):  # the rest of one that is too long
            line = source.readline(limits.BATCH_LINE_BYTES)


def _printable(line: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line).strip()
