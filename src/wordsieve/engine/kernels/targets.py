"""The few operations on lanes whose best form depends on the target, as LLVM IR.

Kernels are lowered once for all targets, and only call these. Each build links in its own.
"""

_MASK, _BYTES, _WORDS = "<64 x i1>", "<64 x i8>", "<64 x i32>"


def _vector(kind: str, values: list[int]) -> str:
    return "<" + ", ".join(f"{kind} {value}" for value in values) + ">"


def _function(signature: str, *lines: str) -> str:
    return f"define {signature} alwaysinline {{\n" + "\n".join(lines) + "\n}\n"


def _to_bits(build: str) -> list[str]:
    if build != "wasm32":
        return [f"%bits4 = bitcast {_MASK} %mask to i64"]
    # LLVM cannot make that cast for WebAssembly, which gathers 16 lanes at a time.
    lines = [f"%bytes = sext {_MASK} %mask to {_BYTES}", "%bits0 = add i64 0, 0"]
    for n in range(4):
        lanes = _vector("i32", [*range(16 * n, 16 * n + 16)])
        lines += [
            f"%part{n} = shufflevector {_BYTES} %bytes, {_BYTES} poison, <16 x i32> {lanes}",
            f"%short{n} = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %part{n})",
            f"%long{n} = zext i32 %short{n} to i64",
            f"%placed{n} = shl i64 %long{n}, {16 * n}",
            f"%bits{n + 1} = or i64 %bits{n}, %placed{n}",
        ]
    return lines


def _from_bits(build: str) -> list[str]:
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


def definitions(build: str) -> str:
    return (
        "declare i32 @llvm.wasm.bitmask.v16i8(<16 x i8>)\n"
        + _function(f"i64 @to_bits({_MASK} %mask)", *_to_bits(build), "ret i64 %bits4")
        + _function(f"{_MASK} @from_bits(i64 %bits)", *_from_bits(build), f"ret {_MASK} %mask")
    )
