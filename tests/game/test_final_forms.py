"""A Greek game plays just as the same game does in letters that have no final form."""

import random
from itertools import product

import pytest

import wordsieve
from wordsieve import Game, Journal, score
from wordsieve.solver import estimates
from wordsieve.solver.strategies import STRATEGIES


def to_latin(text):
    """Return the text with each Greek letter replaced by a Latin one, and both sigmas by s."""
    return text.translate(str.maketrans("αβγδσς", "abcdss"))


def greek_and_latin_games(seed, **rules):
    """Return a random game in Greek letters, and the same game in Latin letters."""
    words = random.Random(seed).sample([*map("".join, product("αβγδσ", repeat=3))], 40)
    return [Game.from_words(w, w[:14], **rules) for w in (words, [*map(to_latin, words)])]


def comparable_figures(advice):
    """Return the parts of the advice that must be the same in either alphabet."""
    groups = [(group.colours, group.count) for group in advice.groups]
    return to_latin(advice.guess), advice.expected, advice.win_probability, groups


@pytest.mark.parametrize(
    "strategy", [name for name in STRATEGIES if not STRATEGIES[name].is_random]
)
def test_every_strategy(strategy, monkeypatch):
    monkeypatch.setattr(estimates, "_MIN_WORDS_TO_IMPORT_NUMPY", 0)
    for seed in range(8):
        greek, plain = (
            wordsieve.suggest(game.start(), strategy) for game in greek_and_latin_games(seed)
        )
        assert comparable_figures(greek) == comparable_figures(plain)


def test_several_boards():
    def advice(game):
        probe, start = game.guesses[-1], game.start()
        boards = [start.after(probe, score(probe, word)) for word in game.answers[:2]]
        found = wordsieve.suggest(boards, seconds=None)
        return found.expected, found.win_probability

    for seed in range(60):
        greek, plain = map(advice, greek_and_latin_games(seed, turns=4))
        assert greek == pytest.approx(plain)


def test_habits(tmp_path):
    def habits(game):
        journal = Journal(tmp_path / f"{game.guesses}".encode().hex()[:80])
        for first in range(0, 12, 3):
            journal.add([*game.guesses[20 + first : 23 + first], game.answers[first]], game)
        return journal.record().players[0].habits

    for seed in range(3):
        greek, plain = map(habits, greek_and_latin_games(seed))
        assert greek == plain != []


def test_a_correction_counts_both_forms():
    (fix, *_) = wordsieve.suggest(
        Game.from_words(["σας", "βας"]).start().after("σας=.g.")
    ).corrections
    assert fix.question == "Row 1: was the second Σ of ΣΑΣ green?"
