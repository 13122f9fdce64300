"""This module describes a game's words as people know them, for the model of human players.

Nothing here depends on any list of answers.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice, pairwise

from wordsieve.game.game import Game, Position
from wordsieve.game.index import Index
from wordsieve.game.spelling import without_final_forms
from wordsieve.variants.familiar import INFLECTED, known_words, scowl_sizes
from wordsieve.variants.nyt.likelihood import appeals

_MAX_COMMON_SIZE = 35
"""An English word is common if its SCOWL size, which grows with rarity, is at most this."""
_MAX_KNOWN_SIZE = 50
"""Simulated players know each English word whose SCOWL size, a measure of rarity, is up to this."""
_KNOWN_NYT_WORDS = 4500
"""Simulated players know this many of the NYT's commonest guesses, whatever their SCOWL size."""
_RANK_BY_SCOWL_SIZE = {
    10: 300,
    20: 1200,
    35: 3000,
    40: 4000,
    50: 5500,
    55: 7000,
    60: 7000,
    70: 9000,
}
"""This table gives the typical frequency rank of an English word of each SCOWL size.

It is used for words outside the NYT's list, which is the only one with a known frequency order.
"""
_DEFAULT_RANK = 12_000
"""A word in neither the dictionary nor the NYT's list is given this frequency rank."""
_MIN_RANKED_FRACTION = 1 / 4
"""A word list counts as English if at least this fraction of it has an English frequency rank."""
_RANK_OFFSET = 1500
"""This is added to a word's frequency rank before taking the logarithm, to measure rarity.

The very commonest words come to mind only a little sooner than the next commonest.
"""
_SAMPLE_SIZE = 5000
"""Letter statistics are taken from a sample of at most this many known words."""
_VOWELS = {*"aeiouıаеиоуыэюяαεηιουω"}
_SYLLABLE = re.compile(r"(?!e$)[aeiouy]+|[^aeiouy]le$")
"""This pattern matches roughly once for each syllable of an English word."""


class Vocabulary:
    """A vocabulary says which of a game's words people know, and how easily each comes to mind."""

    def __init__(self, ranks: Mapping[str, int], known: set[str], is_english: bool) -> None:
        """Index the words of `ranks`, which maps each to its frequency rank (0 is commonest)."""
        self.ranks = ranks
        self.known = known
        self.is_english = is_english
        words = sorted(ranks, key=lambda word: (word not in known, ranks[word], word))
        self.index = Index(words)
        self.known_bits = (1 << len(known)) - 1
        """This bitset selects the known words in `index`, where they come first."""
        self.sample = words[: len(known) : 1 + len(known) // _SAMPLE_SIZE]
        """This list has the known words, or an evenly spaced sample if there are very many."""
        spelt = [without_final_forms(word) for word in self.sample]
        self._words_with_letter = Counter(letter for word in spelt for letter in {*word})
        self._letter_counts = Counter(" ".join(spelt))
        self._pair_counts = Counter(pairwise(" ".join(spelt)))
        self._pair_affinity = cache(self._compute_pair_affinity)
        self._log_fraction = cache(lambda letter: math.log(self.fraction_with_letter(letter)))
        self.traits = lru_cache(4 * _SAMPLE_SIZE)(self._compute_traits)

    def fraction_with_letter(self, letter: str) -> float:
        """Return the fraction of well-known words that contain this letter, never quite 0."""
        return (self._words_with_letter[letter] + 1) / (len(self.sample) + 1)

    def looks_inflected(self, word: str) -> bool:
        """Return whether the word looks like an English plural or past tense."""
        return self.is_english and bool(INFLECTED.search(word))

    def is_uncommon(self, word: str) -> bool:
        """Return whether the word is uncommon in English or, in another list, is not known."""
        if not self.is_english:
            return word not in self.known
        return scowl_sizes(len(word)).get(word, math.inf) > _MAX_COMMON_SIZE

    def _compute_traits(self, word: str) -> dict[str, float]:
        """Return the named features that make a word more or less likely to come to mind."""
        letters = without_final_forms(word)
        return {
            "rarity": math.log(self.ranks[word] + _RANK_OFFSET),
            "uncommon": self.is_uncommon(word),
            "inflected": self.looks_inflected(word),
            "usual pairs": sum(map(self._pair_affinity, pairwise(f" {letters} "))),
            "usual letters": sum(map(self._log_fraction, letters)),
            "repeats": len(letters) - len({*letters}),
            "vowels": sum(map(is_vowel, {*letters})),
            "syllables": len(_SYLLABLE.findall(word)) if self.is_english else 0,
        }

    def _compute_pair_affinity(self, pair: tuple[str, str]) -> float:
        """Return a log score of how much more often two letters are adjacent than by chance."""
        by_chance = (
            (self._letter_counts[pair[0]] + 1)
            * (self._letter_counts[pair[1]] + 1)
            / len(self.sample)
        )
        return math.log((self._pair_counts[pair] + 1) / by_chance)


@cache
def is_vowel(letter: str) -> bool:
    """Return whether the letter is a Latin, Cyrillic or Greek vowel. Y does not count."""
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def vocabulary_of(position: Position) -> Vocabulary:
    """Return what people know of the game's guesses, leaving out the position's excluded words.

    The result does not depend on the clues, or on the game's answers or date.
    """
    return _build_vocabulary(position.game, position.excluded)


@lru_cache(maxsize=2)
def _build_vocabulary(game: Game, excluded: frozenset[str]) -> Vocabulary:
    """Return the vocabulary of the words not excluded, ranked by list order or by dictionary."""
    words = game.guesses
    if not game.variant.is_by_frequency:
        return _vocabulary_from_dictionary(frozenset(words) - excluded)
    ranks = {word: rank for rank, word in enumerate(words) if word not in excluded}
    known = known_words(words, is_by_frequency=True, max_scowl_size=_MAX_KNOWN_SIZE) - excluded
    return Vocabulary(ranks, known or {*ranks}, is_english=False)


@lru_cache(maxsize=2)
def _vocabulary_from_dictionary(words: frozenset[str]) -> Vocabulary:
    """Return the words' vocabulary, ranked by English frequency.

    If the list is not English, all its words are known and have the same rank.
    """
    sizes = scowl_sizes(len(min(words)))
    english_ranks = {word: _RANK_BY_SCOWL_SIZE[size] for word, size in sizes.items()}
    english_ranks |= {word: rank for rank, word in enumerate(appeals())}
    if len(words & english_ranks.keys()) < len(words) * _MIN_RANKED_FRACTION:
        return Vocabulary(dict.fromkeys(words, 0), {*words}, is_english=False)
    ranks = {word: english_ranks.get(word, _DEFAULT_RANK) for word in words}
    known = known_words(
        words,
        is_by_frequency=False,
        max_scowl_size=_MAX_KNOWN_SIZE,
        also_known=islice(appeals(), _KNOWN_NYT_WORDS),
    )
    return Vocabulary(ranks, known or {*words}, is_english=True)
