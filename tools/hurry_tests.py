"""Find the tests that would fail on a slow machine, by making the search's clock run faster.

Run it as `python tools/hurry_tests.py TIMES [PYTEST ARGUMENT...]`. A test that fails only here
depends on the clock.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
"""This is the root folder of the checkout."""


def run_tests_with_fast_clock(times: float, arguments: list[str]) -> int:
    """Run pytest on a copy whose search clock is `times` as fast, and return the exit status."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "site", "dist"))
        path = copy / "src" / "wordsieve" / "engine" / "budget.py"
        source = path.read_text("utf-8")
        assert "time.monotonic()" in source, "the budget reads no clock"
        source = source.replace("time.monotonic()", f"({times} * time.monotonic())")
        # The first estimate of the work done in a second must shrink to match.
        source, count = re.subn(r"(?m)^(    \w+ = )(\w+_PER_SECOND / )", rf"\1\2{times} / ", source)
        assert count == 1, "the budget has no first estimate of its speed"
        path.write_text(source, "utf-8")
        command = [sys.executable, "-m", "pytest", "--numprocesses", "3", *arguments]
        return subprocess.call(
            command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy / "src")}
        )


if __name__ == "__main__":
    sys.exit(run_tests_with_fast_clock(float(sys.argv[1]), sys.argv[2:]))
