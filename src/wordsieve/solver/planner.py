"""This module plans a decision tree by improving the plan for each outcome of its opening."""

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

FIRST_GUESS_SHARE = 0.2
"""A tree with a time limit spends this share of the time on choosing its first guess."""

_SURE_WIN_DEADLINE_SHARE = 0.6
"""The search for a first guess that always wins ends when this share of a tree's time is used."""

_MAX_FIRST_GUESSES = 500
"""At most this many first guesses are tried in the search for one that always wins."""

_MIN_SECONDS_PER_LEAF = 1.0
"""The search for a sure win gives each outcome of a first guess at least this many seconds."""

_SHORTCUT_WORD_LIMIT = 10
"""The planner checks if the likeliest word tells all candidates apart only below this many.

With more candidates, the check seldom succeeds.
"""

_MIN_WORDS_FOR_ALL_THREADS = 400
"""A position with at least this many candidates is searched on every thread.

On one thread, its search could outlast all the others.
"""


def draft_tree(start: Position, guess: str, options: SolverOptions, budget: Budget) -> "Draft":
    """Return a draft tree with a plan for every outcome of the first guess.

    With a time limit, a first guess with no sure win may be replaced by one that has one, unless it
    is the player's own opener.
    """
    draft = Draft(start, guess, options)
    if options.seconds is None:
        draft.improve(budget, [best_plan], "solving groups")
        return draft
    seconds_per_leaf = max(_MIN_SECONDS_PER_LEAF, options.seconds / 100)
    draft.improve(budget, _BEAM_SEARCH_PASSES[:2])
    if not (options.due_opener(start) or draft.find_sure_wins(budget, seconds_per_leaf)):
        sure_win_budget = budget.fresh(options.seconds * _SURE_WIN_DEADLINE_SHARE - budget.used)
        draft = _find_winning_draft(start, options, sure_win_budget, seconds_per_leaf) or draft
    draft.improve(budget, [*_BEAM_SEARCH_PASSES[1:], _sure_win_pass, best_plan])
    return draft


def best_plan(likely: LikelyWords, budget: Budget, known_cost: Cost = ANY_COST) -> Plan:
    """Return an optimal plan for these candidates, or an empty plan if the time ends first.

    `known_cost` is the cost of a plan that is already known, which bounds the search.
    """
    if _needs_no_search(likely):
        return plans.plan_by_likeliest(likely.position)
    analysis = analysis_of(likely.position)

    def search_for_plan() -> Plan:
        search = analysis.search(likely)
        if likely.size < _MIN_WORDS_FOR_ALL_THREADS:
            return search.plan(budget)
        all_threads = budget.on_every_thread()
        search.find_best(all_threads, limit=known_cost._replace(guesses=known_cost.guesses + 1))
        return search.plan(all_threads, next(iter(search.found()), None))

    return dict(analysis.cached(("best plan", likely.size), search_for_plan, is_final=bool))


def _needs_no_search(likely: LikelyWords) -> bool:
    """Return whether always guessing the likeliest word is plainly optimal, with no search.

    It is on the last turn, with two candidates, or if the likeliest word tells the others apart.
    """
    words = likely.words
    rule = likely.position.game.rule
    if likely.size <= 2 or likely.position.turns_left <= 1:
        return True
    return (
        likely.size < _SHORTCUT_WORD_LIMIT
        and len({rule(words[0], word) for word in words}) == likely.size
    )


PlanningPass: TypeAlias = Callable[[LikelyWords, Budget, Cost], Plan]
"""A planning pass is a function that looks for a plan that beats the best cost so far.

It returns an empty plan if the time ends first.
"""


def _beam_search_pass(breadth: int, words: LikelyWords, budget: Budget, _: Cost) -> Plan:
    """Return the best plan found by trying only `breadth` guesses in each position."""
    if _needs_no_search(words):
        return plans.plan_by_likeliest(words.position)
    return analysis_of(words.position).search(words).plan(budget, breadth=breadth)


def _sure_win_pass(words: LikelyWords, budget: Budget, cost: Cost) -> Plan:
    """Return any plan that always wins, or an empty plan if `cost` shows that one is known.

    The plan is also empty if none is found. The search ignores weights, which would only slow it.
    """
    if not cost.lost:
        return {}
    if _needs_no_search(words):
        return plans.plan_by_likeliest(words.position)
    return analysis_of(words.position).search(words, weighted=False).winning_plan(budget)


_BEAM_SEARCH_PASSES: list[PlanningPass] = [
    partial(_beam_search_pass, breadth) for breadth in (1, 4, 16, 64)
]
"""These planning passes are beam searches, from the narrowest and quickest to the broadest."""


class Draft:
    """A draft is a tree being planned: its opening, and the best plan so far from each leaf."""

    def __init__(self, start: Position, guess: str, options: SolverOptions) -> None:
        self.guess = guess
        self._opening = PartialTree(start, options.due_opener).open_with(guess)
        self._is_exact = options.is_exact
        self.unproved = set(self._opening.leaves)
        self._costs = dict.fromkeys(self._opening.leaves, ANY_COST)
        self._plans: dict[Position, Plan] = {}

    def plan(self) -> Plan:
        """Return the whole plan so far.

        A leaf that has no plan yet is played by its likeliest words.
        """
        return self._opening.plan(
            self._plans.get(leaf) or plans.plan_by_likeliest(leaf) for leaf in self._costs
        )

    def improve(
        self, budget: Budget, passes: Sequence[PlanningPass], stage: str = "improving groups"
    ) -> None:
        """Run each pass in turn on every leaf whose plan is not yet proved best.

        `stage` is the label that progress reports show.
        """
        for planning_pass in passes:
            # With no deadline the largest go first, so that the threads finish together.
            leaves = [leaf for leaf in self._costs if leaf in self.unproved]
            if not self._is_exact:
                # With a deadline, losing plans go first, and then small leaves, which finish soon.
                leaves.sort(key=lambda leaf: (not self._costs[leaf].lost, len(leaf.words_left)))
            budget.each(partial(self._run_pass, planning_pass), leaves, stage)

    def find_sure_wins(self, budget: Budget, seconds_per_leaf: float) -> bool:
        """Look for a sure win from each leaf that lacks one, and return whether every leaf has one.

        The search gives up at the first leaf that fails.
        """
        for leaf in self._costs:
            self._run_pass(_sure_win_pass, leaf, budget.fresh(min(budget.left, seconds_per_leaf)))
            if self._costs[leaf].lost:
                return False
        return True

    def _run_pass(self, planning_pass: PlanningPass, leaf: Position, budget: Budget) -> None:
        """Run one planning pass on a leaf, and store its plan if that is the cheapest so far."""
        plan = (
            {}
            if budget.spent
            else planning_pass(LikelyWords.all_candidates(leaf), budget, self._costs[leaf])
        )
        if not plan:
            return
        cost = plans.cost_of(LikelyWords.all_candidates(leaf), plan)
        if cost < self._costs[leaf]:
            self._costs[leaf] = cost
            self._plans[leaf] = plan
        if planning_pass is best_plan:
            self.unproved.remove(leaf)


def _find_winning_draft(
    start: Position, options: SolverOptions, budget: Budget, seconds_per_leaf: float
) -> Draft | None:
    """Return a draft for the most informative first guess that is soon shown to win, or None."""
    winners: dict[int, Draft] = {}
    first_guesses = by_entropy(start, options, _MAX_FIRST_GUESSES)

    def attempt(rank: int, worker_budget: Budget) -> None:
        if not (winners or worker_budget.spent):
            draft = Draft(start, first_guesses[rank], options)
            if draft.find_sure_wins(worker_budget, seconds_per_leaf):
                winners[rank] = draft

    budget.each(attempt, range(len(first_guesses)), "looking for a sure win")
    return winners[min(winners)] if winners else None
