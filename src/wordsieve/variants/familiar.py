"""This module decides which of a game's words people know, for advice and the model of people."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from wordsieve.formats import bundled
from wordsieve.game.game import Game
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.nyt.likelihood import appeals
from wordsieve.variants.offensive import crude_words

_MAX_FAMILIAR_SIZE = 40
"""Advice calls a word familiar up to this SCOWL size: CLUNG and OPTIC, but not BLITS or STULM."""
_MAX_FAMILIAR_RANK = 7000
"""A word rarer than this many of the NYT's guesses is not familiar, whatever its SCOWL size.

SCOWL gives an odd form such as WEEST or SLIER the same size as the word that it comes from.
"""
_KNOWN_FRACTION = 1 / 3
"""People are assumed to know this fraction of a word list that is sorted commonest first."""
_MIN_ENGLISH_FRACTION = 1 / 20
"""Advice treats a word list as English if at least this fraction of it is familiar English."""
INFLECTED = re.compile(r"[^siu]s$|[^e]ed$")
"""This pattern matches the ending of an English word that looks like a plural or a past tense."""


@lru_cache(maxsize=4)
def scowl_sizes(length: int) -> dict[str, int]:
    """Return the SCOWL size, a measure of rarity, of each English word of this length.

    SCOWL is the source of the bundled dictionary. Its sizes run from 10, the commonest, to 70, the
    rarest.
    """
    sizes: dict[str, int] = {}
    for size, words in bundled.sections("english", length):
        sizes |= dict.fromkeys(words, int(size))
    return sizes


def known_words(
    words: Collection[str],
    *,
    is_by_frequency: bool,
    max_scowl_size: int,
    also_known: Iterable[str] = (),
) -> set[str]:
    """Return the words of a list that people are assumed to know.

    If `is_by_frequency` is true, the list is sorted commonest first and its first third is known.
    Otherwise a word is known if its SCOWL size is at most `max_scowl_size`, or it is in
    `also_known`. All the words must have the same length.

    The two callers' thresholds differ because they ask different questions. Advice asks which words
    are familiar enough to recommend, so `unfamiliar_words` stops at size 40, and adds the words
    that have been chosen as Wordle answers. The model of people asks which words a player could
    think of at all, so `vocabulary_of` goes up to size 50, and adds the NYT's 4,500 commonest
    guesses. That model predicts how hard answers are, so it must not use a list of answers. Its
    coefficients were fitted with its thresholds, and must be fitted again if they change.
    """
    if is_by_frequency:
        return set(islice(words, round(len(words) * _KNOWN_FRACTION)))
    sizes = scowl_sizes(len(next(iter(words))))
    known = {word for word, size in sizes.items() if size <= max_scowl_size}
    known.update(also_known)
    return known.intersection(words)


@lru_cache(maxsize=4)
def unfamiliar_words(game: Game) -> frozenset[str]:
    """Return the game's obscure and crude words, which advice avoids if asked for familiar ones.

    A word is not included for being crude if it is on a selected list of answers, because every
    plan must be able to play it. The result is empty if nothing shows which words are obscure.
    """
    obscure = _obscure_words(game)
    if not obscure:
        return obscure
    crude = crude_words(game.spelling).intersection(game.guesses)
    return obscure | crude.difference(_selected_answers(game))


@lru_cache(maxsize=4)
def everyday_answers(game: Game) -> frozenset[str]:
    """Return the words that a player would take for possible answers, whatever their weights.

    They are the familiar words, less English plurals and past tenses that have never been answers.
    The result is empty if nothing shows which words are familiar.
    """
    unfamiliar = unfamiliar_words(game)
    if not unfamiliar:
        return unfamiliar
    familiar = frozenset(game.guesses) - unfamiliar
    if game.variant.has_any_length:
        return familiar  # a dictionary's plurals are answers like any other word
    return familiar - set(filter(INFLECTED.search, familiar)).difference(_wordle_answers())


def _obscure_words(game: Game) -> frozenset[str]:
    """Return the game's guesses that most players do not know, or none if that cannot be told."""
    is_by_frequency = game.variant.is_by_frequency
    familiar = known_words(
        game.guesses,
        is_by_frequency=is_by_frequency,
        max_scowl_size=_MAX_FAMILIAR_SIZE,
        also_known=_wordle_answers(),
    )
    if not is_by_frequency:
        familiar -= set(islice(appeals(), _MAX_FAMILIAR_RANK, None)).difference(_wordle_answers())
        if len(familiar) < len(game.guesses) * _MIN_ENGLISH_FRACTION:
            familiar = set()  # the few matches look English only by chance
        familiar.update(_selected_answers(game))
        if not familiar:
            return frozenset()
    return frozenset(game.guesses) - familiar


def _selected_answers(game: Game) -> tuple[str, ...]:
    """Return the game's answers if they are only some of its guesses, or else an empty tuple."""
    return game.answers if len(game.answers) < len(game.guesses) else ()


def _wordle_answers() -> Iterator[str]:
    """Yield the original Wordle's answers and the bundled past answers, reading them on demand."""
    yield from bundled.words("original-answers")
    yield from bundled_answers().values()
