"""Facts about letters as regular expressions that Python and `grep -P` read alike."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from wordsieve.game.spelling import FINALS

ANYTHING = "^.*$"


@dataclass(frozen=True)
class Regexes:
    """A word fits when it matches the first four, or equally when it matches `combined`."""

    required: str = ANYTHING
    absent: str = ANYTHING
    green: str = ANYTHING
    misplaced: str = ANYTHING
    combined: str = ANYTHING


class PartCount(NamedTuple):
    """That a word has at least so many copies of a letter, or else fewer, outside some places."""

    letter: str
    copies: int
    is_least: bool
    passed_over: tuple[int, ...]
    length: int

    @property
    def pattern(self) -> str:
        """Matches a word that has so many, with no look-ahead."""
        places = [place for place in range(self.length) if place not in self.passed_over]
        ways = (
            "".join(_one(self.letter) if place in chosen else "." for place in range(self.length))
            for chosen in combinations(places, self.copies)
        )
        return "|".join(f"^{way}" for way in ways)


def write_regexes(
    length: int | None,
    at: Collection[tuple[str, int]],
    not_at: Collection[tuple[str, int]],
    fewest: Mapping[str, int],
    most: Mapping[str, int],
    partial: Iterable[PartCount],
    ruled_out: Iterable[str],
) -> Regexes:
    counts = "".join(f"(?={_copies(letter, n)})" for letter, n in fewest.items())
    counts += "".join(f"(?!{_copies(letter, n + 1)})" for letter, n in most.items() if n)
    counts += "".join(f"(?{'=' if c.is_least else '!'}{c.pattern})" for c in sorted(partial))
    counts += "".join(f"(?!{re.escape(word)}$)" for word in sorted(ruled_out))
    absent = [letter for letter, n in most.items() if not n]
    places = range(length or max((place + 1 for _, place in not_at), default=0))
    greens = [sorted(letter for letter, where in at if where == place) for place in places]
    banned = [sorted(letter for letter, where in not_at if where == place) for place in places]
    both = [
        _place(green, [letter for letter in ban if letter not in absent])
        for green, ban in zip(greens, banned, strict=True)
    ]
    none_absent = f"(?!.*[{_escaped(absent)}])" if absent else ""
    return Regexes(
        required=f"^{counts}.*$",
        absent=f"^[^{_escaped(absent)}]+$" if absent else ANYTHING,
        green=f"^{_row([_place(green, []) for green in greens], length)}$" if at else ANYTHING,
        misplaced=f"^{_row([_place([], ban) for ban in banned], length)}$" if not_at else ANYTHING,
        combined=f"^{counts}{none_absent}{_row(both, length)}$",
    )


def plain_chain(
    length: int,
    at: Collection[tuple[str, int]],
    not_at: Collection[tuple[str, int]],
    fewest: Mapping[str, int],
    most: Mapping[str, int],
) -> list[tuple[str, bool]]:
    """The facts with no look-ahead, for `grep -E`: patterns, and whether each must match."""
    greens = dict(sorted((place, _one(letter)) for letter, place in at))
    wanted = ["^" + "".join(greens.get(place, ".") for place in range(length)) + "$"]
    wanted += [f"^{'.' * p}{_one(c)}" for c, p in sorted(at) if greens[p] != _one(c)]
    wanted += [".*".join([_one(letter)] * n) for letter, n in fewest.items()]
    banned = [".*".join([_one(letter)] * (n + 1)) for letter, n in most.items()]
    banned += [f"^{'.' * p}{_one(c)}" for c, p in sorted(not_at) if most.get(c) != 0]
    chain = [(pattern, True) for pattern in wanted]
    return [*chain, ("|".join(banned), False)] if banned else chain


def _copies(letter: str, number: int) -> str:
    """Matches where `number` copies of the letter lie ahead."""
    one = f".*{_one(letter)}"
    return one if number == 1 else f"(?:{one}){{{number}}}"


def _place(greens: list[str], banned: list[str]) -> str:
    if len(greens) > 1 or set(greens) & set(banned):
        return "(?!)"
    if greens:
        return _one(greens[0])
    return f"[^{_escaped(banned)}]" if banned else "."


def _row(places: list[str], length: int | None) -> str:
    """Without a known length, a word may end before any place or run on past the last."""
    return "".join(places) if length else "".join(f"(?:{place}|$)" for place in places) + ".*"


def _escaped(letters: Iterable[str]) -> str:
    return re.escape("".join(letter + FINALS.get(letter, "") for letter in letters))


def _one(letter: str) -> str:
    return f"[{_escaped(letter)}]" if letter in FINALS else re.escape(letter)
