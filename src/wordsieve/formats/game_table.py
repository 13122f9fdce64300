"""This module reads played games from a table with a row for each, or from blocks of words."""

import datetime
import re
from typing import NamedTuple

from wordsieve.errors import FileError, quoted
from wordsieve.formats import columns
from wordsieve.formats.columns import (
    SCORE_CELL,
    columns_headed_as,
    find_column,
    find_puzzle_column,
    find_table,
)
from wordsieve.formats.dates import (
    DateReadings,
    DayOrder,
    find_date,
    infer_day_order,
    parse_puzzle_day,
    unambiguous_date,
)
from wordsieve.formats.table import HeadedRows, cell_at, split_rows, table_from_records
from wordsieve.game.constraints import Mode

_COLUMN_KINDS = {
    "answer": columns.GAME_ANSWER,
    "words": columns.GAME_GUESSES,
    "date": columns.GAME_DATE,
    "puzzle": columns.GAME_NUMBER,
    "won": columns.GAME_WON,
    "score": columns.GAME_SCORE,
    "mode": columns.GAME_MODE,
    "player": columns.GAME_PLAYER,
}
"""This maps each field of a played game to the kind of table column that holds it."""
_LOSS_CELL = re.compile(r"x(/\d+)?\*?|los[est]+|fail(ed)?|no?|false|0", re.IGNORECASE)
"""This matches a cell which says that a game was lost, such as `X/6`, `lost` or `no`."""
_MODE_BY_CELL: dict[str, Mode] = {"strict": "strict"}
"""This maps each way of filling in a table's mode column to the game mode that it means."""
_MODE_BY_CELL |= dict.fromkeys(["hard", "yes", "y", "true", "1", "*", "x"], "hard")
_MODE_BY_CELL |= dict.fromkeys(["normal", "easy", "regular", "no", "n", "false", "0"], "normal")
_MAX_BLOCK_WORDS = 7
"""A block of words can be one game only if it has at most this many words."""


class GameRow(NamedTuple):
    """A GameRow is one played game, as read from a row of a table."""

    line: int
    words: list[str]
    """These are the guesses, as words or as clues. The list is empty if only a score is given."""
    answer: str | None
    date: datetime.date | None
    score: int | None
    """This is the number of guesses taken, 0 for a lost game, or None if the row has no score."""
    mode: Mode | None
    player: str


def find_game_table(text: str, name: str) -> tuple[HeadedRows | None, list[str]]:
    """Return the played games in a text as a table (or None), and notes for the user.

    The games may be rows under headings, or blocks of words with blank lines between them.
    """
    if table := _table_with_headings(text, name):
        return table, []
    blocks = _table_from_word_blocks(text)
    if blocks and len(blocks.rows) == 1:
        return blocks, ["The words were taken to be the guesses of one game."]
    return blocks, []


def is_list_of_games(text: str) -> bool:
    """Return whether the text lists games, as a table or several blocks, and is not one board."""
    blocks = _table_from_word_blocks(text)
    return bool(_table_with_headings(text, "That") or (blocks and len(blocks.rows) > 1))


def _table_with_headings(text: str, name: str) -> HeadedRows | None:
    """Return the table of played games under the text's row of headings, or None if it has none."""
    rows = split_rows(text, name)
    return find_table(rows, _has_game_headings) or find_table(rows, _has_column_of_games)


def _has_game_headings(table: HeadedRows) -> bool:
    """Return whether a table's headings alone show that it is a table of played games."""
    recognised = columns_headed_as(table, *_COLUMN_KINDS.values())
    known = [column for column in recognised if table.headings[column]]
    has_games = columns_headed_as(table, columns.GAME_GUESSES, columns.GAME_SCORE)
    numbers = {table.headings[column] for column in columns_headed_as(table, columns.BARE_NUMBER)}
    if numbers and not {"1", "2", "3"} <= numbers:  # the numbers are data, not turn numbers
        return False
    return bool(has_games) and len(known) >= min(2, len(table.headings))


def _has_column_of_games(table: HeadedRows) -> bool:
    """Return whether a table has a column of guesses or scores, and rows of equal length.

    Such a table holds played games even if only one of its headings is recognised.
    """
    column = find_column(table, columns.WHOLE_GAME)
    if column is None:
        column = find_column(table, columns.GAME_SCORE)
    is_regular = {len(cells) for _, cells in table.rows} == {len(table.headings)}
    return column is not None and is_regular


def _table_from_word_blocks(text: str) -> HeadedRows | None:
    """Return a table of the games that are written as blocks of words, or None for other text.

    Each block has one word on a line, and may start with a title, such as its date. Blank lines
    separate the blocks.
    """
    records = []
    for block in re.finditer(r"(?:[^\n]*\S[^\n]*\n?)+", text):
        words = [line.strip() for line in block[0].splitlines()]
        first = words[0]
        last = words[-1]
        is_titled = (
            not first.isalpha() or len(first) != len(last) or first.istitle() != last.istitle()
        )
        heading = words.pop(0) if is_titled else ""
        is_game = all(map(str.isalpha, words)) and len({*map(len, words)}) == 1
        if not (is_game and len(words) <= _MAX_BLOCK_WORDS):
            return None
        day = heading if find_date(heading) else ""
        number = heading.lower().removeprefix("wordle ") if heading.istitle() else ""
        number = number if parse_puzzle_day(number) else ""
        line = text.count("\n", 0, block.start()) + 1
        records.append((line, {"guesses": " ".join(words), "date": day, "puzzle": number}))
    return table_from_records(records)


def read_games(table: HeadedRows, name: str, order: DayOrder | None) -> list[GameRow]:
    """Return the played games in a table, or raise an error if any of its rows is unclear.

    If `order` is None, the order of day, month and year is inferred from the table's dates.
    Error messages call the file `name`.
    """
    field_columns = _columns_by_field(table)
    rows = {
        line: _row_fields(field_columns, len(table.headings), cells, f"{name}, line {line}")
        for line, cells in table.rows
    }
    rows = {line: row for line, row in rows.items() if row["words"] or row["score"]}
    if not rows:
        raise FileError(f"{name} has no row with guesses or a score. Check that it was saved.")
    days = {line: _row_date(row, f"{name}, line {line}") for line, row in rows.items()}
    order = order or infer_day_order([(line, *day) for line, day in days.items() if day], name)
    return [
        _parse_game_row(line, row, days[line], order, f"{name}, line {line}")
        for line, row in rows.items()
    ]


def _columns_by_field(table: HeadedRows) -> dict[str, list[int]]:
    """Return the columns that hold each field of a played game, with guesses in order of play."""
    puzzle_column = find_puzzle_column(table)
    found = {
        field: [column for column in columns_headed_as(table, kind) if column != puzzle_column]
        for field, kind in _COLUMN_KINDS.items()
    }
    found["puzzle"] = [] if puzzle_column is None else [puzzle_column]
    found["words"].sort(key=lambda column: _turn_in_heading(table.headings[column]))
    return found


def _turn_in_heading(heading: str) -> int:
    """Return the turn number in a heading such as `guess 2` or `third`, or 1 if it has none."""
    if number := re.search(r"\d+", heading):
        return int(number[0])
    turns = (turn for turn, word in enumerate(columns.TURN_NAMES) if heading.startswith(word))
    return next(turns, 1)


def _row_fields(
    field_columns: dict[str, list[int]], width: int, cells: list[str], where: str
) -> dict[str, str]:
    """Return the text of each field of a played game, such as its date, from one row's cells.

    `width` is the number of headings. Any cells beyond the last heading are further guesses.
    """
    extra_cells = cells[width:]
    if any(extra_cells) and width - 1 not in field_columns["words"]:
        raise FileError(
            f"{where} has more cells than the headings. Put quotes round a list of words."
        )
    found = {
        field: [cell for column in indexes if (cell := cell_at(cells, column)).strip("-–")]
        for field, indexes in field_columns.items()
    }
    # A column of guesses may hold their number in place of the words.
    found["score"] += filter(SCORE_CELL.fullmatch, found["words"])
    if any(map(_LOSS_CELL.fullmatch, found["score"] + found["won"])):
        found["score"] = ["x"]
    found["score"].sort(key=lambda cell: not SCORE_CELL.match(cell))  # prefer a count to `win`
    words = [
        cell for cell in (*found["words"], *extra_cells) if cell and not SCORE_CELL.fullmatch(cell)
    ]
    return {field: cell_at(values, 0) for field, values in found.items()} | {
        "words": " ".join(words)
    }


def _row_date(row: dict[str, str], where: str) -> tuple[DateReadings, str] | None:
    """Return the readings and the text of a game's date or puzzle number, or None for neither."""
    if found := find_date(row["date"]):
        return found
    if day := parse_puzzle_day(row["puzzle"]):
        return unambiguous_date(day), row["puzzle"]
    if written := row["date"] or row["puzzle"]:
        raise FileError(
            f"{where}: cannot read {quoted(written)} as a day. Write it like 2026-01-31."
        )
    return None


def _parse_game_row(
    line: int,
    row: dict[str, str],
    found_date: tuple[DateReadings, str] | None,
    order: DayOrder,
    where: str,
) -> GameRow:
    """Return the game that one row's fields describe, or raise FileError if a field is invalid."""
    day = getattr(found_date[0], order) if found_date else None
    if found_date and not day:
        raise FileError(f"{where}: {quoted(found_date[1])} is no day. Write it like 2026-01-31.")
    mode = row["mode"].lower()
    if mode and mode not in _MODE_BY_CELL:
        raise FileError(f"{where}: {quoted(mode)} is not a mode. Write normal or hard.")
    words = columns.WORD_IN_CELL.findall(re.sub(r"\s-+>?\s", " ", row["words"]))
    score_match = SCORE_CELL.match(row["score"]) if words else SCORE_CELL.fullmatch(row["score"])
    if not (score_match or words):
        raise FileError(
            f"{where}: {quoted(row['score'])} is not a score. Write the guesses taken, or X."
        )
    score = int(score_match[1] or 0) if score_match else None
    mode = mode or (score_match[2] if score_match else "")
    return GameRow(
        line=line,
        words=words,
        answer=row["answer"] or None,
        date=day,
        score=score,
        mode=_MODE_BY_CELL.get(mode),
        player=row["player"],
    )
