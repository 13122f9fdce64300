"""One position's search as Python sees it: its memory, its threads, and the guesses at its root."""

import bisect
import queue
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordsieve.engine.budget import Budget
from wordsieve.engine.contest import Contest, Score
from wordsieve.engine.interface import (
    COLUMN_BITS,
    EVERY,
    LANES,
    LOSS,
    UNTIL_WON,
    Array,
    Context,
    Lexicon,
    Node,
    Paths,
    Table,
)
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import (
    MOST_MEMO_BYTES,
    aligned,
    make_arena,
    make_lessons,
    make_memo,
    make_slots,
)

NARROW_AT, CROWD_AT, SCREEN_AT = 12_000, 12, 200
_UNSCREENED = 40
"""The most promising guesses are tried first, so that the others have a low cost to beat."""
MOST_CELLS = 320 << 20
"""The root table's cap: a byte for each pair of a candidate and a guess."""
INNER_TABLE_BYTES, _LEAST_SHARE = 128 << 20, 16 << 20
"""What all the threads together may use for narrower tables, and the least that each gets."""


class Instance(NamedTuple):
    lexicon: Lexicon
    candidates: Array
    """Heaviest first."""
    weights: Array
    guesses: Array
    """The legal ones. Of equivalent guesses, the first is kept."""
    turns: int
    mode: int


class Solver:
    """Check `ready` before use: the table may be too large, or the budget may end first."""

    def __init__(self, instance: Instance, budget: Budget) -> None:
        self.instance, self.budget = instance, budget
        self.ready = False
        if len(instance.candidates) ** 2 <= MOST_CELLS and not budget.spent:
            self._contexts, self._idle = self._make_contexts(), queue.SimpleQueue[Context]()
            for context in self._contexts:
                self._idle.put(context)
            budget.run(lambda _: self._build_table())

    def _make_contexts(self) -> list[Context]:
        lexicon, candidates, _, guesses, turns, mode = self.instance
        rows, columns, length = len(candidates), len(guesses) + LANES, lexicon.letters.shape[1]
        wanted = min(
            16 * rows * rows + (rows > 60) * (2 << 20), (1 + self.budget.seconds) * (16 << 20)
        )
        memo = make_memo(int(min(wanted, MOST_MEMO_BYTES // self.budget.sharing)))
        share = INNER_TABLE_BYTES // max(2, self.budget.threads * self.budget.sharing)
        room = min(max(share, _LEAST_SHARE), (rows + 128) * columns * 4)
        # What one ply takes apart from tables, generously: moves twice, replies, groups, splitters.
        ply = 32 * columns + (128 + 8 * length) * (rows + LANES) + 8 * length * lexicon.alphabet
        crowd = (2 << 20) + LANES * (rows + 2 * length * lexicon.alphabet)
        size = room + crowd + 2 * (min(turns, rows) + 2) * ply
        return [
            Context(
                lexicon,
                mode,
                EVERY,
                memo,
                make_lessons(rows),
                self.budget.stop,
                fuel,
                make_arena(size),
                room // 8,
                NARROW_AT,
                CROWD_AT,
                make_slots(rows),
            )
            for fuel in self.budget.fuel
        ]

    def _useful(self, candidates: Array, guesses: Array) -> Array:
        """The candidates, and then those of the other guesses that none dominates."""
        is_other = np.ones(len(self.instance.lexicon.letters), bool)
        is_other[candidates] = False
        words = np.concatenate([candidates, guesses[is_other[guesses]]])
        return words[: kernels().prune(self._contexts[0], words, len(candidates))]

    def _build_table(self) -> None:
        lexicon, candidates, weights, guesses, turns, _ = self.instance
        words, rows = self._useful(candidates, guesses), len(candidates)
        blocks = -(-len(words) // LANES)
        if rows * len(words) > MOST_CELLS:
            return
        self.table = Table(
            words,
            weights,
            np.arange(rows, dtype=np.uint32),
            np.empty(2 * rows, np.int64),
            np.zeros(blocks * LANES * lexicon.letters.shape[1], np.uint16),
            aligned(blocks * rows * LANES, np.uint8),
            np.empty(blocks, np.int64),
            np.empty(1, np.uint8),
        )
        self._root = Node(np.empty(rows, np.uint32), np.empty(blocks, np.int64), turns, 0)
        kernels().fill(self._contexts[0], self.table, self._root)
        self.ready = not self.budget.spent and self.budget.fuel[0, 0] >= 0

    def hold(self, contest: Contest, breadth: int, tick: Callable[[], object]) -> None:
        """Run a contest until it is complete or the budget is spent."""
        contexts = [context._replace(breadth=breadth) for context in self._contexts]

        def share(work: Callable[[int], object]) -> None:
            if len(contest.waiting) and not self.budget.spent:
                self.budget.run(work, min(len(contexts), len(contest.waiting)), tick)

        def compete(wanted: Callable[[], bool]) -> None:
            share(lambda thread: self._compete(contest, contexts[thread], wanted))

        if breadth == EVERY and len(contest.guesses) > SCREEN_AT:
            # Once there is a good sure win to beat, most guesses can be refuted in bulk.
            compete(lambda: contest.bar >= LOSS or contest.done < min(_UNSCREENED, SCREEN_AT))
            columns = np.flatnonzero(np.isin(self.table.words, contest.waiting))
            moves = [columns[n :: len(contexts)].astype(np.int64) for n in range(len(contexts))]
            screen, bar = kernels().screen, contest.bar
            share(lambda n: screen(contexts[n], self.table, self._root, moves[n], bar))
            bounds, columns = np.divmod(np.concatenate(moves), 1 << COLUMN_BITS)
            contest.drop(self.table.words[columns[bounds >= bar]])
        compete(lambda: breadth != UNTIL_WON or not contest.best)

    def _compete(self, contest: Contest, context: Context, wanted: Callable[[], bool]) -> None:
        size = 1
        while not context.stop[0] and len(contest.waiting) and wanted():
            batch = contest.next_batch(size)
            fuel = int(context.fuel[0])
            while batch.stop > batch.start:
                limits = contest.limits(batch)
                costs, guesses = limits.copy(), contest.guesses[batch]
                done = kernels().try_guesses(context, self.table, self._root, guesses, costs)
                if not done:
                    contest.hand_back(batch)
                    return
                last = done - 1
                score = Score(int(costs[last]), int(contest.ranks[batch][last]), int(guesses[last]))
                contest.record(done, score if costs[last] < limits[last] else None)
                batch = slice(batch.start + done, batch.stop)
            # Batches of a few milliseconds keep both Python's share and the idle ends small.
            size = 2 * size if fuel - context.fuel[0] < 1_000_000 else max(1, size // 2)

    def cost(self, guess: int, limit: int) -> int | None:
        """One guess's result, worked out on the calling thread. None if the search is stopped."""
        guesses, costs = np.array([guess], np.uint32), np.array([limit], np.int64)
        context = self._idle.get()
        done = kernels().try_guesses(context, self.table, self._root, guesses, costs)
        self._idle.put(context)
        return int(costs[0]) if done else None

    def partners(self, first: int, seconds: Array, keep: int, limit: int) -> list[Score] | None:
        """The best `keep` of some second words, and any that tie, of those below `limit`."""
        lexicon, candidates, weights, *_ = self.instance
        idle, leaders = self._idle.get(), np.zeros(len(self._root.legal) * LANES, np.uint32)
        # At worst every candidate is a group, with a block of tiles to itself.
        more = len(candidates) * (4 * LANES * lexicon.letters.shape[1] + 512)
        context = idle._replace(arena=make_arena(idle.arena.nbytes + more))
        try:
            kernels().pair_leaders(context, self.table, self._root, first, leaders)
            own = np.zeros(len(lexicon.letters), np.int64)
            own[candidates] = weights
            bounds = np.zeros_like(own)  # which is all that is known of a dominated word
            words, base = self.table.words, 4 * weights.sum() - 3 * own[first]
            bounds[words] = base - leaders[: len(words)] - own[words]
            waiting, best = seconds[np.argsort(bounds[seconds], kind="stable")], list[Score]()
            while len(waiting := waiting[bounds[waiting] < limit]):
                costs = np.full(len(waiting), limit, np.int64)
                done = kernels().try_pairs(context, self.table, self._root, first, waiting, costs)
                if self.budget.stop[0]:
                    return None
                if costs[done - 1] < limit:
                    bisect.insort(best, Score(int(costs[done - 1]), 0, int(waiting[done - 1])))
                    limit = min(limit, best[keep - 1].cost + 1) if len(best) >= keep else limit
                waiting = waiting[done:]
            return [score for score in best if score.cost < limit]
        finally:
            self._idle.put(idle)

    def strategy(self, breadth: int, first: int) -> Array:
        """For each candidate its guesses, padded with -1. The `first` guess may be -1, for any."""
        lexicon, candidates, _, _, turns, _ = self.instance
        paths = Paths(
            np.full((len(candidates), turns + 1), -1, np.int64),
            np.empty(len(lexicon.letters), np.uint32),
        )
        paths.rows[candidates] = np.arange(len(candidates))
        context = self._contexts[0]._replace(breadth=breadth)
        self.budget.run(lambda _: kernels().unfold(context, self.table, self._root, paths, first))
        return paths.guesses[:, :0:-1]
