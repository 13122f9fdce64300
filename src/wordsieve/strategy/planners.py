"""Ways to plan a position whole, from quick to exact. A plan is empty if the time ends first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from wordsieve import engine
from wordsieve.game.position import Position, words_left
from wordsieve.rules.scoring import colours_for
from wordsieve.strategy import heuristics, plans
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.thinking import Thinking

Planner: TypeAlias = Callable[[Position, Thinking, engine.Cost], Plan]
"""It is told the cost of the best plan so far."""
_LARGE = 400
"""A position with so many candidates may outlast all the others, so every thread works on it."""


def by_likeliest(position: Position, thinking: Thinking) -> Plan:
    return plans.grow(position, thinking, lambda boards: words_left(boards[0])[0])


def _narrow(breadth: int, position: Position, thinking: Thinking, _: engine.Cost) -> Plan:
    """The best that trying a few guesses in each position finds."""
    if _likeliest_is_best(position, thinking):
        return by_likeliest(position, thinking)
    return engine.Analysis(position, len(words_left(position)), thinking.budget()).plan(breadth)


NARROW: tuple[Planner, ...] = tuple(partial(_narrow, breadth) for breadth in (1, 4, 16, 64))


def sure(position: Position, thinking: Thinking, cost: engine.Cost) -> Plan:
    """A plan that always wins, if none is known yet. Weights would only slow that search."""
    if not cost.lost:
        return {}
    if _likeliest_is_best(position, thinking):
        return by_likeliest(position, thinking)
    size, budget = len(words_left(position)), thinking.budget()
    return engine.Analysis(
        position, size, budget, limit=engine.NO_LOSS, weighted=False
    ).winning_plan()


def best(position: Position, thinking: Thinking, cost: engine.Cost = engine.ANY_COST) -> Plan:
    if _likeliest_is_best(position, thinking):
        return by_likeliest(position, thinking)
    if (size := len(words_left(position))) < _LARGE:
        return engine.Analysis(position, size, thinking.budget()).plan()
    budget = replace(thinking, jobs=thinking.sharing).budget()
    analysis = engine.Analysis(
        position, size, budget, limit=cost._replace(guesses=cost.guesses + 1)
    )
    analysis.search()
    return analysis.plan()


def _likeliest_is_best(position: Position, thinking: Thinking) -> bool:
    """It is if it tells all the other words apart, so that each is found next."""
    words = words_left(position)
    return heuristics.is_obvious(position, thinking) or (
        len(words) < 10 and len({colours_for(words[0], word) for word in words}) == len(words)
    )
