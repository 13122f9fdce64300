"""These tests cover the exact search of several boards."""

import random
from itertools import product
from math import prod

import pytest
from brute_force import costs_on_boards

import wordsieve
from wordsieve import Game, score


@pytest.mark.parametrize("seed", range(60))
def test_small_games_against_a_brute_force(seed):
    rng, count = random.Random(seed), 2 + seed % 3 // 2
    words = rng.sample([*map("".join, product("abcdef", repeat=2))], 12)
    weights = {word: rng.choice([1, 1, 3][: 2 + seed % 2]) for word in words[:8]}
    start = Game.from_words(words, weights, turns=count + rng.randint(0, 3)).start()
    hidden = rng.choices(words[:8], k=count)
    boards = [start.after(words[-1], score(words[-1], word)) for word in hidden]
    costs, advice = costs_on_boards(boards), wordsieve.suggest(boards, seconds=None)
    lost, guesses = min(costs.values())
    total = prod(sum(board.weights_left) for board in boards)
    assert advice.proved and costs[advice.guess] == (lost, guesses)
    assert (advice.expected, advice.win_probability) == pytest.approx(
        (guesses / total, 1 - lost / total)
    )
    assert advice.guaranteed == (lost == 0)


def test_a_sure_win_is_not_passed_over():
    weights = {"yummy": 13, "gummy": 4, "mummy": 3, "foyer": 1, "yoker": 1}
    start = Game.from_words(Game.classic().guesses, weights, turns=3).start()
    boards = [start.given(wordsieve.Constraints.from_hints(green)) for green in (".ummy", ".o.er")]
    advice = wordsieve.suggest(boards)
    assert advice.guess != "yummy" and advice.guaranteed and advice.proved


def test_several_boards_ignore_the_nyts_history_by_default(cli):
    def chances(*flags):
        board = cli("suggest --boards 2 rigor=.gggg,g.... --strategy first --json", *flags).json
        return board["boards"][1]["candidates"]

    assert chances() == chances("--no-history") != chances("--date", "2026-01-01")
