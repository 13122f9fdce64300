"""Lists of past answers as people keep them: a table, JSON, or plain words."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats import dates
from wordsieve.formats.dates import DayOrder, Readings, find_date, numbered_day
from wordsieve.formats.history_columns import ANSWER, PastRow, from_json, from_table
from wordsieve.formats.table import split_rows
from wordsieve.formats.text import parse_json
from wordsieve.game.days import FIRST_DAY
from wordsieve.game.phrases import counted

_LABELS = ("March", "April", "Today", "Words")
_MOST_SWAPS = 3
"""The NYT has swapped a day's word a few times. A file with more is no list of answers."""


class Understood(NamedTuple):
    dated: dict[date, str]
    undated: frozenset[str]
    notes: list[str]
    """What was skipped, or is unusual."""


class _Entry(NamedTuple):
    line: int
    word: str
    when: Readings | None = None
    written: str = ""


def parse_history(text: str, name: str, order: DayOrder | None = None) -> Understood:
    """Any doubtful row refuses the whole file."""
    data = parse_json(text, name)
    records = from_table(split_rows(text, name), name) if data is None else from_json(data, name)
    unit = "line" if data is None else "entry"
    notes, entries = list[str](), list[_Entry]()
    if unused := [record for record in records if not record.is_used]:
        notes.append(f"Skipped {counted(len(unused), 'row')} not marked as used.")
    any_dated = any(find_date(record.date or record.text) for record in records[:1000])
    has_titles = 2 * sum(record.text.istitle() for record in records) > len(records)
    for record in records:
        if record.text in _LABELS and not has_titles:
            notes.append(f"Skipped {unit} {record.line}, {record.text}, as a heading.")
        elif record.is_used:
            found = [*_entries(record, any_dated, f"{name}, {unit} {record.line}")]
            if not found:
                notes.append(f"Skipped {unit} {record.line}, which has no answer.")
            entries += found
    order = order or dates.day_order([(e.line, e.when, e.written) for e in entries if e.when], name)
    dated, undated, swaps = dict[date, str](), {e.word for e in entries if not e.when}, 0
    for entry in entries:
        if not entry.when:
            continue
        day, where = getattr(entry.when, order), f"{name}, {unit} {entry.line}"
        if day is None or day < FIRST_DAY:
            raise _bad(where, f"{quoted(entry.written)} is not a day since Wordle began")
        if dated.setdefault(day, entry.word) != entry.word:
            if (swaps := swaps + 1) > _MOST_SWAPS:
                raise _bad(where, f"{day} has several words, as other days do")
            undated.add(entry.word)
            notes.append(f"{day} has two answers. That of {unit} {entry.line} is kept undated.")
    return Understood(dated, frozenset(undated), notes)


def _bad(where: str, cause: str) -> FileError:
    return FileError(f"{where}: {cause}. Write each row like 2024-01-31,crane.")


def _entries(record: PastRow, any_dated: bool, where: str) -> Iterator[_Entry]:
    when, written = _day(record, where)
    if not when and re.match(r"[A-Za-z]{5}:", record.text):
        raise _bad(where, f"{quoted(record.text)} has a label but no date")
    rest = record.text.replace(written, " ") if record.word is None and written else record.text
    tokens = re.findall(r"[^\s,;:\"'#()*-]+", rest if record.word is None else record.word)
    words = [token.lower() for token in tokens if ANSWER.fullmatch(token)]
    is_numbered = len(tokens) == 2 and numbered_day(tokens[0].rstrip(".")) and not any_dated
    if when and len(words) == 1:
        yield _Entry(record.line, words[0], when, written)
    elif not when and words and (is_numbered or len(words) == len(tokens)):
        yield from (_Entry(record.line, word) for word in words)
    elif tokens or not when:  # and else it is a day that has not been filled in
        raise _bad(
            where, f"cannot find one date and one five-letter answer in {quoted(record.text)}"
        )


def _day(record: PastRow, where: str) -> tuple[Readings | None, str]:
    """A puzzle's number dates a row that has no date, or only a part of one, or a doubtful one."""
    found = find_date(record.text if record.word is None else record.date)
    numbered = numbered_day(record.number)
    if found:
        return (dates.surely(numbered), found[1]) if numbered and numbered in found[0] else found
    if numbered and (not record.date or dates.is_written_as(numbered, record.date)):
        return dates.surely(numbered), record.number
    if numbered and dates.lacks_only_a_year(record.date):
        raise FileError(
            f"{where}: puzzle {record.number} was on {numbered:%B} {numbered.day}, "
            f"{numbered.year}, which disagrees with {quoted(record.text)}. Mend one of them."
        )
    if record.date or record.number:
        raise _bad(where, f"cannot read the date in {quoted(record.text)}")
    return None, ""
