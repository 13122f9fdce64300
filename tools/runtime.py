"""Python for the browser: Pyodide, NumPy and wordsieve, with what they import as bytecode."""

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
from packages import download_wheel, from_npm

PROJECT = Path(__file__).resolve().parent.parent
PYODIDE, NUMPY = "pyodide@314.0.7", "numpy==2.6.0rc1"
"""No release of NumPy has a wheel for Pyodide yet. Take the first that does."""
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
FETCHED = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
"""The parts that Pyodide loads as modules, and those that it fetches."""

# Runs in Pyodide, whose bytecode is its own. It imports every module that the page can reach, and
# uses every kind of route, to see what else gets imported.
COMPILE = """
import contextlib, importlib, importlib.util, json, marshal, pathlib, pkgutil, re, sys, types
sys.modules["numpy.linalg._umath_linalg"] = types.ModuleType("")
import numpy, wordsieve.web.browser
for found in pkgutil.walk_packages(wordsieve.__path__, "wordsieve."):
    if not re.search("__main__|render|openers|fetch|feed|routes|server|guard$", found.name):
        with contextlib.suppress(ModuleNotFoundError):  # it needs an extra
            importlib.import_module(found.name)
answer = wordsieve.web.browser.start("{}")
for route in ("game", "filter", "regex", "suggest", "review", "paste"):
    answer(route, '{"clues": ["salet=..y.g"]}' if route[0] in "frs" else '{"language": "xx"}')
answer("page/cheats", '{"game": "classic", "seconds": 0, "page": true}')
answer("page/journal/add", '{"clues": ["salet"]}')
answer("page/journal", '{"seconds": 0}')
for encoding in ("utf-8", "utf-16", "utf-32", "cp1252"):
    wordsieve.formats.text.decode("Zoë: déjà vu".encode(encoding), "")
import wordsieve.formats.screenshot.pictures as pictures
pictures.coloured([pictures.read_tile(numpy.arange(4800.0).reshape(40, 40, 3) % 255)], 0, "")
import _strptime, difflib, encodings.cp437, encodings.utf_32_le, encodings.utf_8_sig, traceback
bytecode = {}
for module in [m for m in sys.modules.values() if getattr(m.__spec__, "has_location", False)]:
    name = module.__file__.split(".zip/")[-1].removeprefix("/mounted/").removeprefix("/numpy/")
    if name.endswith(".py"):
        source = module.__loader__.get_source(module.__name__) or ""
        level = 0 if "pyodide/" in name else 2  # only Pyodide reads its docstrings
        code = compile(source, name, "exec", dont_inherit=True, optimize=level)
        bytecode[name] = (importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).hex()
pathlib.Path("bytecode.json").write_text(json.dumps(bytecode))
"""
WASM = "pyodide/pyodide.asm.wasm"
NUMPY_CORE = "numpy/_core/_multiarray_umath."
EMPTIED = (
    "numpy/_core/_add_newdocs",
    "numpy/_core/_add_newdocs_scalars",
    "numpy/linalg/_umath_linalg",
)
"""NumPy imports these, which are large. They hold only docstrings, and linear algebra."""


def runtime() -> Path:
    """A folder with Pyodide and its NumPy, which are downloaded once."""
    folder = PROJECT / "build" / f"{PYODIDE}-{NUMPY}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "numpy.whl").exists():
            names = (*SCRIPTS, *FETCHED)
            for name, data in zip(
                names, from_npm(PYODIDE, *(f"package/{n}" for n in names)), strict=True
            ):
                (folder / name).write_bytes(data)
            wanted = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
            (folder / "numpy.whl").write_bytes(download_wheel(NUMPY, *wanted))
    return folder


def lay_out_package(folder: Path) -> None:
    """Copy wordsieve there, with the WebAssembly engine and the one other library it needs."""
    source, binary = Path(*charset_normalizer.__path__), ("*.so", "*.pyd", "__pycache__", "cli")
    shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns(*binary))
    builder = [sys.executable, PROJECT / "tools" / "build_engine.py", "--system", "emscripten"]
    engine = subprocess.check_output([*builder, "wasm32"], text=True).strip()
    unused = shutil.ignore_patterns("__pycache__", "kernels", "cli", "static")
    package = shutil.copytree(PROJECT / "src" / "wordsieve", folder / "wordsieve", ignore=unused)
    (package / "engine" / "lib").mkdir()
    shutil.copy(engine, package / "engine" / "lib")


def run_in_pyodide(folder: Path, script: str) -> bytes:
    command = ["node", PROJECT / "tools" / "pyodide.mjs", runtime(), folder, script]
    return subprocess.check_output(command, timeout=300)


def files_for_the_browser() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The runtime's files, and wordsieve's. A module that was not seen in use is left out."""
    with tempfile.TemporaryDirectory() as scratch:
        lay_out_package(folder := Path(scratch))
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        ours = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        run_in_pyodide(folder, COMPILE)
        bytecode = json.loads((folder / "bytecode.json").read_text())

    def compiled(names: Iterable[str]) -> dict[str, bytes]:
        return {f"{name}c": bytes.fromhex(bytecode[name]) for name in names if name in bytecode}

    with zipfile.ZipFile(library := io.BytesIO(), "w") as archive:
        for name, data in compiled(unzipped(runtime() / "python_stdlib.zip")).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    lock = json.loads((runtime() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    numpy = unzipped(runtime() / "numpy.whl")
    theirs = {
        WASM: (runtime() / "pyodide.asm.wasm").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide/python_stdlib.zip": library.getvalue(),
        **{name: data for name, data in numpy.items() if name.startswith(NUMPY_CORE)},
        **compiled(name for name in numpy if name.removesuffix(".py") not in EMPTIED),
        **{f"{name}.py": b"" for name in EMPTIED},
    }
    data = {name: data for name, data in ours.items() if not name.endswith(".py")}
    return theirs, data | compiled(ours)


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
