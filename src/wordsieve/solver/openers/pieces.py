"""The work of ranking openers, in pieces that a thread or a machine can take.

A piece is named by text, which is also its key in the resume file: `salet`; `crane,spilt`;
`parse,,` for PARSE and each later word of the list; or `parse,,3` for one part of all its partners.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wordsieve import engine
from wordsieve.engine import Budget, Cost
from wordsieve.game.game import Position
from wordsieve.solver import plans
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.openers.resume import Bound
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.planner import best_plan
from wordsieve.solver.plans import PartialTree

PARTS = 16


@dataclass(frozen=True)
class Job:
    likely: LikelyWords
    """The words to search. The position's game lists all the openers that the user named."""
    keep: int
    """How many pairs are wanted."""

    @property
    def position(self) -> Position:
        return self.likely.position

    @property
    def _search(self) -> "engine.Search":
        return analysis_of(self.position).search(self.likely)

    def prepared(self, budget: Budget) -> object:
        """The tables that all the pieces share. While this is held, they are not dropped."""
        return analysis_of(self.position), self._search.solver(budget)

    def screen(self, pieces: list[str], limit: Cost, budget: Budget) -> None:
        """Single words are far quicker to refute together. `results` will find that done."""
        words = tuple(piece for piece in pieces if "," not in piece)
        self._search.screen(budget, words, limit)

    def results(self, piece: str, limit: Cost, budget: Budget) -> dict[str, Bound]:
        """The piece's own entry comes last. There are none if the budget ends first."""
        first, is_pairs, part = piece.partition(",,")
        if is_pairs:
            return self._partners(piece, first, part, limit, budget)
        if "," in piece:
            cost = self._cost_of_several(tuple(piece.split(",")), budget)
        else:
            search = self._search
            search.compare(budget, 1, (piece,), limit)
            cost = search.found((piece,), limit).get(piece, limit)
        return {} if budget.spent else {piece: Bound(min(cost, limit), exact=cost < limit)}

    def _partners(
        self, piece: str, first: str, part: str, limit: Cost, budget: Budget
    ) -> dict[str, Bound]:
        seconds = slice(int(part), None, PARTS) if part else None
        found = self._search.partners(budget, first, seconds, self.keep, limit)
        if found is None:
            return {}
        if len(found) >= self.keep:  # the rest were only shown to cost more than these
            limit = just_above(max(found.values()))
        pairs = {f"{first},{second}": Bound(cost, exact=True) for second, cost in found.items()}
        return pairs | {piece: Bound(limit, exact=False)}

    def _cost_of_several(self, words: tuple[str, ...], budget: Budget) -> Cost:
        tree = PartialTree(self.position, SolverOptions(opener=words).due_opener).open_with(
            words[0]
        )
        later = (best_plan(leaf, budget) for leaf in self.likely.within(tree.leaves))
        return plans.cost_of(self.likely, tree.plan(later))


def just_above(cost: Cost) -> Cost:
    return cost._replace(guesses=cost.guesses + 1)


@dataclass(frozen=True)
class Workers:
    """Where pieces are costed: on threads here, or on a cluster."""

    results: Callable[[str, Cost, Budget], dict[str, Bound]]
    """Waits for `Job.results`."""
    capacity: int
    """How many pieces to ask for at once."""
    check: Callable[[], object] | None = None
    """Called often, from the caller's own thread. It raises if the work cannot go on."""
    screen: Callable[[list[str], Cost, Budget], None] | None = None
    """`Job.screen`, if the workers share their memory."""


@contextmanager
def on_threads(job: Job, budget: Budget) -> Iterator[Workers]:
    _tables = job.prepared(budget.fresh(None))
    budget.check_stop()
    yield Workers(job.results, budget.pool.size, screen=job.screen)
