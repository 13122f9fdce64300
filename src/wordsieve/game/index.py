"""A list of words, to be sifted by facts about letters. A set of them is an integer's bits."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress

from wordsieve.game.constraints import Constraints
from wordsieve.game.spelling import letters_of

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_SPARSE = 40
"""With fewer than one word in so many, taking each bit in turn is quicker than reading them all."""


class Index:
    """The first word has the lowest bit. Each set is made when it is first needed."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self._length = words, len(words[0])
        self.everything = (1 << len(words)) - 1
        self._backwards = letters_of("".join(words))[::-1]
        self._at, self._with = cache(self._find_at), cache(self._find_with)
        self.set_of = lru_cache(4)(self._find_set)

    def satisfying(self, facts: Constraints) -> int:
        (at, not_at, fewest, most), fit = facts.tallies(), self.everything
        for letter, place in at:
            fit &= self._at(letter, place)
        for letter, place in not_at:
            fit &= ~self._at(letter, place)
        for letter, copies in fewest.items():
            fit &= self._with(letter, copies)
        for letter, copies in most.items():
            fit &= ~self._with(letter, copies + 1)
        for count in facts.part_counts:
            enough = self._with(count.letter, count.copies, count.passed_over)
            fit &= enough if count.is_least else ~enough
        if played := facts.ruled_out:
            fit &= ~self.set_of(played)
        return fit

    def alike(self, guess: str, answer: str, among: int) -> int:
        """Those that would colour the guess as the answer does, by the usual rule.

        No complement is taken, so a set of early words costs little in a long list.
        """
        guess, answer = letters_of(guess), letters_of(answer)
        for place, letter in enumerate(guess):
            there = among & self._at(letter, place)
            among = there if letter == answer[place] else among ^ there
            copies, tried = answer.count(letter), guess.count(letter)
            if copies:
                among &= self._with(letter, min(copies, tried))
            if copies < tried:
                among ^= among & self._with(letter, copies + 1)
        return among

    def _find_set(self, words: frozenset[str]) -> int:
        return int("".join("01"[word in words] for word in self.words[::-1]), 2) if words else 0

    def words_in(self, chosen: int) -> tuple[str, ...]:
        if chosen.bit_count() * _SPARSE > chosen.bit_length():
            return tuple(compress(self.words, flags(chosen)))
        words = []
        while chosen:
            words.append(self.words[last := chosen.bit_length() - 1])
            chosen ^= 1 << last
        return tuple(words[::-1])

    def _find_at(self, letter: str, place: int) -> int:
        column = self._backwards[self._length - 1 - place :: self._length]
        digits = dict.fromkeys(range(128) if column.isascii() else map(ord, {*column}), "0")
        return int(column.translate(digits | {ord(letter): "1"}), 2)

    def _find_with(self, letter: str, copies: int, passed_over: tuple[int, ...] = ()) -> int:
        """The words that have at least so many copies of the letter, outside those places."""
        with_at_least = [self.everything] + [0] * copies
        for place in range(self._length):
            if place not in passed_over:
                for count in range(copies, 0, -1):
                    with_at_least[count] |= with_at_least[count - 1] & self._at(letter, place)
        return with_at_least[copies]


def flags(chosen: int) -> bytes:
    """A byte of 1 or 0 for each word, as far as the last one chosen."""
    return f"{chosen:b}".encode()[::-1].translate(_AS_FLAGS)
