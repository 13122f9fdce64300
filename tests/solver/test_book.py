"""These tests check the opening book against the search that built it."""

import json
import random
from dataclasses import replace

import pytest

import wordsieve
from wordsieve import Game, engine
from wordsieve.formats import bundled
from wordsieve.game import limits
from wordsieve.game.constraints import MODES
from wordsieve.game.options import GameOptions
from wordsieve.solver import book, coverage
from wordsieve.solver.kinds.boards import best_openers
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.loading import make_game

GAME_FACTORIES = {"classic": Game.classic} | {
    length: lambda mode, length=length: Game.english(length, mode=mode) for length in limits.LENGTHS
}
"""This maps each game with fixed weights, by name or word length, to a function that makes it."""


def test_every_bundled_game_has_an_entry_and_there_are_no_others():
    games = [
        *(make(mode="normal") for make in GAME_FACTORIES.values()),
        Game.nyt(),
        Game.nyt(False),
    ]
    starts = [replace(game, mode=mode).start() for game in games for mode in MODES]
    others = "absurdle", "mini-nerdle", "primel", "nerdle", "word500", "mastermind"
    starts += [Game.named(name).start() for name in others]
    starts += [Game.named(name, mode="hard").start() for name in ("primel", "nerdle")]
    starts += [make_game(GameOptions(g, boards=4)).start() for g in ("classic", "nyt")]
    starts += [make_game(GameOptions("quordle", boards=n)).start() for n in (1, 4)]
    assert all(map(book.look_up, starts))
    assert len(starts) == len(json.loads(bundled.text("book.json")))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "name", ["classic", 2, pytest.param(11, marks=pytest.mark.thorough), 12, 13, 14, 15]
)
def test_entries_are_what_the_search_finds(name, mode):
    """The search reproduces each opener's figures, and in smaller games finds no better opener."""
    start = GAME_FACTORIES[name](mode=mode).start()
    known = book.look_up(start)
    entry = known.best
    tries_every_guess = known.proved and name in (14, 15)
    likely = coverage.stage_covering(start, known.covered)
    search = engine.Search(start, likely.size)
    only = () if tries_every_guess else (entry.guess,)
    search.find_best(engine.Budget(None, 2), only)
    found = likely.scores(search.found(only))[0]
    if known.proved:
        assert found == entry
    else:  # a search that was cut short may have missed a better way on
        assert (found.win_probability, -found.expected) >= (entry.win_probability, -entry.expected)
        assert found.expected == pytest.approx(entry.expected, abs=0.01)


def test_the_book_is_keyed_to_the_lists_and_rules():
    assert wordsieve.suggest(Game.classic().start()).proved
    for position in (Game.classic(turns=5).start(), Game.classic().start().without("salet")):
        assert book.look_up(position) is None


def test_a_damaged_book_is_ignored(monkeypatch):
    start, text = Game.classic().start(), bundled.text("book.json")
    for damaged in (text[:100], text.replace("salet", "fuzzy"), "[]"):
        monkeypatch.setattr(bundled, "text", lambda name, damaged=damaged: damaged)
        assert book.look_up(start) is None


@pytest.mark.parametrize("name", ["mini-nerdle", "absurdle"])
def test_small_games_entries_are_searched_again(name):
    start = Game.named(name).start()
    known, found = (wordsieve.suggest(start, seconds=None, book=on) for on in (True, False))
    assert (known.guess, known.expected, known.proved) == (found.guess, found.expected, True)


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "total"), [("primel", 28_858), ("nerdle", 53_512)])
def test_the_number_games_openers_have_trees_of_their_totals(name, total, tmp_path):
    path = tmp_path / "tree.json"
    wordsieve.tree(game=name).save(path)
    assert (
        wordsieve.verify(path).total == wordsieve.suggest(Game.named(name).start()).total == total
    )


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["quordle", "word500"])
def test_entries_with_unlikely_answers_are_what_the_search_finds(name):
    start = make_game(GameOptions(name)).start()
    known = book.look_up(start)
    likely = coverage.stage_covering(start, known.covered)
    search = engine.Search(start, likely.size)
    search.find_best(engine.Budget(None, 2), (known.best.guess,))
    assert likely.scores(search.found((known.best.guess,))) == [known.best]


@pytest.mark.parametrize("name", ["classic", None])
def test_the_opener_for_several_boards_is_chosen_again(name):
    start = make_game(GameOptions(name, boards=4)).start()
    known = [score.guess for score in book.look_up(start).scores]
    found = best_openers(start, SolverOptions(), 5, "salet", *reversed(known))
    assert [score.guess for score in found] == known
    assert wordsieve.suggest([start] * 4).guess == known[0]


def test_a_sample_of_every_openers_cost_is_what_the_search_finds():
    game = Game.classic()
    costs = book.opener_costs(game.start())
    words = [*random.Random(0).sample(game.guesses, 5), "salet"]
    assert costs.keys() == {*game.guesses} and min(costs, key=costs.get) == "salet"
    searched, looked_up = (wordsieve.openers(words, game, book=on) for on in (False, True))
    assert searched.openers == looked_up.openers
    assert {each.word: each.total for each in searched.openers} == {
        word: costs[word].guesses for word in words
    }
    rating = wordsieve.rate(game.start(), words[0], seconds=0)
    assert rating.proved and rating.loss == pytest.approx((costs[words[0]].guesses - 7920) / 2315)


def test_every_openers_cost_serves_a_whole_ranking_but_no_other_game():
    ranking = wordsieve.openers(Game.classic(), all=True)
    assert ranking.proved and len(ranking.openers) == 12_972
    start = Game.classic().start()
    others = Game.classic(mode="hard").start(), start.without("crane"), start.after("crane=.....")
    assert not any(map(book.opener_costs, others))


def test_the_best_of_a_days_shortlist_is_the_same_whether_or_not_all_are_scored(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path))
    start = Game.nyt(date="2024-02-02").start()
    alone = wordsieve.rate(start, "adieu", repeatable=True)
    assert not book.load_cached(start, "shortlist")
    engine.clear_caches()
    advice = wordsieve.suggest(start, repeatable=True)
    assert book.load_cached(start, "shortlist") and alone.best == advice.guess
    assert alone == wordsieve.rate(start, "adieu", repeatable=True) and alone.familiar
