"""The rule of Word500 and Mastermind: how many tiles are green and yellow, but not which."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from wordsieve.errors import AmbiguousInputError, InputError, check_text, quoted
from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW, Colours, name_of, plain_squares
from wordsieve.game.phrases import listed
from wordsieve.game.rule import COLOURS, Rule
from wordsieve.game.scoring import colours_for
from wordsieve.game.spelling import Terms

_ORDER = GREEN + YELLOW + GREY + UNKNOWN
_NUMBERS = re.compile(r"(\d)(\d)(\d)?|(\d\d?)[ ,/-]+(\d\d?)(?:[ ,/-]+(\d\d?))?", re.ASCII)
_RED = str.maketrans("rR🟥", GREY * 3)
_PEG = re.compile("[brw⬛⬜🟥]", re.IGNORECASE)
"""A black, red or white peg. Elsewhere most of these symbols mean a letter that is absent."""


@dataclass(frozen=True)
class Counts(Rule):
    """A reply has its greens first, and then its yellows: `gyy..`."""

    has_pegs: bool = field(default=False, compare=False)
    """Whether the real game replies with pegs. That changes only how a typed row is read."""
    name = "counts"
    in_words = "this game's replies are counts"
    about = "A row gets only counts: of its greens, its yellows and its greys."
    how_to_type = "Type the colours in any order, or the numbers of greens and yellows, as in 12."
    is_counted = True
    words_a_tile, guesses_a_bit = 1.7, 1.55

    def __call__(self, guess: str, answer: str) -> Colours:
        return _in_order(colours_for(guess, answer))

    def fits(self, row: Colours, reply: Colours) -> bool:
        return Counter(row.replace(UNKNOWN, "")) <= Counter(reply)

    def read(self, text: str, length: int) -> Colours:
        """Colours in any order; or the numbers of greens, of yellows and, if wanted, of greys."""
        check_text(text, "Colours")
        if self.has_pegs and (peg := _PEG.search(plain_squares(text))):
            raise AmbiguousInputError(
                f"In {quoted(text)}, {peg[0]} could mean a peg or no peg, since sets differ. Type "
                "g for each peg that says right place, y for wrong place and . for none; or the "
                "two numbers, as in 11."
            )
        row = _as_reply(text, length)
        if row == GREEN * (length - 1) + YELLOW:
            raise InputError(
                f"{quoted(text)} cannot be a reply: when all the other tiles are green, there is "
                "no other place for the last one. Check the counts."
            )
        return row


COUNTS = Counts()
PEGS = Counts(has_pegs=True)


def as_counts(row: Colours, terms: Terms) -> str:
    """`1 green and 2 yellow`"""
    colours = (GREEN, YELLOW, UNKNOWN) if UNKNOWN in row else (GREEN, YELLOW)
    return listed([f"{row.count(colour)} {name_of(colour, terms)}" for colour in colours])


def _in_order(row: Colours) -> Colours:
    return "".join(sorted(row, key=_ORDER.index))


def _as_reply(text: str, length: int) -> Colours:
    if not (found := _NUMBERS.fullmatch(text.strip())):
        return _as_colours(text, length)
    readings = []
    with suppress(InputError):  # with two or three tiles, 012 is also a colour for each
        readings.append(_as_colours(text, length))
    if row := _as_numbers([int(number) for number in found.groups() if number], length):
        readings.append(row)
    if not readings:
        raise InputError(
            f"The numbers {quoted(text)} do not fit a row of {length}. Type how many are green "
            f"and how many yellow, as in 11, or all three numbers, as in 11{length - 2}."
        )
    if readings[0] != readings[-1]:
        raise AmbiguousInputError(
            f"{quoted(text)} could be numbers, or a colour for each tile. "
            f"Type {readings[-1]} or {readings[0]} instead."
        )
    return readings[0]


def _as_colours(text: str, length: int) -> Colours:
    if "b" in text.lower() and not set(text.lower()) & {GREEN, YELLOW}:
        raise AmbiguousInputError(
            f"In {quoted(text)}, b could mean a black peg or no peg. "
            "Type g for a black peg, y for a white one and . for none."
        )
    is_numbers = text.strip().isdecimal() and text.strip().strip("012")
    row = "" if is_numbers else COLOURS.read(text.translate(_RED), length)
    if len(row) != length:
        raise InputError(
            f"{quoted(text)} is not a reply for {length} tiles. Give a colour for each, in any "
            "order, or how many are green and how many yellow, as in 11."
        )
    return _in_order(row)


def _as_numbers(numbers: list[int], length: int) -> Colours | None:
    greens, yellows, *greys = numbers
    if greens + yellows > length or (greys and sum(numbers) != length):
        return None
    return (GREEN * greens + YELLOW * yellows).ljust(length, GREY)
