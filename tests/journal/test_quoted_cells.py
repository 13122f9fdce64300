"""These tests check that a quoted cell may hold line breaks, commas and semicolons."""

import json

import pytest
from support import CASES

from wordsieve import Journal


def imported_guesses(source):
    """Import a file into the journal, and return the guesses of each saved game."""
    Journal().import_file(source)
    return [game["guesses"] for game in json.loads(Journal().export())["games"]]


def test_a_first_cell_with_a_comma_and_a_line_break():
    assert imported_guesses(CASES / "semicolons-and-line-break.csv") == [
        ["stare", "cloud", "vouch"]
    ]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "; "])
@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    "remark", ["a,\nb,\nc,", "a;\n\nb;\nc;", 'a ""b""\nc\nd', "#1 try\nat last"]
)
def test_a_remark_of_several_lines_in_any_column(delimiter, is_first, remark):
    rows = [["Remark", "Guesses"], [f'"{remark}"', "stare cloud vouch"]]
    text = "\n".join(delimiter.join(row if is_first else row[::-1]) for row in rows)
    assert imported_guesses(text.encode()) == [["stare", "cloud", "vouch"]]
