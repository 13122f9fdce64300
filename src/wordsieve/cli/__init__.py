"""Internal: the command line. It parses, calls the library, and shows the result."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn


def main() -> NoReturn:
    # NumPy's linear algebra is never used here, and starting its threads slows every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console without emoji or accents shows ?
    from wordsieve.cli.app import run

    gc.set_threshold(200_000)  # most objects made here are modules' and live to the end
    status = run(sys.argv[1:])
    with suppress(OSError):
        sys.stderr.flush()
    if "numba" in sys.modules:  # tearing it down is slow, and a compilation may still be running
        os._exit(status)
    sys.exit(status)
