"""The one planner of trees: a stem of first guesses, and then passes over each of its ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from wordsieve.engine import ANY_COST, Budget, Cost
from wordsieve.game.game import Position
from wordsieve.solver import common, heuristics, opening, optimal, plans, strategies
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.claim import Claim, Verdict
from wordsieve.solver.options import Thinking
from wordsieve.solver.plans import Plan, Stem

_WORK_A_ROW = 3
"""The seconds' worth for each position of the advice written out, when no time is given for all."""
_CHOOSING, _HUNTING = 0.2, 0.6
"""The shares of the time by which a first guess is chosen, and one that always wins."""
_RIVALS, _LEAST_PATIENCE = 500, 1.0
"""How many first guesses are tried for that, and the seconds that each outcome gets at least."""


@dataclass(frozen=True)
class Planned:
    plan: Plan
    verdict: Verdict
    """For the plan, and the advice that comes after it. It is proved if every guess is."""
    exact: bool
    """Whether every guess after the opening is proved best."""
    unproved: frozenset[tuple[str, ...]] = frozenset()
    """Where it is known which guesses are not: the clues since the start that lead to each."""
    reaches_every_end: bool = True


def is_advice(position: Position, thinking: Thinking, depth: int | None) -> bool:
    """Whether the tree is the advice written out. No one search can make these."""
    return depth is not None or common.is_mixed((position,), thinking)


def advice_tree(
    start: Position, thinking: Thinking, depth: int | None, seconds: float | None
) -> Planned:
    """What `suggest` would say, for so many turns. Each gets an equal part of any `seconds`."""
    budget, stem = thinking.budget(), Stem(start)
    turns = min(depth or start.turns_left, start.turns_left)
    claim, unproved = Claim(proved=True, kept=True), set[tuple[str, ...]]()

    def advise(end: Position, alone: Budget) -> Verdict:
        if seconds is not None:
            alone = alone.fresh(seconds / turns * min(1, budget.jobs / len(stem.ends)))
        elif thinking.seconds is not None:
            alone = alone.fresh(_WORK_A_ROW, repeatable=end is not start)
        if is_last:
            return strategies.judge((end,), thinking, alone, 1)
        return strategies.judge_by_the_book(end, thinking, alone)

    exact, verdict = True, Verdict([])
    for turn in range(1, turns + 1):
        is_last = turn == turns
        if turn == 1:
            verdicts = [advise(start, budget)]
        else:
            verdicts = budget.each(advise, stem.ends, f"guess {turn}")
        budget.check_stop()
        for end, each in zip(stem.ends, verdicts, strict=True):
            claim &= each.claim
            if not each.claim.proved and not thinking.due_opener(end):
                unproved.add(tuple(map(str, end.clues[len(start.clues) :])))
                exact = exact and end is start
        verdict = verdicts[0] if turn == 1 else stem.verdict(verdicts)
        stem.play([each.best.guess for each in verdicts])
        if not stem.ends:
            verdict = plans.verdict_on(start, stem.paths)
            break
    # The last verdict has the weights and the guarantee. What is proved is the least of any guess.
    claim = replace(
        verdict.claim,
        proved=claim.proved,
        covered=claim.covered,
        familiar_only=claim.familiar_only,
        listed_only=claim.listed_only,
        printable_only=claim.printable_only,
    )
    return Planned(
        stem.paths, replace(verdict, claim=claim), exact, frozenset(unproved), not stem.ends
    )


def best_tree(position: Position, thinking: Thinking) -> Planned:
    """A best plan for every candidate or, against the clock, the best found."""
    (start,), thinking = common.restricted((position,), thinking)
    budget = thinking.budget()
    guess, proved = _first_guess(start, thinking, budget)
    draft = _Draft(start, guess, thinking)
    if thinking.seconds is None:
        draft.improve(budget, [_best], "solving groups")
    else:
        patience = max(_LEAST_PATIENCE, thinking.seconds / 100)
        draft.improve(budget, _QUICK[:2])
        if not (thinking.due_opener(start) or draft.secure(budget, patience)):
            hunt = budget.fresh(thinking.seconds * _HUNTING - budget.used)
            draft = _winner(start, thinking, hunt, patience) or draft
        draft.improve(budget, [*_QUICK[1:], _sure, _best])
    plan, exact = draft.plan(), not draft.unproved
    verdict = plans.verdict_on(start, plan).claiming(
        proved=proved and exact and draft.guess == guess
    )
    return Planned(plan, strategies.within_limits(verdict, start, thinking), exact)


def _first_guess(start: Position, thinking: Thinking, budget: Budget) -> tuple[str, bool]:
    """And whether it is proved best for every candidate."""
    if opener := thinking.due_opener(start):
        return opener, False
    verdict = opening.from_book(start, thinking)
    if not verdict and thinking.seconds is not None:
        verdict = optimal.OPTIMAL.judge(start, thinking, budget.part(_CHOOSING), 1)
    if verdict:
        return verdict.best.guess, verdict.claim.proved and verdict.claim.covered == 1
    return analysis_of(start).best_for_all(budget), True


Pass: TypeAlias = Callable[[Analysis, Budget, Cost], Plan]
"""A try for a plan that beats the cost so far. It is empty if the time ends first."""


def _quick(breadth: int, analysis: Analysis, budget: Budget, _: Cost) -> Plan:
    return analysis.quick_plan(budget, breadth)


def _sure(analysis: Analysis, budget: Budget, cost: Cost) -> Plan:
    return analysis.sure_plan(budget) if cost.lost else {}


def _best(analysis: Analysis, budget: Budget, cost: Cost) -> Plan:
    return analysis.best_plan(budget, beat=cost)


_QUICK: list[Pass] = [partial(_quick, breadth) for breadth in (1, 4, 16, 64)]


class _Draft:
    """An opening, and the best plan so far from each of its ends."""

    def __init__(self, start: Position, guess: str, thinking: Thinking) -> None:
        self.guess, self._stem = guess, Stem(start, thinking.due_opener).open_with(guess)
        self.unproved = set(self._stem.ends)
        self._costs = dict.fromkeys(self._stem.ends, ANY_COST)
        self._plans: dict[Position, Plan] = {}

    def plan(self) -> Plan:
        """An end that there was no time for is played by its likeliest words."""
        return self._stem.plan(
            self._plans.get(end) or plans.by_likeliest(end) for end in self._costs
        )

    def improve(
        self, budget: Budget, passes: Sequence[Pass], stage: str = "improving groups"
    ) -> None:
        for attempt in passes:
            # With no deadline the largest go first, so that the threads finish together.
            due = [end for end in self._costs if end in self.unproved]
            if budget.seconds < float("inf"):
                # Otherwise plans that lose do. Then the smallest, of which most can be finished.
                due.sort(key=lambda end: (not self._costs[end].lost, len(end.words_left)))
            budget.each(partial(self._try, attempt), due, stage)

    def secure(self, budget: Budget, patience: float) -> bool:
        """Look for a sure win from each end that lacks one, and give up at the first failure."""
        for end in self._costs:
            self._try(_sure, end, budget.fresh(min(budget.left, patience)))
            if self._costs[end].lost:
                return False
        return True

    def _try(self, attempt: Pass, end: Position, budget: Budget) -> None:
        plan = {} if budget.spent else attempt(analysis_of(end), budget, self._costs[end])
        if not plan:
            return
        if (cost := plans.cost_of(end, plan)) < self._costs[end]:
            self._costs[end], self._plans[end] = cost, plan
        if attempt is _best:
            self.unproved.remove(end)


def _winner(start: Position, thinking: Thinking, budget: Budget, patience: float) -> _Draft | None:
    """The most informative first guess for which a sure win is soon found."""
    winners: dict[int, _Draft] = {}
    rivals = heuristics.by_entropy(start, thinking, _RIVALS)

    def attempt(rank: int, alone: Budget) -> None:
        if not (winners or alone.spent):
            draft = _Draft(start, rivals[rank], thinking)
            if draft.secure(alone, patience):
                winners[rank] = draft

    budget.each(attempt, range(len(rivals)), "looking for a sure win")
    return winners[min(winners)] if winners else None
