"""Run the tests on a copy whose searches see time pass faster, as they do on a slow machine.

python tools/hurry_tests.py TIMES [PYTEST ARGUMENT...]. A test that fails here depends on the clock.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


def run_hurried(times: float, arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "site", "dist"))
        path = copy / "src" / "wordsieve" / "engine" / "budget.py"
        source = path.read_text("utf-8")
        assert "time.monotonic()" in source, "the budget reads no clock"
        source = source.replace("time.monotonic()", f"({times} * time.monotonic())")
        path.write_text(source.replace("    pace = ", f"    pace = 1 / {times} * "), "utf-8")
        command = [sys.executable, "-m", "pytest", "--numprocesses", "3", *arguments]
        return subprocess.call(
            command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy / "src")}
        )


if __name__ == "__main__":
    sys.exit(run_hurried(float(sys.argv[1]), sys.argv[2:]))
