"""The one planner of trees: some first guesses, and then passes over each position after them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from wordsieve.engine import ANY_COST, Budget, Cost
from wordsieve.game.game import Position
from wordsieve.solver import plans
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.plans import PartialTree, Plan
from wordsieve.solver.strategies import by_entropy

CHOOSING = 0.2
_HUNTING = 0.6
"""By these shares of the time a first guess is chosen, and then one that always wins."""

_RIVALS = 500
_LEAST_PATIENCE = 1.0
"""So many first guesses are tried for that, and each outcome gets at least so many seconds."""

_FEW = 10
"""More words than this are so seldom all told apart by the likeliest that it is not tried."""

_LARGE = 400
"""A position with so many candidates may outlast all the others, so every thread works on it."""


def plan_from(start: Position, guess: str, options: SolverOptions, budget: Budget) -> "Draft":
    """Plan every outcome of a first guess. Against the clock, one that loses may give way."""
    draft = Draft(start, guess, options)
    if options.seconds is None:
        draft.improve(budget, [best_plan], "solving groups")
        return draft
    patience = max(_LEAST_PATIENCE, options.seconds / 100)
    draft.improve(budget, _QUICK[:2])
    if not (options.due_opener(start) or draft.secure(budget, patience)):
        hunt = budget.fresh(options.seconds * _HUNTING - budget.used)
        draft = _winner(start, options, hunt, patience) or draft
    draft.improve(budget, [*_QUICK[1:], _sure, best_plan])
    return draft


def best_plan(likely: LikelyWords, budget: Budget, beat: Cost = ANY_COST) -> Plan:
    """Return a best plan for these words, or none if the time ends first.

    Some plan is known that costs `beat`.
    """
    if _likeliest_is_best(likely):
        return plans.by_likeliest(likely.position)
    analysis = analysis_of(likely.position)

    def search_for_it() -> Plan:
        search = analysis.search(likely)
        if likely.size < _LARGE:
            return search.plan(budget)
        wide = budget.on_every_thread()
        search.find_best(wide, limit=beat._replace(guesses=beat.guesses + 1))
        return search.plan(wide, next(iter(search.found()), None))

    return dict(analysis.cached(("best plan", likely.size), search_for_it, is_final=bool))


def _likeliest_is_best(likely: LikelyWords) -> bool:
    """Return whether it is the last turn, or the likeliest word tells all the others apart."""
    words, rule = likely.words, likely.position.game.rule
    if likely.size <= 2 or likely.position.turns_left <= 1:
        return True
    return likely.size < _FEW and len({rule(words[0], word) for word in words}) == likely.size


Pass: TypeAlias = Callable[[LikelyWords, Budget, Cost], Plan]
"""A pass tries for a plan that beats the cost so far. The plan is empty if the time ends first."""


def _quick(breadth: int, words: LikelyWords, budget: Budget, _: Cost) -> Plan:
    """Return the best plan that trying a few guesses in each position finds."""
    if _likeliest_is_best(words):
        return plans.by_likeliest(words.position)
    return analysis_of(words.position).search(words).plan(budget, breadth=breadth)


def _sure(words: LikelyWords, budget: Budget, cost: Cost) -> Plan:
    """Return any plan that always wins, if none is known yet. Weights would only slow the search."""
    if not cost.lost:
        return {}
    if _likeliest_is_best(words):
        return plans.by_likeliest(words.position)
    return analysis_of(words.position).search(words, weighted=False).winning_plan(budget)


_QUICK: list[Pass] = [partial(_quick, breadth) for breadth in (1, 4, 16, 64)]


class Draft:
    """An opening, and the best plan so far from each of its leaves."""

    def __init__(self, start: Position, guess: str, options: SolverOptions) -> None:
        self.guess, self._opening = guess, PartialTree(start, options.due_opener).open_with(guess)
        self._is_exact = options.is_exact
        self.unproved = set(self._opening.leaves)
        self._costs = dict.fromkeys(self._opening.leaves, ANY_COST)
        self._plans: dict[Position, Plan] = {}

    def plan(self) -> Plan:
        """A leaf that there was no time for is played by its likeliest words."""
        return self._opening.plan(
            self._plans.get(leaf) or plans.by_likeliest(leaf) for leaf in self._costs
        )

    def improve(
        self, budget: Budget, passes: Sequence[Pass], stage: str = "improving groups"
    ) -> None:
        for attempt in passes:
            # With no deadline the largest go first, so that the threads finish together.
            due = [leaf for leaf in self._costs if leaf in self.unproved]
            if not self._is_exact:
                # Otherwise plans that lose do. Then the smallest, of which most can be finished.
                due.sort(key=lambda leaf: (not self._costs[leaf].lost, len(leaf.words_left)))
            budget.each(partial(self._try, attempt), due, stage)

    def secure(self, budget: Budget, patience: float) -> bool:
        """Look for a sure win from each leaf that lacks one, and give up at the first failure."""
        for leaf in self._costs:
            self._try(_sure, leaf, budget.fresh(min(budget.left, patience)))
            if self._costs[leaf].lost:
                return False
        return True

    def _try(self, attempt: Pass, leaf: Position, budget: Budget) -> None:
        plan = {} if budget.spent else attempt(LikelyWords.all_in(leaf), budget, self._costs[leaf])
        if not plan:
            return
        if (cost := plans.cost_of(LikelyWords.all_in(leaf), plan)) < self._costs[leaf]:
            self._costs[leaf], self._plans[leaf] = cost, plan
        if attempt is best_plan:
            self.unproved.remove(leaf)


def _winner(
    start: Position, options: SolverOptions, budget: Budget, patience: float
) -> Draft | None:
    """The most informative first guess for which a sure win is soon found."""
    winners: dict[int, Draft] = {}
    rivals = by_entropy(start, options, _RIVALS)

    def attempt(rank: int, alone: Budget) -> None:
        if not (winners or alone.spent):
            draft = Draft(start, rivals[rank], options)
            if draft.secure(alone, patience):
                winners[rank] = draft

    budget.each(attempt, range(len(rivals)), "looking for a sure win")
    return winners[min(winners)] if winners else None
