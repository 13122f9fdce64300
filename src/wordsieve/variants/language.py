"""This module builds word lists for other languages from wordfreq's data, and caches them.

The lists hold what people write, including names and misspellings, so they only approximate the
list of any real game.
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
from wordsieve.game.variant import Lists, Variant, length_or_default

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
"""This table gives the English name of each suggested language, by its code."""
MAX_WORDS = 12_000
"""A language's list has at most this many words of each length."""
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_ALPHABETS = {
    "de": _LATIN + "äöü",
    "es": _LATIN + "ñáéíóúü",
    "fr": _LATIN + "àâæçéèêëîïôœùûüÿ",
    "it": _LATIN + "àèéìíòóùú",
    "nl": _LATIN + "áéèëïóöü",
    "pt": _LATIN + "áàâãçéêíóôõúü",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyzâîû",
}
"""This table gives each language's letters. A word with any other letter is left out."""
_ACCENTLESS_LANGUAGES = ("es", "fr", "it", "nl", "pt", "ru")
"""Word games in these languages usually ignore accents."""


def load_lists(options: GameOptions) -> Lists:
    """Return the words of the chosen language and length, with commoner words likelier answers."""
    spelling = spelling_of((options.language or "").lower(), options.accents)
    note = "This list is built from word frequencies, so it only approximates any site's own."
    weights = load_word_weights(spelling, length_or_default(options.length))
    return Lists(weights, spelling=spelling, notes=(note,))


def spelling_of(language: str, accents: Accents | None) -> Spelling:
    """Return a language's spelling. If `accents` is None, follow the custom of its word games."""
    # wordfreq writes ß as ss, and Turkish games have no circumflexes.
    replacements = {"de": (("ß", "ss"),), "tr": (("â", "a"), ("î", "i"), ("û", "u"))}.get(
        language, ()
    )
    default_accents: Accents = "fold" if language in _ACCENTLESS_LANGUAGES else "keep"
    return Spelling(language, accents or default_accents, replacements)


def list_path(spelling: Spelling, length: int) -> Path:
    """Return the path of the cache file for a language's words of one length."""
    return cache_folder() / "languages-3" / f"{spelling.language}-{length}-{spelling.accents}.json"


def load_word_weights(spelling: Spelling, length: int) -> dict[str, int]:
    """Return a language's commonest words of one length with their weights, cached on disk."""
    language = spelling.language or ""
    if not (language.isascii() and language.isalpha() and len(language) <= 3):
        message = f"{quoted(language)} is not a language code. Give one such as {', '.join(NAMES)}."
        raise InputError(message, option="language")
    path = list_path(spelling, length)
    with suppress(OSError, ValueError, AttributeError, TypeError):
        cached: dict[str, int] = json.loads(path.read_bytes())
        if cached and all(
            is_word(w) and len(w) == length and 0 < n < 4096 for w, n in cached.items()
        ):
            return cached
    weights = build_lists(spelling, [length])[length]
    if not weights:
        message = f"There are no words of {length} letters in {quoted(language)}. Change `length`."
        raise InputError(message, option="length")
    with suppress(OSError, FileError):  # without the cache, the next load is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(weights))
    return weights


def build_lists(spelling: Spelling, lengths: Sequence[int]) -> dict[int, dict[str, int]]:
    """Return, for each length, the language's commonest words and their weights, from wordfreq."""
    require_extra("languages", "wordfreq")
    import wordfreq

    language = spelling.language or ""
    check_choice("language", language, sorted(wordfreq.available_languages()))
    # wordfreq's other functions keep each language in memory permanently, at up to 150 MB.
    bands = wordfreq.read_cBpack(wordfreq.available_languages()[language])
    letters = set(_ALPHABETS.get(language, "")) or _infer_alphabet(chain.from_iterable(bands))
    found = {length: Counter[str]() for length in lengths}
    # Normalising may change a word's length, as when œ becomes oe.
    nearby_lengths = range(min(lengths) - 4, max(lengths) + 5)
    for centibels, band in enumerate(bands):
        per_billion = round(wordfreq.cB_to_freq(-centibels) * 1e9)
        usable = (
            written
            for written in band
            if len(written) in nearby_lengths and letters.issuperset(written)
        )
        for word in map(spelling.normalise, usable):
            if len(word) in found:
                found[len(word)][word] += per_billion
    return {
        length: {
            word: _weight_for_frequency(count) for word, count in counts.most_common(MAX_WORDS)
        }
        for length, counts in found.items()
    }


def _weight_for_frequency(per_billion: int) -> int:
    """Return an answer's weight, given how often the word occurs in a billion words of text.

    The weight doubles when the frequency is four times as high. It has a cap, because an answer
    need only be familiar.
    """
    return 1 << round(math.log(min(max(per_billion, 10), 10_000) / 10, 4))


def _infer_alphabet(words: Iterable[str]) -> set[str]:
    """Return the letters of a language's commonest words, without rare foreign letters."""
    counts = Counter(letter for word in islice(words, 20_000) if is_word(word) for letter in word)
    return {letter for letter, count in counts.items() if count >= 25 and not letter.isdecimal()}


LANGUAGE = Variant(
    name="language",
    label="Another language",
    about="a language's list",
    lists=load_lists,
    is_offered=False,
    has_any_length=True,
    required_option="language",
    applicable_options=("accents",),
    has_interchangeable_rows=True,
    has_estimated_weights=True,
    is_by_frequency=True,
)
GAMES = [LANGUAGE]
