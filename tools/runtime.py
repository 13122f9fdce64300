"""This module gathers the files that run Python in a browser: Pyodide, NumPy and wordsieve."""

import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

import charset_normalizer
from filelock import FileLock
from packages import download_wheel, read_npm_files

PROJECT = Path(__file__).resolve().parent.parent
"""This is the root folder of the checkout."""

PYODIDE_PIN = "pyodide@314.0.7"
"""The site uses this exact version of Pyodide, from npm.

Do not take 314.0.8: it removes the guard for WebKit's bug 293113, which crashed iOS 18.3.
"""

NUMPY_PIN = "numpy==2.6.0"
"""The site uses this exact version of NumPy's wheel for Pyodide."""

PYODIDE_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
"""A browser loads these files of Pyodide as JavaScript modules."""

PYODIDE_DATA_FILES = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
"""Pyodide fetches these files for itself as it starts."""

WASM_PATH = "pyodide/pyodide.asm.wasm"
"""The Python interpreter's WebAssembly binary has this path among the site's runtime files."""

ENGINE_PATH = "wordsieve/engine/lib/wasm32.wasm"
"""The compiled engine has this path among the site's copy of wordsieve's files."""

NUMPY_CORE_PREFIX = "numpy/_core/_multiarray_umath."
"""The path of the only compiled module of NumPy that the site ships begins with this text."""

EMPTIED_NUMPY_MODULES = (
    "numpy/_core/_add_newdocs",
    "numpy/_core/_add_newdocs_scalars",
    "numpy/linalg/_umath_linalg",
)
"""The site ships these large modules empty, since they hold only docstrings and linear algebra."""

Files = dict[str, bytes]
"""A set of files maps each file's relative path to its content."""


def pyodide_folder() -> Path:
    """Return a folder that holds Pyodide and its NumPy wheel, downloading them the first time."""
    folder = PROJECT / "build" / f"{PYODIDE_PIN}-{NUMPY_PIN}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "numpy.whl").exists():
            names = (*PYODIDE_SCRIPTS, *PYODIDE_DATA_FILES)
            contents = read_npm_files(PYODIDE_PIN, *(f"package/{name}" for name in names))
            for name, data in zip(names, contents, strict=True):
                (folder / name).write_bytes(data)
            pip_flags = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
            (folder / "numpy.whl").write_bytes(download_wheel(NUMPY_PIN, *pip_flags))
    return folder


def copy_package_for_pyodide(folder: Path) -> None:
    """Copy wordsieve, its WebAssembly engine and charset-normalizer into a folder, for Pyodide."""
    library = Path(*charset_normalizer.__path__)
    unused = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "cli")
    shutil.copytree(library, folder / library.name, ignore=unused)
    builder = [sys.executable, str(PROJECT / "tools" / "build_engine.py"), "--system", "emscripten"]
    engine = subprocess.check_output([*builder, "wasm32"], text=True).strip()
    unused = shutil.ignore_patterns("__pycache__", "kernels", "cli", "static")
    package = shutil.copytree(PROJECT / "src" / "wordsieve", folder / "wordsieve", ignore=unused)
    (package / "engine" / "lib").mkdir()
    shutil.copy(engine, package / "engine" / "lib")


def run_in_pyodide(folder: Path, script: str) -> bytes:
    """Run Python source code in Pyodide under Node.js, in `folder`, and return what it prints."""
    launcher = PROJECT / "tools" / "pyodide.mjs"
    return subprocess.check_output(
        ["node", launcher, pyodide_folder(), folder, script], timeout=300
    )


def collect_browser_files() -> tuple[Files, Files]:
    """Return two sets of files that a browser needs: Pyodide's with NumPy's, and wordsieve's.

    Python modules are given as bytecode. A module that a trial run did not import is left out.
    """
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copy_package_for_pyodide(folder)
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        package_files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        run_in_pyodide(folder, (PROJECT / "tools" / "compile_in_pyodide.py").read_text("utf-8"))
        bytecode = json.loads((folder / "bytecode.json").read_text())

    def pyc_files(names: Iterable[str]) -> Files:
        """Return the .pyc file of each of these source files that the trial run imported."""
        return {f"{name}c": bytes.fromhex(bytecode[name]) for name in names if name in bytecode}

    pyodide = pyodide_folder()
    standard_library = io.BytesIO()
    with zipfile.ZipFile(standard_library, "w") as archive:
        for name, data in pyc_files(read_zip(pyodide / "python_stdlib.zip")).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    numpy = read_zip(pyodide / "numpy.whl")
    runtime_files = {
        WASM_PATH: (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide/python_stdlib.zip": standard_library.getvalue(),
        **{name: data for name, data in numpy.items() if name.startswith(NUMPY_CORE_PREFIX)},
        **pyc_files(
            name for name in numpy if name.removesuffix(".py") not in EMPTIED_NUMPY_MODULES
        ),
        **{f"{name}.py": b"" for name in EMPTIED_NUMPY_MODULES},
    }
    data_files = {name: data for name, data in package_files.items() if not name.endswith(".py")}
    return runtime_files, data_files | pyc_files(package_files)


def read_zip(path: Path) -> Files:
    """Return the content of every file in a zip archive, by its path in the archive."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
