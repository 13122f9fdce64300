"""This module finds what in an answer's spelling makes it hard for people.

A family is a set of words that differ only in the same one or two places, such as those that fit
_IGHT. Only well-known words are counted.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from wordsieve.game.phrases import listed
from wordsieve.game.spelling import Spelling, shared_letter_pattern, without_final_forms
from wordsieve.variants.vocabulary import Vocabulary

_MIN_TRAP_SIZE_BY_BLANKS = {1: 5, 2: 25}
"""This maps a number of blanks to how many words must fit such a pattern to make it a trap. _IGHT
has one blank, and _O_ER has two.
"""
_MAX_TRAP_EXAMPLES = 7
"""The sentence about a trap, such as _IGHT, gives at most this many other words as examples."""
_RARE_LETTER_FRACTION = 1 / 16
"""A letter is rare if less than this fraction of words have it: in English, J, Q, V, X and Z."""
_MAX_EVERYDAY_RANK = 3500
"""A word whose frequency rank is beyond this is not an everyday word.

That holds even if the SCOWL word lists class it as common.
"""


def largest_family_of(word: str, vocabulary: Vocabulary, blanks: int = 1) -> list[str]:
    """Return the largest set of well-known words that match a word in all but `blanks` places.

    The word itself comes first. The list is empty if no other word matches.
    """
    index = vocabulary.index
    tiles = [*zip(without_final_forms(word), range(len(word)), strict=True)]
    kept = [*combinations(tiles, len(word) - blanks)][::-1]  # with the earliest blanks first
    families = [index.with_letters_at(each) & vocabulary.known_bits for each in kept]
    others = [other for other in index.words_in(max(families, key=int.bit_count)) if other != word]
    return [word, *others] if others else []


def trap_families(word: str, vocabulary: Vocabulary) -> list[list[str]]:
    """Return the sets of look-alike words, such as _IGHT, that are large enough to trap a player.

    The set with the fewest blanks comes first. Its words must share more than half of their
    letters.
    """
    families = {
        n: largest_family_of(word, vocabulary, n)
        for n in _MIN_TRAP_SIZE_BY_BLANKS
        if 2 * n < len(word)
    }
    return [
        family
        for blanks, family in families.items()
        if len(family) >= _MIN_TRAP_SIZE_BY_BLANKS[blanks]
    ]


def difficulty_reasons(
    word: str, traps: list[list[str]], vocabulary: Vocabulary, spelling: Spelling
) -> Iterator[str]:
    """Yield a sentence for each thing that makes an answer hard, such as a rare letter."""
    terms = spelling.terms
    letters = Counter(without_final_forms(word))
    for family in traps:
        pattern = spelling.capitals(shared_letter_pattern(family))
        others = family[1:]
        examples = [other for other in others if other not in spelling.offensive][
            :_MAX_TRAP_EXAMPLES
        ]
        named = ", ".join(examples) + (", ..." if len(others) > len(examples) else ".")
        yield f"{len(others)} other {terms.words} fit {pattern}: {named}"
    repeated = [spelling.capitals(letter) for letter in letters if letters[letter] > 1]
    if repeated:
        yield f"It repeats {listed(repeated)}, and people try repeats late."
    rare = [
        spelling.capitals(letter)
        for letter in letters
        if vocabulary.fraction_with_letter(letter) < _RARE_LETTER_FRACTION
    ]
    if rare:
        are = f"are rare {terms.letters}" if len(rare) > 1 else f"is a rare {terms.letter}"
        yield f"{listed(rare)} {are}."
    if word not in vocabulary.known:
        yield "It is unfamiliar: most people would think of it only when nothing else fits."
    elif vocabulary.is_uncommon(word) or vocabulary.ranks[word] > _MAX_EVERYDAY_RANK:
        yield "It is not an everyday word, so it is seldom thought of as the answer."
    if vocabulary.looks_inflected(word):
        yield "It looks like a plural or a past tense, which people do not expect."
