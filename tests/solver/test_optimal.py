"""These tests check the optimal strategy against brute force and against published totals."""

import itertools
import random
import re
import signal
import subprocess
import sys
from dataclasses import replace

import brute_force
import pytest
from support import IGHT, after, random_game, reference, reference_rows

import wordsieve
from wordsieve import Game, score
from wordsieve.game.constraints import MODES
from wordsieve.solver.options import OPTIMAL, SolverOptions
from wordsieve.solver.suggest import advise


def assert_matches_brute_force(game):
    """Assert that a game's exact advice and tree have the costs that brute force finds."""
    advice, tree = wordsieve.suggest(game.start(), seconds=None), wordsieve.tree(game)
    costs = brute_force.costs(game)
    assert tree.mean == pytest.approx(min(costs.values())[1] / sum(game.weights))
    if advice.covered < 1:
        shares = [total / sum(game.weights) for total in itertools.accumulate(game.weights)]
        game = replace(game, weights=game.weights[: shares.index(advice.covered) + 1])
        costs = brute_force.costs(game)
    lost, guesses = min(costs.values())
    total = sum(game.weights)
    assert costs[advice.guess] == (lost, guesses)
    assert advice.expected == pytest.approx(guesses / total)
    assert advice.win_probability == pytest.approx((1 - lost / total) * advice.covered)
    assert (advice.proved, advice.guaranteed) == (True, advice.covered == 1 and not lost)


@pytest.mark.parametrize("mode", MODES)
def test_small_games_against_brute_force(mode):
    for seed in range(100):
        assert_matches_brute_force(random_game(seed, mode))


@pytest.mark.parametrize("turns", [2, 3])
def test_guesses_with_more_groups_than_a_byte_can_number(turns):
    rng = random.Random(0)
    words = {"".join(rng.choices("abcde", k=8)) for _ in range(420)}
    game = Game.from_words(sorted(words), turns=turns)
    groups = {guess: len({score(guess, word) for word in words}) for guess in words}
    assert max(groups.values()) > 255
    advice = wordsieve.suggest(game.start(), seconds=None)
    if turns == 2:
        assert advice.win_probability == pytest.approx(max(groups.values()) / len(words))
    else:
        assert (
            advice.total == wordsieve.tree(game).total >= 3 * len(words) - max(groups.values()) - 1
        )


def wordlebot_game(mode):
    """Return the game with the NYT's guesses and WordleBot's list of answers."""
    files = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
    return Game.from_files(*files, mode=mode)


def test_published_position_totals():
    starts = {mode: wordlebot_game(mode).start() for mode in ("normal", "hard")}
    for row in reference_rows("position-totals.tsv")[2::2]:
        advice = wordsieve.suggest(after(starts[row["mode"]], row["clues"]), seconds=None)
        assert (advice.total, advice.proved) == (int(row["total"]), True), row


def test_published_opener_totals():
    for row in reference_rows("opener-totals.tsv")[5:100:23]:
        game = (
            Game.classic(mode=row["mode"])
            if row["lists"] == "classic"
            else wordlebot_game(row["mode"])
        )
        assert wordsieve.tree(game, opener=row["opener"]).total == int(row["total"]), row


@pytest.mark.parametrize(
    ("opener", "mode", "turns", "total"),
    [
        ("salet", "normal", 6, 7920),
        ("salet", "hard", 6, 8122),
        ("salet", "strict", 6, 8125),
        ("palet", "hard", 5, 8206),
    ],
)
def test_the_classic_records(opener, mode, turns, total):
    assert wordsieve.tree(game="classic", opener=opener, mode=mode, turns=turns).total == total


def test_bench_plays_the_classic_optimum():
    assert wordsieve.bench("classic").total == 7920


def test_bench_repeats_exactly_when_the_work_runs_out():
    game = Game.from_words(Game.classic().answers[::6])
    assert wordsieve.bench(game, seconds=0.002, jobs=1) == wordsieve.bench(
        game, seconds=0.002, jobs=3
    )


def test_the_thread_count_does_not_change_a_completed_search():
    for clue in ("salet=.....", "crane=.y...", "adieu=y....", "salet=y.y.."):
        position = Game.classic().start().after(clue)
        assert (
            len({wordsieve.suggest(position, seconds=None, jobs=jobs).guess for jobs in (1, 2, 5)})
            == 1
        )


def test_with_no_time_the_advice_is_the_entropy_choice_unproved():
    position = Game.classic().start().after("fuzzy=.....")
    advice = wordsieve.suggest(position, seconds=0)
    assert advice.guess == wordsieve.suggest(position, "entropy").guess
    assert (advice.proved, advice.guaranteed, advice.estimated) == (False, False, True)


def test_a_list_too_long_to_search_is_estimated_or_refused():
    start = Game.from_words(map("".join, itertools.product("abcdefgh", repeat=5))).start()
    assert wordsieve.suggest(start).estimated
    with pytest.raises(wordsieve.LimitError, match="time limit"):
        wordsieve.suggest(start, seconds=None)


def test_a_search_that_runs_out_of_time_is_not_proved():
    assert not wordsieve.suggest(Game.classic().start(), seconds=0.3, book=False).proved


def test_advice_says_when_a_win_cannot_be_guaranteed(unhurried):
    advice = wordsieve.suggest(Game.from_words(IGHT, mode="hard").start())
    assert (advice.proved, advice.guaranteed, advice.total) == (True, False, None)
    assert advice.win_probability == 6 / 8
    assert "cannot be guaranteed" in advice.notes[0]


def test_runners_up_are_the_next_best():
    game = random_game(3, "strict", answers=(12, 12), turns=(5, 5))
    advice = wordsieve.suggest(game.start(), seconds=None)
    costs = sorted(guesses / sum(game.weights) for _, guesses in brute_force.costs(game).values())
    assert [other.expected for other in advice.alternatives] == pytest.approx(costs[1:5])


def test_passing_over_a_word_brings_back_those_it_dominated():
    position = Game.from_words(["flmns", "flmnz"], IGHT).start()
    assert wordsieve.suggest(position).guess == "flmns"
    assert advise((position,), SolverOptions(OPTIMAL, avoid=frozenset(["flmns"]))).guess == "flmnz"


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_search_that_would_take_hours():
    script = (
        "import signal, wordsieve as w; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "game = w.Game.from_words(w.Game.classic().guesses[:6000], mode='hard');"
        "w.suggest(game.start(), seconds=None, progress=lambda p: p.total and print(flush=True))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in child.communicate(timeout=60)[1]


def test_a_quicker_runner_up_says_why_it_ranks_lower(cli):
    out = cli("suggest --game classic --hard --turns 4 --exact salet=.g...").out
    assert re.search(r"-0\.\d+ +1 more game in \d+", out) and "chance of winning comes" in out
