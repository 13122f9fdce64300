"""The table of strategies. A new one is a ranking function and a row."""

import time
from dataclasses import replace
from functools import partial

from wordsieve.errors import WordsieveError
from wordsieve.game.boards import Boards
from wordsieve.game.play import Guesser
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import common, heuristics, optimal, plans, several
from wordsieve.strategy.heuristics import heuristic
from wordsieve.strategy.outlook import Verdict, combined, estimate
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
    if (opener := thinking.due_opener(boards[0])) and _is_more_fixed(boards[0], thinking):
        return _through_openers(boards[0], opener, thinking)
    few = len(words_left(boards[0])) <= MOST_FOR_RUNNERS_UP
    return thinking.strategy.judge(boards[0], thinking, count if few else 1)


def _is_more_fixed(position: Position, thinking: Thinking) -> bool:
    is_last = len(position.clues) + 1 == len(thinking.opener)
    return not (is_last or position.game.adversary or position.turns_left <= 1)


def _through_openers(position: Position, opener: str, thinking: Thinking) -> Verdict:
    """The outcomes share the time. The small ones come first, and leave most of it to the large."""
    began, outcomes = time.monotonic(), plans.outcomes(position, opener)[::-1]

    def judge_rest(rest: Position, alone: Thinking) -> Verdict:
        spent = 0 if alone.repeatable else time.monotonic() - began
        return _judge(
            (rest,), replace(alone, seconds=alone.seconds and max(0, alone.seconds - spent)), 1
        )

    try:
        verdicts = thinking.each(judge_rest, outcomes, "searching")
    except WordsieveError:
        if not thinking.stopped():
            raise
        return Verdict([estimate(position, opener)])
    return combined(position, opener, dict(zip(outcomes, verdicts, strict=True)))


def guesser(thinking: Thinking) -> Guesser:
    """Just the guesses, for playing whole games."""

    def guess(boards: Boards) -> str:
        thinking.check_stop()
        boards, own = common.restricted(boards, thinking)
        if len(boards) > 1:
            return several.judge(boards, own, 0).outlooks[0].guess
        if opener := own.due_opener(boards[0]):
            return opener
        return (own.strategy.rank(boards[0], own, 1) or words_left(boards[0]))[0]

    return guess
