"""An arena is a thread's working memory: a stack from which kernels allocate their arrays.

An arena is an int64 array whose first element counts the elements in use. A kernel notes
`mark = arena[0]`, allocates what it needs, and frees it all with `arena[0] = mark`.
"""

from typing import Any

from numba import types
from numba.np.arrayobj import populate_array

from wordsieve.engine.interface import CACHE_LINE
from wordsieve.engine.kernels.decorators import llvm_intrinsic


@llvm_intrinsic
def allocate(typing: Any, arena: Any, count: Any, dtype: Any) -> Any:
    """Return an uninitialised array from the top of the arena, or raise MemoryError if full."""
    result = types.Array(dtype.instance_type, 1, "C")

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        whole = context.make_array(arena)(context, builder, arguments[0])
        length = arguments[1]
        memory = whole.data
        number = length.type
        item = context.get_data_type(result.dtype)
        size = number(context.get_abi_sizeof(item))
        top = builder.load(memory)
        lines = builder.udiv(builder.mul(length, size), number(8 * CACHE_LINE))
        end = builder.add(top, builder.mul(builder.add(lines, number(1)), number(CACHE_LINE)))
        with builder.if_then(builder.icmp_unsigned(">", end, whole.nitems), likely=False):
            context.call_conv.return_user_exc(builder, MemoryError)
        builder.store(end, memory)
        data = builder.bitcast(builder.gep(memory, [top]), item.as_pointer())
        array = context.make_array(result)(context, builder)
        return populate_array(array, data, [length], [size], size, None)._getvalue()

    return result(arena, types.intp, dtype), emit
