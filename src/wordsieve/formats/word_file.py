"""A user's list of words: which of its entries are words, and what to say of the rest."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from wordsieve.errors import FileError, PathLike, quoted
from wordsieve.formats.table import WORD_HEADINGS
from wordsieve.formats.text import read_text
from wordsieve.formats.word_entries import Item, check_count, entries_in
from wordsieve.game import limits
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import Spelling, is_tiles, is_word

_LONGEST_LINE = 30
"""Lines that are longer on average do not hold a word each."""
_COMPOUND = re.compile(r"[^\W\d]+(?:['’. -][^\W\d]*)+")
"""Understood, though no game has it: a dictionary is full of such entries as `crane's`."""


@dataclass(frozen=True)
class WordFile:
    name: str
    words: tuple[str, ...]
    notes: tuple[str, ...]
    symbols: bool = False
    answers: "WordFile | None" = None
    """Those of the words that the file names as answers, if it does."""

    @cached_property
    def only_length(self) -> int | None:
        lengths = set(map(len, self.words))
        return lengths.pop() if len(lengths) == 1 else None

    @cached_property
    def main_length(self) -> int | None:
        """The length of over half of the words. A dictionary of many lengths has none."""
        length, count = Counter(map(len, self.words)).most_common(1)[0]
        return length if 2 * count > len(self.words) else None

    def of_length(self, length: int) -> tuple[str, ...]:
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
    file = parse_words(read_text(path, limits.WORD_FILE_BYTES), str(path), spelling)
    tiles = "" if (text := "".join(file.words)).isascii() else sorted({*text})
    if marks := [tile for tile in tiles if unicodedata.category(tile)[0] == "M"]:
        note = f"In {path}, each combining mark, such as ◌{marks[0]}, counts as a tile of its own."
        return replace(file, notes=(*file.notes, note))
    return file


def parse_words(text: str, name: str, spelling: Spelling) -> WordFile:
    """The distinct words of a list, in its order, with a note if any entry was garbled."""
    check_count(count := text.count("\n") + 1, name)
    lines = spelling.normalise(text).split("\n") if len(text) < _LONGEST_LINE * count else [""]
    if all(map(str.isalpha, lines)) and lines[0] not in WORD_HEADINGS:  # the usual, tidy kind
        return WordFile(name, tuple(dict.fromkeys(lines)), ())
    bare = [line.strip() for line in lines if line.strip() and not line.startswith("# ")]
    if has_symbols(bare):  # whatever they look like, they are not JSON, quotes or comments
        return _with_symbols(bare, name)
    answers, others = entries_in(text, name)
    whole = _understood([*answers, *others], name, spelling)
    return replace(whole, answers=_understood(answers, name, spelling)) if answers else whole


def _understood(entries: list[Item], name: str, spelling: Spelling) -> WordFile:
    if has_symbols(bare := [spelling.normalise(entry) for _, entry in entries]):
        return _with_symbols(bare, name)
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
    strange = [(line, entry) for line, entry in garbled if not _COMPOUND.fullmatch(entry)]
    if (len(strange) > 2 and 5 * len(strange) > len(entries)) or 2 * len(garbled) > len(entries):
        line, entry = (strange or garbled)[0]
        raise FileError(
            f"{len(garbled):,} of the {len(entries):,} entries in {name} are not words, such as "
            f"{quoted(entry)} on line {line}. Put one word on each line."
        )
    line, entry = garbled[0]
    skipped = counted(len(garbled), "garbled entry", "garbled entries")
    note = f"Skipped {skipped} in {name}; the first is on line {line}: {quoted(entry)}."
    return WordFile(name, tuple(words), (*notes, note))


def _has_columns(entries: list[Item]) -> bool:
    """A few to every line and of mixed lengths, as words are beside their translations."""
    rows = [[word for _, word in row] for _, row in groupby(entries, lambda entry: entry[0])][:-1]
    is_narrow = len(rows) > 2 and {*map(len, rows)} in ({2}, {3}, {4})
    return is_narrow and all(len({*map(len, column)}) > 1 for column in zip(*rows, strict=True))


def has_symbols(entries: list[str]) -> bool:
    """Whether symbols are tiles: all the entries are of one length, and many have one.

    A count, a flag or a quote that every entry has in the same place is none of the word's.
    """
    if len(entries) < 2 or len({*map(len, entries)}) > 1 or not all(map(is_tiles, entries)):
        return False
    columns = zip(*entries[:1000], strict=True)
    fixed = {tiles[0] for tiles in columns if len({*tiles}) == 1} & {*"\"':;|/"}
    return not fixed and 10 * sum(not is_word(entry) for entry in entries) > 3 * len(entries)


def _with_symbols(words: list[str], name: str) -> WordFile:
    symbols = sorted(tile for tile in {*"".join(words)} if not is_word(tile))
    note = f"In {name}, each of these is taken to be a tile: {' '.join(symbols[:20])}"
    notes = (note,) if any(map(str.isalpha, words)) else ()
    return WordFile(name, tuple(dict.fromkeys(words)), notes, symbols=True)
