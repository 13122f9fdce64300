"""Played games, as a table with a row for each, or as blocks of words."""

import datetime
import re
from itertools import chain
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats.dates import DayOrder, Readings, day_order, find_date, numbered_day, surely
from wordsieve.formats.history_columns import puzzle_column
from wordsieve.formats.table import Table, cell_at, split_rows, table_of, tables_in
from wordsieve.game.constraints import Mode

_PLACES = ("opener", "first", "second", "third", "fourth", "fifth", "sixth")
_HEADINGS = {
    "answer": r"answer|solution|target|word|wordle|word of the day",
    "words": r"clues|guesses|words|rows|played|(guess|word|try|turn|row|attempt|g)? ?(# )?\d\d?"
    rf"|({'|'.join(_PLACES)}|\d(st|nd|rd|th))( guess| word| try)?",
    "date": r"date|day|date played",
    "puzzle": r"(puzzle|wordle|game)?( ?(number|no|#))?",
    "won": r"won|win|solved",
    "score": r"score|result|tries|attempts|(num|number|no|#)( of)? (guesses|tries|attempts)",
    "mode": r"mode|hard|hard mode",
    "player": r"player|name|who",
}
_HEADINGS = {kind: re.sub(r" (?!\?)", " ?", names) for kind, names in _HEADINGS.items()}
_LOST = re.compile(r"x(/\d+)?\*?|los[est]+|fail(ed)?|no?|false|0", re.IGNORECASE)
_SCORE = re.compile(
    r"(?:(\d\d?)(?:\.0+)?(?:e\+0+)?|x|los[st]|fail(?:ed)?)(?: ?/ ?\d\d?)?(\*?)", re.IGNORECASE
)
_MODES: dict[str, Mode] = {"strict": "strict"}
_MODES |= dict.fromkeys(["hard", "yes", "y", "true", "1", "*", "x"], "hard")
_MODES |= dict.fromkeys(["normal", "easy", "regular", "no", "n", "false", "0"], "normal")
_WORD = re.compile(r"[^\s,;/|>→]+")
_LONGEST_BLOCK = 7


class GameRow(NamedTuple):
    line: int
    words: list[str]
    """Plain words or clues. There are none if only the score was kept."""
    answer: str | None
    date: datetime.date | None
    score: int | None
    """0 for a lost game."""
    mode: Mode | None
    player: str


def table_of_games(text: str, name: str) -> tuple[Table | None, list[str]]:
    """Return the games as a table, if they are under headings or in blocks, and any notes."""
    if table := _under_headings(text, name):
        return table, []
    blocks = _blocks(text)
    if blocks and len(blocks.rows) == 1:
        return blocks, ["The words were taken to be the guesses of one game."]
    return blocks, []


def is_list_of_games(text: str) -> bool:
    """Whether the text is a table of games or several blocks of words, and so not one board."""
    blocks = _blocks(text)
    return bool(_under_headings(text, "That") or (blocks and len(blocks.rows) > 1))


def _under_headings(text: str, name: str) -> Table | None:
    tables = [*tables_in(split_rows(text, name))]
    return next(chain(filter(_is_headed, tables), filter(_has_column_of_games, tables)), None)


def _is_headed(table: Table) -> bool:
    known = [c for c in table.columns("|".join(_HEADINGS.values())) if table.names[c]]
    has_games = table.columns(f"{_HEADINGS['words']}|{_HEADINGS['score']}")
    numbers = {table.names[column] for column in table.columns(r"\d+")}
    if numbers and not {"1", "2", "3"} <= numbers:  # then they are data, and not turns
        return False
    return bool(has_games) and len(known) >= min(2, len(table.names))


def _has_column_of_games(table: Table) -> bool:
    """Whether one known heading is enough: the rows are regular, and its cells hold games."""

    def is_game(cell: str) -> bool:
        words = {len(word.partition("=")[0]) for word in _WORD.findall(cell)}
        return bool(_SCORE.fullmatch(cell)) or len(words) == 1

    column = table.column("guesses|clues", fits=is_game)
    if column is None:
        column = table.column(_HEADINGS["score"], fits=_SCORE.fullmatch)
    is_regular = {len(cells) for _, cells in table.rows} == {len(table.names)}
    return column is not None and is_regular


def _blocks(text: str) -> Table | None:
    """A word a line, with a blank line between games. Each may have a heading, such as its day."""
    records = []
    for block in re.finditer(r"(?:[^\n]*\S[^\n]*\n?)+", text):
        words = [line.strip() for line in block[0].splitlines()]
        first, last = words[0], words[-1]
        is_titled = not first.isalpha() or (len(first), first.istitle()) != (
            len(last),
            last.istitle(),
        )
        heading = words.pop(0) if is_titled else ""
        is_game = all(map(str.isalpha, words)) and len({*map(len, words)}) == 1
        if not (is_game and len(words) <= _LONGEST_BLOCK):
            return None
        day = heading if find_date(heading) else ""
        number = heading.lower().removeprefix("wordle ") if heading.istitle() else ""
        number = number if numbered_day(number) else ""
        line = text.count("\n", 0, block.start()) + 1
        records.append((line, {"guesses": " ".join(words), "date": day, "puzzle": number}))
    return table_of(records)


def read_games(table: Table, name: str, order: DayOrder | None) -> list[GameRow]:
    """Any doubtful row refuses the whole file."""
    columns = {kind: table.columns(heading) for kind, heading in _HEADINGS.items()}
    number = puzzle_column(table)
    columns = {kind: [c for c in own if c != number] for kind, own in columns.items()}
    columns["puzzle"] = [] if number is None else [number]
    columns["words"].sort(key=lambda column: _turn(table.names[column]))
    rows = {
        line: _by_kind(columns, len(table.names), cells, f"{name}, line {line}")
        for line, cells in table.rows
    }
    rows = {line: row for line, row in rows.items() if row["words"] or row["score"]}
    if not rows:
        raise FileError(f"{name} has no row with guesses or a score. Check that it was saved.")
    days = {line: _day(row, f"{name}, line {line}") for line, row in rows.items()}
    order = order or day_order([(line, *day) for line, day in days.items() if day], name)
    return [_game(n, row, days[n], order, f"{name}, line {n}") for n, row in rows.items()]


def _turn(heading: str) -> int:
    if number := re.search(r"\d+", heading):
        return int(number[0])
    return next((turn for turn, place in enumerate(_PLACES) if heading.startswith(place)), 1)


def _by_kind(
    columns: dict[str, list[int]], width: int, cells: list[str], where: str
) -> dict[str, str]:
    if any(spare := cells[width:]) and width - 1 not in columns["words"]:
        raise FileError(
            f"{where} has more cells than the headings. Put quotes round a list of words."
        )
    found = {
        kind: [cell for column in own if (cell := cell_at(cells, column)).strip("-–")]
        for kind, own in columns.items()
    }
    # A column of guesses may only count them.
    found["score"] += filter(_SCORE.fullmatch, found["words"])
    if any(map(_LOST.fullmatch, found["score"] + found["won"])):
        found["score"] = ["x"]
    found["score"].sort(key=lambda cell: not _SCORE.match(cell))  # a count, rather than `win`
    words = [cell for cell in (*found["words"], *spare) if cell and not _SCORE.fullmatch(cell)]
    return {kind: cell_at(own, 0) for kind, own in found.items()} | {"words": " ".join(words)}


def _day(row: dict[str, str], where: str) -> tuple[Readings, str] | None:
    if found := find_date(row["date"]):
        return found
    if day := numbered_day(row["puzzle"]):
        return surely(day), row["puzzle"]
    if written := row["date"] or row["puzzle"]:
        raise FileError(
            f"{where}: cannot read {quoted(written)} as a day. Write it like 2026-01-31."
        )
    return None


def _game(
    line: int, row: dict[str, str], when: tuple[Readings, str] | None, order: DayOrder, where: str
) -> GameRow:
    day = getattr(when[0], order) if when else None
    if when and not day:
        raise FileError(f"{where}: {quoted(when[1])} is no day. Write it like 2026-01-31.")
    if (mode := row["mode"].lower()) and mode not in _MODES:
        raise FileError(f"{where}: {quoted(mode)} is not a mode. Write normal or hard.")
    words = _WORD.findall(re.sub(r"\s-+>?\s", " ", row["words"]))
    mark = _SCORE.match(row["score"]) if words else _SCORE.fullmatch(row["score"])
    if not (mark or words):
        raise FileError(
            f"{where}: {quoted(row['score'])} is not a score. Write the guesses taken, or X."
        )
    score = int(mark[1] or 0) if mark else None
    mode = mode or (mark[2] if mark else "")
    return GameRow(line, words, row["answer"] or None, day, score, _MODES.get(mode), row["player"])
