"""Find the modules that the static site needs, and write their bytecode to bytecode.json.

tools/runtime.py runs this script inside Pyodide, because bytecode is particular to one build of
Python. Every module that is imported here is shipped to visitors, so import nothing needlessly.
"""

import contextlib
import importlib
import importlib.util
import json
import marshal
import pathlib
import pkgutil
import re
import sys
import types

UNNEEDED_MODULES = "__main__|render|openers|fetch|feed|routes|server|guard$"
"""A module of wordsieve whose name matches this pattern is shipped only if another imports it."""

LAZY_STANDARD_MODULES = (
    "_strptime",
    "difflib",
    "encodings.cp437",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "traceback",
)
"""These parts of the standard library are shipped, although only some inputs load them."""


def import_wordsieve_modules() -> None:
    """Import every module of wordsieve that the page can reach."""
    import wordsieve

    for module in pkgutil.walk_packages(wordsieve.__path__, "wordsieve."):
        if not re.search(UNNEEDED_MODULES, module.name):
            with contextlib.suppress(ModuleNotFoundError):  # It needs an optional dependency.
                importlib.import_module(module.name)


def trigger_lazy_imports() -> None:
    """Make each kind of request that the page can make, so that what it needs gets imported."""
    import numpy as np

    from wordsieve.formats.screenshot.palette import assign_tile_colours
    from wordsieve.formats.screenshot.tiles import read_tile
    from wordsieve.formats.text import decode
    from wordsieve.web import browser

    answer = browser.start("{}")
    for route in ("game", "paste"):
        answer(route, '{"language": "xx"}')
    for route in ("filter", "regex", "suggest", "review"):
        answer(route, '{"clues": ["salet=..y.g"]}')
    answer("page/cheats", '{"game": "classic", "seconds": 0, "page": true}')
    answer("page/journal/add", '{"clues": ["salet"]}')
    answer("page/journal", '{"seconds": 0}')
    for encoding in ("utf-8", "utf-16", "utf-32", "cp1252"):
        decode("Zoë: déjà vu".encode(encoding), "")
    assign_tile_colours([read_tile(np.arange(4800.0).reshape(40, 40, 3) % 255)], 0, "")
    for name in LAZY_STANDARD_MODULES:
        importlib.import_module(name)


def compile_imported_modules() -> dict[str, str]:
    """Return each imported module's .pyc file in hexadecimal, by the path of its source file."""
    bytecode = {}
    for module in list(sys.modules.values()):
        if not getattr(module.__spec__, "has_location", False):
            continue
        path = module.__file__.split(".zip/")[-1].removeprefix("/mounted/").removeprefix("/numpy/")
        if path.endswith(".py"):
            source = module.__loader__.get_source(module.__name__) or ""
            # Level 2 drops docstrings. Only Pyodide's own modules read theirs.
            level = 0 if "pyodide/" in path else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            bytecode[path] = (importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).hex()
    return bytecode


if __name__ == "__main__":
    # The site ships this module empty, so NumPy must be imported here without it too.
    sys.modules["numpy.linalg._umath_linalg"] = types.ModuleType("")
    import_wordsieve_modules()
    trigger_lazy_imports()
    pathlib.Path("bytecode.json").write_text(json.dumps(compile_imported_modules()))
