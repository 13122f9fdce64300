"""This module finds a table's columns by their headings, for every reader of tables.

Each kind of column is defined here. A heading is a regex that must match the whole of a
normalised heading, which is lower-case words separated by single spaces. Word lists, histories
(lists of past answers) and tables of played games accept different headings for the same thing:
`day` may number the puzzles of a history, for example, and `words` holds a game's guesses.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from wordsieve.formats.dates import parse_puzzle_day
from wordsieve.formats.table import HeadedRows, TableRow, candidate_tables


class ColumnKind(NamedTuple):
    """A ColumnKind says how to recognise one kind of column in a table, such as its dates."""

    headings: tuple[str, ...]
    """These regexes match the column's heading. The most reliable one comes first."""
    accepts_cell: Callable[[str], object] = bool
    """This tests whether a cell that is not empty could belong in such a column."""


def _kind_with_optional_spaces(heading: str) -> ColumnKind:
    """Return a kind of column whose heading may also be written with no spaces: `dateplayed`."""
    return ColumnKind((re.sub(r" (?!\?)", " ?", heading),))


# What cells hold

YES_OR_NO = dict.fromkeys(["true", "yes", "y", "1", "x", "✓"], True)
"""This maps each way of writing yes or no in a cell to True or False."""
YES_OR_NO |= dict.fromkeys(["false", "no", "n", "0", ""], False)
SCORE_CELL = re.compile(
    r"(?:(\d\d?)(?:\.0+)?(?:e\+0+)?|x|los[st]|fail(?:ed)?)(?: ?/ ?\d\d?)?(\*?)", re.IGNORECASE
)
"""This matches a score such as `4`, `X/6` or `3/6*`. It captures the count and hard mode's star."""
WORD_IN_CELL = re.compile(r"[^\s,;/|>→]+")
"""This matches one word or clue in a cell that lists a game's guesses."""


def _could_be_answer(cell: str) -> bool:
    """Return whether a cell could hold an answer, which is so unless it is a puzzle number."""
    return not parse_puzzle_day(cell)


def _could_be_date(cell: str) -> bool:
    """Return whether a cell could hold a date: it is not a puzzle number, nor yes or no."""
    return not (parse_puzzle_day(cell) or cell.lower() in YES_OR_NO)


def _could_be_game(cell: str) -> bool:
    """Return whether a cell holds a score, or words that all have the same length."""
    lengths = {len(word.partition("=")[0]) for word in WORD_IN_CELL.findall(cell)}
    return bool(SCORE_CELL.fullmatch(cell)) or len(lengths) == 1


# Words and answers

WORD_HEADINGS = (
    *("word", "words", "solution", "answer", "answers", "guess", "guesses", "wordle"),
    *("wort", "mot", "palabra", "palavra", "parola", "woord", "слово", "kelime"),
)
"""These are the usual headings and JSON keys for words, in several languages."""
LIST_WORD = ColumnKind(WORD_HEADINGS)
"""This kind of column holds the words of a word list."""
HISTORY_ANSWER = ColumnKind(
    (
        r".*\bsolutions?\b.*",
        r".*\banswers?\b.*",
        r"wordle|wordle word|word of the day",
        "|".join(heading for heading in WORD_HEADINGS if not heading.startswith("guess")),
    ),
    _could_be_answer,
)
"""This kind of column holds the words in a table of past answers."""
GAME_ANSWER = _kind_with_optional_spaces(r"answer|solution|target|word|wordle|word of the day")
"""This kind of column holds each game's answer in a table of played games."""

# Guesses

TURN_NAMES = ("opener", "first", "second", "third", "fourth", "fifth", "sixth")
"""These words name the turns in headings such as `second guess`, in the order of play."""
GAME_GUESSES = _kind_with_optional_spaces(
    r"clues|guesses|words|rows|played|(guess|word|try|turn|row|attempt|g)? ?(# )?\d\d?"
    rf"|({'|'.join(TURN_NAMES)}|\d(st|nd|rd|th))( guess| word| try)?"
)
"""This kind of column holds one guess, or all the guesses, of each played game."""
WHOLE_GAME = ColumnKind(("guesses|clues",), _could_be_game)
"""This kind of column holds a whole played game in each cell, as its guesses or their count."""
HISTORY_GUESS = ColumnKind(("guess(es)?",))
"""This kind of column is headed `guess`. In a table of past answers, it marks the heading row."""
BARE_NUMBER = ColumnKind((r"\d+",))
"""This kind of column is headed by a number alone, which may be the number of a turn."""

# Dates

HISTORY_DATE = ColumnKind(
    (r".*\b(date|datum|fecha)\b.*|day|data|when|(last |first )?(used|played)( on)?",),
    _could_be_date,
)
"""This kind of column holds the dates in a table of past answers."""
GAME_DATE = _kind_with_optional_spaces(r"date|day|date played")
"""This kind of column holds the dates in a table of played games."""

# Puzzle numbers

PUZZLE_NUMBER = ColumnKind(
    (r"(puzzle|problem|wordle)( (#|no|nr|num|number))?|days since launch",), parse_puzzle_day
)
"""This kind of column has a heading which says that it holds puzzle numbers."""
PUZZLE_OR_ROW_NUMBER = ColumnKind(
    (r"(game|day)( (#|no|number))?|#|no|nr|num|number",), parse_puzzle_day
)
"""This kind of column has a vague heading, such as `#`: it may number the puzzles or the rows."""
GAME_NUMBER = _kind_with_optional_spaces(r"(puzzle|wordle|game)?( ?(number|no|#))?")
"""This kind of column numbers played games. Its heading helps to identify the heading row."""

# Other details

HISTORY_USED = ColumnKind((r"(is |was |already )?(used|played|past)( \w+)?|date used",))
"""This kind of column says whether each word in a table has been an answer yet."""
GAME_WON = _kind_with_optional_spaces(r"won|win|solved")
"""This kind of column says whether each played game was won."""
GAME_SCORE = _kind_with_optional_spaces(
    r"score|result|tries|attempts|(num|number|no|#)( of)? (guesses|tries|attempts)"
)._replace(accepts_cell=SCORE_CELL.fullmatch)
"""This kind of column holds the number of guesses that each played game took."""
GAME_MODE = _kind_with_optional_spaces(r"mode|hard|hard mode")
"""This kind of column says whether each game was played in hard mode."""
GAME_PLAYER = _kind_with_optional_spaces(r"player|name|who")
"""This kind of column names the player of each game."""
DISCORD_COLUMNS = [ColumnKind((heading,)) for heading in ("author id", "author", "date", "content")]
"""These are the columns that are read from a Discord chat that was exported as CSV."""


def find_table(
    rows: list[TableRow], has_headings: Callable[[HeadedRows], bool]
) -> HeadedRows | None:
    """Return the table under the first row that `has_headings` accepts as headings, or None."""
    return next(filter(has_headings, candidate_tables(rows)), None)


def columns_headed_as(table: HeadedRows, *kinds: ColumnKind) -> list[int]:
    """Return the index of every column whose heading fits one of the kinds, whatever its cells."""
    pattern = "|".join(heading for kind in kinds for heading in kind.headings)
    return _columns_matching(table, pattern)


def find_column(table: HeadedRows, kind: ColumnKind) -> int | None:
    """Return the index of the table's column of this kind, or None if it has none.

    The most reliable heading is tried first. A column is passed over if most of its filled cells
    do not suit the kind.
    """
    for heading in kind.headings:
        for column in _columns_matching(table, heading):
            filled = [cell for cell in table.cells(column) if cell]
            accepted = [cell for cell in filled if kind.accepts_cell(cell)]
            if 2 * len(accepted) >= len(filled):
                return column
    return None


def find_puzzle_column(table: HeadedRows) -> int | None:
    """Return the index of the table's column of puzzle numbers, or None if it has none.

    A column with a vague heading, such as `#`, is ignored if it seems to count the rows from 1.
    """
    column = find_column(table, PUZZLE_NUMBER)
    if column is not None:
        return column
    column = find_column(table, PUZZLE_OR_ROW_NUMBER)
    cells = table.cells(column)
    counts_rows = "1" in cells and "0" not in cells
    return None if counts_rows else column


def _columns_matching(table: HeadedRows, pattern: str) -> list[int]:
    """Return the index of every column whose whole heading matches the regex."""
    return [index for index, heading in enumerate(table.headings) if re.fullmatch(pattern, heading)]
