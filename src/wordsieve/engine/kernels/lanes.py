"""Vectors of 64 unsigned integers for kernels, one lane a word.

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
from wordsieve.engine.kernels.decorators import operation

Lanes: TypeAlias = Any


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.vector = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


def _resize(builder: Any, value: Any, bits: int, target: Any) -> Any:
    wanted = getattr(target, "element", target).width
    if bits == wanted:
        return value
    return builder.zext(value, target) if bits < wanted else builder.trunc(value, target)


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    """A vector as it is, or an integer in every lane."""
    if isinstance(value.type, ir.VectorType):
        return value
    scalar = _resize(builder, value, value.type.width, vector.element)
    first = builder.insert_element(vector(None), scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    """Call one of `targets.py`'s functions or, with its name ending in a dot, one of LLVM's."""
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    if name.endswith("."):
        name = f"llvm.{name}v{LANES}i{arguments[0].type.element.width}"
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _define(operation: Any, emit: Callable[..., Any], compares: bool = False) -> None:
    def result_type(left: Any, right: Any) -> Any:
        if isinstance(left, _LanesType) and (right == left or isinstance(right, types.Integer)):
            return _LanesType(1) if compares else left
        return None

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = arguments
        return emit(builder, left, _spread(builder, right, left.type))

    type_callable(operation)(lambda context: result_type)
    for right in (_LanesType, types.Integer):
        lower_builtin(operation, _LanesType, right)(lower)


def _comparison(symbol: str) -> Callable[..., Any]:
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
    _define(getattr(operator, f"__{_name}__"), _emit)
    _define(getattr(operator, f"__i{_name}__"), _emit)
for _name, _symbol in {"eq": "==", "ne": "!=", "gt": ">", "ge": ">="}.items():
    _define(getattr(operator, _name), _comparison(_symbol), compares=True)


def _address(context: Any, builder: Any, array_type: Any, array: Any, start: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    vector = _LanesType(array_type.dtype.bitwidth).vector
    return builder.bitcast(builder.gep(data, [start]), vector.as_pointer())


@operation
def load(typing: Any, array: Any, start: Any) -> Any:
    """`array[start : start + 64]`, unchecked."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, *arguments), align=1)

    return _LanesType(array.dtype.bitwidth)(array, types.intp), emit


@operation
def store(typing: Any, array: Any, start: Any, lanes: Any) -> Any:
    """`array[start : start + 64] = lanes`, unchecked."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, array, *arguments[:2]), align=1)

    return types.void(array, types.intp, lanes), emit


@operation
def prefetch(typing: Any, array: Any, start: Any) -> Any:
    """Have the CPU fetch what `load` would. It does no harm past the array's end."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # to read, soon, as data
        address = _address(context, builder, array, *arguments)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *flags)

    return types.void(array, types.intp), emit


@operation
def zeros(typing: Any, dtype: Any) -> Any:
    result = _LanesType(dtype.dtype.bitwidth)
    return result(dtype), lambda *_: result.vector(None)


@operation
def widen(typing: Any, lanes: Any, dtype: Any) -> Any:
    """The same values in wider lanes. A comparison's lanes become 0 and 1."""
    result = _LanesType(dtype.dtype.bitwidth)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _resize(builder, arguments[0], lanes.bits, result.vector)

    return result(lanes, dtype), emit


@operation
def where(typing: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(*arguments)

    return chosen(condition, chosen, otherwise), emit


@operation
def smaller(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "umin.", left.vector, *arguments)

    return left(left, right), emit


@operation
def one_hot(typing: Any, lanes: Any) -> Any:
    """For lanes of bytes: `1 << lane`, or 0 where the lane is past 7."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "one_hot", lanes.vector, *arguments)

    return lanes(lanes), emit


@operation
def count_bits(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "ctpop.", lanes.vector, *arguments)

    return lanes(lanes), emit


@operation
def largest(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        top = _call(builder, "vector.reduce.umax.", lanes.vector.element, *arguments)
        return builder.zext(top, ir.IntType(64))

    return types.int64(lanes), emit


@operation
def to_bits(typing: Any, condition: Any) -> Any:
    """A comparison's lanes as the bits of one integer."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "to_bits", ir.IntType(LANES), *arguments)

    return types.int64(condition), emit


@operation
def lowest_bit(typing: Any, bits: Any) -> Any:
    """The place of an integer's lowest set bit."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), emit


@operation
def highest_bit(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.xor(builder.ctlz(arguments[0], ir.IntType(1)(0)), ir.IntType(64)(63))

    return types.int64(types.int64), emit


@operation
def from_bits(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "from_bits", _LanesType(1).vector, *arguments)

    return _LanesType(1)(types.int64), emit
