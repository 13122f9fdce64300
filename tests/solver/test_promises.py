"""These tests check that a player who follows `guaranteed` advice always wins."""

import random
from dataclasses import replace

import pytest
from support import IGHT, after, random_game

import wordsieve
from wordsieve import Game
from wordsieve.game.constraints import MODES
from wordsieve.solver.analysis import Analysis
from wordsieve.solver.strategies import STRATEGIES

WEIGHT_SCALES = [[1], [1, 30, 1000], [1, 1, 1, 1000, 100_000]]
"""Each list gives the weights that the answers of one random game may have."""


def with_fewest_turns(game):
    """Return the game with the fewest turns that guarantee a win, so a careless guess loses."""
    games = (replace(game, turns=turns) for turns in range(2, 20))
    return next(game for game in games if wordsieve.tree(game).guaranteed)


def follow_advice(position, options, promised=False):
    """Follow the advice for every candidate, and return how many times it guaranteed a win.

    The test fails if a game is lost after a guarantee.
    """
    if position.solved or not position.turns_left:
        assert position.solved or not promised, f"{position} is lost with {options}"
        return 0
    advice = wordsieve.suggest(position, **options)
    outcomes = position.split(advice.guess).values()
    promised = promised or advice.guaranteed
    return advice.guaranteed + sum(
        follow_advice(outcome, options, promised) for outcome in outcomes
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_following_guaranteed_advice_always_wins(strategy, mode):
    promises = 0
    for seed in range(40 if strategy == "optimal" else 15):
        rng, game = (
            random.Random(seed),
            with_fewest_turns(random_game(seed, mode, (6, 18), 4, scales=WEIGHT_SCALES)),
        )
        options = {"strategy": strategy, "opener": rng.choice([None, rng.choice(game.guesses)])}
        if strategy == "optimal":
            options["seconds"] = [None, 1, 0.003, 0.001, 0][seed % 5]
        if STRATEGIES[strategy].is_random:
            options["seed"] = rng.choice([None, seed])
        promises += follow_advice(game.start(), options)
    assert promises > 20 if STRATEGIES[strategy].is_trusted else not promises


@pytest.mark.parametrize("mode", MODES)
def test_guaranteed_advice_wins_even_if_the_clock_runs_out_at_random(mode, monkeypatch):
    rng, promises = random.Random(0), 0
    monkeypatch.setattr(Analysis, "_has_time_for", lambda *_: rng.random() < 0.6)
    for seed in range(40):
        game = with_fewest_turns(random_game(seed, mode, (10, 24), 6, scales=WEIGHT_SCALES))
        promises += follow_advice(
            game.start(), {"opener": rng.choice([None, rng.choice(game.guesses)])}
        )
    assert promises > 20


def test_a_guarantee_is_kept_after_the_players_own_opener(unhurried):
    light = dict.fromkeys(["bf", "ae", "cd", "ef", "ff", "af", "ed"], 1)
    weights = {"dd": 100000, "ce": 100000, "db": 1000, "ee": 1000, **light}
    game = Game.from_words(["eb", "aa"], weights, turns=4)
    assert wordsieve.suggest(game.start(), opener="cd").guaranteed
    assert all(wordsieve.play(word, game, opener="cd").won for word in weights)


@pytest.mark.parametrize("seconds", [0, 0.01])
def test_the_books_guarantee_is_kept_with_no_time_to_think(seconds):
    assert wordsieve.suggest(Game.classic(mode="hard").start(), seconds=seconds).guaranteed
    assert wordsieve.bench("classic", hard=True, seconds=seconds).lost == 0


def test_unseeded_play_promises_only_what_any_order_wins():
    game = Game.from_words([*IGHT[:4], "flmns"], turns=3)
    assert not any(wordsieve.suggest(game.start(), "random").guaranteed for _ in range(30))
    assert wordsieve.suggest(Game.from_words(IGHT[:3], turns=3).start(), "random").guaranteed


def test_nothing_is_proved_with_no_turns_left(cli):
    advice = wordsieve.suggest(after(Game.classic(turns=1).start(), "salet=..y.g"))
    assert (advice.proved, advice.guaranteed, advice.win_probability) == (False, False, 0)
    ran = cli("suggest --game classic --turns 1 salet=..y.g")
    assert "Best possible" not in ran.out and "No turns are left" in ran.err
