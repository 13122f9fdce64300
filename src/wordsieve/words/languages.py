"""Word lists for other languages, built from wordfreq's frequencies and kept in the cache folder.

They hold what people write, names and misspellings included, so only approximate any site's list.
"""

import json
import math
from collections import Counter
from contextlib import suppress

from wordsieve.errors import FileError, InputError, check_choice, quoted, require_extra
from wordsieve.files.folders import cache_folder
from wordsieve.files.storage import write_text
from wordsieve.rules.spelling import Accents, Spelling, is_word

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


def spelling_of(language: str, accents: Accents | None) -> Spelling:
    # wordfreq writes ß as ss, and Turkish games have no circumflexes.
    respelt = {"de": (("ß", "ss"),), "tr": (("â", "a"), ("î", "i"), ("û", "u"))}.get(language, ())
    return Spelling(language, accents or ("fold" if language in _FOLDING else "keep"), respelt)


def weighted_words(spelling: Spelling, length: int) -> dict[str, int]:
    """The language's commonest words of one length, with their weights."""
    require_extra("languages", "wordfreq")
    from importlib import metadata  # slow to import

    language = spelling.language or ""
    if not (language.isascii() and language.isalpha() and len(language) <= 3):
        raise InputError(
            f"{quoted(language)} is not a language code. Give one such as {', '.join(NAMES)}.",
            option="language",
        )
    name = f"{language}-{length}-{spelling.accents}-wordfreq-{metadata.version('wordfreq')}.json"
    path = cache_folder() / "languages-1" / name
    with suppress(OSError, ValueError, AttributeError, TypeError):
        weights: dict[str, int] = json.loads(path.read_bytes())
        if weights and all(
            is_word(w) and len(w) == length and 0 < n < 4096 for w, n in weights.items()
        ):
            return weights
    weights = _build(language, spelling, length)
    with suppress(OSError, FileError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(weights))
    return weights


def _build(language: str, spelling: Spelling, length: int) -> dict[str, int]:
    import wordfreq

    check_choice("language", language, sorted(wordfreq.available_languages()))
    frequencies = wordfreq.get_frequency_dict(language)
    letters = set(_LETTERS.get(language, "")) or _usual_letters(frequencies)
    found = Counter[str]()
    for written, frequency in frequencies.items():
        if (
            abs(len(written) - length) < 5
            and letters.issuperset(written)
            and len(word := spelling.normalise(written)) == length
        ):
            found[word] += round(frequency * 1e9)
    if not found:
        raise InputError(
            f"There are no words of {length} letters in {quoted(language)}. Change `length`.",
            option="length",
        )
    # An answer need only be familiar: weights double with each fourfold frequency, up to a cap.
    return {
        word: 2 ** round(math.log(min(max(per_billion, 10), 10_000) / 10, 4))
        for word, per_billion in found.most_common(MOST_WORDS)
    }


def _usual_letters(frequencies: dict[str, float]) -> set[str]:
    """The letters of the commonest words, leaving out those of the odd foreign one."""
    counts = Counter(
        letter for word in list(frequencies)[:20_000] if is_word(word) for letter in word
    )
    return {letter for letter, count in counts.items() if count >= 25 and not letter.isdecimal()}
