"""This module finds the entries in a word list: plain lines, a table, a glossary, JSON or code."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from wordsieve.errors import FileError, LimitError
from wordsieve.formats.columns import LIST_WORD, WORD_HEADINGS, find_column
from wordsieve.formats.table import TableRow, candidate_tables, split_rows
from wordsieve.formats.text import parse_json
from wordsieve.game import limits
from wordsieve.game.spelling import is_word

WordEntry: TypeAlias = tuple[int, str]
"""A WordEntry is a line number in a word list, and text on that line that should be a word."""

_MAX_TABLE_COLUMNS = 50
"""A word list with more cells than this on a line is read as runs of words, not as a table."""
_SAMPLE_CHARACTERS = 50_000
"""The layout of a word list is judged from this many of its first characters."""
_CODE_SEARCH_CHARACTERS = 5000
"""A word list is read as source code if an array starts within this many characters."""
_NUMBER = re.compile(r"(?=.{1,40}$)[-+#]?[\d.,]*\d[\d.,:/' \xa0\u202f-]*(?:[eE][-+]?\d+)?[%)]?")
"""This matches a cell that holds a number, such as a count, a rank or a percentage."""
_CODE_ARRAY = re.compile(r"(\w{1,60})(?::[^=\n]{1,40})? ?= ?[\w (]{0,20}[\[({]\s*([\"'][^\])}]*)")
"""This matches an array of strings in source code, and captures its name and its items."""
_CODE_COMMENT = re.compile(r"(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)")
"""This matches a comment in Python, JavaScript or similar source code."""
_EQUATION_LINE = re.compile(r"^\d[-+*/\d ]* = *\d+ *$", re.MULTILINE)
"""This matches a line that is an equation, perhaps with spaces, such as `12 + 35 = 47`."""
_BULLET = re.compile(r"^ *[-*•] +(?=\w)", re.MULTILINE)
"""This matches the bullet at the start of an item in a bulleted list."""
_HUNSPELL_HEADER = re.compile(r"\A\s*\d+ *\n(?=(?:.*\n){0,200}?\w+/\w)")
"""This matches the word count on the first line of a Hunspell dictionary."""
_GLOSSARY_LINE = re.compile(
    r"^ *(\w+) ?(?:[:=(–—]| ?- |[,\t] ?(?=[^,\t\n]+ [^,\t\n]+$)) *\S.*", re.MULTILINE
)
"""This matches a glossary line, such as `crane - a tall bird`, and captures the headword."""
_ANSWER_LIST_NAME = re.compile(r"answer|solution|target|secret", re.IGNORECASE)
"""This matches a JSON key or a variable name which says that its list holds the answers."""


def find_entries(text: str, name: str) -> tuple[list[WordEntry], list[WordEntry]]:
    """Return a word list's answers, if it lists them separately, and then its other entries."""
    data = parse_json(text, name)
    if data is None and _CODE_ARRAY.search(_CODE_COMMENT.sub("", text[:_CODE_SEARCH_CHARACTERS])):
        arrays = _CODE_ARRAY.findall(_CODE_COMMENT.sub("", text))
        data = {key: re.findall(r"[\"'](.*?)[\"']", items) for key, items in arrays}
    if data is not None:
        return _entries_in_json(data, text, name)
    if _HUNSPELL_HEADER.match(text):  # a count, and then stems with their flags
        text = re.sub(r"[/\t].*", "", _HUNSPELL_HEADER.sub("\n", text))
    text = _EQUATION_LINE.sub(lambda line: line[0].replace(" ", ""), _BULLET.sub("", text))
    sample = split_rows(
        text[:_SAMPLE_CHARACTERS].replace('"', ""), name
    )  # it may end inside quotes
    if not _locate_words_in_table(sample):
        if 2 * len(_GLOSSARY_LINE.findall(text[:_SAMPLE_CHARACTERS])) > len(sample):
            text = _GLOSSARY_LINE.sub(r"\1", text)
        uncommented = re.sub(r"(?m)(^|\s)#.*", "", text) if "#" in text else text
        check_entry_count(
            len(uncommented.replace(",", " ").replace(";", " ").split(None, limits.WORDS)), name
        )
    return [], list(_entries_in_rows(split_rows(text, name), name))


def check_entry_count(count: int, name: str) -> None:
    """Raise LimitError if a word list's `count` of entries is over the limit.

    Call this before parsing the list, so that a list that is too long is refused quickly.
    """
    if count > limits.WORDS:
        raise LimitError(f"{name} has more than {limits.WORDS:,} entries, the limit. Shorten it.")


def _entries_in_json(data: object, text: str, name: str) -> tuple[list[WordEntry], list[WordEntry]]:
    """Return the answers and the other entries in a word list that was parsed from JSON or code.

    The data is an array, an object whose keys are words, or an object that holds an array of
    guesses and perhaps an array of answers.
    """
    assert isinstance(data, list | dict)
    members = data.items() if isinstance(data, dict) else ()
    arrays = {key: value for key, value in members if isinstance(value, list)}
    answers = [
        arrays.pop(key) for key in [*arrays] if len(arrays) == 2 and _ANSWER_LIST_NAME.search(key)
    ]
    if len(arrays) > 1:
        raise FileError(f"{name} holds several lists. Save the one you want in its own file.")
    answer_items = answers[0] if answers else []
    other_items = next(iter(arrays.values()), [*data])
    check_entry_count(max(len(answer_items), len(other_items)), name)
    return [*_entries_in_array(answer_items, text)], [*_entries_in_array(other_items, text)]


def _entries_in_array(data: list[object], text: str) -> Iterator[WordEntry]:
    """Yield an entry for each word or record in a JSON array, with its line number in `text`."""
    line = 1
    offset = 0
    for item in data:
        if isinstance(item, dict):
            item = next((item[key] for key in item if key.lower() in WORD_HEADINGS), item)
        written = json.dumps(item, ensure_ascii=False)
        found = text.find(written, offset, offset + 1000)
        if found >= 0:
            line += text.count("\n", offset, found)
            offset = found
        if isinstance(item, str):
            yield line, item.strip()
        else:
            yield line, str(item) if item else written


def _entries_in_rows(rows: list[TableRow], name: str) -> Iterator[WordEntry]:
    """Yield a word list's entries: the cells of its word column, or else every word on each row."""
    if table := _locate_words_in_table(rows):
        first, column = table
        has_total = len(rows) > 2 and _is_total_row(
            rows[-1][1], [cells for _, cells in rows[first:-1]]
        )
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


def _is_prose(lines: list[list[str]]) -> bool:
    """Return whether lines of words look like sentences or definitions, and not like a list.

    The signs are words of mixed lengths that often repeat, or that follow headwords of one length.
    """
    words = [word.lower() for line in lines for word in line]
    has_headwords = len(lines) > 2 and len({len(line[0]) for line in lines if line}) == 1
    lengths = Counter(map(len, words)).most_common(1)
    is_mixed = bool(words) and lengths[0][1] < 0.8 * len(words)
    return is_mixed and (has_headwords or len({*words}) < 0.8 * len(words))


def _locate_words_in_table(rows: list[TableRow]) -> tuple[int, int] | None:
    """Return the indexes of a word table's first data row and of its column of words.

    Return None if the rows are not a table.
    """
    sample = [cells for _, cells in rows[:1000]]
    width = Counter(map(len, sample)).most_common(1)[0][0] if sample else 0
    if not 1 < width <= _MAX_TABLE_COLUMNS:
        return None
    rows_with_numbers = [index for index, cells in enumerate(sample) if _has_word_and_number(cells)]
    has_counts = 2 * len(rows_with_numbers) >= len(sample)
    for index, table in enumerate(candidate_tables(rows[:1000])):
        column = find_column(table, LIST_WORD)
        if column is None or not table.rows:
            continue
        if index in rows_with_numbers or len(table.headings) != width:
            continue
        # WORDS or GUESS at the top of a grid of five-letter words is one more word.
        cell_lengths = {len(cell) for _, cells in table.rows for cell in cells}
        is_like_the_cells = cell_lengths == {len(table.headings[column])}
        if has_counts or (index == 0 and not is_like_the_cells and width < 10):
            return index + 1, column
    if not has_counts:
        return None
    # No heading names the words, so take the column with the most distinct words.
    words_by_column = [
        {cells[column] for cells in sample if column < len(cells) and cells[column].isalpha()}
        for column in range(width)
    ]
    # Rows above the first count are headings, unless the top row is a lone word with no count.
    first_row = 0 if _is_lone_word(sample[0]) else rows_with_numbers[0]
    return first_row, words_by_column.index(max(words_by_column, key=len))


def _is_total_row(last: list[str], above: list[list[str]]) -> bool:
    """Return whether a table's last row is a total of the rows above, and not the word TOTAL."""
    if "total" not in map(str.lower, last) or not above:
        return False
    sums = (
        sum(int(cell) for cell in column if cell.isdecimal() and len(cell) < 20)
        for column in zip(*above, strict=False)
    )
    return any(str(total) in last for total in sums if total) or (
        "Total" in last and not any(map(str.istitle, above[-1]))
    )


def _has_word_and_number(cells: list[str]) -> bool:
    """Return whether a row has both a number and a filled cell that is not a number."""
    return any(map(_NUMBER.fullmatch, cells)) and not all(
        map(_NUMBER.fullmatch, filter(None, cells))
    )


def _is_lone_word(cells: list[str]) -> bool:
    """Return whether a row has only one filled cell, and that cell is a lower-case word."""
    filled = [cell for cell in cells if cell]
    return len(filled) == 1 and filled[0].isalpha() and filled[0].islower()


def _has_heading(runs: list[TableRow]) -> bool:
    """Return whether the first line of a one-column word list is a heading, and not a word.

    WORDS could be either, so it is a heading only if its length, case or order sets it apart.
    """
    if len(runs) < 2 or len(runs[0][1]) != 1 or runs[0][1][0].lower() not in WORD_HEADINGS:
        return False
    first, *rest = (word for _, run in runs[:50] for word in run)
    return bool(rest) and (
        {len(word) for word in rest}.isdisjoint({len(first)})
        or all(word.istitle() != first.istitle() for word in rest)
        or (len(rest) > 4 and rest == sorted(rest) and first > rest[0])
    )
