"""These tests cover strategies that users write themselves, and comparisons of strategies."""

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError
from wordsieve.web.service import Service

GAME = Game.from_words([*IGHT, "flmnr"], IGHT, turns=8)
STRATEGY_SOURCE = "def last(position):\n    print(1)\n    return position.candidates()[-1]\n"
STRATEGY_SOURCE += "\ndef bad(p):\n    return 1 / 0\n"


def test_a_function_plays_as_the_strategy_that_it_copies():
    assert wordsieve.bench(GAME, strategy=lambda p: p.candidates()[0]) == wordsieve.bench(
        GAME, strategy="first"
    )
    assert wordsieve.bench(GAME, strategy=lambda _: "flmnr").lost == 8
    assert wordsieve.suggest(GAME.start(), lambda _: "NIGHT").guess == "night"


@pytest.mark.parametrize(
    ("guess", "cause"), [("zzzzz", "not in the word list"), ("flmnr", "hard mode"), (None, "None")]
)
def test_an_illegal_guess_names_the_position(guess, cause):
    with pytest.raises(InputError, match=f"after light=.gggg.*{cause}"):
        wordsieve.play("night", GAME, hard=True, opener="light", strategy=lambda _: guess)


def test_a_file_in_the_terminal_but_never_on_the_web(cli, file):
    words, code = file("\n".join(IGHT)), file(STRATEGY_SOURCE, "my_own.py")
    assert (
        cli("suggest --json --words", words, "--strategy", f"{code}:last").json["guess"] == "wight"
    )
    ran = cli("play night --words", words, "--strategy", f"{code}:bad")
    assert ran.status == 2 and "at the start" in ran.err and "line 6 of my_own.py" in ran.err
    assert cli("play night --strategy", f"{code}:none").status == 2
    status, reply = Service().answer("suggest", f'{{"strategy": "{code}:last"}}')
    assert status == 422 and "Choose from" in reply


def test_strategies_side_by_side(cli, file):
    words = file("\n".join(GAME.guesses))
    ran = cli("bench --compare optimal,first --seconds 2 --turns 9 --json --words", words)
    best, first = ran.json["benchmarks"]
    assert ran.err == "" and (best["gap"], first["gap"]) == (0, first["mean"] - best["mean"])
    assert first["gap"] > 0 and first["strategy"] == "first"
    lines = cli("bench --compare optimal,first --words", words).out.splitlines()
    assert [line.count("|") for line in lines] == [7] * 4 and lines[1].endswith("---: |")
    assert cli("bench --compare first --csv --words", words).out.startswith(
        "strategy,games,mean,gap"
    )
