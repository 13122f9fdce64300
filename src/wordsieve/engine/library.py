"""Choosing the engine's build for this CPU, loading it, and calling it through `ctypes`."""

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
_FOLDER = Path(__file__).resolve().parent
_BUILDER = _FOLDER.parent.parent.parent / "tools" / "build_engine.py"
_LEVELS = {
    "x86-64-v2": ("SSE42", "POPCNT"),
    "x86-64-v3": ("AVX2", "FMA3", "F16C"),
    "x86-64-v4": ("AVX512_SKX",),
    "arm64": ("ASIMD",),
}
"""What each build needs, in NumPy's names. NumPy asks the system as well as the CPU."""


def supported() -> list[str]:
    """The builds that can run here, the best last."""
    if sys.platform == "emscripten":
        return ["wasm32"]
    has = vars(sys.modules["numpy._core._multiarray_umath"])["__cpu_features__"]
    # From NumPy 2.4 on, a level has a name of its own too, which covers its minor features.
    whole = {name: has.get(f"X86_{name[-2:].upper()}", True) for name in _LEVELS}
    return [name for name, needs in _LEVELS.items() if whole[name] and all(map(has.get, needs))]


def build_in_use() -> str:
    if not (builds := supported()):
        raise WordsieveError("The engine needs an arm64 CPU, or an x86-64 one from 2009 or later.")
    if (wanted := os.environ.get("WORDSIEVE_CPU") or builds[-1]) not in builds:
        raise InputError(
            f"WORDSIEVE_CPU is {quoted(wanted)}, which this computer cannot run. "
            f"Unset it, or choose from: {', '.join(builds)}."
        )
    return wanted


def fingerprint() -> str:
    """In a checkout, a hash of all that the engine is built from."""
    import hashlib

    sources = [_BUILDER, _FOLDER / "interface.py", _FOLDER / "cost.py"]
    sources += sorted(_FOLDER.glob("kernels/*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


def _path(build: str) -> Path:
    """A checkout's engine is kept under its fingerprint, so an edit rebuilds it, once."""
    name = build + SUFFIXES.get(sys.platform, ".so")
    if (_FOLDER / "lib").is_dir() or not _BUILDER.exists():
        return _FOLDER / "lib" / name
    path = _BUILDER.parent.parent / "build" / "engine" / fingerprint() / name
    if not path.exists():
        import subprocess

        if subprocess.run([sys.executable, _BUILDER, build], stdout=sys.__stderr__).returncode:
            raise WordsieveError('The engine could not be rebuilt. Try: pip install -e ".[dev]"')
    return path


@cache
def kernels() -> Kernels:
    path = _path(build_in_use())
    try:
        run = ctypes.CDLL(str(path)).wordsieve_run  # calls through this release the GIL
    except (OSError, AttributeError) as error:
        raise WordsieveError(f"Cannot load the engine: {error}. Install wordsieve again.") from None
    run.restype, run.argtypes = ctypes.c_int32, [ctypes.c_int32, ctypes.c_void_p]

    def call(job: int, kinds: list[Any], *arguments: Any) -> int:
        slots = np.array(_laid_out(kinds, arguments), np.int64)
        if run(job, slots.ctypes.data):
            raise MemoryError("the search's working memory is full")
        return int(slots[0])

    calls = {
        name: partial(call, job, list(declared.__annotations__.values())[:-1])
        for job, (name, declared) in enumerate(JOBS.items())
    }
    return cast(Kernels, SimpleNamespace(**calls))


def _laid_out(kinds: Iterable[Any], values: Iterable[Any]) -> list[int]:
    slots = []
    for kind, value in zip(kinds, values, strict=True):
        if kind is int:
            slots.append(value)
        elif isinstance(value, tuple):
            slots += _laid_out(kind.__annotations__.values(), value)
        elif (value.dtype.type, value.ndim) == kind.__metadata__ and value.flags.c_contiguous:
            slots += [value.ctypes.data, *value.shape]
        else:
            raise TypeError(f"The engine needs {kind.__metadata__}, not {value.dtype}")
    return slots
