"""The table of strategies. A new one is a ranking function and a row."""

from functools import partial

from wordsieve.game.boards import Boards
from wordsieve.game.play import Guesser
from wordsieve.game.position import words_left
from wordsieve.strategy import common, heuristics, optimal, several
from wordsieve.strategy.heuristics import heuristic
from wordsieve.strategy.outlook import Verdict
from wordsieve.strategy.thinking import Thinking

STRATEGIES = {
    "optimal": optimal.OPTIMAL,
    "entropy": heuristic(heuristics.by_entropy, weighs_boards=True),
    "minimax": heuristic(heuristics.by_largest_group),
    "frequency": heuristic(heuristics.by_frequency),
    "first": heuristics.FIRST,
    "random": heuristic(heuristics.at_random, "seed"),
}
MOST_FOR_RUNNERS_UP = 40_000
"""With more candidates than this, even estimating the runners-up takes too long."""


def judge(boards: Boards, thinking: Thinking, count: int) -> Verdict:
    """Up to `count` guesses for the open boards, best first, with where each leads."""
    return common.judge(boards, thinking, partial(_judge, count=count))


def _judge(boards: Boards, thinking: Thinking, count: int) -> Verdict:
    if len(boards) > 1:
        return several.judge(boards, thinking, count)
    few = len(words_left(boards[0])) <= MOST_FOR_RUNNERS_UP
    return thinking.strategy.judge(boards[0], thinking, count if few else 1)


def guesser(thinking: Thinking) -> Guesser:
    """Just the guesses, for playing whole games."""

    def guess(boards: Boards) -> str:
        thinking.check_stop()
        boards, own = common.restricted(boards, thinking)
        if len(boards) > 1:
            return several.judge(boards, own, 1).outlooks[0].guess
        return own.due_opener(boards[0]) or own.strategy.rank(boards[0], own, 1)[0]

    return guess
