"""These tests cover the games whose guesses are numbers or symbols, such as Nerdle and Primel."""

import itertools
import re
import subprocess

import pytest

import wordsieve
from wordsieve import Game, InputError, Match, score
from wordsieve.variants.nerdle import is_true_equation


def test_the_lists_follow_from_the_rules():
    nerdle, mini, primel = (
        Game.named(name).guesses for name in ("nerdle", "mini-nerdle", "primel")
    )
    assert (len({*nerdle}), len(primel), primel[0], primel[-1]) == (17_723, 8_363, "10007", "99991")
    assert all(map(is_true_equation, nerdle)) and "1/8*32=4" in nerdle
    lefts = ("".join(t) for n in (3, 4) for t in itertools.product("0123456789+-*/", repeat=n))
    sums = (left for left in lefts if re.fullmatch(r"[1-9]\d*[-+*/][1-9]\d*", left))
    every = (f"{left}={value:g}" for left in sums if (value := eval(left)) >= 0 and value % 1 == 0)
    assert {text for text in every if len(text) == 6} == {*mini} and len(mini) == 206


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("-1+01=0*9", True),
        ("2*-3=-6", True),
        ("8/4/2=1", True),
        ("1+2*3=9", False),
        ("1/0=1", False),
        ("2**3=8", False),
        ("1=1=1", False),
    ],
)
def test_what_is_a_true_equation(text, true):
    assert is_true_equation(text) == true


def test_any_true_equation_is_a_guess():
    match = Match("nerdle", answer="9*8-7=65")
    assert str(match.guess("0+01+1=2")) == "0+01+1=2=......y." and match.position.notes() == []
    with pytest.raises(InputError, match="not a true equation"):
        match.guess("12+35=48")
    assert "not a true equation" in match.position.after("12+35=48 ....yg.y").notes()[0]


def test_equations_in_each_command(cli):
    clue = f"4*7=28={wordsieve.score('4*7=28', '9+8=17')}"
    advice = cli(f"suggest --game mini-nerdle {clue}").out
    assert "equations left" in advice and "word" not in advice
    assert (
        cli(f"rate --game mini-nerdle {clue} 9+8=17 --json").json["ratings"][0]["guess"] == "9+8=17"
    )
    assert cli("review --game mini-nerdle 4*7=28 9+8=17 --share").out.startswith("Mini Nerdle 2/6")
    assert "Solved in 2" in cli("--game mini-nerdle", typed=f"{clue}\n9+8=17\ngggggg\n").out
    assert "Kept" in cli("journal add --game mini-nerdle 4*7=28 9+8=17").out
    assert cli("journal --json").json["players"][0]["rated"] == 1
    assert "The prime has no 1" in cli("regex --game primel 11113=....g").out
    assert cli("filter --game mini-nerdle --green 4*7=..").out == "4*7=28\n"


SYMBOLS = ["[a]^", "=1+2", "$(x)", "a|b*", "\\d'#", "#a-z", '"q";']


def test_a_users_symbols_stay_text(cli, file, tmp_path):
    path = file("\n".join(SYMBOLS) + "\n")
    assert "\n'=1+2," in cli("filter --csv --words", path).out
    for guess, answer in itertools.product(SYMBOLS, SYMBOLS[:3]):
        clue = f"{guess}={wordsieve.score(guess, answer)}"
        fitting = cli("filter --words", path, clue).out
        known = cli("regex --json --words", path, clue).json
        assert answer in fitting.split() == [w for w in SYMBOLS if re.match(known["combined"], w)]
        assert subprocess.check_output(known["portable"], shell=True, text=True) == fitting
    for name in ("tree.json", "tree.txt"):
        cli("tree --words", path, "-o", tmp_path / name)
        assert cli("verify --words", path, tmp_path / name).status == 0


def test_an_opener_that_the_game_would_refuse_is_not_offered(cli):
    ran = cli("suggest --game primel --opener crane --json")
    assert ran.status == 2 and "--opener: CRANE is not a five-digit prime" in ran.err


def test_a_proof_speaks_only_of_listed_equations(cli, unhurried):
    assert "Best of all possible answers" in cli("suggest --game mini-nerdle 10-9=1=g...g.").out
    assert "No possible answer is better" in cli("rate --game mini-nerdle 10-9=1=g...g. 06/2=3").out


def test_equations_may_be_written_with_spaces(file):
    assert Game.from_files(file("12 + 35 = 47\n48 - 32 = 16")).guesses == ("12+35=47", "48-32=16")


def test_a_sum_after_the_equals_is_taken_with_a_warning(cli):
    for line in (
        f"filter 12=3*4={score('12=3*4', '4*7=28')}",
        "rate 12=3*4",
        "suggest --opener 12=3*4",
    ):
        ran = cli(f"{line} --game mini-nerdle")
        assert ran.status == 0 and "only a number after the =" in ran.err
    assert "without rearranging" in cli("suggest --game mini-nerdle").out
