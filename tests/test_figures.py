"""Figures and values that must be right wherever they are shown."""

import dataclasses
import json

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError
from wordsieve.game.phrases import describe_loss_rate, percent
from wordsieve.solver.claim import Claim

SMALL = Game.from_words(IGHT, turns=8)


def test_a_backtest_names_the_days_that_it_could_not_play(cli, file):
    history = file("2026-11-14,light\n2026-11-15,night\n2026-11-17,sight", "past.csv")
    line = f"backtest --strategy first --history {history} --from 2026-11-14 --to 2026-11-19"
    assert cli(f"{line} --json").json["missing"] == ["2026-11-16", "2026-11-18", "2026-11-19"]
    assert "3 days, between 2026-11-16 and 2026-11-19" in cli(line).out
    assert wordsieve.backtest(history=history, strategy="first").missing == []


@pytest.mark.parametrize(
    "line",
    ["openers --date 2026-01-01 slate", "rate --seconds 0.5 --repeatable --date 2026-01-01 slate"],
)
def test_the_chance_of_winning_on_screen_is_that_of_the_json(cli, line):
    (result,) = cli(f"{line} --json").json["openers" if "openers" in line else "ratings"]
    assert result["win_probability"] < 0.999
    assert f"at least {result['win_probability']:.1%}" in cli(line).out


@pytest.mark.parametrize(
    ("line", "header"),
    [
        ("fluke --date 2026-03-01", "Wordle 1,716 1/6"),
        ("fluke --date 2020-02-01", "Wordle 1/6"),
        ("12+35=47 --game nerdle --date 2026-01-31", "Nerdle 1/6"),
        ("planet --length 6 --date 2026-01-31", "Wordle 1/6"),
    ],
)
def test_only_the_nyts_puzzles_are_shared_with_their_number(cli, line, header):
    assert cli(f"review --seconds 0 --share {line}").out.splitlines()[0] == header


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("filter crane=ggggg slate=.....", "was won with CRANE"),
        ("suggest --game word500 crane=500 slate=104", "was won with CRANE"),
        ("suggest --boards 2 crane=ggggg,..... moist=,ggggg slate=,", "was won with MOIST"),
        ("suggest --boards 2 crane=ggggg,..... moist=..y..,.....", "board 1, which is solved"),
    ],
)
def test_a_row_after_a_win_is_refused(cli, line, cause):
    ran = cli(line)
    assert ran.status == 2 and cause in ran.err


def test_a_position_takes_no_row_after_a_win():
    with pytest.raises(InputError, match="was won with LIGHT"):
        SMALL.start().after("light=ggggg").after("night=.gggg")


def test_a_rule_or_a_strategy_may_be_any_callable():
    @dataclasses.dataclass
    class Rule:
        def __call__(self, guess, answer):
            return wordsieve.score(guess, answer)

    @dataclasses.dataclass
    class Strategy:
        def __call__(self, position):
            return position.candidates()[0]

    expected = wordsieve.tree(SMALL).total
    assert wordsieve.tree(Game.from_words(IGHT, turns=8, feedback=Rule())).total == expected
    assert wordsieve.play("light", "classic", feedback=Rule(), strategy=Strategy(), turns=20).won


def test_two_claims_together_are_no_safer_than_either():
    sure = Claim(lost=0, weight=10, follows_plan=True)
    for weaker in (
        Claim(lost=1, weight=4, follows_plan=True),
        Claim(lost=0, left_out=1, weight=4, follows_plan=True),
    ):
        assert sure & weaker == weaker & sure == weaker
    assert (sure & Claim(follows_plan=True)).lost is None and (sure & sure).guaranteed


@pytest.mark.parametrize(
    "make",
    [
        lambda: wordsieve.tree(SMALL),
        lambda: wordsieve.tree(SMALL, depth=2),
        lambda: wordsieve.prove(SMALL),
        lambda: wordsieve.suggest(SMALL.start()),
        lambda: wordsieve.rate(SMALL.start(), "light"),
        lambda: wordsieve.play("light", SMALL),
        lambda: wordsieve.bench(SMALL),
        lambda: wordsieve.openers(SMALL, top=1),
        lambda: wordsieve.review(["light"], SMALL),
        lambda: wordsieve.explain("light", SMALL),
    ],
)
def test_a_results_fields_are_its_json(make):
    result = make()
    assert json.loads(json.dumps(dataclasses.asdict(result))) == result.to_dict()


@pytest.mark.parametrize(
    "call",
    [
        lambda **lists: wordsieve.bench(**lists),
        lambda **lists: wordsieve.play("light", **lists),
        lambda **lists: wordsieve.tree(**lists),
        lambda **lists: wordsieve.prove(**lists),
        lambda **lists: wordsieve.openers(top=1, **lists),
        lambda **lists: wordsieve.review(["light"], **lists),
        lambda **lists: wordsieve.explain("light", **lists),
        lambda **lists: wordsieve.backtest("2022-01-01", "2022-01-02", **lists),
        lambda **lists: wordsieve.suggest(Game.from_files(**lists).start()),
        lambda **lists: wordsieve.Journal().add(["light"], **lists),
    ],
)
def test_every_result_tells_of_garbled_entries(call, file):
    (note, *_) = call(words=file("\n".join([*IGHT, "li9ht"]))).notes
    assert "garbled" in note and "li9ht" in note


@pytest.mark.parametrize(
    "command",
    [
        "bench",
        "bench --compare first,entropy",
        "play light",
        "tree",
        "openers light",
        "filter",
        "filter --json",
        "regex",
        "suggest",
        "rate light",
        "review light",
        "review light --share",
        "explain light",
        "practice",
        "solve",
        "journal add light",
    ],
)
def test_every_command_tells_of_them_once(cli, file, command):
    ran = cli(command, "--words", file("\n".join([*IGHT, "li9ht"])))
    assert ran.status == 0 and ran.err.count("garbled") == 1


def test_an_exact_half_is_rounded_up_as_on_the_page():
    assert [percent(1 / 8), percent(1 / 16), percent(0), percent(1)] == [
        "13%",
        "6.3%",
        "0.0%",
        "100%",
    ]
    assert describe_loss_rate(1 / 8) == "13 games in 100"
