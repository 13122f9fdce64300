"""Nerdle and Mini Nerdle: the answers are true equations, and so is every guess."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from wordsieve.game.options import GameOptions
from wordsieve.game.spelling import Shades, Spelling, Terms
from wordsieve.game.variant import Lists, Variant, equally_likely

_OPERATORS = "+-*/"
_SIDE = r"[+-]*\d+(?:[*/+-][+-]*\d+)*"
_CLOSE = 1e-9
"""Far less than any fraction that so few digits can make."""
_TERMS = Terms(
    word="equation",
    letter="symbol",
    accepted="a true equation with only a number after the =",
    caveat="The game may take a rearranged answer as a win. These figures do not count that.",
    yellow="purple",
    grey="black",
    squares="🟩🟪⬛",
    shades=Shades(("#2f7764", "#2f7764"), ("#820458", "#a3156f"), ("#161803", "#3a3a3c")),
)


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
            if room <= 2:  # too little for another operator and number
                continue
            for number in numbers:
                yield from _completed(f"{left}{operator}{number}", *then(operator, number), length)


def is_true(text: str) -> bool:
    """Unlike an answer, it may have signs, zeros and sums on either side: `-1+01=0*9`."""
    if not re.fullmatch(f"{_SIDE}={_SIDE}", text, re.ASCII):
        return False
    try:
        left, right = map(_value, text.split("="))
    except ZeroDivisionError:
        return False
    return left == right


def is_accepted(text: str) -> bool:
    return is_true(text) and text.partition("=")[2].lstrip("+-").isdecimal()


def _value(side: str) -> Fraction:
    done, term = Fraction(0), Fraction(0)
    for operator, signs, digits in re.findall(r"([*/]?)([+-]*)(\d+)", side):
        number = Fraction(int(digits) * (-1) ** signs.count("-"))
        if operator:
            term = term * number if operator == "*" else term / number
        else:
            done, term = done + term, number
    return done + term


def _lists(length: int, _: GameOptions) -> Lists:
    return Lists(equally_likely(equations(length)))


def _nerdle(name: str, title: str, length: int, about: str, order: int) -> Variant:
    return Variant(
        name=name,
        label=title,
        title=title,
        about=about,
        lists=partial(_lists, length),
        order=order,
        length=length,
        also_accepts=is_accepted,
        tolerates=is_true,
        spelling=Spelling(symbols=True, terms=_TERMS),
        keys=("1234567890", "+-*/="),
        in_book=("normal", "hard"),
    )


GAMES = [
    _nerdle("nerdle", "Nerdle", 8, "equations of eight tiles", order=5),
    _nerdle("mini-nerdle", "Mini Nerdle", 6, "equations of six tiles", order=6),
]
