"""This module gives kernels SIMD vectors of 64 unsigned integers, with one lane for each word.

LLVM turns each operation into the widest instructions the CPU has, and keeps the vectors in
registers across a loop, which it does not manage for loops over arrays. Operators work lane by
lane, a plain integer on their right stands for 64 copies, and comparisons give one-bit lanes.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from wordsieve.engine.interface import LANES
from wordsieve.engine.kernels.decorators import llvm_intrinsic

Lanes: TypeAlias = Any
"""A value of this type is a SIMD vector of 64 unsigned integers, and exists only in kernels."""


class _LanesType(types.Type):  # type: ignore[misc]
    """This is Numba's type for a vector of 64 unsigned integers, each of `bits` bits."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.vector = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    """This data model tells Numba to store a vector of lanes as an LLVM vector."""

    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


def _resize(builder: Any, value: Any, bits: int, target: Any) -> Any:
    """Emit code that zero-extends or truncates a value of `bits` bits to the `target` type."""
    wanted = getattr(target, "element", target).width
    if bits == wanted:
        return value
    return builder.zext(value, target) if bits < wanted else builder.trunc(value, target)


def _broadcast(builder: Any, value: Any, vector: Any) -> Any:
    """Emit code that copies an integer into every lane. A vector is returned unchanged."""
    if isinstance(value.type, ir.VectorType):
        return value
    scalar = _resize(builder, value, value.type.width, vector.element)
    first = builder.insert_element(vector(None), scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    """Emit a call to a function of `targets.py`, or to one of LLVM's if `name` ends in a dot."""
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    if name.endswith("."):
        name = f"llvm.{name}v{LANES}i{arguments[0].type.element.width}"
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _define_operator(
    python_operator: Any, emit: Callable[..., Any], compares: bool = False
) -> None:
    """Make a Python operator work lane by lane on vectors, using `emit` to generate its code."""

    def result_type(left: Any, right: Any) -> Any:
        if isinstance(left, _LanesType) and (right == left or isinstance(right, types.Integer)):
            return _LanesType(1) if compares else left
        return None

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = arguments
        return emit(builder, left, _broadcast(builder, right, left.type))

    type_callable(python_operator)(lambda context: result_type)
    for right in (_LanesType, types.Integer):
        lower_builtin(python_operator, _LanesType, right)(lower)


def _comparison(symbol: str) -> Callable[..., Any]:
    """Return a function that emits an unsigned comparison of two vectors, such as ">="."""
    return lambda builder, left, right: builder.icmp_unsigned(symbol, left, right)


for _name, _emit in {
    "add": ir.IRBuilder.add,
    "sub": ir.IRBuilder.sub,
    "mul": ir.IRBuilder.mul,
    "lshift": ir.IRBuilder.shl,
    "and": ir.IRBuilder.and_,
    "or": ir.IRBuilder.or_,
    "xor": ir.IRBuilder.xor,
}.items():
    _define_operator(getattr(operator, f"__{_name}__"), _emit)
    _define_operator(getattr(operator, f"__i{_name}__"), _emit)
for _name, _symbol in {"eq": "==", "ne": "!=", "lt": "<", "gt": ">", "ge": ">="}.items():
    _define_operator(getattr(operator, _name), _comparison(_symbol), compares=True)


def _address(context: Any, builder: Any, array_type: Any, array: Any, start: Any) -> Any:
    """Emit code for a vector pointer to `array[start]`."""
    data = context.make_array(array_type)(context, builder, array).data
    vector = _LanesType(array_type.dtype.bitwidth).vector
    return builder.bitcast(builder.gep(data, [start]), vector.as_pointer())


@llvm_intrinsic
def load(typing: Any, array: Any, start: Any) -> Any:
    """Return `array[start : start + 64]` as a vector, without checking bounds."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, *arguments), align=1)

    return _LanesType(array.dtype.bitwidth)(array, types.intp), emit


@llvm_intrinsic
def store(typing: Any, array: Any, start: Any, lanes: Any) -> Any:
    """Write a vector to `array[start : start + 64]`, without checking bounds."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, array, *arguments[:2]), align=1)

    return types.void(array, types.intp, lanes), emit


@llvm_intrinsic
def prefetch(typing: Any, array: Any, start: Any) -> Any:
    """Ask the CPU to fetch `array[start]` into its cache. This is harmless past the array's end."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # to read, soon, as data
        address = _address(context, builder, array, *arguments)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *flags)

    return types.void(array, types.intp), emit


@llvm_intrinsic
def zeros(typing: Any, dtype: Any) -> Any:
    """Return a vector of 64 zeros of the given integer type."""
    result = _LanesType(dtype.dtype.bitwidth)
    return result(dtype), lambda *_: result.vector(None)


@llvm_intrinsic
def widen(typing: Any, lanes: Any, dtype: Any) -> Any:
    """Return the same values in lanes of a wider type. A comparison's lanes become 0 and 1."""
    result = _LanesType(dtype.dtype.bitwidth)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _resize(builder, arguments[0], lanes.bits, result.vector)

    return result(lanes, dtype), emit


@llvm_intrinsic
def where(typing: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    """Return a vector with the lanes of `chosen` where `condition` holds, else of `otherwise`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(*arguments)

    return chosen(condition, chosen, otherwise), emit


@llvm_intrinsic
def interleave(typing: Any, left: Any, right: Any) -> Any:
    """Return two vectors that hold, in turn, a lane of `left` and the same lane of `right`."""
    result = types.UniTuple(left, 2)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sources = [lane // 2 + lane % 2 * LANES for lane in range(2 * LANES)]
        masks = map(ir.VectorType(ir.IntType(32), LANES), (sources[:LANES], sources[LANES:]))
        halves = [builder.shuffle_vector(*arguments, mask) for mask in masks]
        return context.make_tuple(builder, result, halves)

    return result(left, right), emit


@llvm_intrinsic
def lane_minimum(typing: Any, left: Any, right: Any) -> Any:
    """Return the smaller of the two vectors' values in each lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "umin.", left.vector, *arguments)

    return left(left, right), emit


@llvm_intrinsic
def one_hot(typing: Any, lanes: Any) -> Any:
    """Return `1 << value` for each lane of a byte vector, or 0 where the value is over 7."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "one_hot", lanes.vector, *arguments)

    return lanes(lanes), emit


@llvm_intrinsic
def count_bits(typing: Any, lanes: Any) -> Any:
    """Return the number of set bits in each lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "ctpop.", lanes.vector, *arguments)

    return lanes(lanes), emit


@llvm_intrinsic
def largest_lane(typing: Any, lanes: Any) -> Any:
    """Return the largest value in any lane of the vector."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        top = _call(builder, "vector.reduce.umax.", lanes.vector.element, *arguments)
        return builder.zext(top, ir.IntType(64))

    return types.int64(lanes), emit


@llvm_intrinsic
def to_bits(typing: Any, condition: Any) -> Any:
    """Return the 64 results of a vector comparison as the bits of one integer."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "to_bits", ir.IntType(LANES), *arguments)

    return types.int64(condition), emit


@llvm_intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    """Return the index of an integer's lowest set bit."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), emit


@llvm_intrinsic
def highest_bit(typing: Any, bits: Any) -> Any:
    """Return the index of an integer's highest set bit."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.xor(builder.ctlz(arguments[0], ir.IntType(1)(0)), ir.IntType(64)(63))

    return types.int64(types.int64), emit


@llvm_intrinsic
def from_bits(typing: Any, bits: Any) -> Any:
    """Return an integer's 64 bits as a vector of conditions, one for each lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "from_bits", _LanesType(1).vector, *arguments)

    return _LanesType(1)(types.int64), emit
