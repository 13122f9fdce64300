"""A cell in quotes may hold line breaks, and the marks that other tables put between cells."""

import json

import pytest
from support import CASES

from wordsieve import Journal


def games_in(source):
    Journal().import_file(source)
    return [game["guesses"] for game in json.loads(Journal().export())["games"]]


def test_a_first_cell_with_a_comma_and_a_line_break():
    assert games_in(CASES / "semicolons-and-line-break.csv") == [["stare", "cloud", "vouch"]]


@pytest.mark.parametrize("mark", [",", ";", "\t", "; "])
@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    "remark", ["a,\nb,\nc,", "a;\n\nb;\nc;", 'a ""b""\nc\nd', "#1 try\nat last"]
)
def test_a_remark_of_several_lines_in_any_column(mark, is_first, remark):
    rows = [["Remark", "Guesses"], [f'"{remark}"', "stare cloud vouch"]]
    text = "\n".join(mark.join(row if is_first else row[::-1]) for row in rows)
    assert games_in(text.encode()) == [["stare", "cloud", "vouch"]]
