"""The kinds of function that kernels are made of."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

as_int = cast(Callable[[Any], int], np.int64)
"""In a kernel, `int` keeps a narrow type, and each new mix of types is compiled afresh."""

# Kernels run without reference counts, which would cost more than the work in most calls.
# So they cannot allocate: their memory comes from Python, or from an arena.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_OPTIONS["no_cpython_wrapper"] = True


def kernel(function: Function) -> Function:
    return cast(Function, numba.njit(function, **_OPTIONS))


def inline(function: Function) -> Function:
    """A kernel that is compiled into its callers."""
    return cast(Function, numba.njit(function, forceinline=True, **_OPTIONS))


def spliced(function: Function) -> Function:
    """A kernel that is pasted into its callers before typing.

    Only such a kernel may return a bare array from the arena, or call its caller back.
    """
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))


def operation(typer: Callable[..., Any]) -> Callable[..., Any]:
    """A step written in LLVM: `typer` returns its signature, and a function that emits it."""
    return cast(Callable[..., Any], intrinsic(typer))
