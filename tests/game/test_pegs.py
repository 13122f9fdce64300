"""These tests cover replies that are counts, as players of Mastermind and Word500 type them."""

import pytest

from wordsieve import AmbiguousInputError, Game, InputError

PEGS = ["ry..", "RRYY", "⬛⬛⬜⬜", "🟥🟨..", "bbww", "yb..", "gw..", "ggg:white_large_square:"]
"""Each of these typed replies uses a peg's colour, which is ambiguous in Mastermind."""


@pytest.mark.parametrize("feedback", [None, "counts"])
@pytest.mark.parametrize("typed", PEGS)
def test_the_colours_of_pegs_are_ambiguous_in_mastermind(typed, feedback):
    with pytest.raises(AmbiguousInputError, match="could mean a peg or no peg"):
        Game.named("mastermind", feedback=feedback).start().after("1122", typed)


@pytest.mark.parametrize("typed", ["gy..", "y.g.", "11", "112", "🟩🟨.."])
def test_greens_yellows_and_numbers_are_read_in_mastermind(typed):
    assert str(Game.named("mastermind").start().after("1122", typed).clues[0]) == "1122=gy.."


@pytest.mark.parametrize("typed", ["ryrrr", "🟥🟨🟥🟥🟥", "⬛🟨⬛⬜⬜"])
def test_red_and_black_are_absent_in_word500(typed):
    assert str(Game.named("word500").start().after("crane", typed).clues[0]) == "crane=y...."


@pytest.mark.parametrize(
    ("name", "row"),
    [("mastermind", "1122=31"), ("mastermind", "1122=gygg"), ("word500", "crane=410")],
)
def test_one_yellow_among_greens_is_no_reply(name, row):
    with pytest.raises(InputError, match="cannot be a reply"):
        Game.named(name).start().after(row)
