"""These tests check when a weighted search includes unlikely answers, and what it then claims."""

from functools import cache, partial

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game


def test_unlikely_words_are_covered_when_that_is_cheap(unhurried):
    game = Game.from_words([], {"crane": 10_000, "slate": 10_000, "jumpy": 1})
    advice = wordsieve.suggest(game.start())
    assert (advice.covered, advice.guaranteed) == (1, True)


def test_unlikely_words_are_left_out_when_they_cost_much_and_the_advice_says_so(unhurried):
    game = Game.from_words(["flmnr", "stwxx"], dict.fromkeys(IGHT, 1) | {"night": 100_000}, turns=3)
    advice = wordsieve.suggest(game.start())
    assert (advice.guess, advice.proved, advice.guaranteed, advice.remaining) == (
        "night",
        True,
        False,
        8,
    )
    assert advice.covered == advice.win_probability == pytest.approx(100_000 / 100_007)


def test_a_guarantee_holds_even_where_it_costs_extra_guesses(unhurried):
    weights = dict.fromkeys(IGHT, 1) | {"night": 10_000, "abode": 10_000_000}
    game = Game.from_words(["flmnr", "stwxx"], weights, turns=4)
    assert wordsieve.suggest(game.start()).guaranteed
    assert wordsieve.bench(game).lost == 0


def test_guarantees_in_the_real_game_hold_when_the_advice_is_followed():
    start, checked = Game.nyt(history=False, mode="hard").start(), 0
    advise = cache(partial(wordsieve.suggest, seconds=None))
    for clue in (
        "salet=.yy.y",
        "salet=.y..g",
        "salet=g...g",
        "salet=.yyy.",
        "salet=gy..y",
        "salet=..gy.",
    ):
        position = start.after(clue)
        if advise(position).guaranteed:
            for answer in position.candidates()[-25:]:
                now = position
                while not now.solved:
                    guess = advise(now).guess
                    now = now.after(guess, wordsieve.score(guess, answer))
                assert len(now.clues) <= 6
                checked += 1
    assert checked
