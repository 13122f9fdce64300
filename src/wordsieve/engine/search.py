"""What has been found out about one position, in words and costs rather than numbers."""

import math
import threading
from typing import TypeAlias

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.cache import Share, Store
from wordsieve.engine.contest import Contest, Entrant, among
from wordsieve.engine.cost import ANY_COST, EVERY, NO_LOSS, Cost
from wordsieve.engine.interface import LOSS, UNTIL_WON
from wordsieve.engine.solver import Solver
from wordsieve.game.game import Position

_SCOUTS = ((30, 8, 1), (1000, 48, 4))
"""Quick searches that come before the exact one: from how many candidates each is worth making,
how many first guesses it tries, and how many guesses in each later position."""
_SCOUTS_KEEP, _KEPT_SOLVERS = 5, 8
_solvers = Store[Solver](Share.KEPT_TABLES, lambda solver: solver.nbytes, most=_KEPT_SOLVERS)

Words: TypeAlias = tuple[str, ...]


def _packed(cost: Cost) -> int:
    return cost.lost * LOSS + cost.guesses


def _unpacked(cost: int) -> Cost:
    return Cost(*divmod(cost, LOSS))


class Search:
    """The first guesses of a position, over its `size` likeliest candidates.

    For each it has the cost of the best plan found, and its solver has a lower bound. Thinking only
    tightens these, so a question carries on from all that went before, and threads may ask at once.
    The solver is large, and is kept only for the last few positions. The costs outlive it.

    A question is about the listed words in `only`, or else about every legal word but those to
    `avoid`. Plans that cost its `limit` or more are of no interest. A position too large for a
    table is refused if the budget has no end; otherwise its searches find nothing.
    """

    def __init__(
        self,
        position: Position,
        size: int,
        avoid: frozenset[str] = frozenset(),
        weighted: bool = True,
    ) -> None:
        self.position, self.size, self._avoid, self._weighted = position, size, avoid, weighted
        self._costs: dict[int, int] = {}
        self._exact: set[int] = set()
        self._ranks: dict[int, int] = {}
        """Of the guesses that have competed with all the others."""
        self._finished: set[tuple[object, ...]] = set()
        self._own: Solver | None = None
        self._lock = threading.Lock()

    @property
    def nbytes(self) -> int:
        """Generously, what it holds but for its solver."""
        return 1500 + 500 * (len(self._costs) + len(self._finished))

    def found(self, only: Words = (), limit: Cost = ANY_COST) -> dict[str, Cost]:
        """The cost of the best plan found for each first guess that has one, best first."""
        words, costs = self.position.game.guesses, self._costs_of(only)
        if only:
            ranks = {self.position.game.word_numbers[word]: rank for rank, word in enumerate(only)}
        else:
            ranks = dict(self._ranks)
        entrants = [Entrant(costs[n], rank, n) for n, rank in ranks.items() if n in costs]
        if entrants and not only:  # a word that was only asked about counts if it beats them all
            least = min(entrants).cost
            better = [number for number, cost in costs.items() if cost < least]
            entrants += [Entrant(costs[n], EVERY, n) for n in better if self._may_play(words[n])]
        return {
            words[guess]: _unpacked(cost)
            for cost, _, guess in sorted(entrants)
            if cost < _packed(limit)
        }

    def _costs_of(self, only: Words) -> dict[int, int]:
        """A copy, since other threads may add to them."""
        if not only:
            return dict(self._costs)
        wanted = map(self.position.game.word_numbers.__getitem__, only)
        return {guess: self._costs[guess] for guess in wanted if guess in self._costs}

    def _may_play(self, word: str) -> bool:
        return word not in self._avoid and self.position.is_legal(word)

    def is_exact(self, guess: str) -> bool:
        """Whether no plan that starts with it costs less than the one found."""
        return self.position.game.word_numbers[guess] in self._exact

    def is_settled(self, only: Words = (), limit: Cost = ANY_COST) -> bool:
        """Whether `find_best` has finished."""
        return (1, only, limit, EVERY, EVERY) in self._finished

    def find_best(
        self, budget: Budget, only: Words = (), limit: Cost = ANY_COST, first: str | None = None
    ) -> None:
        """Scout for good plans, that of `first` first, and then search exactly for the best."""
        for least, width, breadth in _SCOUTS:
            if self.size >= least and not self.is_settled(only, limit):
                self.compare(budget, _SCOUTS_KEEP, only, limit, width, breadth, first)
        self.compare(budget, 1, only, limit)

    def find_any(self, budget: Budget, only: Words = (), limit: Cost = NO_LOSS) -> bool | None:
        """Whether some plan is below the limit: by default, a sure win. None if the budget ends."""
        last, finished = UNTIL_WON if limit == NO_LOSS else EVERY, False
        for _, width, breadth in (*_SCOUTS, (0, EVERY, last)):
            if not self.found(only, limit):
                finished = self.compare(budget, 1, only, limit, width, breadth)
        if self.found(only, limit):
            return True
        return False if finished else None

    def compare(
        self,
        budget: Budget,
        keep: int,
        only: Words = (),
        limit: Cost = ANY_COST,
        width: int = EVERY,
        breadth: int = EVERY,
        first: str | None = None,
    ) -> bool:
        """Find the best `keep` of the `width` most promising guesses, and say if that finished.

        `breadth` is how many guesses are tried in each later position.
        """
        question = keep, only, limit, width, breadth
        if question in self._finished:
            return True
        if not (solver := self.solver(budget)):
            return False
        contest = self._contest(solver, keep, only, _packed(limit), width, first)
        solver.hold(contest, breadth, budget)
        for cost, rank, guess in contest.best:
            with self._lock:
                self._costs[guess] = min(cost, self._costs.get(guess, cost))
            if breadth == EVERY:
                self._exact.add(guess)
            if not only:
                self._ranks[guess] = rank
        if contest.complete:
            self._finished.add(question)
        return contest.complete

    def _contest(
        self, solver: Solver, keep: int, only: Words, limit: int, width: int, first: str | None
    ) -> Contest:
        """The best plans so far go first and set the bar. What is already known is not searched."""
        game = self.position.game
        if only:
            guesses, ranks = arrays.numbered(game, only), np.arange(len(only))
        else:
            guesses, ranks = solver.moves(self._avoid)
        if first:
            order = np.argsort(guesses != game.word_numbers[first], kind="stable")
            guesses, ranks = guesses[order], ranks[order]
        guesses, ranks = guesses[:width], ranks[:width]
        costs = {n: cost for n, cost in self._costs_of(only).items() if cost < limit}
        if not (costs or solver.floors[guesses].any()):
            return Contest(guesses, ranks, keep, limit)
        places = np.flatnonzero(among(guesses, list(costs)))
        pairs = zip(guesses[places].tolist(), ranks[places].tolist(), strict=True)
        known = sorted(Entrant(costs[guess], rank, guess) for guess, rank in pairs)
        if len(known) >= keep:
            limit = known[keep - 1].cost + 1
        if not only:
            self._ranks.update((guess, rank) for _, rank, guess in known[:keep])
        leading = among(guesses, [entrant.guess for entrant in known[:keep]])
        order = np.argsort(~leading, kind="stable")
        contest = Contest(guesses[order], ranks[order], keep, limit)
        exact = [entrant for entrant in known if entrant.guess in self._exact]
        contest.best = [entrant for entrant in exact if entrant.cost < limit][:keep]
        refuted = guesses[solver.floors[guesses] >= limit]
        contest.drop(np.array([*refuted, *(entrant.guess for entrant in exact)], np.uint32))
        return contest

    def screen(self, budget: Budget, guesses: Words, limit: Cost) -> None:
        """Refute in bulk many of those that cost `limit` or more. `compare` then skips them."""
        if solver := self.solver(budget):
            solver.screen(arrays.numbered(self.position.game, guesses), _packed(limit), budget)

    def partners(
        self, budget: Budget, first: str, part: slice | None, keep: int, limit: Cost
    ) -> dict[str, Cost] | None:
        """The best `keep` words to play after `first` whatever its colours, and their ties.

        They come from a `part` of the legal guesses, or else from those later in the game's list.
        Those are no likelier, so each pair comes once, in its better order. It gives None if the
        budget ends first.
        """
        game, solver = self.position.game, self.solver(budget)
        if solver is None:
            return None
        found: list[list[Entrant] | None] = []
        given = game.word_numbers[first], part, keep, _packed(limit), budget
        budget.run(lambda _: found.append(solver.partners(*given)))
        if not found or found[-1] is None:
            return None
        return {game.guesses[guess]: _unpacked(cost) for cost, _, guess in found[-1]}

    def plan(
        self, budget: Budget, first: str | None = None, breadth: int = EVERY
    ) -> dict[str, Words]:
        """For each candidate, the guesses made. Empty if the budget ends first.

        It is a best plan, unless `breadth` limits the guesses tried in each position.
        """
        if not (solver := self.solver(budget)):
            return {}
        game = self.position.game
        paths = solver.strategy(breadth, game.word_numbers[first] if first else -1, budget).tolist()
        if budget.spent:
            return {}
        return {
            answer: tuple(game.guesses[guess] for guess in path if guess >= 0)
            for answer, path in zip(self.position.words_left, paths, strict=False)
        }

    def winning_plan(self, budget: Budget) -> dict[str, Words]:
        """Any plan that finds every candidate, however slowly. Empty if none is found."""
        if not self.found(limit=NO_LOSS):
            self.compare(budget, 1, limit=NO_LOSS, breadth=UNTIL_WON)
        first = next(iter(self.found(limit=NO_LOSS)), None)
        return self.plan(budget, first, UNTIL_WON) if first else {}

    def solver(self, budget: Budget) -> Solver | None:
        """Ready to search, or None. While it is held, it is not dropped from the store.

        A search that counts work must owe nothing to any other, so it shares only the table.
        """
        if budget.spent:
            return None
        key = self.position, self.size, self._weighted
        solver = stored = _solvers.get(key, lambda: Solver(*key))
        if budget.limit.counts_work:
            solver = self._own = self._own or stored.blank_copy()
        if solver.prepare(budget, stored):
            return solver
        if budget.seconds == math.inf and not budget.stopped:
            raise solver.too_large()
        return None
