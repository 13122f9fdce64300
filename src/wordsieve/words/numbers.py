"""The lists of Nerdle and Primel, from their rules."""

import math
from collections.abc import Iterator

_OPERATORS = "+-*/"
_CLOSE = 1e-9
"""Far less than any fraction that so few digits can make."""


def primes(length: int) -> list[str]:
    top = 10**length
    is_prime = bytearray([0, 0]) + bytearray([1]) * (top - 2)
    for factor in range(2, math.isqrt(top) + 1):
        is_prime[factor * factor :: factor] = bytes(len(range(factor * factor, top, factor)))
    return [str(number) for number in _numbers(length) if is_prime[number]]


def equations(length: int) -> list[str]:
    """True ones, such as `1/8*32=4`: no sign, no leading zero, and no 0 on the left."""
    firsts = range(1, 10 ** (length - 4))
    return sorted(found for n in firsts for found in _completed(str(n), 0, n, length))


def _numbers(digits: int) -> range:
    return range(10 ** (digits - 1), 10**digits)


def _completed(left: str, done: float, term: float, length: int) -> Iterator[str]:
    """`left` comes to `done + term`, of which `term` may still be multiplied or divided."""

    def then(operator: str, number: int) -> tuple[float, float]:
        if operator in "+-":
            return done + term, number if operator == "+" else -number
        return done, term * number if operator == "*" else term / number

    for digits in range(1, length - len(left) - 2):
        room, numbers = length - len(left) - digits - 2, _numbers(digits)
        results = _numbers(room) if room > 1 else range(10)
        for operator in _OPERATORS:
            # The value only rises or only falls with the number, so its ends can rule them all out.
            low, high = sorted([sum(then(operator, numbers[0])), sum(then(operator, numbers[-1]))])
            if max(math.ceil(low - _CLOSE), results[0]) <= min(high + _CLOSE, results[-1]):
                for number in numbers:
                    whole = round(value := sum(then(operator, number)))
                    if abs(value - whole) < _CLOSE and whole in results:
                        yield f"{left}{operator}{number}={whole}"
            for number in numbers if room > 2 else ():
                yield from _completed(f"{left}{operator}{number}", *then(operator, number), length)
