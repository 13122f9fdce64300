import re

import pytest
from support import IGHT, process


@pytest.fixture
def solve(cli, file):
    path = file("\n".join(IGHT))
    return lambda *lines, flags="": cli(
        f"--strategy first {flags} --input", path, typed="\n".join(lines)
    )


def offers(ran):
    return re.findall(r"^Play ([A-Z]+) ", ran.out, re.MULTILINE)


def test_a_whole_game_in_mixed_notations(solve):
    ran = solve("x++++", "night .gggg", "🟩🟩🟩🟩🟩")
    assert (ran.status, offers(ran)) == (0, ["FIGHT", "LIGHT", "LIGHT"])
    assert " N [I][G][H][T]" in ran.out
    assert "Solved in 3 guesses" in ran.out


def test_a_word_passed_over_stays_a_candidate_and_a_refused_one_does_not(solve):
    assert offers(solve("d", ".gggg")) == ["FIGHT", "LIGHT", "FIGHT"]
    assert offers(solve("x", ".gggg")) == ["FIGHT", "LIGHT", "MIGHT"]


def test_passing_over_every_word_starts_again(solve):
    assert offers(solve(*"d" * 8))[-2:] == ["WIGHT", "FIGHT"]


def test_undo_takes_back_rows_and_refusals(solve):
    assert offers(solve("x", "u", "u", "u", flags="fight=.gggg")) == [
        "LIGHT",
        "MIGHT",
        "LIGHT",
        "FIGHT",
    ]


def test_bad_input_leaves_the_game_intact(solve):
    ran = solve(".gggg", "-----", ".ggg", "what", ".....", "= =", "ggggg")
    assert "Solved in 2 guesses" in ran.out
    for cause in ("grey or yellow", "4 colours", "not a colour", "No word fits"):
        assert cause in ran.err


def test_one_key_accepts_a_correction(cli):
    ran = cli("--game classic --strategy first", typed="rigor ygggg\n1\nggggg")
    assert "Row 1: was the first R of RIGOR grey? Type 1" in ran.out
    assert offers(ran)[-1] == "VIGOR" and "Solved in 2" in ran.out


def test_help_list_and_regexes(solve):
    ran = solve("?", ".gggg", "l", "r", "q", "ggggg")
    assert "u  undo" in ran.out and "tight, wight" in ran.out and "^.ight$" in ran.out
    assert "Solved" not in ran.out
    assert "fight=.gggg" in ran.err


def test_debug_shows_regexes_every_turn(solve):
    assert solve(".gggg", flags="--debug").out.count("combined") == 2


def test_a_console_without_emoji(file):
    path = file("größe\ngrüße")
    typed = "🟩🟩⬛🟩🟩\n💥\nggggg".encode()
    ran = process("--words", path, "--strategy", "first", typed=typed, PYTHONIOENCODING="ascii")
    assert ran.returncode == 0
    assert b"Solved in 2" in ran.stdout


def test_help_undo_and_rate_are_words_too(cli):
    out = cli("solve --game classic salet=..y.g", typed="help\nrate glint\nundo\nquit\n").out
    assert "u  undo" in out and "GLINT: Good" in out and out.endswith("SALET> quit\n")
