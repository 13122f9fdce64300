"""A game's words as people know them. It owes nothing to any list of answers."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise

from wordsieve.game.game import Position
from wordsieve.game.index import Index
from wordsieve.game.spelling import letters_of
from wordsieve.variants.familiar import KNOWN_SHARE, english_sizes
from wordsieve.variants.nyt.likelihood import appeals

_COMMON_SIZE, _KNOWN_SIZE, _KNOWN_RANK = 35, 50, 2500
"""SCOWL sizes, and a rank. An English word is known if it is within either of the last two."""
_RANKS = {10: 300, 20: 1200, 35: 3000, 40: 4000, 50: 5500, 55: 7000, 60: 7000, 70: 9000}
_UNRANKED = 12_000
"""Only the NYT's words have a known order. Others rank as most of those of their SCOWL size do."""
_LEAST_RANKED = 1 / 4
"""A list is English if this share of it has a rank."""
_HEAD = 1500
"""Added to each rank, since the very commonest words come to mind little sooner than the next."""
_SAMPLE = 5000
_VOWELS = {*"aeiouıаеиоуыэюяαεηιουω"}
_INFLECTED = re.compile(r"[^siu]s$|[^e]ed$")
_SYLLABLE = re.compile(r"(?!e$)[aeiouy]+|[^aeiouy]le$")


class Vocabulary:
    def __init__(self, ranks: Mapping[str, int], known: set[str], is_english: bool) -> None:
        """`ranks` has every word, and 0 is the commonest."""
        self.ranks, self.known, self.is_english = ranks, known, is_english
        words = sorted(ranks, key=lambda word: (word not in known, ranks[word], word))
        self.index = Index(words)
        self.words_in = lru_cache(2 * _SAMPLE)(self.index.words_in)
        self.known_bits = (1 << len(known)) - 1
        self.sample = words[: len(known) : 1 + len(known) // _SAMPLE]
        """The known words, or an even spread of them."""
        spelt = [letters_of(word) for word in self.sample]
        self._holders = Counter(letter for word in spelt for letter in {*word})
        self._letters = Counter(" ".join(spelt))
        self._pairs = Counter(pairwise(" ".join(spelt)))
        self.traits = lru_cache(4 * _SAMPLE)(self._traits)

    def share_with(self, letter: str) -> float:
        """Of the known words."""
        return (self._holders[letter] + 1) / (len(self.sample) + 1)

    def looks_inflected(self, word: str) -> bool:
        return self.is_english and bool(_INFLECTED.search(word))

    def is_uncommon(self, word: str) -> bool:
        if not self.is_english:
            return word not in self.known
        return english_sizes(len(word)).get(word, math.inf) > _COMMON_SIZE

    def _traits(self, word: str) -> dict[str, float]:
        """What may bring a word to mind, or keep it out."""
        letters = letters_of(word)
        return {
            "rarity": math.log(self.ranks[word] + _HEAD),
            "uncommon": self.is_uncommon(word),
            "inflected": self.looks_inflected(word),
            "usual pairs": sum(map(self._affinity, pairwise(f" {letters} "))),
            "usual letters": sum(math.log(self.share_with(letter)) for letter in letters),
            "repeats": len(letters) - len({*letters}),
            "vowels": sum(map(is_vowel, {*letters})),
            "syllables": len(_SYLLABLE.findall(word)) if self.is_english else 0,
        }

    def _affinity(self, pair: tuple[str, str]) -> float:
        """How much more often two letters stand together than chance would have it."""
        by_chance = (self._letters[pair[0]] + 1) * (self._letters[pair[1]] + 1) / len(self.sample)
        return math.log((self._pairs[pair] + 1) / by_chance)


@cache
def is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def vocabulary_of(position: Position) -> Vocabulary:
    """The same for games with the same guesses, whatever their answers and their day."""
    game = position.game
    return _of_guesses(game.guesses, position.excluded, game.variant.is_by_frequency)


@lru_cache(maxsize=2)
def _of_guesses(words: tuple[str, ...], excluded: frozenset[str], is_ranked: bool) -> Vocabulary:
    if not is_ranked:
        return _by_dictionary(frozenset(words) - excluded)
    ranks = {word: rank for rank, word in enumerate(words) if word not in excluded}
    known = {*words[: round(len(words) * KNOWN_SHARE)]} - excluded
    return Vocabulary(ranks, known or {*ranks}, is_english=False)


@lru_cache(maxsize=2)
def _by_dictionary(words: frozenset[str]) -> Vocabulary:
    """In a list that is not English, all words are alike."""
    sizes = english_sizes(len(min(words)))
    english = {word: _RANKS[size] for word, size in sizes.items()}
    english |= {word: rank for rank, word in enumerate(appeals())}
    if len(words & english.keys()) < len(words) * _LEAST_RANKED:
        return Vocabulary(dict.fromkeys(words, 0), {*words}, is_english=False)
    ranks = {word: english.get(word, _UNRANKED) for word in words}
    known = {w for w in words if sizes.get(w, math.inf) <= _KNOWN_SIZE or ranks[w] < _KNOWN_RANK}
    return Vocabulary(ranks, known or {*words}, is_english=True)
