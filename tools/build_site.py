"""Build the static site."""

import shutil
import subprocess
import sys
from pathlib import Path

from packages import download_wheel, from_npm

PROJECT = Path(__file__).resolve().parent.parent
PYODIDE, NUMPY = "pyodide@314.0.7", "numpy==2.6.0rc1"
RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def runtime() -> Path:
    """A folder with Pyodide and its NumPy, which are downloaded once."""
    folder = PROJECT / "build" / f"{PYODIDE}-{NUMPY}"
    if not (folder / "numpy.whl").exists():
        folder.mkdir(parents=True, exist_ok=True)
        files = from_npm(PYODIDE, *(f"package/{name}" for name in RUNTIME_FILES))
        for name, data in zip(RUNTIME_FILES, files, strict=True):
            (folder / name).write_bytes(data)
        wanted = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
        (folder / "numpy.whl").write_bytes(download_wheel(NUMPY, *wanted))
    return folder


def lay_out_package(folder: Path) -> None:
    """Copy wordsieve there, with the WebAssembly engine."""
    builder = [sys.executable, PROJECT / "tools" / "build_engine.py", "--system", "emscripten"]
    engine = subprocess.check_output([*builder, "wasm32"], text=True).strip()
    unused = shutil.ignore_patterns("__pycache__", "kernels", "cli", "static")
    package = shutil.copytree(PROJECT / "src" / "wordsieve", folder / "wordsieve", ignore=unused)
    (package / "engine" / "lib").mkdir()
    shutil.copy(engine, package / "engine" / "lib")
