"""A plan for every candidate: a best one or, against the clock, the best found."""

import time
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordsieve import engine
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import heuristics, optimal, planners, plans
from wordsieve.strategy.planners import Planner
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.thinking import Thinking

_CHOOSING, _HUNTING = 0.2, 0.6
"""The shares of the time by which a first guess is chosen, and one that always wins."""
_RIVALS, _LEAST_PATIENCE = 500, 1.0
"""How many first guesses are tried for that, and the seconds that each outcome gets at least."""


class Whole(NamedTuple):
    plan: Plan
    proved: bool
    """Whether every guess is proved best."""
    exact: bool
    """Whether all but the first are."""


def whole_strategy(position: Position, thinking: Thinking) -> Whole:
    """The opener or the book may start it."""
    began, seconds = time.monotonic(), thinking.seconds
    guess, proved = _first_guess(position, thinking)
    if seconds is None:
        plan = plans.branch(position, guess, planners.best, thinking, "solving groups")
        return Whole(plan, proved, True)
    draft, patience = (
        _Draft(position, guess, began + seconds, thinking),
        max(_LEAST_PATIENCE, seconds / 100),
    )
    draft.improve(thinking, *planners.NARROW[:2])
    if not thinking.due_opener(position) and draft.loses and not draft.secure(thinking, patience):
        draft = _winner(position, thinking, patience, began + seconds * _HUNTING) or draft
        draft.deadline = began + seconds
    draft.improve(thinking, *planners.NARROW[1:], planners.sure, planners.best)
    exact = not draft.unproved
    return Whole(draft.plan(thinking), proved and exact and draft.guess == guess, exact)


def _first_guess(position: Position, thinking: Thinking) -> tuple[str, bool]:
    if opener := thinking.due_opener(position):
        return opener, False
    if known := optimal.from_book(position, thinking):
        return known.outlooks[0].guess, known.complete
    if thinking.seconds is not None:
        verdict = optimal.judge(position, thinking.part(_CHOOSING), 1)
        return verdict.outlooks[0].guess, verdict.complete and verdict.covered == 1
    analysis = engine.Analysis(position, len(words_left(position)), thinking.budget())
    analysis.search(report=partial(thinking.report, "searching"))
    thinking.check_stop()
    return next(iter(analysis.found())), analysis.complete


class _Draft:
    """A first guess, and the best plan so far for each of its outcomes."""

    def __init__(self, position: Position, guess: str, deadline: float, thinking: Thinking) -> None:
        self.guess, self.deadline = guess, deadline
        self._stem, self.unproved = plans.stem(position, guess, thinking)
        self._costs = dict.fromkeys(self.unproved, engine.ANY_COST)
        self._plans: dict[Position, Plan] = {}

    @property
    def loses(self) -> bool:
        return any(cost.lost for cost in self._costs.values())

    def plan(self, thinking: Thinking) -> Plan:
        """An outcome that there was no time for is played by its likeliest words."""
        later = [
            self._plans.get(rest) or planners.by_likeliest(rest, thinking) for rest in self._costs
        ]
        return plans.continued(self._stem, later)

    def improve(self, thinking: Thinking, *passes: Planner) -> None:
        for planner in passes:
            # Plans that lose come first. Then the smallest, of which most can be finished.
            due = sorted(
                self.unproved, key=lambda rest: (not self._costs[rest].lost, len(words_left(rest)))
            )
            thinking.each(partial(self._try, planner), due, "improving groups")

    def secure(self, thinking: Thinking, patience: float) -> bool:
        """Look for a sure win in each outcome that lacks one, and give up at the first failure."""
        for rest in self._costs:
            self._try(planners.sure, rest, replace(thinking, seconds=patience))
            if self._costs[rest].lost:
                return False
        return True

    def _try(self, planner: Planner, rest: Position, thinking: Thinking) -> None:
        seconds = min(self.deadline - time.monotonic(), thinking.seconds or 0)
        if seconds > 0 and (
            plan := planner(rest, replace(thinking, seconds=seconds), self._costs[rest])
        ):
            if (cost := plans.cost(rest, plan)) < self._costs[rest]:
                self._costs[rest], self._plans[rest] = cost, plan
            if planner is planners.best:
                self.unproved.remove(rest)


def _winner(
    position: Position, thinking: Thinking, patience: float, deadline: float
) -> _Draft | None:
    """The most informative first guess for which a sure win is soon found."""
    winners: dict[int, _Draft] = {}
    rivals = heuristics.by_entropy(position, thinking, _RIVALS)

    def attempt(rank: int, alone: Thinking) -> None:
        if not winners and time.monotonic() < deadline:
            draft = _Draft(position, rivals[rank], deadline, alone)
            if draft.secure(alone, patience):
                winners[rank] = draft

    thinking.each(attempt, range(len(rivals)), "looking for a sure win")
    return winners[min(winners)] if winners else None
