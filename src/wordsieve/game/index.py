"""This module filters a word list quickly by facts about letters, using integers as bitsets."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress

from wordsieve.game.constraints import Constraints
from wordsieve.game.spelling import without_final_forms

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
"""This translation table turns the characters 0 and 1 into the bytes 0 and 1."""
_SPARSE_RATIO = 40
"""A bitset counts as sparse if at most one bit in this many is set.

It is quicker to visit a sparse bitset's set bits one by one than to scan all its bits.
"""


class Index:
    """An index finds the words of a list that satisfy facts about letters.

    It gives a set of words as a bitset: an integer whose bit n is set if word n is in the set. The
    bitset for each fact is computed when it is first needed, and then cached.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._length = len(words[0])
        self.everything = (1 << len(words)) - 1
        """This bitset contains every word of the list."""
        self._reversed_letters = without_final_forms("".join(words))[::-1]
        self._with_letter_at = cache(self._find_with_letter_at)
        self._with_copies = cache(self._find_with_copies)
        self.bitset_of_words = lru_cache(4)(self._find_bitset)

    def satisfying(self, facts: Constraints) -> int:
        """Return the bitset of the words that satisfy all the facts."""
        at, not_at, fewest, most = facts.letter_facts()
        fit = self.with_letters_at(at)
        for letter, place in not_at:
            fit &= ~self._with_letter_at(letter, place)
        for letter, copies in fewest.items():
            fit &= self._with_copies(letter, copies)
        for letter, copies in most.items():
            fit &= ~self._with_copies(letter, copies + 1)
        for count in facts.partial_counts:
            enough = self._with_copies(count.letter, count.copies, count.skipped_places)
            fit &= enough if count.is_minimum else ~enough
        if facts.ruled_out:
            fit &= ~self.bitset_of_words(facts.ruled_out)
        return fit

    def with_letters_at(self, tiles: Iterable[tuple[str, int]]) -> int:
        """Return the bitset of the words that have each of these letters at its place."""
        fit = self.everything
        for letter, place in tiles:
            fit &= self._with_letter_at(letter, place)
        return fit

    def _find_bitset(self, words: frozenset[str]) -> int:
        """Return the bitset that contains the given words."""
        return int("".join("01"[word in words] for word in self.words[::-1]), 2) if words else 0

    def words_in(self, bitset: int) -> tuple[str, ...]:
        """Return the words that a bitset contains, in the order of the list."""
        if bitset.bit_count() * _SPARSE_RATIO > bitset.bit_length():
            return tuple(compress(self.words, bitset_to_bytes(bitset)))
        words = []
        while bitset:
            last = bitset.bit_length() - 1
            words.append(self.words[last])
            bitset ^= 1 << last
        return tuple(words[::-1])

    def _find_with_letter_at(self, letter: str, place: int) -> int:
        """Return the bitset of the words that have the letter at this place, counted from 0."""
        column = self._reversed_letters[self._length - 1 - place :: self._length]
        digits = dict.fromkeys(range(128) if column.isascii() else map(ord, {*column}), "0")
        return int(column.translate(digits | {ord(letter): "1"}), 2)

    def _find_with_copies(
        self, letter: str, copies: int, skipped_places: tuple[int, ...] = ()
    ) -> int:
        """Return the bitset of the words with at least `copies` of a letter in unskipped places."""
        with_at_least = [self.everything] + [0] * copies
        for place in range(self._length):
            if place not in skipped_places:
                for count in range(copies, 0, -1):
                    with_at_least[count] |= with_at_least[count - 1] & self._with_letter_at(
                        letter, place
                    )
        return with_at_least[copies]


def bitset_to_bytes(bitset: int) -> bytes:
    """Expand a bitset into one byte (0 or 1) for each bit, from bit 0 to the highest set bit."""
    return f"{bitset:b}".encode()[::-1].translate(_DIGITS_TO_BYTES)
