"""These decorators compile Python functions into kernels with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

as_int = cast(Callable[[Any], int], np.int64)
"""This function converts a number to int64 inside a kernel.

Python's `int` would keep a narrow type there, and each new mix of types is compiled afresh.
"""

# Kernels run without reference counts, which would cost more than the work in most calls.
# So they cannot allocate: their memory comes from Python, or from an arena.
_NUMBA_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


def kernel(function: Function) -> Function:
    """Compile a function with Numba, as a kernel that needs no Python runtime."""
    return cast(Function, numba.njit(function, **_NUMBA_OPTIONS))


def inline(function: Function) -> Function:
    """Compile a function as a kernel that LLVM always inlines into its callers."""
    return cast(Function, numba.njit(function, forceinline=True, **_NUMBA_OPTIONS))


def inline_before_typing(function: Function) -> Function:
    """Compile a function as a kernel that Numba pastes into its callers before it infers types.

    Only such a kernel may return a bare array from the arena, or call its caller back.
    """
    return cast(Function, numba.njit(function, inline="always", **_NUMBA_OPTIONS))


def llvm_intrinsic(typer: Callable[..., Any]) -> Callable[..., Any]:
    """Define a kernel operation that is written directly in LLVM IR.

    `typer` returns the operation's signature, and a function that emits its instructions.
    """
    return cast(Callable[..., Any], intrinsic(typer))
