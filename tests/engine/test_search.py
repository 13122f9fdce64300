"""These tests compare the search with brute force, on games that reach every pruning step.

tools/break_search.py shows that they do, by breaking each step in turn.
"""

import itertools
import random

import brute_force
import pytest
from support import random_game

from wordsieve import Game, engine, score
from wordsieve.engine import EVERY, arrays, memory, position_tables
from wordsieve.engine.interface import UNTIL_WON
from wordsieve.game.constraints import MODES

FAMILIES = [("abcdefghijklmn", 2), ("abcdefg", 3), ("abcd", 4)]
"""Random words of these alphabets and lengths often differ in only one letter."""
DENSE = [("abcdef", 3), ("abcd", 4)]
"""These alphabets and lengths allow so few words that a guess's groups are large."""
WEIGHT_SCALES = [[2, 3, 50, 51, 700, 1000]]
"""These weights are far enough apart that a batch sweep rounds them to several levels."""
ZERO_THRESHOLDS = dict.fromkeys(
    ["NARROW_AT", "BATCH_AT", "PARTIAL_LIMIT_AT", "SCREEN_AT", "RELAX_AT"], 0
)
"""With these settings, small games take the pruning steps that pay only in large ones."""
SIZES = {
    "small": (30, {"turns": (2, 6)}),
    "deep": (5, {"answers": (14, 22), "others": 55, "turns": (4, 6), "shapes": FAMILIES}),
    "families": (4, {"answers": (40, 70), "others": 60, "turns": (3, 4), "shapes": FAMILIES}),
    "traps": (6, {"answers": (24, 34), "others": 40, "turns": (4, 5), "shapes": FAMILIES[:2]}),
    "even": (
        3,
        {"answers": (40, 50), "others": 90, "turns": (4, 4), "shapes": DENSE, "scales": [[3]]},
    ),
    "weighted": (
        2,
        {
            "answers": (40, 50),
            "others": 90,
            "turns": (4, 4),
            "shapes": DENSE,
            "scales": WEIGHT_SCALES,
        },
    ),
    "many groups": (1, {"answers": (90, 90), "turns": (3, 3), "shapes": [("abcde", 5)]}),
}
"""This gives, for each kind of random game, how many to test and the arguments that make one."""


def new_search(game):
    """Return a search of the game's start that uses nothing cached by an earlier search."""
    engine.clear_caches()
    return engine.Search(game.start(), len(game.answers))


def cost_of(plan, game, rule=score):
    """Replay a plan, and return its weight lost and its weighted guesses.

    The replay also asserts that every guess is legal, and depends only on the colours seen.
    """
    lost = 0
    guesses = 0
    played = {}
    for answer, weight in zip(game.answers, game.weights, strict=True):
        rows = [(guess, rule(guess, answer)) for guess in plan[answer]]
        for turn, (guess, _) in enumerate(rows):
            assert played.setdefault(tuple(rows[:turn]), guess) == guess
            assert all(brute_force.is_legal(game.mode, guess, *row) for row in rows[:turn])
        lost += weight * (plan[answer][-1] != answer)
        guesses += weight * (len(rows) + (plan[answer][-1] != answer))
    return lost, guesses


def assert_matches_brute_force(game, first, monkeypatch, rule=brute_force.reply):
    """Assert that the search finds the costs that brute force does, for the guesses in `first`.

    Every guess is checked if `first` is empty.
    """
    expected = brute_force.costs(game, first, rule)
    for settings in ({}, ZERO_THRESHOLDS):
        for name, value in settings.items():
            monkeypatch.setattr(position_tables, name, value)
        every = new_search(game)
        words = tuple(expected)
        budget = engine.Budget(None)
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
    """One search is asked many kinds of question in a random order, and some are cut short."""
    rng = random.Random(seed)
    game = random_game(seed, mode, turns=(2, 5))
    expected = brute_force.costs(game)
    search = new_search(game)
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
            assert_matches_brute_force(game, game.guesses[::25] if few else (), patch)


@pytest.mark.parametrize("size", ["small", "deep"])
@pytest.mark.parametrize("kind", ["counts", "random"])
def test_other_rules_against_brute_force(kind, size, monkeypatch):
    games, shape = SIZES[size]
    for seed in range(games if size == "small" else 2):
        rule = brute_force.counts if kind == "counts" else brute_force.random_rule(seed)
        game = random_game(seed, "normal", **shape, feedback=kind if kind == "counts" else rule)
        with monkeypatch.context() as patch:
            assert_matches_brute_force(game, (), patch, rule)


@pytest.mark.parametrize("seed", range(3))
def test_partial_limits_change_no_cost(seed, monkeypatch):
    """Partial limits need several large groups for one guess, which is too many for brute force."""
    game = Game.from_words(random.Random(seed).sample(Game.english(4).answers, 400), turns=8)
    words = game.answers[:20]
    costs = []
    for partial_limit_at in (0, 1 << 30):
        monkeypatch.setattr(position_tables, "PARTIAL_LIMIT_AT", partial_limit_at)
        (search := new_search(game)).compare(engine.Budget(None), len(words), words)
        costs.append(search.found(words))
    assert costs[0] == costs[1] and len(costs[0]) == len(words)


def test_with_counts_a_guess_that_asks_less_may_tell_more(monkeypatch):
    game = Game.from_words(["abx", "abc"], ["cdd", "aac", "bda", "ccb"], turns=2, feedback="counts")
    costs = brute_force.costs(game, (), brute_force.counts)
    assert min(costs, key=costs.get) == "abx"
    assert_matches_brute_force(game, (), monkeypatch, brute_force.counts)


@pytest.mark.parametrize("seed", range(12))
def test_games_with_symmetries(seed, monkeypatch):
    """Every code may be guessed.

    The answers and weights preserve some symmetries and break others.
    """
    rng = random.Random(seed)
    alphabet, length = rng.choice([("abc", 3), ("abcde", 2), ("ab", 5)])
    codes = ["".join(code) for code in itertools.product(alphabet, repeat=length)]
    answers = [code for code in codes if seed % 3 == 0 or code[0] != "a"][:18]
    weights = {code: rng.choice([1, 1, 1, 7]) if seed % 2 else 1 for code in answers}
    feedback, rule = [("counts", brute_force.counts), ("colours", brute_force.reply)][seed % 4 == 3]
    game = Game.from_words(codes, weights, turns=rng.randint(3, 5), feedback=feedback)
    assert len(arrays.legal_swaps(game, arrays.legal_guesses(game.start())))
    assert_matches_brute_force(game, (), monkeypatch, rule)


@pytest.mark.parametrize("seed", range(6))
def test_symmetry_never_swaps_a_guess_for_an_excluded_one(seed):
    rng = random.Random(seed)
    codes = ["".join(code) for code in itertools.product("abc", repeat=3)]
    answers = [code for code in codes if code[0] == "a"]
    refused = rng.sample(codes[len(answers) :], 12)
    start = Game.from_words(codes, answers, feedback="counts").start().without(*refused)
    smaller = Game.from_words(start.legal_guesses(), answers)
    expected = brute_force.costs(smaller, (), brute_force.counts)
    search = engine.Search(start, len(answers))
    search.compare(engine.Budget(None), len(expected), tuple(expected))
    assert search.found(tuple(expected)) == expected


@pytest.mark.parametrize("seed", [342, 486, 503, 597])
def test_a_loss_due_to_hard_mode_prunes_no_guess_that_demands_less(seed, monkeypatch):
    shapes = [*FAMILIES[:2], ("abcdefghij", 3)]
    game = random_game(seed, "hard", answers=(14, 34), others=40, turns=(4, 5), shapes=shapes)
    assert_matches_brute_force(game, (), monkeypatch)


@pytest.mark.parametrize("opener", ["ffffffff", "afffffff"])
def test_guesses_with_more_groups_than_a_byte_can_number(opener, monkeypatch):
    rng = random.Random(0)
    words = sorted({"".join(rng.choices("abcde", k=8)) for _ in range(420)})
    assert max(len({score(guess, word) for word in words}) for guess in words[::20]) > 255
    assert_matches_brute_force(Game.from_words([opener], words, turns=3), (opener,), monkeypatch)


@pytest.mark.parametrize(
    ("mode", "probes"), [("hard", "bzc dez bqc deq"), ("strict", "bcq deq bcr")]
)
def test_a_useless_question_can_bind_later_guesses(mode, probes, monkeypatch):
    """The last probes tell no more than the first two, but only they can be played together."""
    game = Game.from_words(
        probes.split(), [letter + "zz" for letter in "bcdef"], mode=mode, turns=3
    )
    assert min(brute_force.costs(game).values())[0] == 0
    assert_matches_brute_force(game, (), monkeypatch)


def test_a_full_arena_is_refused(monkeypatch):
    monkeypatch.setattr(
        position_tables, "borrowed_arena", lambda size: memory.borrowed_arena(size // 400)
    )
    with pytest.raises(MemoryError):
        new_search(Game.from_words(Game.classic().answers[:300])).find_best(engine.Budget(None))
