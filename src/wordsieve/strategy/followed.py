"""The advice written out, as far as some depth: a plan that may stop short of its answers."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.strategy import optimal, plans, strategies
from wordsieve.strategy.outlook import Outlook, Verdict
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.promises import promise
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
    exact = all(verdict.complete for position, verdict in verdicts.items() if position != start)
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
    guess, total = own.outlooks[0].guess, sum(weights_left(position))
    outcomes = plans.outcomes(position, guess)
    if not (outcomes and outcomes[0] in verdicts):
        is_sure = promise((position,), own).guaranteed
        return dict.fromkeys(words_left(position), (guess,)), replace(own, followed=lambda: is_sure)
    later, parts = zip(*(_joined(rest, verdicts) for rest in outcomes), strict=True)
    shares = [sum(weights_left(rest)) / total for rest in outcomes]
    pairs = [*zip(shares, parts, strict=True)]
    expected = 1 + sum(share * part.outlooks[0].expected for share, part in pairs)
    covered = 1 - sum(share * (1 - part.covered) for share, part in pairs)
    is_sure = all(part.outlooks[0].win_probability == 1 and part.followed() for part in parts)
    outlook = Outlook(guess, expected, 1 if is_sure else None)
    return plans.joined(position, guess, [*later]), Verdict([outlook], covered=covered)
