"""These tests cover what a program that trains a model uses: ratings, limits and the example."""

import json
import runpy
import warnings

import pytest
from gymnasium.utils.env_checker import check_env
from support import ROOT

import wordsieve
from wordsieve import Game
from wordsieve.web.service import Service


@pytest.fixture(scope="module")
def example():
    """Return the names that the Gymnasium example defines."""
    return runpy.run_path(str(ROOT / "examples" / "gymnasium_env.py"))


def test_the_environment_passes_gymnasiums_own_check(example):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(example["WordleEnv"](), skip_render_check=True)


def test_the_environment_takes_bracketed_guesses_and_gives_exact_rewards(example):
    environment = example["WordleEnv"](["flint"])
    environment.reset(seed=0)
    observation, reward, is_over, _, info = environment.step("Not [crane], but [SALET].")
    assert observation.endswith("[salet] X X Y X G") and (reward, is_over) == (0, False)
    loss = wordsieve.rate(environment.match.position, "flint", seconds=None).loss
    _, reward, is_over, _, info = environment.step("[flint]")
    assert loss > 0 and (reward, is_over, info["won"], info["fits"]) == (-loss, True, True, True)
    for action, code in (("[qqqqq]", "unknown"), ("[cran]", "length"), ("crane", "unknown")):
        environment.reset()
        assert environment.step(action)[1:] == (-10, True, False, {"refused": code})


def test_the_training_and_test_answers_are_apart(example):
    training, test = example["split_answers"]()
    assert sorted(training + test) == sorted(Game.classic().answers) and len(test) == 463


def test_a_rating_says_whether_the_guess_fits_the_clues():
    position = Game.classic().start().after("salet=..y.g")
    ratings = wordsieve.rate(position, ["flint", "clung", "glout"], seconds=0)
    assert [rating.fits for rating in ratings] == [True, False, True]  # GLOUT is no answer
    counts = Game.named("word500").start().after("crane=gy...")
    words = [counts.candidates()[0], "crane"]
    assert [rating.fits for rating in wordsieve.rate(counts, words, seconds=0)] == [True, False]


def test_a_batch_names_its_game_and_day_and_gives_each_errors_code(cli):
    guesses = ["vigor", "qqqqq", "vigo", "crane"]
    lines = "\n".join(json.dumps({"clues": ["rigor=.gggg"], "guess": each}) for each in guesses)
    ran = cli("rate --batch - --hard --date 2026-01-31", typed=f"{lines}\nnonsense")
    results = [json.loads(line) for line in ran.out.splitlines()]
    assert [each["code"] for each in results[1:]] == ["unknown", "length", "illegal", None]
    assert {(each["game"], each["mode"], each["date"]) for each in results} == {
        ("nyt", "hard", "2026-01-31")
    }
    assert (
        json.loads(cli("rate --batch - --game classic", typed=lines.split("\n")[0]).out)["date"]
        is None
    )


@pytest.mark.parametrize("limit", [0, 3, 20])
def test_limit_cuts_the_list_of_candidates_and_nothing_else(cli, limit):
    line = f"--game classic salet=..y.g --limit {limit}"
    words = Game.classic().start().after("salet=..y.g").candidates()[:limit]
    advice = cli(f"suggest --json {line}").json
    assert [each["word"] for each in advice["candidates"]] == words and advice["remaining"] == 13
    assert cli(f"filter {line}").out.split() == cli(f"filter --json {line}").json["words"] == words
    assert cli(f"suggest {line}").out.count(", fl") == sum(w[:2] == "fl" for w in words)
    assert len(wordsieve.suggest(Game.classic().start(), limit=limit).candidates) == limit


def test_a_negative_limit_is_refused(cli):
    assert cli("filter --limit -1").status == 2
    with pytest.raises(wordsieve.InputError, match="limit"):
        wordsieve.suggest(Game.classic().start(), limit=-1)


def test_the_web_api_explains_as_the_command_does(cli, unhurried):
    for fields in ({"word": "foyer"}, {"words": ["foyer"]}):
        status, reply = Service().answer("explain", json.dumps({"game": "classic"} | fields))
        assert (status, json.loads(reply)) == (200, cli("explain --json --game classic foyer").json)
    for words in ([], ["foyer"] * 101, ["../words.txt"]):
        assert Service().answer("explain", json.dumps({"words": words}))[0] == 422
