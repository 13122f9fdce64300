"""Python for the browser: Pyodide, NumPy and wordsieve, with what they import as bytecode."""

import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import charset_normalizer
from filelock import FileLock
from packages import download_wheel, from_npm

PROJECT = Path(__file__).resolve().parent.parent
PYODIDE, NUMPY = "pyodide@314.0.7", "numpy==2.6.0rc1"
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
FETCHED = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
"""The parts that Pyodide loads as modules, and those that it fetches."""

# Runs in Pyodide, whose bytecode is its own. It uses every route, to see what gets imported.
COMPILE = """
import sys, numpy, wordsieve.web.browser
answer = wordsieve.web.browser.start("{}")
for route in ("game", "filter", "regex", "suggest", "review", "paste"):
    answer(route, '{"clues": ["salet=..y.g"]}' if route[0] in "frs" else '{"language": "xx"}')
answer("page/cheats", '{"game": "classic", "seconds": 0, "page": true}')
answer("page/journal/add", '{"clues": ["salet"]}')
answer("page/journal", '{"seconds": 0}')
for encoding in ("utf-8", "utf-16", "utf-32", "cp1252"):
    wordsieve.files.text.decode("Zoë: déjà vu".encode(encoding), "")
import wordsieve.readers.screenshot.pictures as pictures
pictures.coloured([pictures.read_tile(numpy.arange(4800.0).reshape(40, 40, 3) % 255)], 0, "")
numpy.polyfit([0, 1], [0, 1], 1)
import encodings.cp437, encodings.utf_32_le
modules = [m for m in sys.modules.values() if getattr(m.__spec__, "has_location", False)]
import importlib.util, json, marshal, pathlib
found = {}
for module in modules:
    name = module.__file__.split(".zip/")[-1].removeprefix("/mounted/").removeprefix("/numpy/")
    if name.endswith(".py") and (source := module.__loader__.get_source(module.__name__)):
        code = marshal.dumps(compile(source, name, "exec", dont_inherit=True))
        found[name] = (importlib.util.MAGIC_NUMBER + bytes(12) + code).hex()
pathlib.Path("bytecode.json").write_text(json.dumps(found))
"""
UNUSED_LIBRARY = re.compile(
    "_pydecimal|_pydatetime|_pyio|_pyrepl|dbm|doctest|email|ftplib|html|http/|imaplib|mailbox|"
    "multiprocessing|optparse|pdb|pickletools|pydoc|smtplib|sqlite3|unittest|wsgiref|xml|"
    "encodings/(cp|mac_|iso)"
)
"""Large parts that are left out, unless they were seen in use."""
UNUSED_NUMPY = {
    "tests",
    "random",
    "fft",
    "f2py",
    "testing",
    "include",
    "polynomial",
    "_pyinstaller",
}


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
    """The runtime's files, and wordsieve's. A module that was not seen in use stays as source."""
    with tempfile.TemporaryDirectory() as scratch:
        lay_out_package(folder := Path(scratch))
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        ours = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        run_in_pyodide(folder, COMPILE)
        bytecode = json.loads((folder / "bytecode.json").read_text())

    def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
        return dict(
            (f"{name}c", bytes.fromhex(bytecode[name])) if name in bytecode else (name, data)
            for name, data in files.items()
        )

    with zipfile.ZipFile(library := io.BytesIO(), "w") as archive:
        for name, data in compiled(unzipped(runtime() / "python_stdlib.zip")).items():
            if name.endswith(".pyc") or not UNUSED_LIBRARY.match(name):
                archive.writestr(zipfile.ZipInfo(name), data)
    theirs = {f"pyodide/{name}": (runtime() / name).read_bytes() for name in FETCHED}
    theirs["pyodide/python_stdlib.zip"] = library.getvalue()
    numpy = {
        name: data for name, data in unzipped(runtime() / "numpy.whl").items() if _is_needed(name)
    }
    return theirs | compiled(numpy), compiled(ours)


def _is_needed(name: str) -> bool:
    is_code = name.endswith((".py", ".so")) and "_tests." not in name and "_simd." not in name
    return is_code and not UNUSED_NUMPY & set(name.split("/"))


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
