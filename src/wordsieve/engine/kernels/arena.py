"""A thread's working memory: a stack that kernels take arrays from, and give back all at once.

An arena is an int64 array whose first element counts the elements in use. A kernel notes
`mark = arena[0]`, takes what it needs, and frees it all with `arena[0] = mark`.
"""

from typing import Any

from numba import types
from numba.np.arrayobj import populate_array

from wordsieve.engine.interface import LINE
from wordsieve.engine.kernels.decorators import operation


@operation
def take(typing: Any, arena: Any, count: Any, dtype: Any) -> Any:
    """`np.empty(count, dtype)`, from the top of the arena. Raises MemoryError if that is full."""
    result = types.Array(dtype.instance_type, 1, "C")

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        whole, length = context.make_array(arena)(context, builder, arguments[0]), arguments[1]
        memory, number, item = whole.data, length.type, context.get_data_type(result.dtype)
        size, top = number(context.get_abi_sizeof(item)), builder.load(memory)
        lines = builder.udiv(builder.mul(length, size), number(8 * LINE))
        end = builder.add(top, builder.mul(builder.add(lines, number(1)), number(LINE)))
        with builder.if_then(builder.icmp_unsigned(">", end, whole.nitems), likely=False):
            context.call_conv.return_user_exc(builder, MemoryError)
        builder.store(end, memory)
        data = builder.bitcast(builder.gep(memory, [top]), item.as_pointer())
        array = context.make_array(result)(context, builder)
        return populate_array(array, data, [length], [size], size, None)._getvalue()

    return result(arena, types.intp, dtype), emit
