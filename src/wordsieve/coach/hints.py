"""What a word's letters say of it: why it is hard, and hints. Only known words are counted."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, UNKNOWN
from wordsieve.game.constraints import Constraints
from wordsieve.game.phrases import counted, listed
from wordsieve.game.spelling import Spelling, letters_of, pattern_of
from wordsieve.variants.vocabulary import Vocabulary, is_vowel

_TRAPS = {1: 5, 2: 25}
"""With one blank, as in _IGHT, or two, as in _O_ER, a family of so many words is a trap."""
_NAMED = 7
_RARE = 1 / 16
"""A letter in fewer words than this is rare: in English, J, Q, V, X and Z."""
_SELDOM_MET = 3500
"""A word that is ranked beyond this is not an everyday one, whatever its SCOWL size."""


def family_of(word: str, vocabulary: Vocabulary, blanks: int = 1) -> list[str]:
    """The most words that share all but so many of its tiles, with itself first; or none."""
    index, families = vocabulary.index, []
    for places in combinations(range(len(word)), blanks):
        row = Clue(word, "".join(UNKNOWN if n in places else GREEN for n in range(len(word))))
        families.append(index.satisfying(Constraints.from_clues([row])) & vocabulary.known_bits)
    others = [other for other in index.words_in(max(families, key=int.bit_count)) if other != word]
    return [word, *others] if others else []


def traps_of(word: str, vocabulary: Vocabulary) -> list[list[str]]:
    """Its families that are large enough, the closest first. Most tiles must be shared."""
    families = {n: family_of(word, vocabulary, n) for n in _TRAPS if 2 * n < len(word)}
    return [family for blanks, family in families.items() if len(family) >= _TRAPS[blanks]]


def reasons_for(
    word: str, traps: list[list[str]], vocabulary: Vocabulary, spelling: Spelling
) -> Iterator[str]:
    """Why it is hard, if it is."""
    terms, letters = spelling.terms, Counter(letters_of(word))
    for family in traps:
        pattern, others = spelling.capitals(pattern_of(family)), family[1:]
        examples = [other for other in others if other not in spelling.offensive][:_NAMED]
        named = ", ".join(examples) + (", ..." if len(others) > len(examples) else ".")
        yield f"{len(others)} other {terms.words} fit {pattern}: {named}"
    if repeated := [spelling.capitals(letter) for letter in letters if letters[letter] > 1]:
        yield f"It repeats {listed(repeated)}, and people try repeats late."
    if rare := [spelling.capitals(x) for x in letters if vocabulary.share_with(x) < _RARE]:
        are = f"are rare {terms.letters}" if len(rare) > 1 else f"is a rare {terms.letter}"
        yield f"{listed(rare)} {are}."
    if word not in vocabulary.known:
        yield "It is unfamiliar: most people would think of it only when nothing else fits."
    elif vocabulary.is_uncommon(word) or vocabulary.ranks[word] > _SELDOM_MET:
        yield "It is not an everyday word, so it is seldom thought of as the answer."
    if vocabulary.looks_inflected(word):
        yield "It looks like a plural or a past tense, which people do not expect."


def hints_for(word: str, vocabulary: Vocabulary, spelling: Spelling) -> list[str]:
    """The one that leaves most words comes first."""
    fitting = _words_by_hint(vocabulary, spelling)
    return sorted(_hints(word, spelling), key=lambda hint: -fitting[hint])


@lru_cache(maxsize=2)
def _words_by_hint(vocabulary: Vocabulary, spelling: Spelling) -> Counter[str]:
    return Counter(hint for word in vocabulary.sample for hint in _hints(word, spelling))


def _hints(word: str, spelling: Spelling) -> Iterator[str]:
    terms = spelling.terms
    shown = "".join(map(spelling.capitals, word))
    different = len({*letters_of(word)})
    if different == len(word):
        yield f"No {terms.letter} is repeated."
    else:
        yield f"It has only {counted(different, f'different {terms.letter}')}."
    pairs = zip(word, shown, strict=False)
    if vowels := [capital for letter, capital in pairs if is_vowel(letter)]:
        yield f"It has {counted(len(vowels), 'vowel')}."
        kinds = sorted({*vowels})
        yield f"Its {'vowels are' if len(kinds) > 1 else 'only vowel is'} {listed(kinds)}."
    yield f"It ends with {shown[-1]}."
    yield f"It starts with {shown[0]}."
    if len(word) > 3:
        yield f"It looks like {shown[:2]}{'_' * (len(word) - 3)}{shown[-1]}."
