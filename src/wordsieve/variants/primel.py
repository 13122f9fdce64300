"""This module defines Primel, whose guesses and answers are the five-digit primes."""

import math

from wordsieve.game.options import GameOptions
from wordsieve.game.spelling import Spelling, Terms
from wordsieve.game.variant import Lists, Variant, equally_likely


def primes(length: int) -> list[str]:
    """Return every prime that has `length` digits, as text, in ascending order."""
    top = 10**length
    is_prime = bytearray([0, 0]) + bytearray([1]) * (top - 2)
    for factor in range(2, math.isqrt(top) + 1):
        is_prime[factor * factor :: factor] = bytes(len(range(factor * factor, top, factor)))
    return [str(number) for number in range(top // 10, top) if is_prime[number]]


def load_lists(_: GameOptions) -> Lists:
    """Return all the five-digit primes as equally likely answers."""
    return Lists(equally_likely(primes(5)))


GAMES = [
    Variant(
        name="primel",
        label="Primel",
        title="Primel",
        about="the five-digit primes",
        lists=load_lists,
        order=7,
        spelling=Spelling(terms=Terms("prime", "digit", accepted="a five-digit prime")),
        keys=("12345", "67890"),
        opening_book_modes=("normal", "hard"),
    )
]
