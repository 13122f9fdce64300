"""Slurs and obscenities are never put before a person, and the data stays whole."""

import json
import re

import pytest
from support import after, reference

import wordsieve
from wordsieve import Game
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.offensive import improbable_words
from wordsieve.web.service import Service

CLASSIC = Game.classic()
OFFENSIVE = CLASSIC.spelling.offensive
SLUR = "nigga"


def offensive_in(text):
    return OFFENSIVE.intersection(re.findall("[a-z]+", text.lower()))


def test_no_past_answer_and_no_merely_delicate_word_is_offensive():
    assert OFFENSIVE.isdisjoint([*bundled_answers().values(), "groin", "slave", "assess"])
    assert {"whore", "whores", "cunts", SLUR} <= OFFENSIVE


def test_every_word_that_absurdle_refuses_is_offensive():
    assert set(reference("../absurdle-refused.txt").read_text().split()) <= OFFENSIVE


def test_each_language_has_its_own():
    spanish = Game.from_language("es").spelling.offensive
    assert {"putas", "bitch"} <= spanish and "negro" not in spanish


@pytest.mark.parametrize(
    "game", [Game.nyt(), Game.nyt(False), Game.english(6), Game.from_language("es")], ids=repr
)
def test_estimated_likelihoods_put_them_last(game):
    offensive = improbable_words(game.spelling).intersection(game.answers)
    assert offensive and offensive == set(game.answers[-len(offensive) :])


@pytest.mark.parametrize("clues", ["sater=.y... ninja=gg..g", "slate=..y.. minor=.gy.."])
@pytest.mark.parametrize("more", ["", "--common", "--hard", "--strategy entropy", "--game all"])
def test_none_is_advised_or_shown_but_the_data_has_it(cli, clues, more):
    assert not offensive_in(cli(f"suggest {clues} {more}").out)
    advice = cli(f"suggest {clues} {more} --json").json
    assert not offensive_in(json.dumps(advice | {"candidates": []}))
    assert SLUR in [candidate["word"] for candidate in advice["candidates"]]
    assert SLUR in cli(f"filter {clues}").out.split()


def test_a_word_that_is_as_good_keeps_the_proof():
    position = after(Game.named("all").start(), "sater=.y... ninja=gg..g")
    advice = wordsieve.suggest(position, seconds=None)
    assert position.candidates()[0] == SLUR
    assert (advice.guess, advice.total, advice.proved) == ("nigua", 5, True)


def test_advice_is_not_called_proved_when_only_an_offensive_word_is_better():
    position = after(Game.classic(mode="hard").start(), "salet=y.... crios=..y.y")
    advice, tree = wordsieve.suggest(position, seconds=None), wordsieve.tree(position)
    assert (tree.guess, tree.total, tree.proved) == ("gipsy", 7, True)
    assert (advice.guess, advice.total, advice.proved) == ("fishy", 8, False)
    assert advice.claim == "Best word that is fit to print, win guaranteed"
    ratings = wordsieve.rate(position, ["fishy", "gipsy", "wispy"], seconds=None)
    assert [(r.best, r.proved) for r in ratings] == [("fishy", False)] * 3
    assert (ratings[0].comment, ratings[0].reasons) == (
        "perfect",
        ["Only an offensive word is better."],
    )
    assert wordsieve.tree(position, depth=1).guess == "fishy"


def test_a_promise_is_kept_even_if_only_an_offensive_word_can_keep_it():
    lists = {"words": ["fun", "bad", "gig", "fag", "oxo"], "answers": ["fun", "bad", "gig", "oxo"]}
    start = Game.from_words(**lists, turns=3).start()
    assert wordsieve.suggest(start.after("oxo=..."), seconds=None).guess == "fag"
    unpromised = Game.from_words(lists["words"], lists["answers"][:3], turns=2).start()
    assert wordsieve.suggest(unpromised, seconds=None).guess != "fag"


def test_one_that_must_be_shown_is_masked(cli):
    ran = cli("solve --no-history whole=ggg.g whose=ggg.g --grey m", typed="l\nwhy\nq\n")
    assert "Play W***E" in ran.out and "w***e" in ran.out and not offensive_in(ran.out + ran.err)
    assert not offensive_in(cli("play whore").out.replace("][", ""))


@pytest.mark.parametrize(
    "line",
    [
        "rate --hard --game classic --exact crane=..... batty",
        "rate --hard --exact sater=..... pitch=.gggg ditch",
        "explain pitch",
        "rate whorf",
        "review --game all sater ninja nigua",
        "openers --game classic --turns 2 whore",
    ],
)
def test_no_screen_names_one(cli, line):
    ran = cli(line)
    assert ran.out + ran.err and not offensive_in(ran.out + ran.err)


def test_the_player_may_type_one():
    assert wordsieve.Match(answer="vigor").guess("whore").colours == "..yy."
    assert wordsieve.suggest(CLASSIC.start(), opener="whore", seconds=0).guess == "whore"


def test_a_printed_tree_masks_them_and_its_data_does_not(tmp_path):
    tree = wordsieve.tree(after(Game.classic(mode="hard").start(), "salet=y.... crios=..y.y"))
    tree.save(sheet := tmp_path / "sheet.md")
    assert not offensive_in(sheet.read_text("utf-8")) and "gipsy" in tree.text()


def test_benchmarks_keep_the_published_totals():
    assert wordsieve.bench("classic", hard=True, exact=True).total == 8122


def test_the_page_is_told_which_to_mask():
    _, reply = Service().answer("game", '{"page": true}')
    assert SLUR in json.loads(reply)["page"]["offensive"]


def test_a_rating_that_was_stored_earlier_is_masked(cli, file):
    marks = [{"best": "whore", "loss": 0.5, "risk": 0, "trap": False}] * 2
    game = {"answer": "vigor", "guesses": ["fuzzy", "vigor"], "marks": marks, "solver": 3}
    journal = {"wordsieve": "journal", "format": 1, "games": [game | {"human_mean": 4}]}
    cli("journal import", file(json.dumps(journal), "old.json"))
    assert "The best found was W***E" in cli("journal").out


def test_a_slur_is_not_advised_after_the_usual_opener(cli):
    shown = cli("suggest --date 2027-01-02 --repeatable sater=...yy").out
    assert "Play " in shown and "GUIDO" not in shown
