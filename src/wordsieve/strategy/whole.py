"""A plan for every candidate: a best one or, against the clock, the best found."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from wordsieve import engine
from wordsieve.game.position import Position, words_left
from wordsieve.rules.scoring import colours_for
from wordsieve.strategy import heuristics, optimal, plans
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.thinking import Thinking

_BREADTHS = (1, 4, 16, 64)
"""How many guesses each of the first passes against the clock tries in a position."""
_LARGE = 400
"""An outcome with so many candidates may outlast all the rest, so every thread works on it."""
_FIRST_GUESS_SHARE = 1 / 3
_NOTHING: tuple[engine.Cost, Plan] = engine.ANY_COST, {}
_Step: TypeAlias = Callable[[Position, Thinking, engine.Cost], tuple[Plan, bool]]
"""Given the cost so far: another plan or an empty one, and whether it must be the best."""


class Whole(NamedTuple):
    plan: Plan
    proved: bool
    """Whether every guess is proved best."""
    exact: bool
    """Whether all but the first are."""


def whole_strategy(position: Position, thinking: Thinking) -> Whole:
    """The opener or the book may start it."""
    began = time.monotonic()
    guess, proved = _first_guess(position, thinking)
    if thinking.seconds is None:
        plan = plans.branch(position, guess, _best_plan, thinking, "solving groups")
        return Whole(plan, proved, True)
    later, exact = _improved(plans.outcomes(position, guess), thinking, began + thinking.seconds)
    return Whole(plans.joined(position, guess, later), proved and exact, exact)


def _first_guess(position: Position, thinking: Thinking) -> tuple[str, bool]:
    if opener := thinking.due_opener(position):
        return opener, False
    if known := optimal.from_book(position, thinking):
        return known.outlooks[0].guess, known.complete
    if thinking.seconds is not None:
        hurried = replace(thinking, seconds=thinking.seconds * _FIRST_GUESS_SHARE)
        verdict = optimal.judge(position, hurried, 1)
        return verdict.outlooks[0].guess, verdict.complete and verdict.covered == 1
    analysis = engine.Analysis(position, len(words_left(position)), thinking.budget())
    analysis.search(report=partial(thinking.report, "searching"))
    thinking.check_stop()
    return next(iter(analysis.found())), analysis.complete


def _best_plan(
    position: Position, thinking: Thinking, limit: engine.Cost = engine.ANY_COST
) -> Plan:
    """Empty if the time ends first. `limit` must be more than the cost."""
    size = len(words_left(position))
    if heuristics.is_obvious(position, thinking) or _likeliest_tells_all(position):
        return _by_likeliest(position)
    if size < _LARGE:
        return engine.Analysis(position, size, thinking.budget()).plan()
    everyone = replace(thinking, jobs=thinking.sharing)
    analysis = engine.Analysis(position, size, everyone.budget(), limit=limit)
    analysis.search()
    return analysis.plan()


def _likeliest_tells_all(position: Position) -> bool:
    """Then every other word is found next, and no guess can do better."""
    words = words_left(position)
    return len(words) < 10 and len({colours_for(words[0], word) for word in words}) == len(words)


def _by_likeliest(position: Position) -> Plan:
    return plans.grow(position, lambda boards: words_left(boards[0])[0])


def _improved(
    outcomes: list[Position], thinking: Thinking, deadline: float
) -> tuple[list[Plan], bool]:
    """Plan every outcome again and again, more broadly each time. Says if all are now the best."""
    found: dict[Position, tuple[engine.Cost, Plan]] = {}
    unproved = set(outcomes)

    def improve(step: _Step, position: Position, alone: Thinking) -> None:
        cost, seconds = found.get(position, _NOTHING)[0], deadline - time.monotonic()
        plan, best = (
            step(position, replace(alone, seconds=seconds), cost) if seconds > 0 else ({}, False)
        )
        if plan and (new := plans.cost(position, plan)) < cost:
            found[position] = new, plan
        if plan and best:
            unproved.remove(position)

    for step in (*(partial(_narrowly, breadth) for breadth in _BREADTHS), _surely, _exactly):
        # Plans that lose come first. Then the smallest, of which most can be finished.
        due = [rest for rest in reversed(outcomes) if rest in unproved]
        due.sort(key=lambda rest: not found.get(rest, _NOTHING)[0].lost)
        thinking.each(partial(improve, step), due, "improving groups")
    later = [found[rest][1] if rest in found else _by_likeliest(rest) for rest in outcomes]
    return later, not unproved


def _narrowly(
    breadth: int, position: Position, thinking: Thinking, cost: engine.Cost
) -> tuple[Plan, bool]:
    if (size := len(words_left(position))) <= 4 * breadth and not (cost.lost and breadth > 1):
        return _exactly(position, thinking, cost)
    return engine.Analysis(position, size, thinking.budget()).plan(breadth), False


def _surely(position: Position, thinking: Thinking, cost: engine.Cost) -> tuple[Plan, bool]:
    if not cost.lost:
        return {}, False
    size, budget = len(words_left(position)), thinking.budget()
    return engine.Analysis(position, size, budget, limit=engine.NO_LOSS).winning_plan(), False


def _exactly(position: Position, thinking: Thinking, cost: engine.Cost) -> tuple[Plan, bool]:
    return _best_plan(position, thinking, engine.Cost(cost.lost, cost.guesses + 1)), True
