"""Word lists in the shapes people keep them: lines, runs of words, JSON, or a table's column."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from wordsieve import limits
from wordsieve.errors import FileError, LimitError, quoted
from wordsieve.files.text import WORD_HEADINGS, PathLike, Row, parse_json, read_text, split_rows
from wordsieve.rules.spelling import Spelling, counted, is_tiles, is_word

Entry: TypeAlias = tuple[int, str]
"""A line number, and text on that line that should be a word."""

_WIDEST_TABLE = 50
_NUMBER = re.compile(r"(?=.{1,40}$)[-+#]?[\d.,]*\d[\d.,:/' \xa0\u202f-]*(?:[eE][-+]?\d+)?[%)]?")


@dataclass(frozen=True)
class WordFile:
    name: str
    words: tuple[str, ...]
    notes: tuple[str, ...]
    symbols: bool = False

    @cached_property
    def only_length(self) -> int | None:
        lengths = set(map(len, self.words))
        return lengths.pop() if len(lengths) == 1 else None

    def of_length(self, length: int) -> tuple[str, ...]:
        if length == self.only_length:
            return self.words
        words = tuple(word for word in self.words if len(word) == length)
        if not words:
            commonest = Counter(map(len, self.words)).most_common(1)[0][0]
            raise FileError(
                f"{self.name} has no words of {length} letters. Most have {commonest}: "
                "choose that with `length`.",
                option="length",
            )
        return words


def read_words(path: PathLike, spelling: Spelling) -> WordFile:
    return parse_words(read_text(path, limits.WORD_FILE_BYTES), str(path), spelling)


def parse_words(text: str, name: str, spelling: Spelling) -> WordFile:
    """The distinct words of a list, in its order, with a note if any entry was garbled."""
    if _entries_at_least(text) > limits.WORDS:
        raise LimitError(f"{name} has more than {limits.WORDS:,} entries, the limit. Shorten it.")
    lines = spelling.normalise(text).split("\n")
    if all(map(str.isalpha, lines)) and lines[0] not in WORD_HEADINGS:  # the usual, tidy kind
        return WordFile(name, tuple(dict.fromkeys(lines)), ())
    bare = [line.strip() for line in lines if line.strip() and not line.startswith("# ")]
    if has_symbols(bare):  # whatever they look like, they are not JSON, quotes or comments
        return _with_symbols(bare, name)
    data = parse_json(text, name)
    entries = list(_entries(split_rows(text)) if data is None else _json_entries(data, text, name))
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
    if not garbled:
        return WordFile(name, tuple(words), ())
    line, entry = garbled[0]
    skipped = counted(len(garbled), "garbled entry", "garbled entries")
    note = f"Skipped {skipped} in {name}; the first is on line {line}: {quoted(entry)}."
    return WordFile(name, tuple(words), (note,))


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
    return WordFile(name, tuple(dict.fromkeys(words)), (note,) * any(map(str.isalpha, words)), True)


def _entries_at_least(text: str) -> int:
    """A quick count, so that a list past the limit is refused before it is parsed."""
    lines, gaps = text.count("\n") + 1, max(map(text.count, ",; \t"))
    return gaps + 1 if gaps > _WIDEST_TABLE * lines else lines


def _json_entries(data: object, text: str, name: str) -> Iterator[Entry]:
    """An array of words or of records with a word; or an object that holds or counts them."""
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        if len(arrays) > 1:
            raise FileError(f"{name} holds several lists. Save the one you want in its own file.")
        data = arrays[0] if arrays else list(data)
    assert isinstance(data, list)
    line, offset = 1, 0
    for item in data:
        if isinstance(item, dict):
            item = next((item[key] for key in item if key.lower() in WORD_HEADINGS), item)
        written = json.dumps(item, ensure_ascii=False)
        if (found := text.find(written, offset, offset + 1000)) >= 0:
            line, offset = line + text.count("\n", offset, found), found
        yield line, item.strip() if isinstance(item, str) else str(item) if item else written


def _entries(rows: list[Row]) -> Iterator[Entry]:
    if table := _word_column(rows):
        first, column = table
        has_total = len(rows) > 2 and _is_total(rows[-1][1], [cells for _, cells in rows[first:-1]])
        for line, cells in rows[first : len(rows) - has_total]:
            yield line, cells[column] if column < len(cells) else " ".join(cells)
        return
    if len(rows) == 1 and [cell.lower() for cell in rows[0][1]] == ["word", "count"]:
        return
    runs = [(line, re.findall(r"[^\s,;]+", " ".join(cells))) for line, cells in rows]
    one_a_line = 2 * sum(len(run) == 1 for _, run in runs) > len(runs)
    for line, run in runs[_has_heading(runs) :]:
        # In a list of single words, "ice cream" or a title is not several more words.
        if one_a_line and (len(set(map(len, run))) > 1 or not all(map(is_word, run))):
            yield line, " ".join(run)
        else:
            yield from ((line, word.strip("\"'")) for word in run)


def _word_column(rows: list[Row]) -> tuple[int, int] | None:
    """If the rows are a table, the index of its first row of data and of its column of words."""
    sample = [cells for _, cells in rows[:1000]]
    width = Counter(map(len, sample)).most_common(1)[0][0] if sample else 0
    if not 1 < width <= _WIDEST_TABLE:
        return None
    figures = [index for index, cells in enumerate(sample) if _has_word_and_figure(cells)]
    is_counted = 2 * len(figures) >= len(sample)
    for index, cells in enumerate(sample[: min(10, len(sample) - 1)]):
        names = [cell.lower() for cell in cells]
        heading = next((name for name in WORD_HEADINGS if name in names), None)
        if heading and index not in figures and len(cells) == width:
            below = {len(cell) for cells in sample[index + 1 :] for cell in cells}
            if is_counted or (index == 0 and below != {len(heading)} and width < 10):
                return index + 1, names.index(heading)
    if not is_counted:
        return None
    columns = [
        {cells[i] for cells in sample if i < len(cells) and cells[i].isalpha()}
        for i in range(width)
    ]
    # Rows above the first count are headings, unless they hold a lone word that has no count.
    first = next(
        i for i, cells in enumerate(sample) if i in figures or (i == 0 and _lone_word(cells))
    )
    return first, columns.index(max(columns, key=len))


def _is_total(last: list[str], above: list[list[str]]) -> bool:
    """Whether a table's last row is its sum. TOTAL may also be a word like the others."""
    if "total" not in map(str.lower, last) or not above:
        return False
    sums = (
        sum(int(cell) for cell in column if cell.isdecimal() and len(cell) < 20)
        for column in zip(*above, strict=False)
    )
    return any(str(total) in last for total in sums if total) or (
        "Total" in last and not any(map(str.istitle, above[-1]))
    )


def _has_word_and_figure(cells: list[str]) -> bool:
    return any(map(_NUMBER.fullmatch, cells)) and not all(
        map(_NUMBER.fullmatch, filter(None, cells))
    )


def _lone_word(cells: list[str]) -> bool:
    return (
        len(filled := list(filter(None, cells))) == 1
        and filled[0].isalpha()
        and filled[0].islower()
    )


def _has_heading(runs: list[Row]) -> bool:
    """Whether a single column starts with a heading. WORDS may be one, or just a word."""
    if len(runs) < 2 or len(runs[0][1]) != 1 or runs[0][1][0].lower() not in WORD_HEADINGS:
        return False
    first, *rest = (word for _, run in runs[:50] for word in run)
    return bool(rest) and (
        {len(word) for word in rest}.isdisjoint({len(first)})
        or all(word.istitle() != first.istitle() for word in rest)
        or (len(rest) > 4 and rest == sorted(rest) and first > rest[0])
    )
