"""A search remembers what has been found about one position, and reports it as words and costs."""

import math
import threading
from typing import NamedTuple, TypeAlias

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.cache import BoundedCache, MemoryShare
from wordsieve.engine.cost import ANY_COST, EVERY, NO_LOSS, Cost
from wordsieve.engine.interface import LOSS, UNTIL_WON
from wordsieve.engine.position_tables import SCREEN_AT, PositionTables
from wordsieve.engine.root_search import RootMove, RootSearch, is_in
from wordsieve.game.game import Position


class _Beam(NamedTuple):
    """A beam search tries only a few guesses in each position, to find a good plan quickly."""

    min_candidates: int
    """The beam search is worth making in a position with at least this many candidates."""
    width: int
    """The beam search tries this many first guesses."""
    breadth: int
    """The beam search tries this many guesses in each later position."""


_BEAM_SEARCHES = (
    _Beam(min_candidates=30, width=8, breadth=1),
    _Beam(min_candidates=1000, width=48, breadth=4),
)
"""These beam searches come before the exact search, to give it a tight limit."""
_BEAM_TOP_COUNT = 5
"""Each beam search finds plans for this many of the best first guesses."""
_MAX_CACHED_TABLES = 8
"""The tables of at most this many recently searched positions stay in memory."""
_cached_tables = BoundedCache[PositionTables](
    MemoryShare.CACHED_TABLES, lambda tables: tables.nbytes, max_entries=_MAX_CACHED_TABLES
)
"""This cache holds the tables and memos of the most recently searched positions."""

Words: TypeAlias = tuple[str, ...]


def _pack_cost(cost: Cost) -> int:
    """Return a cost as the single integer that the kernels use."""
    return cost.lost * LOSS + cost.guesses


def _unpack_cost(cost: int) -> Cost:
    """Return the weight lost and the guesses that one of the kernels' integer costs stands for."""
    return Cost(*divmod(cost, LOSS))


class Search:
    """A search finds the best first guesses of a position, over its `size` likeliest candidates.

    For each guess it has the cost of the best plan found, and its tables have a lower bound.
    Thinking only tightens these, so a question carries on from all that went before, and threads
    may ask at once. The tables are large, and are cached only for the last few positions. The costs
    outlive it.

    A question is about the listed words in `only`, or else about every legal word but those to
    `avoid`. Plans that cost its `limit` or more are of no interest. A position too large for a
    table is refused if the budget has no limit; otherwise its searches find nothing.
    """

    def __init__(
        self,
        position: Position,
        size: int,
        avoid: frozenset[str] = frozenset(),
        weighted: bool = True,
    ) -> None:
        self.position = position
        self.size = size
        self._avoid = avoid
        self._weighted = weighted
        self._costs: dict[int, int] = {}
        self._exact: set[int] = set()
        self._ranks: dict[int, int] = {}
        """These are the tie-breaking ranks of the guesses searched against all the others."""
        self._finished: set[tuple[object, ...]] = set()
        """These are the arguments of the calls to `compare` that ran to the end."""
        self._own_tables: PositionTables | None = None
        """A search that counts work has these tables to itself, so that no other affects them."""
        self._lock = threading.Lock()

    @property
    def nbytes(self) -> int:
        """Return a generous estimate of the bytes that the search holds, apart from its tables."""
        return 1500 + 500 * (len(self._costs) + len(self._finished))

    def found(self, only: Words = (), limit: Cost = ANY_COST) -> dict[str, Cost]:
        """Return the cost of the best plan found for each first guess that has one, best first."""
        words = self.position.game.guesses
        costs = self._costs_of(only)
        if only:
            ranks = {self.position.game.word_numbers[word]: rank for rank, word in enumerate(only)}
        else:
            ranks = dict(self._ranks)
        moves = [RootMove(costs[n], rank, n) for n, rank in ranks.items() if n in costs]
        if moves and not only:  # a word that was only asked about counts if it beats them all
            least_cost = min(moves).cost
            better = [number for number, cost in costs.items() if cost < least_cost]
            moves += [RootMove(costs[n], EVERY, n) for n in better if self._may_play(words[n])]
        return {
            words[guess]: _unpack_cost(cost)
            for cost, _, guess in sorted(moves)
            if cost < _pack_cost(limit)
        }

    def _costs_of(self, only: Words) -> dict[int, int]:
        """Return a copy of the costs found for the words in `only`, or else for every word.

        It is a copy because other threads may add costs.
        """
        if not only:
            return dict(self._costs)
        wanted = map(self.position.game.word_numbers.__getitem__, only)
        return {guess: self._costs[guess] for guess in wanted if guess in self._costs}

    def _may_play(self, word: str) -> bool:
        """Return whether a word is legal here and is not one of those to avoid."""
        return word not in self._avoid and self.position.is_legal(word)

    def is_exact(self, guess: str) -> bool:
        """Return whether the plan found for this first guess is proved to be its cheapest."""
        return self.position.game.word_numbers[guess] in self._exact

    def is_settled(self, only: Words = (), limit: Cost = ANY_COST) -> bool:
        """Return whether `find_best` has run to the end for these guesses and this limit."""
        return (1, only, limit, EVERY, EVERY) in self._finished

    def find_best(
        self, budget: Budget, only: Words = (), limit: Cost = ANY_COST, first: str | None = None
    ) -> None:
        """Run beam searches for good plans, and then search exactly for the best first guess.

        The beam searches start with the guess `first`, if it is given. `found` has the results.
        """
        for min_size, width, breadth in _BEAM_SEARCHES:
            if self.size >= min_size and not self.is_settled(only, limit):
                self.compare(budget, _BEAM_TOP_COUNT, only, limit, width, breadth, first)
        self.compare(budget, 1, only, limit)

    def find_any(self, budget: Budget, only: Words = (), limit: Cost = NO_LOSS) -> bool | None:
        """Return whether some plan costs less than `limit`, or None if the budget ends first.

        The default limit asks whether there is a sure win.
        """
        last = UNTIL_WON if limit == NO_LOSS else EVERY
        finished = False
        for _, width, breadth in (*_BEAM_SEARCHES, (0, EVERY, last)):
            if not self.found(only, limit):
                finished = self.compare(budget, 1, only, limit, width, breadth)
        if self.found(only, limit):
            return True
        return False if finished else None

    def compare(
        self,
        budget: Budget,
        top_count: int,
        only: Words = (),
        limit: Cost = ANY_COST,
        width: int = EVERY,
        breadth: int = EVERY,
        first: str | None = None,
    ) -> bool:
        """Search for the best `top_count` first guesses, and return whether the search finished.

        It tries the `width` most promising first guesses, and `breadth` guesses in each later
        position. `found` has the results.
        """
        question = top_count, only, limit, width, breadth
        if question in self._finished:
            return True
        tables = self.tables(budget)
        if not tables:
            return False
        root_search = self._make_root_search(
            tables, top_count, only, _pack_cost(limit), width, first
        )
        tables.run_root_search(root_search, breadth, budget)
        for cost, rank, guess in root_search.best:
            with self._lock:
                self._costs[guess] = min(cost, self._costs.get(guess, cost))
            if breadth == EVERY:
                self._exact.add(guess)
            if not only:
                self._ranks[guess] = rank
        if root_search.complete:
            self._finished.add(question)
        return root_search.complete

    def _make_root_search(
        self,
        tables: PositionTables,
        top_count: int,
        only: Words,
        limit: int,
        width: int,
        first: str | None,
    ) -> RootSearch:
        """Return a root search of the guesses in question, which starts from what is already known.

        The guesses with the best plans so far go first, and set the cutoff. A guess whose exact
        cost is known, or whose lower bound rules it out, is not searched again.
        """
        game = self.position.game
        if only:
            guesses = arrays.word_numbers(game, only)
            ranks = np.arange(len(only))
            if len(only) > max(top_count, SCREEN_AT):  # a good cost to beat is needed early
                ranks = tables.most_promising_first(guesses)
                guesses = guesses[ranks]
        else:
            guesses, ranks = tables.ordered_moves(self._avoid)
        if first:
            order = np.argsort(guesses != game.word_numbers[first], kind="stable")
            guesses = guesses[order]
            ranks = ranks[order]
        guesses = guesses[:width]
        ranks = ranks[:width]
        costs = {n: cost for n, cost in self._costs_of(only).items() if cost < limit}
        if not (costs or tables.lower_bounds[guesses].any()):
            return RootSearch(guesses, ranks, top_count, limit)
        places = np.flatnonzero(is_in(guesses, list(costs)))
        pairs = zip(guesses[places].tolist(), ranks[places].tolist(), strict=True)
        known = sorted(RootMove(costs[guess], rank, guess) for guess, rank in pairs)
        if len(known) >= top_count:
            limit = known[top_count - 1].cost + 1
        if not only:
            self._ranks.update((guess, rank) for _, rank, guess in known[:top_count])
        leading = is_in(guesses, [move.guess for move in known[:top_count]])
        order = np.argsort(~leading, kind="stable")
        root_search = RootSearch(guesses[order], ranks[order], top_count, limit)
        exact = [move for move in known if move.guess in self._exact]
        root_search.best = [move for move in exact if move.cost < limit][:top_count]
        refuted = guesses[tables.lower_bounds[guesses] >= limit]
        root_search.drop(np.array([*refuted, *(move.guess for move in exact)], np.uint32))
        return root_search

    def screen(self, budget: Budget, guesses: Words, limit: Cost) -> None:
        """Refute in bulk many guesses that cost `limit` or more, so that `compare` skips them."""
        if tables := self.tables(budget):
            tables.screen(
                arrays.word_numbers(self.position.game, guesses), _pack_cost(limit), budget
            )

    def partners(
        self, budget: Budget, first: str, part: slice | None, top_count: int, limit: Cost
    ) -> dict[str, Cost] | None:
        """Return the best `top_count` fixed second words after `first`, and any that tie.

        A second word is played whatever the first one's colours. The words come from a `part` of
        the legal guesses, or else from those later in the game's list. Those are no likelier, so
        each pair comes once, in its better order. The result is None if the budget ends first.
        """
        game = self.position.game
        tables = self.tables(budget)
        if tables is None:
            return None
        found: list[list[RootMove] | None] = []
        arguments = game.word_numbers[first], part, top_count, _pack_cost(limit), budget
        budget.run(lambda _: found.append(tables.partners(*arguments)))
        if not found or found[-1] is None:
            return None
        return {game.guesses[guess]: _unpack_cost(cost) for cost, _, guess in found[-1]}

    def plan(
        self, budget: Budget, first: str | None = None, breadth: int = EVERY
    ) -> dict[str, Words]:
        """Return the guesses that find each candidate, or an empty plan if the budget ends.

        It is a best plan, unless `breadth` limits the guesses tried in each position.
        """
        tables = self.tables(budget)
        if not tables:
            return {}
        game = self.position.game
        paths = tables.strategy(breadth, game.word_numbers[first] if first else -1, budget).tolist()
        if budget.spent:
            return {}
        return {
            answer: tuple(game.guesses[guess] for guess in path if guess >= 0)
            for answer, path in zip(self.position.words_left, paths, strict=False)
        }

    def winning_plan(self, budget: Budget) -> dict[str, Words]:
        """Return any plan that finds every candidate in time, or an empty one if none is found."""
        if not self.found(limit=NO_LOSS):
            self.compare(budget, 1, limit=NO_LOSS, breadth=UNTIL_WON)
        first = next(iter(self.found(limit=NO_LOSS)), None)
        return self.plan(budget, first, UNTIL_WON) if first else {}

    def tables(self, budget: Budget) -> PositionTables | None:
        """Return this position's tables, ready to search, or None if there is no time or room.

        The tables stay in memory for as long as the caller holds them. A search that counts work
        must not depend on any other, so it gets tables of its own, but for the shared replies.
        """
        if budget.spent:
            return None
        key = self.position, self.size, self._weighted
        tables = cached = _cached_tables.get(key, lambda: PositionTables(*key))
        if budget.limit.counts_work:
            tables = self._own_tables = self._own_tables or cached.blank_copy()
        if tables.prepare(budget, cached):
            return tables
        if budget.seconds == math.inf and not budget.stopped:
            raise tables.too_large_error()
        return None
