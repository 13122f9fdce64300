"""These tests cover the strategies that choose by a rule of thumb instead of a search."""

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError
from wordsieve.solver.strategies import STRATEGIES

GAME = Game.from_words(["flims", "wrens"], IGHT)


def test_first_follows_the_file():
    game = Game.from_words(["zebra", "apple", "mango"])
    assert wordsieve.suggest(game.start(), "first").guess == "zebra"


def test_frequency_prefers_letters_that_others_have():
    game = Game.from_words(["jumpy", "stale", "stand", "lever"])
    assert wordsieve.suggest(game.start(), "frequency").guess == "stale"


@pytest.mark.parametrize("strategy", ["entropy", "minimax"])
def test_a_word_that_cannot_win_is_chosen_and_explained(strategy):
    advice = wordsieve.suggest(GAME.start(), strategy)
    assert advice.guess == "flims"
    assert "cannot be the answer" in advice.reason
    assert not advice.proved
    assert advice.total == wordsieve.bench(GAME, strategy=strategy).total


def test_a_seed_repeats_random_play():
    plays = [wordsieve.play("vigor", "classic", strategy="random", seed=seed) for seed in (1, 1, 2)]
    assert plays[0] == plays[1] != plays[2]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_hard_mode_games_are_legal(strategy):
    game = Game.classic(mode="hard")
    position = game.start()
    seed = 0 if STRATEGIES[strategy].is_random else None
    for clue in wordsieve.play("watch", game, strategy=strategy, opener="salet", seed=seed).clues:
        position = position.after(clue)
    assert position.clues and position.notes() == []


def test_a_lost_game_counts_one_past_the_limit():
    result = wordsieve.bench(Game.from_words(IGHT), strategy="first")
    assert (result.total, result.worst, result.lost) == (21 + 7 + 7, 7, 2)
    advice = wordsieve.suggest(Game.from_words(IGHT).start(), "first")
    assert (advice.expected, advice.total, advice.win_probability) == (35 / 8, None, 0.75)


def test_entropy_on_the_classic_game():
    result = wordsieve.bench("classic", strategy="entropy", opener="salet")
    assert result.games == sum(result.histogram.values()) == 2315
    assert result.mean <= 3.44


def test_an_excluded_word_is_neither_guess_nor_candidate():
    advice = wordsieve.suggest(GAME.start(), "entropy", exclude=["flims", "fight"])
    assert (advice.guess, advice.remaining) == ("wrens", 7)


def test_an_unlisted_answer_is_refused():
    with pytest.raises(InputError, match="not in this game"):
        wordsieve.play("qqqqq", GAME)


def test_results_show_as_tiles_in_a_notebook():
    position = GAME.start().after("flims=..y..")
    for value in (
        position,
        wordsieve.suggest(position, "first"),
        wordsieve.play("night", GAME, strategy="first"),
    ):
        assert 'title="grey"' in value._repr_html_()
