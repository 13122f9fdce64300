"""How kernels are compiled and cached."""

import hashlib
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, event
from numba.extending import intrinsic
from numpy.typing import NDArray

from wordsieve.folders import cache_folder

Array: TypeAlias = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

as_int = cast(Callable[[Any], int], np.int64)
"""In a kernel, `int` keeps a narrow type, and each new mix of types is compiled afresh."""

# Kernels run without reference counts, which would cost more than the work in most calls.
# So they cannot allocate: their memory comes from Python, or from an arena.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A function that only other kernels call."""
    return cast(Function, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inline(function: Function) -> Function:
    """A kernel that is compiled into its callers."""
    return cast(
        Function, numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    )


def spliced(function: Function) -> Function:
    """A kernel that is pasted into its callers before typing.

    Only such a kernel may return a bare array from the arena, or call its caller back: Numba can
    cache a function that calls itself, but not two that call each other.
    """
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))


def operation(typer: Callable[..., Any]) -> Callable[..., Any]:
    """A step written in LLVM: `typer` returns its signature, and a function that emits it."""
    return cast(Callable[..., Any], intrinsic(typer))


def entry(function: Function) -> Function:
    """A kernel that Python calls. It releases the GIL, and its machine code is kept on disk."""
    compiled = numba.njit(function, nogil=True, **_OPTIONS)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    with suppress(RuntimeError):  # raised when no folder is writable; then every run compiles
        cache = _Cache(function)
        if Path(cache.cache_path).is_relative_to(_CACHE):  # anywhere else it could go stale
            compiled._cache = cache
    numba.config.CACHE_DIR = usual
    return cast(Function, compiled)


def _fingerprint() -> str:
    """Numba notices edits only to a kernel's own file, so name the cache after all of them."""
    digest = hashlib.sha256(numba.__version__.encode())
    for path in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


_CACHE = cache_folder().absolute() / f"kernels-{_fingerprint()}"


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """Numba's cache files with a checksum, since damaged machine code would crash the process."""

    def _save_data(self, name: str, data: object) -> None:
        super()._save_data(name, data)
        with self._open_for_write(self._data_path(name) + ".crc") as file:
            file.write(self._checksum(name))

    def _load_data(self, name: str) -> object:
        intact = Path(self._data_path(name) + ".crc").read_bytes() == self._checksum(name)
        return super()._load_data(name) if intact else None

    def _load_index(self) -> object:
        try:
            return super()._load_index()
        except Exception:  # noqa: BLE001 - a damaged pickle can raise anything
            return {}

    def _checksum(self, name: str) -> bytes:
        return b"%08x" % zlib.crc32(Path(self._data_path(name)).read_bytes())


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """A cache that can only save time: when it is damaged or the disk is full, we compile."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file.__class__ = _CheckedFiles

    def load_overload(self, signature: object, context: object) -> object:
        # Numba would first import its whole compiler, which takes longer than most searches.
        # Only kernels that allocate need that.
        try:
            return self._load_overload(signature, context)
        except OSError:
            return None

    def save_overload(self, signature: object, data: object) -> None:
        try:
            super().save_overload(signature, data)
        except OSError:
            return


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, announce: Callable[[], None]) -> None:
        self.pending = [announce]

    def on_start(self, _: object) -> None:
        while self.pending:
            self.pending.pop()()

    def on_end(self, _: object) -> None:
        """Only the start matters."""


def warm_up(exercise: Callable[[], object], announce: Callable[[], None]) -> None:
    """Load the kernels that `exercise` calls, calling `announce` if they must be compiled."""
    if not hasattr(exercise, "done"):
        with event.install_listener("numba:compile", _FirstCompile(announce)):
            exercise()
        vars(exercise)["done"] = True
