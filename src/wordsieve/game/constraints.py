"""This module holds what is known about the answer's letters, from clues or a player's notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from typing import Literal, Self, get_args

from wordsieve.errors import InputError, check_range, check_type, quoted
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, GREY, UNKNOWN, YELLOW, may_be_a_win
from wordsieve.game.phrases import counted, listed, sentence
from wordsieve.game.regexes import PartialCount, Regexes, grep_patterns, write_regexes
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, without_final_forms

LetterNumberPairs = frozenset[tuple[str, int]]
"""Each pair in such a set is a letter and a number: either a place or a count of copies."""


@dataclass(frozen=True)
class Constraints:
    """Constraints are facts about letters that a word must satisfy.

    Build them with `from_hints` or `from_clues`, and combine them with `&`.
    """

    length: int | None = None
    """The word has this many letters. None means that its length is not known."""
    _at: LetterNumberPairs = frozenset()
    """Each pair is a letter and a place, counted from 0, where the word has that letter."""
    _not_at: LetterNumberPairs = frozenset()
    """Each pair is a letter and a place, counted from 0, where the word lacks that letter."""
    _at_least: LetterNumberPairs = frozenset()
    """Each pair is a letter and the fewest copies of it that the word may have."""
    _at_most: LetterNumberPairs = frozenset()
    """Each pair is a letter and the most copies of it that the word may have."""
    _no_more: frozenset[str] = frozenset()
    """A hint calls these letters grey, so the word has no more copies than other facts require."""
    _grey_before_yellow: frozenset[str] = field(default=frozenset(), repr=False)
    """A row shows these letters grey and later yellow. The game never does so, so no word fits."""
    _spelling: Spelling = field(default=PLAIN, repr=False, compare=False)
    partial_counts: frozenset[PartialCount] = field(default=frozenset(), repr=False)
    """These bound the copies of a repeated letter, where a later copy's colour is unknown."""
    ruled_out: frozenset[str] = field(default=frozenset(), repr=False)
    """These words were played and did not win, although their known tiles were all green."""

    @classmethod
    def from_clues(cls, clues: Iterable[Clue | str]) -> "Constraints":
        """Return the constraints that allow exactly the words that would produce these clues."""
        check_type("clues", clues, Iterable, "a list of clues")
        parsed = [clue if isinstance(clue, Clue) else Clue.parse(clue) for clue in clues]
        return reduce(cls.__and__, map(cls._from_clue, parsed), rule_out_played_words(parsed[:-1]))

    @classmethod
    @lru_cache(maxsize=256)  # each position repeats all the clues of the previous position
    def _from_clue(cls, clue: Clue) -> Self:
        """Return the constraints that follow from one row of Wordle's usual colours."""
        colours = COLOURS.read(clue.colours, len(clue.word))
        tiles = list(zip(without_final_forms(clue.word), colours, strict=True))
        seen = {(letter, n) for n, (letter, colour) in enumerate(tiles) if colour != UNKNOWN}
        greens = frozenset(tile for tile in seen if clue.colours[tile[1]] == GREEN)
        counts = _count_bounds_from_row(tiles)
        shown = Counter(letter for letter, colour in tiles if colour in (GREEN, YELLOW))
        whole_word_counts = [count for count in counts if not count.skipped_places]
        minimums = [(count.letter, count.copies) for count in whole_word_counts if count.is_minimum]
        maximums = [
            (count.letter, count.copies - 1) for count in whole_word_counts if not count.is_minimum
        ]
        return cls(
            length=len(tiles),
            _at=greens,
            _not_at=frozenset(seen - greens),
            _at_least=frozenset([*shown.items(), *minimums]),
            _at_most=frozenset(maximums),
            partial_counts=frozenset(count for count in counts if count.skipped_places),
            _grey_before_yellow=frozenset(
                letter
                for place, (letter, colour) in enumerate(tiles)
                if colour == YELLOW and (letter, GREY) in tiles[:place]
            ),
        )

    @classmethod
    def from_hints(
        cls,
        green: str | None = None,
        yellow: Mapping[str, Iterable[int] | int | str] | None = None,
        grey: str = "",
        *,
        spelling: Spelling = PLAIN,
    ) -> Self:
        """Return the facts in notes such as `green="....s", yellow={"o": [3]}, grey="aen"`.

        `yellow` maps a letter to the places, counted from 1, where it is not: `[3, 5]`, `"3,5"`
        or `3`. A letter that is also green needs no second copy; the key `"oo"` asks for two. A
        `grey` letter is absent or, if it is also green or yellow, has no more copies than known.
        """
        check_type("green", green, str | None, "text, as in .o..s")
        check_type("yellow", yellow or {}, Mapping, 'a dict, as in {"o": [3]}')
        check_type("grey", grey, str, "text, as in aen")
        check_type("spelling", spelling, Spelling, "a game's spelling")
        marks = "".join([green or "", *map(str, yellow or {}), grey])
        if spelling is PLAIN and not any(map(str.isalpha, marks)) and {*marks} & {*"=+/"}:
            spelling = SYMBOLS  # the hints describe an equation
        pattern = spelling.normalise(green or "").replace("…", "...")
        if pattern:
            check_range("green", len(pattern), limits.LENGTHS, "The length of ")
        at = {
            (_parse_hint_letters(mark, "green", spelling), place)
            for place, mark in enumerate(pattern)
            if mark not in ("._?" if spelling.symbols else "._?-*")
        }
        not_at = set()
        at_least = set()
        for copies, places in (yellow or {}).items():
            letters = _parse_hint_letters(copies, "yellow", spelling)
            if len(set(letters)) != 1:
                raise InputError(
                    f"The yellow hint {quoted(copies)} must name one letter. "
                    "Give each letter its own hint, as in o:3"
                )
            at_least.add((letters[0], len(letters)))
            for place in parse_hint_places(places):
                check_range("yellow", place, range(1, limits.LENGTHS.stop), "A place in ")
                not_at.add((letters[0], place - 1))
        greys = frozenset(
            _parse_hint_letters(grey.replace(",", "").replace(" ", ""), "grey", spelling)
        )
        return cls(
            length=len(pattern) or None,
            _at=frozenset(at),
            _not_at=frozenset(not_at),
            _at_least=frozenset(at_least),
            _no_more=greys,
        )

    def __post_init__(self) -> None:
        for letter, place in self._not_at:
            if self.length is not None and place >= self.length:
                raise InputError(
                    f"The hint for {self._spelling.capitals(letter)} names "
                    f"place {place + 1}, but words have "
                    f"{self.length} letters. Count places from 1 to {self.length}."
                )

    def __and__(self, other: "Constraints") -> "Constraints":
        check_type("hints", other, Constraints, "Constraints")
        if self.length and other.length and self.length != other.length:
            raise InputError(
                f"Clues and hints for {self.length} and for {other.length} letters cannot be "
                "combined. Make them all the game's length, or change `length`."
            )
        return Constraints(
            length=self.length or other.length,
            _at=self._at | other._at,
            _not_at=self._not_at | other._not_at,
            _at_least=self._at_least | other._at_least,
            _at_most=self._at_most | other._at_most,
            _no_more=self._no_more | other._no_more,
            _grey_before_yellow=self._grey_before_yellow | other._grey_before_yellow,
            _spelling=self._spelling,
            partial_counts=self.partial_counts | other.partial_counts,
            ruled_out=self.ruled_out | other.ruled_out,
        )

    @cached_property
    def _min_copies(self) -> dict[str, int]:
        """Return, for each letter that the word must contain, the fewest copies it may have."""
        fewest = Counter(letter for letter, _ in self._at)
        for letter, copies in self._at_least:
            fewest[letter] = max(fewest[letter], copies)
        return dict(sorted(fewest.items()))

    @cached_property
    def _max_copies(self) -> dict[str, int]:
        """Return, for each letter with an upper bound, the most copies that the word may have."""
        grey_caps = {(letter, self._min_copies.get(letter, 0)) for letter in self._no_more}
        # In descending order, each letter's lowest cap comes last and replaces its others.
        lowest = dict(sorted(self._at_most | grey_caps, reverse=True))
        return dict(sorted(lowest.items()))

    def _breaches(self, word: str) -> Iterator[str]:
        """Yield a phrase, such as "letter 2 is A", for each fact that the word violates."""
        word = without_final_forms(word)
        terms = self._spelling.terms
        for letter, place in sorted(self._at, key=lambda tile: tile[1]):
            if word[place] != letter:
                yield f"{terms.letter} {place + 1} is {self._spelling.capitals(letter)}"
        counts = [
            self._describe_copies(letter, n)
            for letter, n in self._min_copies.items()
            if word.count(letter) < n
        ]
        for letter, most in self._max_copies.items():
            if word.count(letter) > most:
                copies = self._describe_copies(letter, most, "one ")
                counts.append(f"only {copies}" if most else copies)
        if counts:
            yield f"the {terms.word} has {listed(counts)}"
        for letter, place in sorted(self._not_at):
            if word[place : place + 1] == letter and self._max_copies.get(letter) != 0:
                yield f"{terms.letter} {place + 1} is not {self._spelling.capitals(letter)}"
        for count in sorted(self.partial_counts):
            if bool(re.match(count.pattern, word)) != count.is_minimum:
                yield self._describe_partial_count(count)
        if word in map(without_final_forms, self.ruled_out):
            yield self._describe_ruled_out(word)

    def _describe_ruled_out(self, word: str) -> str:
        """Return a phrase such as "the word is not CRANE"."""
        return f"the {self._spelling.terms.word} is not {self._spelling.capitals(word)}"

    def _describe_partial_count(self, count: PartialCount) -> str:
        """Return a phrase such as "the word has at least one E, not counting place 5"."""
        copies = count.copies if count.is_minimum else count.copies - 1
        amount = self._describe_copies(count.letter, copies, "one ")
        if copies:
            amount = f"at {'least' if count.is_minimum else 'most'} {amount}"
        places = listed([str(place + 1) for place in count.skipped_places], "or")
        return f"the {self._spelling.terms.word} has {amount}, not counting place {places}"

    def allows(self, word: str) -> bool:
        """Return whether `word` satisfies every fact."""
        word = PLAIN.normalise(word)
        if self._grey_before_yellow or self.length not in (None, len(word)):
            return False
        return next(self._breaches(word), None) is None

    def regexes(self) -> Regexes:
        """Return regular expressions that match the words that satisfy these facts."""
        if self._grey_before_yellow:
            return Regexes(required="^(?!)$", combined="^(?!)$")
        return write_regexes(
            length=self.length,
            at=self._at,
            not_at=self._not_at,
            fewest=self._min_copies,
            most=self._max_copies,
            partial_counts=self.partial_counts,
            ruled_out=self.ruled_out,
        )

    def facts(self) -> list[str]:
        """Return what is known about the answer as plain sentences, such as "Letter 2 is A"."""
        capitals = self._spelling.capitals
        terms = self._spelling.terms
        greens = sorted(self._at, key=lambda tile: tile[1])
        facts = [
            f"{terms.letter.capitalize()} {place + 1} is {capitals(letter)}."
            for letter, place in greens
        ]
        for letter, copies in self._min_copies.items():
            exact = self._max_copies.get(letter) == copies
            places = [str(place + 1) for other, place in sorted(self._not_at) if other == letter]
            if exact or places or copies > sum(other == letter for other, _ in greens):
                if exact:
                    amount = "exactly "
                elif copies > 1:
                    amount = "at least "
                else:
                    amount = ""
                where = f", not in place {listed(places, 'or')}" if places else ""
                named = self._describe_copies(letter, copies, "one " if exact else "")
                facts.append(f"The {terms.word} has {amount}{named}{where}.")
        absent = [capitals(letter) for letter, copies in self._max_copies.items() if not copies]
        if absent:
            facts.append(f"The {terms.word} has no {listed(absent, 'or')}.")
        facts += [
            sentence(self._describe_partial_count(count)) for count in sorted(self.partial_counts)
        ]
        return facts + [sentence(self._describe_ruled_out(w)) for w in sorted(self.ruled_out)]

    def conflict(self) -> str | None:
        """Return a sentence on why the facts contradict each other, or None if none plainly do."""
        return next(self._conflicts(), None)

    def _conflicts(self) -> Iterator[str]:
        """Yield a sentence for each direct contradiction between the facts."""
        capitals = self._spelling.capitals
        terms = self._spelling.terms
        for letter in sorted(self._grey_before_yellow):
            yield (
                f"A {terms.yellow} {capitals(letter)} follows a {terms.grey} one, "
                "but the game colours the first."
            )
        for letter, place in sorted(self._at):
            rivals = sorted(other for other, at in self._at if at == place and other != letter)
            if rivals:
                both = f"{capitals(letter)} and {capitals(rivals[0])}"
                yield f"{terms.letter.capitalize()} {place + 1} cannot be both {both}."
            if (letter, place) in self._not_at:
                both = f"{terms.green} and not {terms.green}"
                yield f"{capitals(letter)} is both {both} in place {place + 1}."
        for letter, copies in self._min_copies.items():
            most = self._max_copies.get(letter, copies)
            if copies > most:
                fewer = f"only {self._describe_copies(letter, most, 'one ')}" if most else "none"
                more = self._describe_copies(letter, copies)
                yield f"One clue shows {more} and another shows {fewer}."
        needed = sum(self._min_copies.values())
        if self.length and needed > self.length:
            yield (
                f"{needed} {terms.letters} are {terms.green} or {terms.yellow}, "
                f"but the {terms.word} has only {self.length}."
            )

    def _describe_copies(self, letter: str, number: int, singular_prefix: str = "") -> str:
        """Return a phrase for a number of copies of a letter, such as "no E", "E" or "2 Es".

        `singular_prefix` goes before a single copy, as in "one E".
        """
        shown = self._spelling.capitals(letter)
        if number == 0:
            return f"no {shown}"
        if number == 1:
            return singular_prefix + shown
        if not letter.isalpha():
            return f"{number} copies of {shown}"
        return counted(number, shown)

    def with_greys_fixed(self, known: "Constraints") -> "Constraints":
        """Return these constraints with each grey hint turned into a fixed maximum of copies.

        The maximum is the number of copies that these facts and `known` require, so that later
        clues cannot raise it.
        """
        fewest = (known & self)._min_copies
        caps = {(letter, fewest.get(letter, 0)) for letter in self._no_more}
        return replace(self, _at_most=self._at_most | caps, _no_more=frozenset())

    def greens_and_counts(self) -> "Constraints":
        """Return only the facts that hard mode enforces: greens, and letters' minimum counts."""
        return Constraints(
            self.length, self._at, _at_least=self._at_least, _spelling=self._spelling
        )

    def letter_facts(
        self,
    ) -> tuple[LetterNumberPairs, LetterNumberPairs, Mapping[str, int], Mapping[str, int]]:
        """Return the facts about letters as four collections.

        They are the required (letter, place) pairs, the forbidden pairs, each letter's fewest
        copies, and each letter's most copies.
        """
        impossible = dict.fromkeys(self._grey_before_yellow, -1)
        return self._at, self._not_at, self._min_copies, {**self._max_copies, **impossible}

    def grep_chain(self) -> list[tuple[str, bool]]:
        """Return the facts as patterns for `grep -E`, each with whether a word must match or not.

        The word length must be known.
        """
        chain = grep_patterns(
            self.length or 0, self._at, self._not_at, self._min_copies, self._max_copies
        )
        chain += [(count.pattern, count.is_minimum) for count in sorted(self.partial_counts)]
        chain += [(f"^{re.escape(word)}$", False) for word in sorted(self.ruled_out)]
        return [*chain, (".", False)] if self._grey_before_yellow else chain

    def breaches(self, word: str) -> list[str]:
        """Return a phrase, such as "letter 2 is A", for each fact that the word violates."""
        return list(self._breaches(word))

    def wasted_tiles(self, word: str) -> list[str]:
        """Return a phrase for each known fact that makes a tile of this guess uninformative.

        A tile is wasted on a letter known to be absent, or known not to be in that place. Leaving
        out a green is no waste, since it frees a tile for a new letter.
        """
        absent = frozenset(entry for entry in self._max_copies.items() if entry[1] == 0)
        wasteful = Constraints(
            self.length, _not_at=self._not_at, _at_most=absent, _spelling=self._spelling
        )
        return wasteful.breaches(word)


def _count_bounds_from_row(tiles: list[tuple[str, str]]) -> list[PartialCount]:
    """Return the bounds on each letter's copies that follow from a row's (letter, colour) tiles.

    A letter's last yellow tile gives a minimum, and its first grey tile gives a maximum. Green
    tiles and earlier tiles are matched with the answer's copies first, and a tile is yellow only if
    a copy is left over. A later tile of unknown colour takes a copy only if the answer has the
    letter in that place, so that place is left out of the count.
    """
    counts: dict[tuple[str, str], PartialCount] = {}
    for place, (letter, colour) in enumerate(tiles):
        if colour == YELLOW or (colour == GREY and (letter, GREY) not in counts):
            later = list(enumerate(tiles))[place + 1 :]
            matched_first = sum(other == letter for other, _ in tiles[:place])
            matched_first += sum(tile == (letter, GREEN) for _, tile in later)
            unknown_places = tuple(n for n, tile in later if tile == (letter, UNKNOWN))
            counts[letter, colour] = PartialCount(
                letter=letter,
                copies=matched_first + 1,
                is_minimum=colour == YELLOW,
                skipped_places=unknown_places,
                length=len(tiles),
            )
    return list(counts.values())


def rule_out_played_words(clues: Iterable[Clue]) -> Constraints:
    """Return constraints that exclude the words of these clues, which are known not to have won.

    Only a row of green and unknown tiles needs this. Any other row's colours exclude its word.
    """
    return Constraints(ruled_out=frozenset(c.word for c in clues if may_be_a_win(c.colours)))


def empty_constraints(length: int, spelling: Spelling) -> Constraints:
    """Return constraints that allow every word of this length."""
    return Constraints(length, _spelling=spelling)


def parse_hint_places(places: Iterable[object] | int | str) -> list[int]:
    """Return a yellow hint's places as integers, given a value like `[3, 5]`, `"3,5"` or `3`."""
    items = places if isinstance(places, Iterable) and not isinstance(places, str) else [places]
    marks = " ".join(map(str, items)).replace(",", " ").split()
    bad = [mark for mark in marks if not re.fullmatch(r"\d{1,3}(\.0)?", mark)]
    if bad:
        message = f"A place in `yellow` must be a number, as in o:3, not {quoted(bad[0])}."
        raise InputError(message, option="yellow")
    return [int(float(mark)) for mark in marks]


def _parse_hint_letters(text: str, colour: str, spelling: Spelling) -> str:
    """Return the normalised letters of a green, yellow or grey hint, or raise InputError."""
    try:
        return without_final_forms(spelling.word(text)) if text else ""
    except InputError:
        example = {"green": ".o..s", "yellow": "o:3", "grey": "aen"}[colour]
        raise InputError(
            f"The {colour} hint has {quoted(text)} where letters belong. Write it like {example}",
            option=colour,
        ) from None


Mode = Literal["normal", "hard", "strict"]
"""A game's mode says how far each guess must agree with the earlier clues."""
MODES: tuple[Mode, ...] = get_args(Mode)


def mode_constraints(mode: Mode, known: Constraints) -> Constraints:
    """Return the constraints that the mode puts on the next guess, given what is known.

    Hard mode is the NYT's: greens stay in place and revealed letters are reused, and nothing else.
    Strict mode allows only words that fit every clue.
    """
    if mode == "normal":
        return Constraints(known.length)
    return known.greens_and_counts() if mode == "hard" else known
