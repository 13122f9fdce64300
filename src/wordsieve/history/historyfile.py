"""Lists of past answers as people keep them: dated CSV or JSON, or plain words."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.files.dates import FIRST_DAY, DayOrder, Readings, day_of_puzzle, day_order, find_date
from wordsieve.files.text import WORD_HEADINGS, Row, parse_json, split_rows

_DATE_HEADINGS = ("date", "print_date", "day", "datum", "fecha")
_NUMBER_HEADINGS = ("puzzle", "puzzle number", "days_since_launch", "day")
_ANSWER = re.compile(r"[A-Za-z]{5}")


class _Entry(NamedTuple):
    line: int
    word: str
    when: Readings | None = None
    written: str = ""


def parse_history(
    text: str, name: str, order: DayOrder | None = None
) -> tuple[dict[date, str], frozenset[str]]:
    """The dated answers and the undated ones. Any doubtful row refuses the whole file."""
    data = parse_json(text, name)
    entries = list(_entries(split_rows(text) if data is None else _json_rows(data, name), name))
    order = order or day_order([(e.line, e.when, e.written) for e in entries if e.when], name)
    dated: dict[date, str] = {}
    for entry in entries:
        if entry.when:
            day = getattr(entry.when, order)
            if day is None or day < FIRST_DAY:
                raise _bad(
                    name, entry.line, f"{quoted(entry.written)} is not a day since Wordle began"
                )
            if dated.setdefault(day, entry.word) != entry.word:
                raise _bad(name, entry.line, f"{day} already has a different answer")
    return dated, frozenset(entry.word for entry in entries if not entry.when)


def _bad(name: str, line: int, cause: str) -> FileError:
    return FileError(f"{name}, line {line}: {cause}. Write each row like 2024-01-31,crane.")


def _json_rows(data: object, name: str) -> list[Row]:
    """Records, pairs or words in an array; or an object from dates to any of those."""
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        is_record = any(key.lower() in WORD_HEADINGS and isinstance(data[key], str) for key in data)
        data = (
            [data]
            if is_record
            else arrays[0]
            if len(arrays) == 1
            else list(map(list, data.items()))
        )
    assert isinstance(data, list)
    rows = []
    for number, item in enumerate(data, 1):
        parts = item if isinstance(item, list) else [item]
        if not (cells := [cell for part in parts for cell in _json_cells(part)]):
            raise _bad(name, number, "this entry has no answer")
        rows.append((number, cells))
    return rows


def _json_cells(item: object) -> list[str]:
    if not isinstance(item, dict):
        return [] if item is None else [str(item)]
    record = {key.lower(): value for key, value in item.items() if value is not None}
    words = [str(record[key]) for key in WORD_HEADINGS if key in record][:1]
    days = [str(record[key]) for key in (*_DATE_HEADINGS, *_NUMBER_HEADINGS) if key in record][:1]
    return words and [
        *(f"#{day}" if day.isdecimal() and len(day) < 5 else day for day in days),
        *words,
    ]


def _entries(rows: list[Row], name: str) -> Iterator[_Entry]:
    heading = next((index for index, (_, cells) in enumerate(rows[:10]) if _is_heading(cells)), -1)
    names = [cell.lower() for cell in rows[heading][1]] if heading >= 0 else []
    rows = rows[heading + 1 :]
    any_dated = any(find_date(" ".join(cells)) for _, cells in rows[:1000])
    for line, cells in rows:
        named = dict(zip(names, cells, strict=True)) if len(names) == len(cells) > 1 else {}
        text = " ".join(cells)
        found = find_date(
            next((named[key] for key in _DATE_HEADINGS if named.get(key)), "")
        ) or find_date(text)
        when, written = found or _puzzle_number(named, cells)
        rest = next(
            (named[key] for key in WORD_HEADINGS if key in named), text.replace(written, " ")
        )
        tokens = re.findall(r"[^\s,;:\"'#()-]+", rest)
        words = [token.lower() for token in tokens if _ANSWER.fullmatch(token)]
        if when and not tokens:
            continue  # a day that has not been filled in
        if when and len(words) == 1:
            yield _Entry(line, words[0], when, written)
        elif (
            when
            or not words
            or (len(words) < len(tokens) and (any_dated or not _is_numbered(tokens)))
        ):
            raise _bad(
                name, line, f"cannot find one date and one five-letter answer in {quoted(text)}"
            )
        elif any(named.get(key) for key in _DATE_HEADINGS):
            raise _bad(name, line, f"cannot read the date in {quoted(text)}")
        else:
            yield from (_Entry(line, word) for word in words)


def _is_heading(cells: list[str]) -> bool:
    """GUESS and WORDS may be answers, so they head a table only beside another heading."""
    names = {cell.lower() for cell in cells}
    headings = names.intersection(WORD_HEADINGS)
    return bool(
        headings
        and (names & {*_DATE_HEADINGS, *_NUMBER_HEADINGS} or any(len(h) != 5 for h in headings))
    )


def _is_numbered(tokens: list[str]) -> bool:
    return len(tokens) == 2 and bool(re.fullmatch(r"\d{1,4}\.?", tokens[0]))


def _puzzle_number(named: dict[str, str], cells: list[str]) -> tuple[Readings | None, str]:
    """A number counts as a date only where it is called one: a bare 1, 2, 3 may be mere rows."""
    marked = (cell for cell in cells if cell.startswith("#"))
    written = next((named[key] for key in _NUMBER_HEADINGS if key in named), next(marked, ""))
    if not re.fullmatch(r"#?[0-9]{1,4}", written):
        return None, "\0"
    day = day_of_puzzle(int(written.lstrip("#")))
    return Readings(day, day), written
