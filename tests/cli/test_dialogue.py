"""These tests play the interactive games, and check how mistakes in typing are handled."""

import re

import pytest
from support import IGHT, process


@pytest.fixture
def solve(cli, file):
    """Return a function that types lines into `solve`, on a list of words that end in IGHT."""
    path = file("\n".join(IGHT))
    return lambda *lines, flags="": cli(
        f"--strategy first {flags} --input", path, typed="\n".join(lines)
    )


def advised_words(ran):
    """Return the words that a finished run advised the player to play, in order."""
    return re.findall(r"^Play ([A-Z]+) ", ran.out, re.MULTILINE)


def test_a_whole_game_in_mixed_notations(solve):
    ran = solve("x++++", "night .gggg", "🟩🟩🟩🟩🟩")
    assert (ran.status, advised_words(ran)) == (0, ["FIGHT", "LIGHT", "LIGHT"])
    assert " N [I][G][H][T]" in ran.out
    assert "Solved in 3 guesses" in ran.out


def test_a_skipped_word_stays_a_candidate_and_a_refused_one_does_not(solve):
    assert advised_words(solve("d", ".gggg")) == ["FIGHT", "LIGHT", "FIGHT"]
    assert advised_words(solve("x", ".gggg")) == ["FIGHT", "LIGHT", "MIGHT"]


def test_skipping_every_word_starts_again(solve):
    assert advised_words(solve(*"d" * 8))[-2:] == ["WIGHT", "FIGHT"]


def test_undo_takes_back_rows_and_refusals(solve):
    assert advised_words(solve("x", "u", "u", "u", flags="fight=.gggg")) == [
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
    assert advised_words(ran)[-1] == "VIGOR" and "Solved in 2" in ran.out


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


def test_commands_may_be_typed_in_full(cli):
    out = cli("solve --game classic salet=..y.g", typed="help\nrate glint\nundo\nquit\n").out
    assert "u  undo" in out and "GLINT: Good" in out and out.endswith("SALET> quit\n")


def test_retyping_an_earlier_word_offers_to_replace_its_row(cli):
    lines = ["crane ....y", "moist .....", "crane", "..y.y", "y", "u", "q"]
    ran = cli("--game classic --strategy first", typed="\n".join(lines))
    assert "CRANE is row 1. Replace its colours? Type 1" in ran.out
    assert " C  R (A) N (E)  ..y.y\n   M  O  I  S  T " in ran.out
    assert ran.err.endswith("crane=....y moist=.....\n")


@pytest.mark.parametrize(
    "lines", [["crnae", "y", "..y.g"], ["crnae ..y.g", "1"], ["cranee ..y.g", "y"]]
)
def test_a_key_accepts_the_word_that_was_meant(cli, lines):
    ran = cli("--game classic --strategy first", typed="\n".join(lines))
    assert "Did you mean CRANE" in ran.err and "Type 1 for CRANE" in ran.out
    assert ran.err.endswith("clues: crane=..y.g\n")


def test_a_key_accepts_the_word_that_was_meant_in_practice(cli):
    assert "Solved in 1" in cli("practice --game classic --answer crane", typed="crnae\ny\n").out


def test_why_gives_the_figures(cli):
    ran = cli("--game classic", typed="why\n")
    assert "opening book" in ran.out and "runner-up" in ran.out and ran.err == ""


def test_errors_are_broken_between_words_at_a_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    whole = cli("filter crane=zzzzz").err
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    wrapped = cli("filter crane=zzzzz").err
    assert wrapped.split() == whole.split()
    assert max(map(len, wrapped.splitlines())) <= 40 < len(whole)


def test_corrections_include_the_real_typo_and_make_no_needless_change(cli):
    line = "suggest --json --seconds 0 --date 2026-12-29 crane=.y..y tired=..yy."
    offered = cli(f"{line} reply=yy..y").json["corrections"]
    assert "Row 2: was the E of TIRED green?" in [fix["question"] for fix in offered[:3]]
    for clues in ("rigor=ygggg", "crane=gggg. crank=ggg.g", "speed=..y.y hedge=.g..y"):
        fixes = cli(f"suggest --json --seconds 0 --game classic {clues}").json["corrections"]
        changes = [{str(change) for change in fix["changes"]} for fix in fixes]
        assert changes and not any(one < other for one in changes for other in changes)


def test_repeated_flags_bad_choices_and_negative_equations(cli, monkeypatch):
    twice = cli("suggest --game classic --seconds 0 --opener adieu --opener crane")
    assert twice.status == 2 and "write crane,spilt" in twice.err
    assert "WORDSIEVE_GAME" not in cli("filter --game nosuch").err
    signed = cli("filter --game mini-nerdle -1+9=8=.yy.y. --json")
    assert signed.json["clues"] == ["-1+9=8=.yy.y."]
    assert cli("rate --game mini-nerdle -1+9=8 --json").json["ratings"][0]["guess"] == "-1+9=8"
    monkeypatch.setenv("WORDSIEVE_GAME", "nosuch")
    assert "WORDSIEVE_GAME" in cli("filter").err


def test_answers_missing_from_the_guesses_or_of_the_wrong_length_get_a_note(cli, file):
    words = file("light\nnight\nsight")
    answers = file("light\nmight\nknight", "answers.txt")
    ran = cli("filter --words", words, "--answers", answers)
    assert ran.out.split() == ["light", "might"]
    assert "such as KNIGHT, is left out" in ran.err and "such as MIGHT, is not in" in ran.err


def test_undoing_a_refusal_returns_to_the_word_that_was_refused(solve):
    ran = solve("d", "x", "u")
    _, second, _, restored = advised_words(ran)
    assert restored == second and f"{second} is left out" in ran.out
