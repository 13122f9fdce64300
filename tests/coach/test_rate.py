"""These tests cover the rating of guesses, one at a time and in batches."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import brute_force
import pytest
from support import IGHT, after, random_game

import wordsieve
from wordsieve import Game, InputError
from wordsieve.game.phrases import spoken_date

HARD_MODE_POSITION = Game.classic(mode="hard").start().after("crane=.....")
"""This is the classic game in hard mode after an all-grey CRANE, where LIGHT risks a trap."""


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(12))
def test_every_guess_is_worth_what_a_brute_force_finds(seed, mode):
    game = random_game(seed, mode, answers=(3, 10), others=5, scales=[[1], [1, 2, 5]])
    costs = brute_force.costs(game)
    total = sum(game.weights)
    least = min(costs.values())
    for rating in wordsieve.rate(game.start(), game.guesses, seconds=None):
        lost, guesses = costs[rating.guess]
        assert rating.proved and costs[rating.best] == least
        assert (rating.expected, rating.win_probability, rating.risk, rating.loss) == pytest.approx(
            (
                guesses / total,
                1 - lost / total,
                (lost - least[0]) / total,
                max(0, guesses - least[1]) / total,
            )
        )
        assert (rating.trap is not None) == (least[0] == 0 < lost)
        assert (rating.skill == 100) == ((lost, guesses) == least)
        if rating.trap:
            trapped = game.start().after(rating.guess, rating.trap.colours)
            assert trapped.candidates() == rating.trap.words
            assert wordsieve.suggest(trapped, seconds=None).win_probability < 1


def test_rate_and_review_name_the_same_trap_that_a_guess_risks(cli):
    rating = wordsieve.rate(HARD_MODE_POSITION, "light", seconds=None)
    assert (rating.trap.colours, rating.trap.pattern, rating.comment) == (".gggg", "_ight", "risky")
    assert rating.trap.probability == pytest.approx(5 / 263)
    line = "--game classic --hard --exact crane=..... light"
    assert cli(f"rate {line} --json").json["ratings"] == [rating.to_dict()]
    assert "FIGHT, MIGHT, SIGHT, TIGHT and WIGHT" in cli(f"rate {line}").out
    turn = wordsieve.review("crane light sight", "classic", hard=True, exact=True).turns[1]
    assert (turn.trap, turn.loss, turn.skill) == (rating.trap, rating.loss, rating.skill)
    assert rating.best not in " ".join(rating.reasons).lower()


def test_a_rating_with_no_time_says_that_traps_were_not_checked(cli):
    hurried = wordsieve.rate(HARD_MODE_POSITION, "moist", seconds=0)
    assert hurried.reasons[-1] == "This rating is rough: there was no time to check for traps."
    favourite = wordsieve.rate(HARD_MODE_POSITION, hurried.best, seconds=0)
    assert (favourite.skill, favourite.comment) == (100, "promising")
    assert favourite.reasons[-1] == hurried.reasons[-1]
    start = Game.nyt().start()
    assert wordsieve.rate(start, wordsieve.suggest(start).guess).comment == "perfect"
    line = "solve --game classic --hard crane=....."
    assert "for traps.\n" in cli(f"{line} --seconds 0", typed="moist\nquit\n").out
    exact = wordsieve.rate(HARD_MODE_POSITION, "moist", seconds=None)
    assert exact.reasons == ["Another guess is a little better, by 0.08 guesses on average."]
    assert "SLOTH is safer" in cli(f"{line} --exact", typed="light\nquit\n").out


def test_a_risk_that_lowers_the_skill_is_among_the_reasons(unhurried):
    game = Game.from_words([*IGHT[:4], "flmnx"], IGHT[:4], turns=2)
    rating = wordsieve.rate(game.start(), "light")
    assert wordsieve.rate(game.start().after("light=.gggg"), "flmnx").skill == 0
    assert rating.risk == 0.5 and "loses about 50 games in 100" in rating.summary()


@pytest.mark.parametrize(
    ("clues", "guess", "cause"),
    [
        ("", "qqqqq", "not in the word list"),
        ("crane=g....", "light", "hard mode"),
        ("light=ggggg", "night", "over"),
    ],
)
def test_only_a_guess_that_could_be_played_is_rated(clues, guess, cause):
    with pytest.raises(InputError, match=cause):
        wordsieve.rate(after(replace(HARD_MODE_POSITION, clues=()), clues), guess)


def test_a_review_takes_the_day_of_its_answer(cli):
    day = str(date.today() - timedelta(10))
    cli(f"history add vigor --date {day}")
    found, dated = (wordsieve.review("rigor vigor", seconds=0, **o) for o in ({}, {"date": day}))
    assert str(found.date) == day and found.turns == dated.turns
    assert spoken_date(found.date) in found.notes[0] and not dated.notes


def test_a_batch_keeps_its_order_goes_past_bad_lines_and_repeats(cli, file):
    turns = [
        {"id": n, "clues": ["salet=..y.g"], "guess": w}
        for n, w in enumerate(["clung", "qq", "glint"])
    ]
    path = file("\n".join([*map(json.dumps, turns), "", "[1", '{"clues": "x", "guess": "crane"}']))
    ran = cli("rate --game classic --batch", path)
    lines = [*map(json.loads, ran.out.splitlines())]
    assert ran.status == 2 and [line.get("id") for line in lines] == [0, 1, 2, None, None]
    assert ["error" in line for line in lines] == [False, True, False, True, True]
    assert (lines[0]["loss"], lines[2]["loss"], lines[3]["line"]) == (0, pytest.approx(1 / 13), 5)
    assert cli("rate --game classic --jobs 1 --batch -", typed=path.read_text()).out == ran.out


def test_a_batch_answers_before_its_input_ends():
    command = [sys.executable, "-m", "wordsieve", "rate", "--game", "classic", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(b'{"clues": ["rigor=.gggg"], "guess": "vigor"}\n')
        child.stdin.flush()
        assert json.loads(child.stdout.readline())["expected"] == 1
    assert child.returncode == 0


def test_an_empty_batch_file_does_not_read_standard_input(cli, file):
    assert cli("rate --batch", file(""), typed='{"clues": [], "guess": "crane"}').out == ""
