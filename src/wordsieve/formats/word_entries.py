"""Where the words are in a list: lines, runs, a table's column, a glossary, JSON or source code."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.table import WORD_HEADINGS, TableRow, split_rows, tables_in
from wordsieve.formats.text import parse_json
from wordsieve.game import limits
from wordsieve.game.spelling import is_word

Item: TypeAlias = tuple[int, str]
"""A line number, and text on that line that should be a word."""

_WIDEST_TABLE, _SAMPLE, _CODE_STARTS_BY = 50, 50_000, 5000
_NUMBER = re.compile(r"(?=.{1,40}$)[-+#]?[\d.,]*\d[\d.,:/' \xa0\u202f-]*(?:[eE][-+]?\d+)?[%)]?")
_ARRAY = re.compile(r"(\w{1,60})(?::[^=\n]{1,40})? ?= ?[\w (]{0,20}[\[({]\s*([\"'][^\])}]*)")
_COMMENT = re.compile(r"(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)")
_SPACED_SUM = re.compile(r"^\d[-+*/\d ]* = *\d+ *$", re.MULTILINE)
_BULLET = re.compile(r"^ *[-*•] +(?=\w)", re.MULTILINE)
_HUNSPELL = re.compile(r"\A\s*\d+ *\n(?=(?:.*\n){0,200}?\w+/\w)")
_GLOSS = re.compile(
    r"^ *(\w+) ?(?:[:=(–—]| ?- |[,\t] ?(?=[^,\t\n]+ [^,\t\n]+$)) *\S.*", re.MULTILINE
)
_ANSWERS = re.compile(r"answer|solution|target|secret", re.IGNORECASE)


def entries_in(text: str, name: str) -> tuple[list[Item], list[Item]]:
    """The answers, if the file names any apart, and the other entries."""
    data = parse_json(text, name)
    if data is None and _ARRAY.search(_COMMENT.sub("", text[:_CODE_STARTS_BY])):
        arrays = _ARRAY.findall(_COMMENT.sub("", text))
        data = {key: re.findall(r"[\"'](.*?)[\"']", items) for key, items in arrays}
    if data is not None:
        return _json_lists(data, text, name)
    if _HUNSPELL.match(text):  # a count, and then stems with their flags
        text = re.sub(r"[/\t].*", "", _HUNSPELL.sub("\n", text))
    text = _SPACED_SUM.sub(lambda line: line[0].replace(" ", ""), _BULLET.sub("", text))
    sample = split_rows(text[:_SAMPLE].replace('"', ""), name)  # it may end inside quotes
    if not _word_column(sample):
        if 2 * len(_GLOSS.findall(text[:_SAMPLE])) > len(sample):
            text = _GLOSS.sub(r"\1", text)
        spaced = re.sub(r"(?m)(^|\s)#.*", "", text) if "#" in text else text
        check_count(len(spaced.replace(",", " ").replace(";", " ").split(None, limits.WORDS)), name)
    return [], list(_entries(split_rows(text, name), name))


def check_count(count: int, name: str) -> None:
    """Counts come before parsing, so that a list past the limit is refused quickly."""
    if count > limits.WORDS:
        raise LimitError(f"{name} has more than {limits.WORDS:,} entries, the limit. Shorten it.")


def _json_lists(data: object, text: str, name: str) -> tuple[list[Item], list[Item]]:
    """An array; an object that counts words; or one that holds guesses, and perhaps answers."""
    assert isinstance(data, list | dict)
    arrays = (
        {k: v for k, v in data.items() if isinstance(v, list)} if isinstance(data, dict) else {}
    )
    answers = [arrays.pop(key) for key in [*arrays] if len(arrays) == 2 and _ANSWERS.search(key)]
    if len(arrays) > 1:
        raise FileError(f"{name} holds several lists. Save the one you want in its own file.")
    lists = (answers or [[]])[0], next(iter(arrays.values()), [*data])
    check_count(max(map(len, lists)), name)
    return [*_json_entries(lists[0], text)], [*_json_entries(lists[1], text)]


def _json_entries(data: list[object], text: str) -> Iterator[Item]:
    """Words, or records with a word."""
    line, offset = 1, 0
    for item in data:
        if isinstance(item, dict):
            item = next((item[key] for key in item if key.lower() in WORD_HEADINGS), item)
        written = json.dumps(item, ensure_ascii=False)
        if (found := text.find(written, offset, offset + 1000)) >= 0:
            line, offset = line + text.count("\n", offset, found), found
        yield line, item.strip() if isinstance(item, str) else str(item) if item else written


def _entries(rows: list[TableRow], name: str) -> Iterator[Item]:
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
    if not one_a_line and _is_prose([run for _, run in runs[:1000]]):
        raise FileError(
            f"{name} reads like sentences or definitions, not a list. Put one word on each line."
        )
    for line, run in runs[_has_heading(runs) :]:
        # In a list of single words, "ice cream" or a title is not several more words.
        if one_a_line and (len(set(map(len, run))) > 1 or not all(map(is_word, run))):
            yield line, " ".join(run)
        else:
            yield from ((line, word.strip("\"'")) for word in run)


def _is_prose(runs: list[list[str]]) -> bool:
    """Words of mixed lengths that often come again, or that follow headwords of one length."""
    words = [word.lower() for run in runs for word in run]
    has_headwords = len(runs) > 2 and len({len(run[0]) for run in runs if run}) == 1
    lengths = Counter(map(len, words)).most_common(1)
    is_mixed = bool(words) and lengths[0][1] < 0.8 * len(words)
    return is_mixed and (has_headwords or len({*words}) < 0.8 * len(words))


def _word_column(rows: list[TableRow]) -> tuple[int, int] | None:
    """If the rows are a table, the index of its first row of data and of its column of words."""
    sample = [cells for _, cells in rows[:1000]]
    width = Counter(map(len, sample)).most_common(1)[0][0] if sample else 0
    if not 1 < width <= _WIDEST_TABLE:
        return None
    figures = [index for index, cells in enumerate(sample) if _has_word_and_figure(cells)]
    is_counted = 2 * len(figures) >= len(sample)
    for index, table in enumerate(tables_in(rows[:1000])):
        column = table.column(*WORD_HEADINGS)
        if column is not None and table.rows and index not in figures and len(table.names) == width:
            below = {len(cell) for _, cells in table.rows for cell in cells}
            if is_counted or (index == 0 and below != {len(table.names[column])} and width < 10):
                return index + 1, column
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


def _has_heading(runs: list[TableRow]) -> bool:
    """Whether a single column starts with a heading. WORDS may be one, or just a word."""
    if len(runs) < 2 or len(runs[0][1]) != 1 or runs[0][1][0].lower() not in WORD_HEADINGS:
        return False
    first, *rest = (word for _, run in runs[:50] for word in run)
    return bool(rest) and (
        {len(word) for word in rest}.isdisjoint({len(first)})
        or all(word.istitle() != first.istitle() for word in rest)
        or (len(rest) > 4 and rest == sorted(rest) and first > rest[0])
    )
