"""These tests cover the colouring of guesses, and the notations in which clues are typed."""

import pytest

from wordsieve import AmbiguousInputError, Clue, InputError, score


@pytest.mark.parametrize(
    "case",
    [
        "error elder g...g",
        "geese those ...gg",
        "added dread yy.yg",
        "sease essay yyyy.",
        "label skill y...g",
        "sense shine g.y.g",
        "mamma maxim ggy..",
        "drawbridges gallbladder yyy.g..gyg.",
        "SPEED Abide ..y.y",
        "ΛΟΓΟΣ λογος ggggg",
        "GRÜẞE größe gg.gg",
    ],
)
def test_score(case):
    guess, answer, colours = case.split()
    assert score(guess, answer) == colours


@pytest.mark.parametrize(
    "row",
    [
        ".y.g.",
        "BYXG_",
        "-y-g-",
        "x-x+x",
        "01020",
        "⬛🟨⬛🟩⬛",
        "⬜\ufe0f🟦⬜\ufe0f🟧⬜\ufe0f",
        ":black_large_square::large_yellow_square::white_large_square::green_square:⬛",
    ],
)
def test_every_notation(row):
    assert str(Clue.parse(f"Adieu={row}")) == str(Clue.parse(f"adieu {row}")) == "adieu=.y.g."


@pytest.mark.parametrize("row", ["-----", "..-..", "01-20"])
def test_a_dash_with_nothing_to_explain_it_is_refused(row):
    with pytest.raises(AmbiguousInputError, match=r"for grey or .* for yellow"):
        Clue("adieu", row)


@pytest.mark.parametrize(
    "text", ["adieu", "adieu=", "adieu=.y.g", "adieu=.y.q.", "=.....", "a$ieu=....."]
)
def test_malformed_clues(text):
    with pytest.raises(InputError):
        Clue.parse(text)
