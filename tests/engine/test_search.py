"""The search against brute force, on games large enough to reach every pruning step.

tools/break_search.py shows that they do, by breaking each step in turn.
"""

import itertools
import random

import brute_force
import pytest
from support import random_game

from wordsieve import Game, engine, score
from wordsieve.engine import EVERY, arrays, memory, solver
from wordsieve.engine.interface import UNTIL_WON
from wordsieve.game.constraints import MODES

FAMILIES = [("abcdefghijklmn", 2), ("abcdefg", 3), ("abcd", 4)]
CROWDED = [("abcdef", 3), ("abcd", 4)]
LEVELS = [[2, 3, 50, 51, 700, 1000]]
EAGER = {"NARROW_AT": 0, "CROWD_AT": 0, "SHARE_AT": 0, "SCREEN_AT": 0}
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
    "weighted": (
        2,
        {"answers": (40, 50), "others": 90, "turns": (4, 4), "shapes": CROWDED, "scales": LEVELS},
    ),
    "many groups": (1, {"answers": (90, 90), "turns": (3, 3), "shapes": [("abcde", 5)]}),
}


def new_search(game):
    """One that owes nothing to any other."""
    engine.forget()
    return engine.Search(game.start(), len(game.answers))


def cost_of(plan, game, rule=score):
    """By replaying it, which also shows that it is legal and plays on the colours alone."""
    lost, guesses, played = 0, 0, {}
    for answer, weight in zip(game.answers, game.weights, strict=True):
        rows = [(guess, rule(guess, answer)) for guess in plan[answer]]
        for turn, (guess, _) in enumerate(rows):
            assert played.setdefault(tuple(rows[:turn]), guess) == guess
            assert all(brute_force.is_legal(game.mode, guess, *row) for row in rows[:turn])
        lost += weight * (plan[answer][-1] != answer)
        guesses += weight * (len(rows) + (plan[answer][-1] != answer))
    return lost, guesses


def assert_as_brute_force(game, first, monkeypatch, rule=brute_force.reply):
    expected = brute_force.costs(game, first, rule)
    for settings in ({}, EAGER):
        for name, value in settings.items():
            monkeypatch.setattr(solver, name, value)
        every, words, budget = new_search(game), tuple(expected), engine.Budget(None)
        every.compare(budget, len(words), words, breadth=1)  # must leave nothing misleading
        assert every.compare(budget, len(words), words) and every.found(words) == expected
        best = new_search(game)
        best.find_best(budget, first)
        assert best.is_settled(first) and min(best.found(first).values()) == min(expected.values())
        if not first:
            assert cost_of(best.plan(budget), game, rule) == min(expected.values())
    for guess, (lost, _) in list(expected.items())[::3]:
        search = new_search(game)
        search.compare(budget, 1, (guess,), engine.NO_LOSS, breadth=UNTIL_WON)
        assert bool(search.found((guess,))) == (lost == 0)
        if not lost:
            assert cost_of(search.plan(budget, guess, UNTIL_WON), game, rule)[0] == 0


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(12))
def test_what_was_asked_before_changes_no_exact_answer(seed, mode):
    """One search is put all manner of questions, some cut short, in a random order."""
    rng, game = random.Random(seed), random_game(seed, mode, turns=(2, 5))
    expected, search = brute_force.costs(game), new_search(game)
    for _ in range(12):
        only = tuple(rng.sample(game.guesses, rng.choice([0, 1, 3])))
        limit = rng.choice(
            [engine.ANY_COST, engine.NO_LOSS, engine.Cost(*rng.choice([*expected.values()]))]
        )
        budget = engine.Budget(rng.choice([None, 1e-5]), repeatable=True)
        breadth = rng.choice([1, UNTIL_WON if limit == engine.NO_LOSS else 4, EVERY])
        finished = search.compare(budget, 1, only, limit, breadth=breadth)
        found = search.found(only, limit)
        assert all(cost >= expected[guess] for guess, cost in found.items())
        if finished and breadth == EVERY:
            least = min(expected[guess] for guess in only or expected)
            assert min(found.values(), default=None) == (least if least < limit else None)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", SIZES)
def test_against_brute_force(size, mode, monkeypatch):
    games, shape = SIZES[size]
    for seed in range(games):
        game = random_game(seed, mode, **shape)
        few = size == "families" and game.turns > 3
        with monkeypatch.context() as patch:
            assert_as_brute_force(game, game.guesses[::25] if few else (), patch)


@pytest.mark.parametrize("size", ["small", "deep"])
@pytest.mark.parametrize("kind", ["counts", "random"])
def test_other_rules_against_brute_force(kind, size, monkeypatch):
    games, shape = SIZES[size]
    for seed in range(games if size == "small" else 2):
        rule = brute_force.counts if kind == "counts" else brute_force.random_rule(seed)
        game = random_game(seed, "normal", **shape, feedback=kind if kind == "counts" else rule)
        with monkeypatch.context() as patch:
            assert_as_brute_force(game, (), patch, rule)


@pytest.mark.parametrize("seed", range(3))
def test_shares_change_no_cost(seed, monkeypatch):
    """They need several dear groups to a guess, and so more words than brute force can take."""
    game = Game.from_words(random.Random(seed).sample(Game.english(4).answers, 400), turns=8)
    words, costs = game.answers[:20], []
    for share_at in (0, 1 << 30):
        monkeypatch.setattr(solver, "SHARE_AT", share_at)
        (search := new_search(game)).compare(engine.Budget(None), len(words), words)
        costs.append(search.found(words))
    assert costs[0] == costs[1] and len(costs[0]) == len(words)


def test_with_counts_a_guess_that_asks_less_may_tell_more(monkeypatch):
    game = Game.from_words(["abx", "abc"], ["cdd", "aac", "bda", "ccb"], turns=2, feedback="counts")
    costs = brute_force.costs(game, (), brute_force.counts)
    assert min(costs, key=costs.get) == "abx"
    assert_as_brute_force(game, (), monkeypatch, brute_force.counts)


@pytest.mark.parametrize("seed", range(12))
def test_games_with_symmetries(seed, monkeypatch):
    """Every code may be guessed. The answers and weights keep some swaps, and spoil others."""
    rng = random.Random(seed)
    alphabet, length = rng.choice([("abc", 3), ("abcde", 2), ("ab", 5)])
    codes = ["".join(code) for code in itertools.product(alphabet, repeat=length)]
    answers = [code for code in codes if seed % 3 == 0 or code[0] != "a"][:18]
    weights = {code: rng.choice([1, 1, 1, 7]) if seed % 2 else 1 for code in answers}
    feedback, rule = [("counts", brute_force.counts), ("colours", brute_force.reply)][seed % 4 == 3]
    game = Game.from_words(codes, weights, turns=rng.randint(3, 5), feedback=feedback)
    assert len(arrays.swaps(game, arrays.legal_guesses(game.start())))
    assert_as_brute_force(game, (), monkeypatch, rule)


@pytest.mark.parametrize("seed", range(6))
def test_a_guess_is_not_alike_to_one_that_is_excluded(seed):
    rng, codes = random.Random(seed), ["".join(code) for code in itertools.product("abc", repeat=3)]
    answers = [code for code in codes if code[0] == "a"]
    refused = rng.sample(codes[len(answers) :], 12)
    start = Game.from_words(codes, answers, feedback="counts").start().without(*refused)
    smaller = Game.from_words(start.legal_guesses(), answers)
    expected = brute_force.costs(smaller, (), brute_force.counts)
    search = engine.Search(start, len(answers))
    search.compare(engine.Budget(None), len(expected), tuple(expected))
    assert search.found(tuple(expected)) == expected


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
    assert_as_brute_force(Game.from_words([opener], words, turns=3), (opener,), monkeypatch)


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
    monkeypatch.setattr(solver, "borrowed_arena", lambda size: memory.borrowed_arena(size // 400))
    with pytest.raises(MemoryError):
        new_search(Game.from_words(Game.classic().answers[:300])).find_best(engine.Budget(None))
