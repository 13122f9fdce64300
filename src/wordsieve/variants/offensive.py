"""This module reads the bundled, model-labelled lists of offensive words and of delicate ones."""

from dataclasses import replace
from functools import lru_cache

from wordsieve.formats import bundled
from wordsieve.game.spelling import Spelling


def with_offensive_words(spelling: Spelling) -> Spelling:
    """Return a copy of the spelling that masks the slurs and obscenities of its language."""
    words = improbable_words(spelling) | _words_with_label("offensive-extra", spelling)
    return replace(spelling, offensive=words)


def improbable_words(spelling: Spelling) -> frozenset[str]:
    """Return the offensive words that are also given the lowest likelihood.

    The opening book and users' resume files are valid only for exact likelihoods, so this list must
    not change. Any other offensive word belongs in `offensive-extra.txt`.
    """
    return _words_with_label("offensive", spelling)


def crude_words(spelling: Spelling) -> frozenset[str]:
    """Return the offensive and the delicate words, which no one wants as a practice answer."""
    return spelling.offensive | _words_with_label("delicate", spelling)


@lru_cache(maxsize=8)
def _words_with_label(label: str, spelling: Spelling) -> frozenset[str]:
    """Return the words of the spelling's language that are in the data file with this name.

    In English, their plurals are included.
    """
    language = spelling.language or "en"
    sections = dict(bundled.sections(label))
    words = sections.get(language, []) + sections.get("any", [])
    if language == "en":
        words += [f"{word}s" for word in words if not word.endswith("s")]
    return frozenset(map(spelling.normalise, words))
