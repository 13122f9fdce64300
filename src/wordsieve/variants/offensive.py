"""The bundled lists of offensive words, and of merely delicate ones. Both are model-labelled."""

from dataclasses import replace
from functools import lru_cache

from wordsieve.formats import bundled
from wordsieve.game.spelling import Spelling


def knowing_offensive_words(spelling: Spelling) -> Spelling:
    """Return the spelling with the slurs and obscenities of its language, which it then masks."""
    return replace(spelling, offensive=_labelled("offensive", spelling))


def crude_words(spelling: Spelling) -> frozenset[str]:
    """Return the offensive and the delicate words, which no one wants as a practice answer."""
    return spelling.offensive | _labelled("delicate", spelling)


@lru_cache(maxsize=8)
def _labelled(label: str, spelling: Spelling) -> frozenset[str]:
    """Return the words with that label in the spelling's language, with English plurals."""
    language = spelling.language or "en"
    sections = dict(bundled.sections(label))
    words = sections.get(language, []) + sections.get("any", [])
    if language == "en":
        words += [f"{word}s" for word in words if not word.endswith("s")]
    return frozenset(map(spelling.normalise, words))
