"""This module splits the ranking of openers into pieces that a thread or a machine can run.

A piece is named by a string, which is also its key in the resume file:

- `salet` is one opener.
- `crane,spilt` is a fixed sequence of opening guesses.
- `parse,,` is every pair of PARSE and a word that comes later in the game's list.
- `parse,,3` is every pair of PARSE and a word in part 3 of the legal guesses.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from wordsieve import engine
from wordsieve.engine import Budget, Cost
from wordsieve.game.game import Position
from wordsieve.solver import plans
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.openers.resume import OpenerCost
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.planner import best_plan
from wordsieve.solver.plans import PartialTree

PIECES_PER_FIRST_WORD = 16
"""The search for the best second word after a given first word is split into this many pieces."""


@dataclass(frozen=True)
class Job:
    """A job holds what all the pieces of an opener ranking share, and works out their costs."""

    likely: LikelyWords
    """These are the answers to search. Their game accepts every opener that the user named."""
    pairs_wanted: int
    """A search for pairs of opening words returns this many of the best, and any that tie."""
    known: Mapping[str, Cost] = field(default_factory=dict)
    """The opening book has the exact costs of these openers, so they need no search."""

    @property
    def position(self) -> Position:
        """Return the position in which the openers are played."""
        return self.likely.position

    @property
    def _search(self) -> "engine.Search":
        """Return the engine's search over this job's answers, which all the pieces share."""
        return analysis_of(self.position).search(self.likely)

    def load_tables(self, budget: Budget) -> object:
        """Return the search tables, and keep them in memory while the caller holds the result."""
        return analysis_of(self.position), self._search.tables(budget)

    def screen(self, pieces: list[str], limit: Cost, budget: Budget) -> None:
        """Rule out, in one batch, many of the single-word openers that cost `limit` or more.

        That is far quicker than searching them one at a time. The search caches what it finds, so
        `results` then skips them.
        """
        words = tuple(piece for piece in pieces if "," not in piece and piece not in self.known)
        if words:
            self._search.screen(budget, words, limit)

    def results(self, piece: str, limit: Cost, budget: Budget) -> dict[str, OpenerCost]:
        """Return the exact cost of each opener in a piece, or `limit` as a lower bound on it.

        The entry under the piece's own name comes last. The result is empty if the budget ends
        first.
        """
        first, is_pairs, part = piece.partition(",,")
        if is_pairs:
            return self._best_pairs(piece, first, part, limit, budget)
        if "," in piece:
            cost = self._cost_of_sequence(tuple(piece.split(",")), budget)
        elif piece in self.known:
            cost = self.known[piece]
        else:
            search = self._search
            search.compare(budget, 1, (piece,), limit)
            cost = search.found((piece,), limit).get(piece, limit)
        return {} if budget.spent else {piece: OpenerCost(min(cost, limit), exact=cost < limit)}

    def _best_pairs(
        self, piece: str, first: str, part: str, limit: Cost, budget: Budget
    ) -> dict[str, OpenerCost]:
        """Return the costs of the best pairs that start with `first`, and a bound for the rest.

        The lower bound for the other pairs is under the piece's own name.
        """
        second_words = slice(int(part), None, PIECES_PER_FIRST_WORD) if part else None
        found = self._search.partners(budget, first, second_words, self.pairs_wanted, limit)
        if found is None:
            return {}
        if len(found) >= self.pairs_wanted:  # Other pairs are only known to cost more.
            limit = next_cost_above(max(found.values()))
        pairs = {
            f"{first},{second}": OpenerCost(cost, exact=True) for second, cost in found.items()
        }
        return pairs | {piece: OpenerCost(limit, exact=False)}

    def _cost_of_sequence(self, words: tuple[str, ...], budget: Budget) -> Cost:
        """Return the cost of playing a fixed sequence of opening words, and the best play after."""
        due_opener = SolverOptions(opener=words).due_opener
        tree = PartialTree(self.position, due_opener).open_with(words[0])
        later = (best_plan(leaf, budget) for leaf in self.likely.within(tree.leaves))
        return plans.cost_of(self.likely, tree.plan(later))


def next_cost_above(cost: Cost) -> Cost:
    """Return the next higher cost, for use as an exclusive limit that still lets ties through."""
    return cost._replace(guesses=cost.guesses + 1)


@dataclass(frozen=True)
class Workers:
    """Workers run the pieces of a ranking of openers, either on local threads or on a cluster."""

    run_piece: Callable[[str, Cost, Budget], dict[str, OpenerCost]]
    """This function runs `Job.results` for a piece on some worker, and waits for the costs."""
    capacity: int
    """This many pieces should be in progress at once, to keep the workers busy."""
    check: Callable[[], object] | None = None
    """This function raises an error if the workers cannot go on.

    The caller's own thread calls it often.
    """
    screen: Callable[[list[str], Cost, Budget], None] | None = None
    """This function rules out many openers in one batch.

    It is None unless the workers share memory.
    """


@contextmanager
def thread_workers(job: Job, budget: Budget) -> Iterator[Workers]:
    """Yield workers that run a job on this machine's threads, with its tables held in memory."""
    _tables = job.load_tables(budget.fresh(None))
    budget.check_stop()
    yield Workers(job.results, budget.pool.size, screen=job.screen)
