"""A table of played games, a row for each. Its columns are found by their headings."""

import datetime
import re
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.files.dates import DayOrder, Readings, day_order, find_date, numbered_day, surely
from wordsieve.files.text import split_rows
from wordsieve.rules.modes import Mode

_HEADINGS = {
    "answer": r"answer|solution|target|word|wordle|wordoftheday",
    "words": r"clues|guesses|words|rows|played|(guess|word|try|turn|row|attempt|g)?\d\d?"
    r"|(first|second|third|fourth|fifth|sixth|\d(st|nd|rd|th))(guess|word|try)?|opener",
    "date": r"date|day|dateplayed",
    "puzzle": r"puzzle(number|no)?|wordle(number|no)",
    "score": r"score|result|tries|attempts",
    "mode": r"mode|hard|hardmode",
    "player": r"player|name|who",
}
_MODES: dict[str, Mode] = {"strict": "strict"}
_MODES |= dict.fromkeys(["hard", "yes", "y", "true", "1", "*", "x"], "hard")
_MODES |= dict.fromkeys(["normal", "easy", "regular", "no", "n", "false", "0"], "normal")


class GameRow(NamedTuple):
    line: int
    words: list[str]
    """Plain words or clues."""
    answer: str | None
    date: datetime.date | None
    score: int | None
    """0 for a lost game."""
    mode: Mode | None
    player: str


def read_games(text: str, name: str, order: DayOrder | None) -> list[GameRow]:
    """Any doubtful row refuses the whole file."""
    rows = split_rows(text)
    kinds = [[*map(_kind, cells)] for _, cells in rows[:10]]
    top = next(
        (
            n
            for n, row in enumerate(kinds)
            if "words" in row and row.count(None) <= len(row) - min(2, len(row))
        ),
        None,
    )
    if top is None:
        raise FileError(
            f"{name} is not a chat export, and has no row of headings. A table needs a column "
            "headed guesses, or several headed guess 1, guess 2 and so on. It may have answer "
            "and date."
        )
    body = [
        (line, _by_kind(kinds[top], cells, f"{name}, line {line}"))
        for line, cells in rows[top + 1 :]
    ]
    body = [(line, row) for line, row in body if row.get("words") or row.get("score")]
    if not body:
        raise FileError(f"{name} has no row with guesses in it. Check that it was saved.")
    days = {line: _day(row, f"{name}, line {line}") for line, row in body}
    order = order or day_order([(line, *day) for line, day in days.items() if day], name)
    return [_game(line, row, days[line], order, f"{name}, line {line}") for line, row in body]


def _kind(heading: str) -> str | None:
    plain = re.sub(r"[\W_]", "", heading.lower().replace("#", "no"))
    return next((kind for kind, names in _HEADINGS.items() if re.fullmatch(names, plain)), None)


def _by_kind(kinds: list[str | None], cells: list[str], where: str) -> dict[str, str]:
    if any(cells[len(kinds) :]) and kinds[-1] != "words":
        raise FileError(
            f"{where} has more cells than the headings. Put quotes round a list of words."
        )
    row: dict[str, str] = {}
    for kind, cell in zip(kinds + [kinds[-1]] * len(cells), cells, strict=False):
        if kind == "words" and re.fullmatch(r"(\d|x)(/\d\*?)?", cell, re.IGNORECASE):
            kind = "score"  # a column of guesses may only count them
        if kind and cell.strip("-–"):
            row[kind] = (
                f"{row[kind]} {cell}" if kind == "words" and kind in row else row.get(kind, cell)
            )
    return row


def _day(row: dict[str, str], where: str) -> tuple[Readings, str] | None:
    if written := row.get("date"):
        if found := find_date(written):
            return found
    elif not (written := row.get("puzzle")):
        return None
    if not (day := numbered_day(number := row.get("puzzle", ""))):
        raise FileError(
            f"{where}: cannot read {quoted(written)} as a day. Write it like 2026-01-31."
        )
    return surely(day), number


def _game(
    line: int, row: dict[str, str], when: tuple[Readings, str] | None, order: DayOrder, where: str
) -> GameRow:
    day = getattr(when[0], order) if when else None
    if when and not day:
        raise FileError(f"{where}: {quoted(when[1])} is no day. Write it like 2026-01-31.")
    if "words" not in row:
        raise FileError(
            f"{where} has a score but no words. Give the words played, or delete the row."
        )
    if (mode := row.get("mode", "").lower()) and mode not in _MODES:
        raise FileError(f"{where}: {quoted(mode)} is not a mode. Write normal or hard.")
    mark = re.match(r"\d\d?|x|los[st]|fail|", row.get("score", "").lower())
    score = (int(mark[0]) if mark[0].isdecimal() else 0) if mark and mark[0] else None
    words = re.findall(r"[^\s,;/|>→]+", re.sub(r"\s-+>?\s", " ", row["words"]))
    return GameRow(
        line, words, row.get("answer"), day, score, _MODES.get(mode), row.get("player", "")
    )
