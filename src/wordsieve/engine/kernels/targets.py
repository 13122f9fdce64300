"""This module writes LLVM IR for the few vector operations whose best form depends on the CPU.

Kernels are lowered once for all targets, and only call these. Each build links in its own.
"""

from itertools import pairwise

_MASK = "<64 x i1>"
"""This is LLVM's type for a vector of 64 conditions."""
_BYTES = "<64 x i8>"
"""This is LLVM's type for a vector of 64 bytes."""
_WORDS = "<64 x i32>"
"""This is LLVM's type for a vector of 64 integers of 32 bits."""


def _vector(kind: str, values: list[int]) -> str:
    """Return the LLVM IR for a constant vector whose elements have the type `kind`."""
    return "<" + ", ".join(f"{kind} {value}" for value in values) + ">"


def _function(signature: str, *lines: str) -> str:
    """Return the LLVM IR that defines an always-inlined function with these lines as its body."""
    return f"define {signature} alwaysinline {{\n" + "\n".join(lines) + "\n}\n"


def _to_bits(build: str) -> list[str]:
    """Return lines of LLVM IR that pack 64 conditions into the bits of an integer."""
    if build != "wasm32":
        return [f"%bits = bitcast {_MASK} %mask to i64", "ret i64 %bits"]
    # LLVM cannot make that cast for WebAssembly. Masks come from 32-bit lanes: halve those twice.
    lines = [f"%wide = sext {_MASK} %mask to {_WORDS}"]
    parts = [f"%p{n}" for n in range(16)]
    for n, part in enumerate(parts):
        lines.append(f"{part} = call <4 x i32> @llvm.vector.extract({_WORDS} %wide, i64 {4 * n})")
    for old, new in pairwise(["<4 x i32>", "<8 x i16>", "<16 x i8>"]):
        for low, high in zip(parts[::2], parts[1::2], strict=True):
            lines.append(f"{low}n = call {new} @llvm.wasm.narrow.signed({old} {low}, {old} {high})")
        parts = [f"{low}n" for low in parts[::2]]
    for n, part in enumerate(parts):
        lines += [
            f"%short{n} = call i32 @llvm.wasm.bitmask(<16 x i8> {part})",
            f"%long{n} = zext i32 %short{n} to i64",
            f"%placed{n} = shl i64 %long{n}, {16 * n}",
            f"%bits{n} = or i64 %placed{n}, {f'%bits{n - 1}' if n else 0}",
        ]
    return [*lines, "ret i64 %bits3"]


def _from_bits(build: str) -> list[str]:
    """Return lines of LLVM IR that unpack an integer's bits into 64 conditions."""
    if build.startswith("x86"):
        return [f"%mask = bitcast i64 %bits to {_MASK}"]
    # Elsewhere that cast takes a step for each lane. Give each lane its byte, and test its bit.
    return [
        "%eight = bitcast i64 %bits to <8 x i8>",
        "%spread = shufflevector <8 x i8> %eight, <8 x i8> poison, "
        f"{_WORDS} {_vector('i32', [lane // 8 for lane in range(64)])}",
        f"%own = and {_BYTES} %spread, {_vector('i8', [1 << lane % 8 for lane in range(64)])}",
        f"%mask = icmp ne {_BYTES} %own, zeroinitializer",
    ]


_BYTE_SHUFFLES = {
    "x86-64-v2": ("x86.ssse3.pshuf.b.128", 16),
    "x86-64-v3": ("x86.avx2.pshuf.b", 32),
    "x86-64-v4": ("x86.avx512.pshuf.b.512", 64),
    "arm64": ("aarch64.neon.tbl1.v16i8", 16),
    "wasm32": ("wasm.swizzle", 16),
}
"""This gives each build's instruction for looking bytes up in a table of 16, and its width."""


def _one_hot(build: str) -> list[str]:
    """Return lines of LLVM IR that compute `1 << value` for each of 64 bytes.

    Few CPUs can shift each byte by its own amount, so the result is looked up in a table.
    """
    name, width = _BYTE_SHUFFLES[build]
    part = f"<{width} x i8>"
    table = _vector("i8", [1 << n % 16 & 255 for n in range(width)])
    # Past 15, x86 would wrap round, where the others give 0.
    most = _vector("i8", [8 if build.startswith("x86") else 255] * 64)
    lines = [f"%index = call {_BYTES} @llvm.umin.v64i8({_BYTES} %lanes, {_BYTES} {most})"]
    whole = "poison"
    for at in range(0, 64, width):
        lines += [
            f"%in{at} = call {part} @llvm.vector.extract({_BYTES} %index, i64 {at})",
            f"%out{at} = call {part} @llvm.{name}({part} {table}, {part} %in{at})",
            f"%to{at} = call {_BYTES} @llvm.vector.insert"
            f"({_BYTES} {whole}, {part} %out{at}, i64 {at})",
        ]
        whole = f"%to{at}"
    return [*lines, f"ret {_BYTES} {whole}"]


def definitions(build: str) -> str:
    """Return the LLVM IR that defines `to_bits`, `from_bits` and `one_hot` for one build."""
    return (
        _function(f"i64 @to_bits({_MASK} %mask)", *_to_bits(build))
        + _function(f"{_MASK} @from_bits(i64 %bits)", *_from_bits(build), f"ret {_MASK} %mask")
        + _function(f"{_BYTES} @one_hot({_BYTES} %lanes)", *_one_hot(build))
    )
