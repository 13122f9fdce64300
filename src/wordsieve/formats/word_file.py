"""This module reads a user's word list, keeps the entries that are words, and reports the rest."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from wordsieve.errors import FileError, PathLike, quoted
from wordsieve.formats.columns import WORD_HEADINGS
from wordsieve.formats.text import read_text
from wordsieve.formats.word_entries import WordEntry, check_entry_count, find_entries
from wordsieve.game import limits
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import Spelling, is_symbol_word, is_word

_MAX_MEAN_LINE_LENGTH = 30
"""A file whose lines average this many characters or more does not have one word on a line."""
_COMPOUND_WORD = re.compile(r"[^\W\d]+(?:['’. -][^\W\d]*)+")
"""This matches an entry such as `crane's` or `ice cream`, which no game can use.

Dictionaries are full of such entries, so they are not a sign that the file was misread.
"""


@dataclass(frozen=True)
class WordFile:
    """A WordFile holds the distinct words of a user's word list, and notes on how it was read."""

    name: str
    words: tuple[str, ...]
    notes: tuple[str, ...]
    symbols: bool = False
    """This is true if the words have symbols as tiles, as the equation `9+8=17` does."""
    answers: "WordFile | None" = None
    """These are the words that the file lists as answers, or None if it has no such list."""

    @cached_property
    def only_length(self) -> int | None:
        """Return the length that all the words have, or None if their lengths differ."""
        lengths = set(map(len, self.words))
        return lengths.pop() if len(lengths) == 1 else None

    @cached_property
    def main_length(self) -> int | None:
        """Return the length that more than half of the words have, or None if there is none."""
        length, count = Counter(map(len, self.words)).most_common(1)[0]
        return length if 2 * count > len(self.words) else None

    def of_length(self, length: int) -> tuple[str, ...]:
        """Return the words that have this length, or raise FileError if there are none."""
        if length == self.only_length:
            return self.words
        words = tuple(word for word in self.words if len(word) == length)
        if not words:
            commonest = Counter(map(len, self.words)).most_common(1)[0][0]
            raise FileError(
                f"{self.name} has no words of {length} letters. Most have {commonest}: "
                + " ".join(["choose that with `length`.", *self.notes]),
                option="length",
            )
        return words


def read_words(path: PathLike, spelling: Spelling) -> WordFile:
    """Read a user's word list from a file, normalising each word by the rules of `spelling`."""
    file = parse_words(read_text(path, limits.WORD_FILE_BYTES), str(path), spelling)
    text = "".join(file.words)
    tiles = "" if text.isascii() else sorted({*text})
    if marks := [tile for tile in tiles if unicodedata.category(tile)[0] == "M"]:
        note = f"In {path}, each combining mark, such as ◌{marks[0]}, counts as a tile of its own."
        return replace(file, notes=(*file.notes, note))
    return file


def parse_words(text: str, name: str, spelling: Spelling) -> WordFile:
    """Return the distinct words in a word list's text, in order, with a note on garbled entries."""
    line_count = text.count("\n") + 1
    check_entry_count(line_count, name)
    lines = (
        spelling.normalise(text).split("\n")
        if len(text) < _MAX_MEAN_LINE_LENGTH * line_count
        else [""]
    )
    if all(map(str.isalpha, lines)) and lines[0] not in WORD_HEADINGS:  # one word on each line
        return WordFile(name, tuple(dict.fromkeys(lines)), ())
    stripped = [line.strip() for line in lines if line.strip() and not line.startswith("# ")]
    if has_symbol_tiles(stripped):  # so the symbols must not be read as JSON, quotes or comments
        return _word_file_with_symbols(stripped, name)
    answers, others = find_entries(text, name)
    all_words = _word_file_from_entries([*answers, *others], name, spelling)
    return (
        replace(all_words, answers=_word_file_from_entries(answers, name, spelling))
        if answers
        else all_words
    )


def _word_file_from_entries(entries: list[WordEntry], name: str, spelling: Spelling) -> WordFile:
    """Return a WordFile of the entries that are words, or raise FileError if too many are not."""
    normalised = [spelling.normalise(entry) for _, entry in entries]
    if has_symbol_tiles(normalised):
        return _word_file_with_symbols(normalised, name)
    numbers_are_words = 2 * sum(entry.isdecimal() for _, entry in entries) > len(entries)
    words: dict[str, None] = {}
    garbled = []
    for line, entry in entries:
        word = spelling.normalise(entry)
        if is_word(word) and word.isdecimal() == numbers_are_words:
            words[word] = None
        else:
            garbled.append((line, entry))
    if not words:
        raise FileError(f"{name} has no words in it. Put one word on each line.")
    every_column = f"Every column of {name} is read. If one has the words, head it: word"
    notes = (every_column,) if _has_columns(entries[:1000]) else ()
    if not garbled:
        return WordFile(name, tuple(words), notes)
    unexplained = [(line, entry) for line, entry in garbled if not _COMPOUND_WORD.fullmatch(entry)]
    if (len(unexplained) > 2 and 5 * len(unexplained) > len(entries)) or 2 * len(garbled) > len(
        entries
    ):
        line, entry = (unexplained or garbled)[0]
        raise FileError(
            f"{len(garbled):,} of the {len(entries):,} entries in {name} are not words, such as "
            f"{quoted(entry)} on line {line}. Put one word on each line."
        )
    line, entry = garbled[0]
    skipped = counted(len(garbled), "garbled entry", "garbled entries")
    note = f"Skipped {skipped} in {name}; the first is on line {line}: {quoted(entry)}."
    return WordFile(name, tuple(words), (*notes, note))


def _has_columns(entries: list[WordEntry]) -> bool:
    """Return whether a word list's entries seem to come from several columns of a table.

    The sign is two to four words on every line, of mixed lengths, as in a list of translations.
    """
    rows = [[word for _, word in row] for _, row in groupby(entries, lambda entry: entry[0])][:-1]
    is_narrow = len(rows) > 2 and {*map(len, rows)} in ({2}, {3}, {4})
    return is_narrow and all(len({*map(len, column)}) > 1 for column in zip(*rows, strict=True))


def has_symbol_tiles(entries: list[str]) -> bool:
    """Return whether a list's entries use symbols as tiles, as equations such as `9+8=17` do.

    All the entries must have one length, and over 30% must have a symbol. A quote or a separator
    that is in the same place in every entry is punctuation, and makes the answer False.
    """
    if len(entries) < 2 or len({*map(len, entries)}) > 1 or not all(map(is_symbol_word, entries)):
        return False
    columns = zip(*entries[:1000], strict=True)
    fixed = {tiles[0] for tiles in columns if len({*tiles}) == 1} & {*"\"':;|/"}
    return not fixed and 10 * sum(not is_word(entry) for entry in entries) > 3 * len(entries)


def _word_file_with_symbols(words: list[str], name: str) -> WordFile:
    """Return a WordFile of words that have symbols as tiles.

    If some of the words are plain letters, a note lists the symbols.
    """
    symbols = sorted(tile for tile in {*"".join(words)} if not is_word(tile))
    note = f"In {name}, each of these is taken to be a tile: {' '.join(symbols[:20])}"
    notes = (note,) if any(map(str.isalpha, words)) else ()
    return WordFile(name, tuple(dict.fromkeys(words)), notes, symbols=True)
