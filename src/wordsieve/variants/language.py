"""Word lists for other languages, built from wordfreq's frequencies and kept in the cache folder.

They hold what people write, names and misspellings included, so only approximate any site's list.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from wordsieve.errors import FileError, InputError, check_choice, quoted, require_extra
from wordsieve.formats.folders import cache_folder
from wordsieve.formats.storage import write_text
from wordsieve.game.options import GameOptions
from wordsieve.game.spelling import Accents, Spelling, is_word
from wordsieve.game.variant import Lists, Variant, checked_length

NAMES = {
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pt": "Portuguese",
    "ru": "Russian",
    "tr": "Turkish",
}
MOST_WORDS = 12_000
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_LETTERS = {
    "de": _LATIN + "äöü",
    "es": _LATIN + "ñáéíóúü",
    "fr": _LATIN + "àâæçéèêëîïôœùûüÿ",
    "it": _LATIN + "àèéìíòóùú",
    "nl": _LATIN + "áéèëïóöü",
    "pt": _LATIN + "áàâãçéêíóôõúü",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyzâîû",
}
_FOLDING = ("es", "fr", "it", "nl", "pt", "ru")
"""Languages whose games usually ignore accents."""


def lists(spec: GameOptions) -> Lists:
    spelling = spelling_of((spec.language or "").lower(), spec.accents)
    note = "This list is built from word frequencies, so it only approximates any site's own."
    return Lists(weighted_words(spelling, checked_length(spec.length)), (), spelling, (note,))


def spelling_of(language: str, accents: Accents | None) -> Spelling:
    # wordfreq writes ß as ss, and Turkish games have no circumflexes.
    respelt = {"de": (("ß", "ss"),), "tr": (("â", "a"), ("î", "i"), ("û", "u"))}.get(language, ())
    return Spelling(language, accents or ("fold" if language in _FOLDING else "keep"), respelt)


def list_path(spelling: Spelling, length: int) -> Path:
    return cache_folder() / "languages-3" / f"{spelling.language}-{length}-{spelling.accents}.json"


def weighted_words(spelling: Spelling, length: int) -> dict[str, int]:
    """The language's commonest words of one length, with their weights."""
    language = spelling.language or ""
    if not (language.isascii() and language.isalpha() and len(language) <= 3):
        message = f"{quoted(language)} is not a language code. Give one such as {', '.join(NAMES)}."
        raise InputError(message, option="language")
    path = list_path(spelling, length)
    with suppress(OSError, ValueError, AttributeError, TypeError):
        kept: dict[str, int] = json.loads(path.read_bytes())
        if kept and all(is_word(w) and len(w) == length and 0 < n < 4096 for w, n in kept.items()):
            return kept
    if not (weights := build_lists(spelling, [length])[length]):
        message = f"There are no words of {length} letters in {quoted(language)}. Change `length`."
        raise InputError(message, option="length")
    with suppress(OSError, FileError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(weights))
    return weights


def build_lists(spelling: Spelling, lengths: Sequence[int]) -> dict[int, dict[str, int]]:
    require_extra("languages", "wordfreq")
    import wordfreq

    check_choice(
        "language", language := spelling.language or "", sorted(wordfreq.available_languages())
    )
    # Its other ways in keep each language in memory for good, at up to 150 MB.
    bands = wordfreq.read_cBpack(wordfreq.available_languages()[language])
    letters = set(_LETTERS.get(language, "")) or _usual_letters(chain.from_iterable(bands))
    found, near = {n: Counter[str]() for n in lengths}, range(min(lengths) - 4, max(lengths) + 5)
    for centibels, band in enumerate(bands):
        per_billion = round(wordfreq.cB_to_freq(-centibels) * 1e9)
        usable = (
            written for written in band if len(written) in near and letters.issuperset(written)
        )
        for word in map(spelling.normalise, usable):
            if len(word) in found:
                found[len(word)][word] += per_billion
    return {n: {w: _weight(f) for w, f in found[n].most_common(MOST_WORDS)} for n in lengths}


def _weight(per_billion: int) -> int:
    """An answer need only be familiar: weights double with each fourfold frequency, up to a cap."""
    return 1 << round(math.log(min(max(per_billion, 10), 10_000) / 10, 4))


def _usual_letters(words: Iterable[str]) -> set[str]:
    """The letters of the commonest words, leaving out those of the odd foreign one."""
    counts = Counter(letter for word in islice(words, 20_000) if is_word(word) for letter in word)
    return {letter for letter, count in counts.items() if count >= 25 and not letter.isdecimal()}


LANGUAGE = Variant(
    name="language",
    label="Another language",
    about="a language's list",
    lists=lists,
    is_offered=False,
    needs="language",
    heeds=("accents",),
    shares_rows=True,
    has_estimated_weights=True,
    is_by_frequency=True,
)
GAMES = [LANGUAGE]
