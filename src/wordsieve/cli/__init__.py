"""This internal package is the command line: it parses, calls the library and prints results."""

import gc
import io
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    """Run the `wordsieve` program with the process's arguments, and exit with its status."""
    # NumPy's linear algebra is never used here, and starting its threads slows every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8, whatever the system's default. An old console may show ?.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    gc.set_threshold(200_000)  # collect rarely: most objects belong to modules and live until exit
    from wordsieve.cli.app import run

    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
