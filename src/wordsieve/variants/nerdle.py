"""This module defines Nerdle and Mini Nerdle, whose answers and guesses are true equations."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from wordsieve.game.options import GameOptions
from wordsieve.game.spelling import Shades, Spelling, Terms
from wordsieve.game.variant import Lists, Variant, equally_likely

_OPERATORS = "+-*/"
_SIDE_PATTERN = r"[+-]*\d+(?:[*/+-][+-]*\d+)*"
"""This pattern matches one side of an equation: signed whole numbers joined by operators."""
_TOLERANCE = 1e-9
"""A float this close to an integer counts as whole. No short equation gives so small a fraction."""
_TERMS = Terms(
    word="equation",
    letter="symbol",
    accepted="a true equation with only a number after the =",
    caveat="without rearranging",
    yellow="purple",
    grey="black",
    squares="🟩🟪⬛",
    shades=Shades(("#2f7764", "#2f7764"), ("#820458", "#a3156f"), ("#161803", "#3a3a3c")),
)


def equations(length: int) -> list[str]:
    """Return every Nerdle answer with `length` tiles, such as `1/8*32=4`, sorted.

    An answer has no signed number, no leading zero, and no number 0 on its left side.
    """
    first_numbers = range(1, 10 ** (length - 4))
    return sorted(
        found for n in first_numbers for found in _complete_equations(str(n), 0, n, length)
    )


def _numbers_with_digits(digits: int) -> range:
    """Return the positive integers that have exactly this many digits."""
    return range(10 ** (digits - 1), 10**digits)


def _complete_equations(left: str, earlier_terms: float, term: float, length: int) -> Iterator[str]:
    """Yield every answer of `length` tiles that continues `left` with one or more operators.

    The value of `left` is `earlier_terms + term`, where `term` is its last term, which a following
    `*` or `/` would change.
    """

    def apply(operator: str, number: int) -> tuple[float, float]:
        """Return the new `earlier_terms` and `term` after appending an operator and a number."""
        if operator in "+-":
            return earlier_terms + term, number if operator == "+" else -number
        return earlier_terms, term * number if operator == "*" else term / number

    for digits in range(1, length - len(left) - 2):
        room = length - len(left) - digits - 2  # the tiles left after this number and the =
        numbers = _numbers_with_digits(digits)
        results = _numbers_with_digits(room) if room > 1 else range(10)
        for operator in _OPERATORS:
            # The value is monotonic in the number, so the first and last numbers bound all values.
            low, high = sorted(
                [sum(apply(operator, numbers[0])), sum(apply(operator, numbers[-1]))]
            )
            if max(math.ceil(low - _TOLERANCE), results[0]) <= min(high + _TOLERANCE, results[-1]):
                for number in numbers:
                    value = sum(apply(operator, number))
                    whole = round(value)
                    if abs(value - whole) < _TOLERANCE and whole in results:
                        yield f"{left}{operator}{number}={whole}"
            if room <= 2:  # there is no room for another operator and number
                continue
            for number in numbers:
                yield from _complete_equations(
                    f"{left}{operator}{number}", *apply(operator, number), length
                )


def is_true_equation(text: str) -> bool:
    """Return whether the text is a well-formed equation whose two sides are equal.

    Unlike an answer, it may have signs, zeros and operators on either side, as in `-1+01=0*9`.
    """
    if not re.fullmatch(f"{_SIDE_PATTERN}={_SIDE_PATTERN}", text, re.ASCII):
        return False
    try:
        left, right = map(_evaluate, text.split("="))
    except ZeroDivisionError:
        return False
    return left == right


def is_accepted_guess(text: str) -> bool:
    """Return whether Nerdle accepts the guess: a true equation with only a number after the `=`."""
    return is_true_equation(text) and text.partition("=")[2].lstrip("+-").isdecimal()


def is_rearrangement(guess: str, answer: str) -> bool:
    """Return whether a guess is the answer with its terms or factors in another order.

    Unless the player turns that off, Nerdle takes `35+12=47` as a win for `12+35=47`.
    """
    return sorted(guess) == sorted(answer) and _sorted_terms(guess) == _sorted_terms(answer)


def _sorted_terms(equation: str) -> list[tuple[str, list[str]]]:
    """Return an equation's terms in sorted order, each as its sign and its sorted factors.

    A factor keeps its `*` or `/`, and the right side counts as a term whose sign is `=`.
    """
    terms = re.findall(r"([-+=]+)([^-+=]+)", f"+{equation}")
    return sorted((sign, sorted(re.findall(r"[*/]\d*", f"*{term}"))) for sign, term in terms)


def _evaluate(side: str) -> Fraction:
    """Return the exact value of one side of an equation, with `*` and `/` before `+` and `-`."""
    earlier_terms = Fraction(0)
    term = Fraction(0)
    for operator, signs, digits in re.findall(r"([*/]?)([+-]*)(\d+)", side):
        number = Fraction(int(digits) * (-1) ** signs.count("-"))
        if operator:
            term = term * number if operator == "*" else term / number
        else:
            earlier_terms += term
            term = number
    return earlier_terms + term


def _load_lists(length: int, _: GameOptions) -> Lists:
    """Return all the Nerdle answers of this length, equally likely."""
    return Lists(equally_likely(equations(length)))


def _make_variant(name: str, title: str, length: int, about: str, order: int) -> Variant:
    """Return the Nerdle variant whose equations have `length` tiles."""
    return Variant(
        name=name,
        label=title,
        title=title,
        about=about,
        lists=partial(_load_lists, length),
        order=order,
        length=length,
        also_wins=is_rearrangement,
        also_accepts=is_accepted_guess,
        tolerates=is_true_equation,
        spelling=Spelling(symbols=True, terms=_TERMS),
        keys=("1234567890", "+-*/="),
        opening_book_modes=("normal", "hard"),
    )


GAMES = [
    _make_variant("nerdle", "Nerdle", length=8, about="equations of eight tiles", order=5),
    _make_variant("mini-nerdle", "Mini Nerdle", length=6, about="equations of six tiles", order=6),
]
