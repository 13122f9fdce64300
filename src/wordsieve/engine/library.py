"""This module chooses the engine's build for this CPU, loads it, and calls it through `ctypes`."""

import ctypes
import os
import sys
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

from wordsieve.engine.interface import JOBS, Kernels
from wordsieve.errors import InputError, WordsieveError, quoted

SUFFIXES = {"win32": ".dll", "darwin": ".dylib", "emscripten": ".wasm"}
"""This gives the compiled library's file suffix on each system where that is not ".so"."""
_FOLDER = Path(__file__).resolve().parent
_BUILD_SCRIPT = _FOLDER.parent.parent.parent / "tools" / "build_engine.py"
"""This script compiles the engine. It exists only in a checkout of the source."""
_REQUIRED_CPU_FEATURES = {
    "x86-64-v2": ("SSE42", "POPCNT"),
    "x86-64-v3": ("AVX2", "FMA3", "F16C"),
    "x86-64-v4": ("AVX512_SKX",),
    "arm64": ("ASIMD",),
}
"""This gives the CPU features that each build needs, by NumPy's names for them.

NumPy checks that the operating system supports a feature, as well as the CPU.
"""


def supported_builds() -> list[str]:
    """Return the names of the engine's builds that this machine can run, the fastest last."""
    if sys.platform == "emscripten":
        return ["wasm32"]
    features = vars(sys.modules["numpy._core._multiarray_umath"])["__cpu_features__"]
    # From NumPy 2.4 on, a level has a name of its own too, which covers its minor features.
    has_level = {
        name: features.get(f"X86_{name[-2:].upper()}", True) for name in _REQUIRED_CPU_FEATURES
    }
    return [
        name
        for name, needs in _REQUIRED_CPU_FEATURES.items()
        if has_level[name] and all(map(features.get, needs))
    ]


def build_in_use() -> str:
    """Return the name of the engine's build to load: `WORDSIEVE_CPU`, or else the fastest here."""
    builds = supported_builds()
    if not builds:
        raise WordsieveError("The engine needs an arm64 CPU, or an x86-64 one from 2009 or later.")
    wanted = os.environ.get("WORDSIEVE_CPU") or builds[-1]
    if wanted not in builds:
        raise InputError(
            f"WORDSIEVE_CPU is {quoted(wanted)}, which this computer cannot run. "
            f"Unset it, or choose from: {', '.join(builds)}."
        )
    return wanted


def fingerprint() -> str:
    """Return a hash of all the source files from which the engine is built, in a checkout."""
    import hashlib

    sources = [_BUILD_SCRIPT, _FOLDER / "interface.py", _FOLDER / "cost.py"]
    sources += sorted(_FOLDER.glob("kernels/*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


def _path(build: str) -> Path:
    """Return the path of a build's compiled library, compiling it first if a checkout lacks it.

    A checkout keeps its library under a hash of the sources, so an edit causes one rebuild.
    """
    name = build + SUFFIXES.get(sys.platform, ".so")
    if (_FOLDER / "lib").is_dir() or not _BUILD_SCRIPT.exists():
        return _FOLDER / "lib" / name
    path = _BUILD_SCRIPT.parent.parent / "build" / "engine" / fingerprint() / name
    if not path.exists():
        import subprocess

        if subprocess.run([sys.executable, _BUILD_SCRIPT, build], stdout=sys.__stderr__).returncode:
            raise WordsieveError('The engine could not be rebuilt. Try: pip install -e ".[dev]"')
    return path


@cache
def kernels() -> Kernels:
    """Load the compiled library, and return an object whose methods call its kernels."""
    path = _path(build_in_use())
    try:
        run = ctypes.CDLL(str(path)).wordsieve_run  # calls through this release the GIL
    except (OSError, AttributeError) as error:
        raise WordsieveError(f"Cannot load the engine: {error}. Install wordsieve again.") from None
    run.restype = ctypes.c_int32
    run.argtypes = [ctypes.c_int32, ctypes.c_void_p]

    def call(job: int, kinds: list[Any], *arguments: Any) -> int:
        """Call kernel number `job` with these arguments, and return its result."""
        slots = np.array(_flatten_arguments(kinds, arguments), np.int64)
        if run(job, slots.ctypes.data):
            raise MemoryError("the search's working memory is full")
        return int(slots[0])

    calls = {
        name: partial(call, job, list(declared.__annotations__.values())[:-1])
        for job, (name, declared) in enumerate(JOBS.items())
    }
    return cast(Kernels, SimpleNamespace(**calls))


def _flatten_arguments(kinds: Iterable[Any], values: Iterable[Any]) -> list[int]:
    """Return a kernel's arguments as the flat list of integers that the C function reads."""
    slots = []
    for kind, value in zip(kinds, values, strict=True):
        if kind is int:
            slots.append(value)
        elif isinstance(value, tuple):
            slots += _flatten_arguments(kind.__annotations__.values(), value)
        elif (value.dtype.type, value.ndim) == kind.__metadata__ and value.flags.c_contiguous:
            slots += [value.ctypes.data, *value.shape]
        else:
            raise TypeError(f"The engine needs {kind.__metadata__}, not {value.dtype}")
    return slots
