"""This module writes facts about letters as regular expressions for Python and for grep."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from wordsieve.game.spelling import FINAL_FORMS

ANYTHING = "^.*$"
"""This regular expression matches every word."""


@dataclass(frozen=True)
class Regexes:
    """These regular expressions, which Python and `grep -P` read alike, select words that fit.

    A word fits if it matches all of the first four, or equivalently if it matches `combined`.
    """

    required: str = ANYTHING
    """This expression checks the letters that the word must contain, and their numbers of copies.
    """
    absent: str = ANYTHING
    """This expression rejects a word that contains a letter known to be absent."""
    green: str = ANYTHING
    """This expression checks that each green letter is in its place."""
    misplaced: str = ANYTHING
    """This expression rejects a word that has a letter in a place where it is known not to be."""
    combined: str = ANYTHING
    """This expression checks all the facts at once."""


class PartialCount(NamedTuple):
    """A partial count is a bound on the copies of a letter in a word, not counting some places.

    It arises when a guess repeats a letter and the colour of a later copy is unknown.
    """

    letter: str
    copies: int
    is_minimum: bool
    """If this is true, the word has at least `copies` of the letter. Otherwise it has fewer."""
    skipped_places: tuple[int, ...]
    """The letters at these places, counted from 0, are not included in the count."""
    length: int
    """The word has this many letters in all."""

    @property
    def pattern(self) -> str:
        """Return a regex for a word with at least `copies` of the letter in the counted places.

        The regex uses no look-ahead.
        """
        places = [place for place in range(self.length) if place not in self.skipped_places]
        ways = (
            "".join(
                _letter_pattern(self.letter) if place in chosen else "."
                for place in range(self.length)
            )
            for chosen in combinations(places, self.copies)
        )
        return "|".join(f"^{way}" for way in ways)


def write_regexes(
    length: int | None,
    at: Collection[tuple[str, int]],
    not_at: Collection[tuple[str, int]],
    fewest: Mapping[str, int],
    most: Mapping[str, int],
    partial_counts: Iterable[PartialCount],
    ruled_out: Iterable[str],
) -> Regexes:
    """Return the regular expressions that match the words that satisfy these facts.

    `at` and `not_at` hold pairs of a letter and a place, counted from 0. `fewest` and `most` bound
    each letter's number of copies. `ruled_out` holds whole words that must not match.
    """
    counts = "".join(f"(?={_copies_pattern(letter, n)})" for letter, n in fewest.items())
    counts += "".join(f"(?!{_copies_pattern(letter, n + 1)})" for letter, n in most.items() if n)
    counts += "".join(
        f"(?{'=' if count.is_minimum else '!'}{count.pattern})" for count in sorted(partial_counts)
    )
    counts += "".join(f"(?!{re.escape(word)}$)" for word in sorted(ruled_out))
    absent = [letter for letter, n in most.items() if not n]
    places = range(length or max((place + 1 for _, place in not_at), default=0))
    greens = [sorted(letter for letter, where in at if where == place) for place in places]
    banned = [sorted(letter for letter, where in not_at if where == place) for place in places]
    combined_places = [
        _place_pattern(green, [letter for letter in ban if letter not in absent])
        for green, ban in zip(greens, banned, strict=True)
    ]
    none_absent = f"(?!.*[{escape_letters(absent)}])" if absent else ""
    return Regexes(
        required=f"^{counts}.*$",
        absent=f"^[^{escape_letters(absent)}]+$" if absent else ANYTHING,
        green=f"^{_word_pattern([_place_pattern(green, []) for green in greens], length)}$"
        if at
        else ANYTHING,
        misplaced=f"^{_word_pattern([_place_pattern([], ban) for ban in banned], length)}$"
        if not_at
        else ANYTHING,
        combined=f"^{counts}{none_absent}{_word_pattern(combined_places, length)}$",
    )


def grep_patterns(
    length: int,
    at: Collection[tuple[str, int]],
    not_at: Collection[tuple[str, int]],
    fewest: Mapping[str, int],
    most: Mapping[str, int],
) -> list[tuple[str, bool]]:
    """Return the facts as patterns for `grep -E`, each with whether a word must match it or not.

    The patterns use no look-ahead. `at` and `not_at` hold pairs of a letter and a place, counted
    from 0. `fewest` and `most` bound each letter's number of copies.
    """
    greens = dict(sorted((place, _letter_pattern(letter)) for letter, place in at))
    wanted = ["^" + "".join(greens.get(place, ".") for place in range(length)) + "$"]
    wanted += [
        f"^{'.' * place}{_letter_pattern(letter)}"
        for letter, place in sorted(at)
        if greens[place] != _letter_pattern(letter)
    ]
    wanted += [".*".join([_letter_pattern(letter)] * n) for letter, n in fewest.items()]
    banned = [".*".join([_letter_pattern(letter)] * (n + 1)) for letter, n in most.items()]
    banned += [
        f"^{'.' * place}{_letter_pattern(letter)}"
        for letter, place in sorted(not_at)
        if most.get(letter) != 0
    ]
    chain = [(pattern, True) for pattern in wanted]
    return [*chain, ("|".join(banned), False)] if banned else chain


def _copies_pattern(letter: str, number: int) -> str:
    """Return a regex that matches where at least `number` copies of the letter lie ahead."""
    one = f".*{_letter_pattern(letter)}"
    return one if number == 1 else f"(?:{one}){{{number}}}"


def _place_pattern(greens: list[str], banned: list[str]) -> str:
    """Return a regex for one place in a word, given the letters required and banned there."""
    if len(greens) > 1 or set(greens) & set(banned):
        return "(?!)"
    if greens:
        return _letter_pattern(greens[0])
    return f"[^{escape_letters(banned)}]" if banned else "."


def _word_pattern(places: list[str], length: int | None) -> str:
    """Join the regexes for each place into one for the whole word.

    If the length is not known, the word may end before any place or run on past the last.
    """
    return "".join(places) if length else "".join(f"(?:{place}|$)" for place in places) + ".*"


def escape_letters(letters: Iterable[str]) -> str:
    """Return the letters, with any word-final forms, escaped for a regex character class."""
    return re.escape("".join(letter + FINAL_FORMS.get(letter, "") for letter in letters))


def _letter_pattern(letter: str) -> str:
    """Return a regex that matches the letter, or its word-final form in Greek or Hebrew."""
    return f"[{escape_letters(letter)}]" if letter in FINAL_FORMS else re.escape(letter)
