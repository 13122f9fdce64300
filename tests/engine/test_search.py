"""The search against brute force, on games large enough to reach every pruning step.

tools/break_search.py shows that they do, by breaking each step in turn.
"""

import random

import brute_force
import pytest
from support import random_game

from wordsieve import Game, engine, score
from wordsieve.engine import solver
from wordsieve.rules.modes import MODES

FAMILIES = [("abcdefghijklmn", 2), ("abcdefg", 3), ("abcd", 4)]
CROWDED = [("abcdef", 3), ("abcd", 4)]
EAGER = {"NARROW_AT": 0, "CROWD_AT": 0, "SCREEN_AT": 0}
"""Small games then take the steps that pay only in large ones."""
SIZES = {
    "small": (30, {"turns": (2, 6)}),
    "deep": (5, {"answers": (14, 22), "others": 55, "turns": (4, 6), "shapes": FAMILIES}),
    "families": (4, {"answers": (40, 70), "others": 60, "turns": (3, 4), "shapes": FAMILIES}),
    "traps": (6, {"answers": (24, 34), "others": 40, "turns": (4, 5), "shapes": FAMILIES[:2]}),
    "even": (
        3,
        {"answers": (40, 50), "others": 90, "turns": (4, 4), "shapes": CROWDED, "scales": [[3]]},
    ),
    "many groups": (1, {"answers": (90, 90), "turns": (3, 3), "shapes": [("abcde", 5)]}),
}


def analysis_of(game, only=(), limit=engine.ANY_COST):
    return engine.Analysis(game.start(), len(game.answers), engine.Budget(None), only, limit=limit)


def cost_of(plan, game):
    """By replaying it, which also shows that it is legal and plays on the colours alone."""
    lost, guesses, played = 0, 0, {}
    for answer, weight in zip(game.answers, game.weights, strict=True):
        rows = [(guess, score(guess, answer)) for guess in plan[answer]]
        for turn, (guess, _) in enumerate(rows):
            assert played.setdefault(tuple(rows[:turn]), guess) == guess
            assert all(brute_force.is_legal(game.mode, guess, *row) for row in rows[:turn])
        lost += weight * (plan[answer][-1] != answer)
        guesses += weight * (len(rows) + (plan[answer][-1] != answer))
    return lost, guesses


def assert_as_brute_force(game, first, monkeypatch):
    expected = brute_force.costs(game, first)
    for settings in ({}, EAGER):
        for name, value in settings.items():
            monkeypatch.setattr(solver, name, value)
        every, best = analysis_of(game, list(expected)), analysis_of(game, first)
        every.compare(len(expected), breadth=1)  # must leave nothing misleading in the memo
        assert every.compare(len(expected)) and every.found() == expected
        best.search()
        assert best.complete and min(best.found().values()) == min(expected.values())
        if not first:
            assert cost_of(best.plan(), game) == min(expected.values())
    for guess, (lost, _) in list(expected.items())[::3]:
        plan = analysis_of(game, [guess], engine.NO_LOSS).winning_plan()
        assert cost_of(plan, game)[0] == lost == 0 if plan else lost > 0


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", SIZES)
def test_against_brute_force(size, mode, monkeypatch):
    games, shape = SIZES[size]
    for seed in range(games):
        game = random_game(seed, mode, **shape)
        few = size == "families" and game.turns > 3
        with monkeypatch.context() as patch:
            assert_as_brute_force(game, game.guesses[::25] if few else (), patch)


@pytest.mark.parametrize("seed", [342, 486, 503, 597])
def test_a_group_that_loses_by_its_demands_condemns_no_freer_guess(seed, monkeypatch):
    shapes = [*FAMILIES[:2], ("abcdefghij", 3)]
    game = random_game(seed, "hard", answers=(14, 34), others=40, turns=(4, 5), shapes=shapes)
    assert_as_brute_force(game, (), monkeypatch)


@pytest.mark.parametrize("opener", ["ffffffff", "afffffff"])
def test_guesses_with_more_groups_than_a_byte_can_number(opener, monkeypatch):
    rng = random.Random(0)
    words = sorted({"".join(rng.choices("abcde", k=8)) for _ in range(420)})
    assert max(len({score(guess, word) for word in words}) for guess in words[::20]) > 255
    assert_as_brute_force(Game.from_words([opener], words, turns=3), [opener], monkeypatch)


@pytest.mark.parametrize(
    ("mode", "probes"), [("hard", "bzc dez bqc deq"), ("strict", "bcq deq bcr")]
)
def test_a_useless_question_can_bind_later_guesses(mode, probes, monkeypatch):
    """The last probes tell no more than the first two, but only they can be played together."""
    game = Game.from_words(
        probes.split(), [letter + "zz" for letter in "bcdef"], mode=mode, turns=3
    )
    assert min(brute_force.costs(game).values())[0] == 0
    assert_as_brute_force(game, (), monkeypatch)


def test_a_full_arena_is_refused(monkeypatch):
    make_arena = solver.make_arena
    monkeypatch.setattr(solver, "make_arena", lambda size: make_arena(size // 400))
    with pytest.raises(MemoryError):
        analysis_of(Game.from_words(Game.classic().answers[:300])).search()
