"""What Nerdle takes as a guess."""

import re
from fractions import Fraction

_SIDE = r"[+-]*\d+(?:[*/+-][+-]*\d+)*"


def is_true(text: str) -> bool:
    """Unlike an answer, a guess may have signs, zeros and sums on either side: `-1+01=0*9`."""
    if not re.fullmatch(f"{_SIDE}={_SIDE}", text, re.ASCII):
        return False
    try:
        left, right = map(_value, text.split("="))
    except ZeroDivisionError:
        return False
    return left == right


def _value(side: str) -> Fraction:
    done, term = Fraction(0), Fraction(0)
    for operator, signs, digits in re.findall(r"([*/]?)([+-]*)(\d+)", side):
        number = Fraction(int(digits) * (-1) ** signs.count("-"))
        if operator:
            term = term * number if operator == "*" else term / number
        else:
            done, term = done + term, number
    return done + term
