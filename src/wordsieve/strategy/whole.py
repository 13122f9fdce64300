"""A plan for every candidate: a best one or, against the clock, the best found."""

import time
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordsieve import engine
from wordsieve.game.position import Position, words_left
from wordsieve.rules.scoring import colours_for
from wordsieve.strategy import heuristics, optimal, plans
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.thinking import Thinking

_BREADTHS = (1, 4, 16, 64, None)
"""How many guesses each pass against the clock tries in a position. The last tries all."""
_LARGE = 400
"""An outcome with so many candidates may outlast all the rest, so every thread works on it."""
_FIRST_GUESS_SHARE = 1 / 3
_NOTHING: tuple[engine.Cost, Plan] = engine.ANY_COST, {}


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

    def improve(breadth: int | None, position: Position, alone: Thinking) -> None:
        size, seconds = len(words_left(position)), deadline - time.monotonic()
        if seconds <= 0:
            return
        alone, (cost, _) = replace(alone, seconds=seconds), found.get(position, _NOTHING)
        if breadth and size > 4 * breadth:
            plan = engine.Analysis(position, size, alone.budget()).plan(breadth)
        elif plan := _best_plan(position, alone, engine.Cost(cost.lost, cost.guesses + 1)):
            unproved.remove(position)
        if plan and (new := plans.cost(position, plan)) < cost:
            found[position] = new, plan

    for breadth in _BREADTHS:
        # Plans that lose come first. Then the smallest, of which most can be finished.
        due = [rest for rest in reversed(outcomes) if rest in unproved]
        due.sort(key=lambda rest: not found.get(rest, _NOTHING)[0].lost)
        thinking.each(partial(improve, breadth), due, "improving groups")
    later = [found[rest][1] if rest in found else _by_likeliest(rest) for rest in outcomes]
    return later, not unproved
