"""Internal: the command line. It parses, calls the library, and shows the result."""

import gc
import io
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    # NumPy's linear algebra is never used here, and starting its threads slows every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8, whatever the system's habit. An old console may show ?.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    gc.set_threshold(200_000)  # most objects made here are modules' and live to the end
    from wordsieve.cli.app import run

    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
