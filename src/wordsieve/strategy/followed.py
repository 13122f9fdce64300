"""The advice written out, as far as some depth: a plan that may stop short of its answers."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.game.position import Position, words_left
from wordsieve.strategy import optimal, plans, strategies
from wordsieve.strategy.outlook import Verdict, combined
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.thinking import Thinking

_SECONDS = 3
"""The work for each position, when no time is given for them all."""


class Followed(NamedTuple):
    plan: Plan
    verdict: Verdict
    """For the plan, and the advice that comes after it."""
    exact: bool
    """Whether every guess but the first is proved best."""


def followed(start: Position, thinking: Thinking, depth: int, seconds: float | None) -> Followed:
    """Each turn gets an equal part of any `seconds`."""
    depth, verdicts, level = min(depth, start.turns_left), dict[Position, Verdict](), [start]
    for turn in range(1, depth + 1):
        if seconds is not None:
            each = seconds / depth * min(1, thinking.jobs / max(1, len(level)))
            thinking = replace(thinking, seconds=each)
        elif thinking.seconds is not None:
            thinking = replace(thinking, seconds=_SECONDS, repeatable=turn > 1)
        found = (
            thinking.each(_judge, level, f"guess {turn}") if turn > 1 else [_first(start, thinking)]
        )
        verdicts |= zip(level, found, strict=True)
        level = [
            rest
            for position in level * (turn < depth)
            for rest in plans.outcomes(position, verdicts[position].outlooks[0].guess)
        ]
    free = (
        position for position in verdicts if position != start and not thinking.due_opener(position)
    )
    exact = all(verdicts[position].complete for position in free)
    plan, verdict = _joined(start, verdicts)
    return Followed(plan, replace(verdict, complete=exact and verdicts[start].complete), exact)


def _first(position: Position, thinking: Thinking) -> Verdict:
    """As in a whole tree, the book's word is taken even where it is not proved."""
    known = not thinking.unfamiliar and optimal.from_book(position, thinking)
    return known or _judge(position, thinking)


def _judge(position: Position, thinking: Thinking) -> Verdict:
    thinking.check_stop()
    return strategies.judge((position,), thinking, 1)


def _joined(position: Position, verdicts: dict[Position, Verdict]) -> tuple[Plan, Verdict]:
    own = verdicts[position]
    guess = own.outlooks[0].guess
    outcomes = plans.outcomes(position, guess)
    if not (outcomes and outcomes[0] in verdicts):
        return dict.fromkeys(words_left(position), (guess,)), own
    later, parts = zip(*(_joined(rest, verdicts) for rest in outcomes), strict=True)
    verdict = combined(position, guess, dict(zip(outcomes, parts, strict=True)))
    return plans.joined(position, guess, [*later]), verdict
