"""What is known about the answer, as facts about letters: from clues, or from a player's notes."""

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
from wordsieve.game.regexes import PartCount, Regexes, plain_chain, write_regexes
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, letters_of

Tally = frozenset[tuple[str, int]]


@dataclass(frozen=True)
class Constraints:
    """Facts that a word must satisfy. Build with `from_hints` or `from_clues`; combine with `&`."""

    length: int | None = None
    # Pairs of a letter and a place counted from 0, or of a letter and a number of copies.
    _at: Tally = frozenset()
    _not_at: Tally = frozenset()
    _at_least: Tally = frozenset()
    _at_most: Tally = frozenset()
    # Letters noted as grey: the word has no more copies than all the other facts show.
    _no_more: frozenset[str] = frozenset()
    # Letters that a row shows grey before yellow, which the game never does.
    _misordered: frozenset[str] = field(default=frozenset(), repr=False)
    _spelling: Spelling = field(default=PLAIN, repr=False, compare=False)
    # What is known of a letter's copies when a later one has an unknown colour.
    part_counts: frozenset[PartCount] = field(default=frozenset(), repr=False)
    # Words that were played and did not win, though their known tiles were all green.
    ruled_out: frozenset[str] = field(default=frozenset(), repr=False)

    @classmethod
    def from_clues(cls, clues: Iterable[Clue | str]) -> "Constraints":
        """Allows exactly the words that would have produced these colours."""
        check_type("clues", clues, Iterable, "a list of clues")
        parsed = [clue if isinstance(clue, Clue) else Clue.parse(clue) for clue in clues]
        return reduce(cls.__and__, map(cls._from_clue, parsed), not_won(parsed[:-1]))

    @classmethod
    @lru_cache(maxsize=256)  # each position of a game has all the rows of the one before
    def _from_clue(cls, clue: Clue) -> Self:
        colours = COLOURS.read(clue.colours, len(clue.word))
        tiles = list(zip(letters_of(clue.word), colours, strict=True))
        seen = {(letter, n) for n, (letter, colour) in enumerate(tiles) if colour != UNKNOWN}
        greens = frozenset(tile for tile in seen if clue.colours[tile[1]] == GREEN)
        counts = _counts_in(tiles)
        shown = Counter(letter for letter, colour in tiles if colour in (GREEN, YELLOW))
        whole = [count for count in counts if not count.passed_over]
        return cls(
            len(tiles),
            greens,
            frozenset(seen - greens),
            frozenset([*shown.items(), *((c.letter, c.copies) for c in whole if c.is_least)]),
            frozenset((c.letter, c.copies - 1) for c in whole if not c.is_least),
            part_counts=frozenset(count for count in counts if count.passed_over),
            _misordered=frozenset(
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
        """Facts from notes, such as `green="....s", yellow={"o": [3]}, grey="aen"`.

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
            spelling = SYMBOLS  # they are for an equation
        pattern = spelling.normalise(green or "").replace("…", "...")
        if pattern:
            check_range("green", len(pattern), limits.LENGTHS, "The length of ")
        at = {
            (_letters(mark, "green", spelling), place)
            for place, mark in enumerate(pattern)
            if mark not in ("._?" if spelling.symbols else "._?-*")
        }
        not_at, at_least = set(), set()
        for copies, places in (yellow or {}).items():
            letters = _letters(copies, "yellow", spelling)
            if len(set(letters)) != 1:
                raise InputError(
                    f"The yellow hint {quoted(copies)} must name one letter. "
                    "Give each letter its own hint, as in o:3"
                )
            at_least.add((letters[0], len(letters)))
            for place in places_in(places):
                check_range("yellow", place, range(1, limits.LENGTHS.stop), "A place in ")
                not_at.add((letters[0], place - 1))
        greys = frozenset(_letters(grey.replace(",", "").replace(" ", ""), "grey", spelling))
        return cls(
            len(pattern) or None,
            frozenset(at),
            frozenset(not_at),
            frozenset(at_least),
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
            self.length or other.length,
            self._at | other._at,
            self._not_at | other._not_at,
            self._at_least | other._at_least,
            self._at_most | other._at_most,
            self._no_more | other._no_more,
            self._misordered | other._misordered,
            self._spelling,
            self.part_counts | other.part_counts,
            self.ruled_out | other.ruled_out,
        )

    @cached_property
    def _fewest(self) -> dict[str, int]:
        fewest = Counter(letter for letter, _ in self._at)
        for letter, copies in self._at_least:
            fewest[letter] = max(fewest[letter], copies)
        return dict(sorted(fewest.items()))

    @cached_property
    def _most(self) -> dict[str, int]:
        limits = self._at_most | {(letter, self._fewest.get(letter, 0)) for letter in self._no_more}
        return dict(sorted(dict(sorted(limits, reverse=True)).items()))  # the least of each letter

    def _breaches(self, word: str) -> Iterator[str]:
        word, terms = letters_of(word), self._spelling.terms
        for letter, place in sorted(self._at, key=lambda tile: tile[1]):
            if word[place] != letter:
                yield f"{terms.letter} {place + 1} is {self._spelling.capitals(letter)}"
        counts = [
            self._copies(letter, n) for letter, n in self._fewest.items() if word.count(letter) < n
        ]
        for letter, most in self._most.items():
            if word.count(letter) > most:
                copies = self._copies(letter, most, "one ")
                counts.append(f"only {copies}" if most else copies)
        if counts:
            yield f"the {terms.word} has {listed(counts)}"
        for letter, place in sorted(self._not_at):
            if word[place : place + 1] == letter and self._most.get(letter) != 0:
                yield f"{terms.letter} {place + 1} is not {self._spelling.capitals(letter)}"
        for count in sorted(self.part_counts):
            if bool(re.match(count.pattern, word)) != count.is_least:
                yield self._part_in_words(count)
        if word in map(letters_of, self.ruled_out):
            yield self._ruled_out_in_words(word)

    def _ruled_out_in_words(self, word: str) -> str:
        return f"the {self._spelling.terms.word} is not {self._spelling.capitals(word)}"

    def _part_in_words(self, count: PartCount) -> str:
        copies = count.copies if count.is_least else count.copies - 1
        amount = self._copies(count.letter, copies, "one ")
        if copies:
            amount = f"at {'least' if count.is_least else 'most'} {amount}"
        places = listed([str(place + 1) for place in count.passed_over], "or")
        return f"the {self._spelling.terms.word} has {amount}, not counting place {places}"

    def allows(self, word: str) -> bool:
        """Whether `word` satisfies every fact."""
        word = PLAIN.normalise(word)
        if self._misordered or self.length not in (None, len(word)):
            return False
        return next(self._breaches(word), None) is None

    def regexes(self) -> Regexes:
        """The same facts as regular expressions."""
        if self._misordered:
            return Regexes(required="^(?!)$", combined="^(?!)$")
        return write_regexes(
            self.length,
            self._at,
            self._not_at,
            self._fewest,
            self._most,
            self.part_counts,
            self.ruled_out,
        )

    def facts(self) -> list[str]:
        """What is known, as plain sentences."""
        capitals, terms = self._spelling.capitals, self._spelling.terms
        greens = sorted(self._at, key=lambda tile: tile[1])
        facts = [
            f"{terms.letter.capitalize()} {place + 1} is {capitals(letter)}."
            for letter, place in greens
        ]
        for letter, copies in self._fewest.items():
            exact = self._most.get(letter) == copies
            places = [str(place + 1) for other, place in sorted(self._not_at) if other == letter]
            if exact or places or copies > sum(other == letter for other, _ in greens):
                amount = "exactly " if exact else "at least " if copies > 1 else ""
                where = f", not in place {listed(places, 'or')}" if places else ""
                named = self._copies(letter, copies, "one " if exact else "")
                facts.append(f"The {terms.word} has {amount}{named}{where}.")
        if absent := [capitals(letter) for letter, copies in self._most.items() if not copies]:
            facts.append(f"The {terms.word} has no {listed(absent, 'or')}.")
        facts += [sentence(self._part_in_words(count)) for count in sorted(self.part_counts)]
        return facts + [sentence(self._ruled_out_in_words(w)) for w in sorted(self.ruled_out)]

    def conflict(self) -> str | None:
        """Why these facts contradict each other, where the reason is plain to see."""
        return next(self._conflicts(), None)

    def _conflicts(self) -> Iterator[str]:
        capitals, terms = self._spelling.capitals, self._spelling.terms
        for letter in sorted(self._misordered):
            yield (
                f"A {terms.yellow} {capitals(letter)} follows a {terms.grey} one, "
                "but the game colours the first."
            )
        for letter, place in sorted(self._at):
            if rivals := sorted(other for other, at in self._at if at == place and other != letter):
                both = f"{capitals(letter)} and {capitals(rivals[0])}"
                yield f"{terms.letter.capitalize()} {place + 1} cannot be both {both}."
            if (letter, place) in self._not_at:
                both = f"{terms.green} and not {terms.green}"
                yield f"{capitals(letter)} is both {both} in place {place + 1}."
        for letter, copies in self._fewest.items():
            if copies > (most := self._most.get(letter, copies)):
                fewer = f"only {self._copies(letter, most, 'one ')}" if most else "none"
                yield f"One clue shows {self._copies(letter, copies)} and another shows {fewer}."
        if self.length and (needed := sum(self._fewest.values())) > self.length:
            yield (
                f"{needed} {terms.letters} are {terms.green} or {terms.yellow}, "
                f"but the {terms.word} has only {self.length}."
            )

    def _copies(self, letter: str, number: int, one: str = "") -> str:
        """`no E`, `E` (or `one E`), `2 Es`."""
        shown = self._spelling.capitals(letter)
        if number > 1 and not letter.isalpha():
            return f"{number} copies of {shown}"
        return {0: f"no {shown}", 1: one + shown}.get(number) or counted(number, shown)

    def settled_beside(self, known: "Constraints") -> "Constraints":
        """Grey notes fixed beside what is `known`, so that later clues cannot loosen them."""
        fewest = (known & self)._fewest
        caps = {(letter, fewest.get(letter, 0)) for letter in self._no_more}
        return replace(self, _at_most=self._at_most | caps, _no_more=frozenset())

    def greens_and_counts(self) -> "Constraints":
        """Just the greens, and the most copies of each letter that any row showed."""
        return Constraints(
            self.length, self._at, _at_least=self._at_least, _spelling=self._spelling
        )

    def tallies(self) -> tuple[Tally, Tally, Mapping[str, int], Mapping[str, int]]:
        """Letters at places, letters not at places, and each letter's fewest and most copies."""
        impossible = dict.fromkeys(self._misordered, -1)
        return self._at, self._not_at, self._fewest, {**self._most, **impossible}

    def grep_chain(self) -> list[tuple[str, bool]]:
        """The facts of a game with a known length, as `plain_chain` gives them."""
        chain = plain_chain(self.length or 0, self._at, self._not_at, self._fewest, self._most)
        chain += [(count.pattern, count.is_least) for count in sorted(self.part_counts)]
        chain += [(f"^{re.escape(word)}$", False) for word in sorted(self.ruled_out)]
        return [*chain, (".", False)] if self._misordered else chain

    def breaches(self, word: str) -> list[str]:
        """The facts that `word` goes against, in words."""
        return list(self._breaches(word))

    def wasted_tiles(self, word: str) -> list[str]:
        """The facts that leave some of a guess's tiles with nothing to tell, in words.

        Leaving out a green is no waste, since it frees a tile for a new letter.
        """
        absent = frozenset(entry for entry in self._most.items() if entry[1] == 0)
        wasteful = Constraints(
            self.length, _not_at=self._not_at, _at_most=absent, _spelling=self._spelling
        )
        return wasteful.breaches(word)


def _counts_in(tiles: list[tuple[str, str]]) -> list[PartCount]:
    """What a row's last yellow and first grey copy of each letter say of how many there are.

    The greens and the earlier copies have the first claim on the answer's. A tile is yellow if one
    is left for it. A later copy of unknown colour has a claim only if the answer has the letter
    there, so that place is passed over.
    """
    counts: dict[tuple[str, str], PartCount] = {}
    for place, (letter, colour) in enumerate(tiles):
        if colour == YELLOW or (colour == GREY and (letter, GREY) not in counts):
            later = list(enumerate(tiles))[place + 1 :]
            claims = sum(other == letter for other, _ in tiles[:place])
            claims += sum(tile == (letter, GREEN) for _, tile in later)
            hidden = tuple(n for n, tile in later if tile == (letter, UNKNOWN))
            counts[letter, colour] = PartCount(
                letter, claims + 1, colour == YELLOW, hidden, len(tiles)
            )
    return list(counts.values())


def not_won(clues: Iterable[Clue]) -> Constraints:
    """Return what follows from the game going on after these rows, beyond their known tiles."""
    return Constraints(ruled_out=frozenset(c.word for c in clues if may_be_a_win(c.colours)))


def nothing_known(length: int, spelling: Spelling) -> Constraints:
    return Constraints(length, _spelling=spelling)


def places_in(places: Iterable[object] | int | str) -> list[int]:
    """The places of a yellow hint: `[3, 5]`, `"3,5"` or `3`."""
    items = places if isinstance(places, Iterable) and not isinstance(places, str) else [places]
    marks = " ".join(map(str, items)).replace(",", " ").split()
    if bad := [mark for mark in marks if not re.fullmatch(r"\d{1,3}(\.0)?", mark)]:
        message = f"A place in `yellow` must be a number, as in o:3, not {quoted(bad[0])}."
        raise InputError(message, option="yellow")
    return [int(float(mark)) for mark in marks]


def _letters(text: str, colour: str, spelling: Spelling) -> str:
    try:
        return letters_of(spelling.word(text)) if text else ""
    except InputError:
        example = {"green": ".o..s", "yellow": "o:3", "grey": "aen"}[colour]
        raise InputError(
            f"The {colour} hint has {quoted(text)} where letters belong. Write it like {example}",
            option=colour,
        ) from None


Mode = Literal["normal", "hard", "strict"]
MODES: tuple[Mode, ...] = get_args(Mode)


def demands(mode: Mode, known: Constraints) -> Constraints:
    """What the next guess must satisfy.

    Hard mode is the NYT's: greens stay in place and shown letters are reused, nothing else.
    Strict mode allows only words that fit every clue.
    """
    if mode == "normal":
        return Constraints(known.length)
    return known.greens_and_counts() if mode == "hard" else known
