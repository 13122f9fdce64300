"""The heavy part of one position's search: its table, its memo, and the threads that use them."""

import bisect
import copy
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import GAUGE, Budget
from wordsieve.engine.cache import Share
from wordsieve.engine.contest import Contest, Entrant, among
from wordsieve.engine.cost import EVERY
from wordsieve.engine.interface import (
    COLUMN_BITS,
    LANES,
    LOSS,
    NORMAL,
    REASON,
    UNTIL_WON,
    Array,
    Context,
    Lemmas,
    Lessons,
    Node,
    Paths,
    Table,
)
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import aligned, borrowed_arena, make_lessons, make_memo, make_slots
from wordsieve.errors import LimitError, WordsieveError
from wordsieve.game.constraints import MODES
from wordsieve.game.game import Position

NARROW_AT, CROWD_AT, SHARE_AT, SCREEN_AT = 40_000, 12, 5, 200
_FEWER_LEGAL = 8
"""The other modes leave about this part of the guesses, so that narrowing costs less."""
_UNSCREENED = 16
"""The most promising guesses are tried first, so that the others have a low cost to beat."""
_ORDERING_PAIRS, _LEAST_MEASURED, _LARGEST_SAMPLE = 400_000, 400, 4000
"""To order the moves: the work for it, the guesses to measure anyway, and the most words used."""
_USUAL_REASONS = 100_000
_MEMO_BYTES_A_SECOND = 16 << 20
_MOST_NARROWING = 8
"""With more threads than this, each still has that part of the room for narrowed tables."""


class Root(NamedTuple):
    """A position's whole table. It never changes, so any number of searches may share it."""

    table: Table
    node: Node
    alike: Array
    """For each word, the first that costs the same by symmetry. Only that one is searched."""
    fuel: int
    """The work that making it took."""
    moves: dict[Collection[str], tuple[Array, Array]]
    """The last result of `Solver.moves`."""


class Solver:
    """For the `size` likeliest candidates. Threads may share it. Call `prepare` before the rest."""

    def __init__(self, position: Position, size: int, weighted: bool, prunes: bool = True) -> None:
        self.position, self.size, self._prunes = position, size, prunes
        self._candidates, weights = arrays.candidates(position, size)
        self._lexicon = arrays.lexicon(position.game, self._candidates)
        self._legal = arrays.legal_guesses(position)
        self._swaps = arrays.swaps(position.game, self._legal)
        self._weights = weights if weighted else np.ones_like(weights)
        self._forget()

    def blank_copy(self) -> "Solver":
        blank = copy.copy(self)
        blank._forget()
        return blank

    def _forget(self) -> None:
        self.root: Root | None = None
        self._memo = np.zeros(0, np.int64)
        self._idle: list[tuple[Lessons, Array]] = []
        """Each thread's lessons and slots."""
        self.floors = np.zeros(len(self.position.game.guesses), np.int64)
        """For each first guess, what it is known to cost at least."""

    @property
    def nbytes(self) -> int:
        held = [self._memo, self.floors, self._lexicon.replies]
        held += [part for lessons, slots in list(self._idle) for part in (*lessons, slots)]
        return sum(part.nbytes for part in (*held, *(self.root.table if self.root else ())))

    def prepare(self, budget: Budget, lender: "Solver") -> bool:
        """Whether there is a table: it may be too large, or the budget may end first.

        The `lender` is this solver, or the one that shares its table with searches that count work.
        Those are charged for a table that they borrow, as if they had made it.
        """
        if budget.spent or self.size**2 > Share.TABLE.bytes:
            return False
        self._fit_memo(budget)
        if lender.root and not self.root:
            budget.spend(lender.root.fuel)
        elif not self.root:
            making = budget.for_a_table()
            making.run(lambda _: self._make_root(making, lender))
        self.root = self.root or lender.root
        return self.root is not None and not budget.spent

    def too_large(self) -> LimitError:
        return LimitError(
            f"An exact search of {self.size:,} candidates and "
            f"{len(self.position.game.guesses):,} guesses is past the limit of "
            f"{Share.TABLE.bytes:,} pairs. Add a clue, use a time limit, or raise "
            "WORDSIEVE_MEMORY."
        )

    def _fit_memo(self, budget: Budget) -> None:
        """It is made again only for a budget that can use a far larger one."""
        for_size = 16 * self.size**2 + (2 << 20 if self.size > 60 else 0)
        for_time = (1 + budget.seconds) * _MEMO_BYTES_A_SECOND
        wanted = int(min(for_size, for_time, Share.MEMO.bytes // budget.memory_shares))
        if wanted >= 4 * self._memo.nbytes:
            self._memo = make_memo(wanted)

    @contextmanager
    def _context(
        self, budget: Budget, thread: int = 0, breadth: int = EVERY, spare: int = 0
    ) -> Iterator[Context]:
        """All that one thread's kernels need. `spare` is more bytes for its arena."""
        lexicon, rows, columns = self._lexicon, self.size, len(self._legal) + LANES
        sharing = budget.threads * budget.memory_shares
        share = Share.NARROWED_TABLES.bytes // min(max(2, sharing), _MOST_NARROWING)
        room = min(share, (rows + 128) * columns * 4)
        # What one ply takes apart from tables, generously: moves twice, replies, groups, splitters.
        length, mode = lexicon.letters.shape[1], MODES.index(self.position.game.mode)
        ply = 32 * columns + (128 + 8 * length) * (rows + LANES) + 8 * length * lexicon.alphabet
        crowd = (2 << 20) + LANES * (rows + 3 * length * lexicon.alphabet)
        ply += 13 * self._swaps.shape[1] + 4 * len(self._swaps)
        plies = 2 * (min(self.position.turns_left, rows) + 2)
        try:
            lessons, slots = self._idle.pop()
        except IndexError:
            lessons, slots = make_lessons(rows), make_slots(rows)
        with borrowed_arena(room + crowd + plies * ply + spare) as arena:
            yield Context(
                lexicon=lexicon,
                mode=mode,
                breadth=breadth,
                memo=self._memo,
                lessons=lessons,
                stop=np.frombuffer(budget.halted, np.int64),
                fuel=np.frombuffer(budget.gauges, np.int64, GAUGE, 8 * GAUGE * thread),
                arena=arena,
                room=room // 8,
                narrow_at=NARROW_AT if mode == NORMAL else NARROW_AT // _FEWER_LEGAL,
                crowd_at=CROWD_AT,
                share_at=SHARE_AT,
                slots=slots,
                swaps=self._swaps,
            )
        self._idle.append((lessons, slots))

    def _make_root(self, budget: Budget, keeper: "Solver") -> None:
        """Its columns are the candidates, and then the other guesses that none dominates."""
        rows, is_other = self.size, np.ones(len(self._lexicon.letters), bool)
        is_other[self._candidates] = False
        words = np.concatenate([self._candidates, self._legal[is_other[self._legal]]])
        with self._context(budget) as context:
            fuel = int(context.fuel[0])
            if self._prunes:
                words = words[: kernels().prune(context, words, rows)]
            blocks = -(-len(words) // LANES)
            if rows * len(words) > Share.TABLE.bytes:
                return
            table = Table(
                words=words,
                weights=self._weights,
                origins=np.arange(rows, dtype=np.uint32),
                keys=np.empty(2 * rows, np.int64),
                tiles=np.zeros(blocks * LANES * self._lexicon.letters.shape[1], np.uint16),
                cells=aligned(blocks * rows * LANES, np.uint8),
                leaders=np.empty(len(words), np.int64),
                ceilings=np.empty(blocks, np.int64),
                coarse=np.empty(1, np.uint8),
            )
            turns = self.position.turns_left
            node = Node(np.empty(rows, np.uint32), np.empty(blocks, np.int64), turns, 0)
            kernels().fill(context, table, node)
            alike = np.arange(len(is_other), dtype=np.uint32)
            if len(self._swaps):
                kernels().name_alike(context, table, node, alike)
            if not _is_cut(context):
                keeper.root = Root(table, node, alike, fuel - int(context.fuel[0]), {})

    def moves(self, avoid: frozenset[str]) -> tuple[Array, Array]:
        """The guesses worth trying, most promising first, and the ranks that settle their ties.

        A tie goes to a word that may win at once, then to the guess that best splits any
        candidates left out of the search, then to the more informative one.
        """
        assert self.root
        if known := self.root.moves.get(avoid):
            return known
        table, guesses = self.root.table, np.sort(self.root.table.words)
        if avoid:  # a guess that only a passed-over word dominates is back in the running
            guesses = arrays.legal_guesses(self.position, avoid)
        own = arrays.chances(self.position.game, self._candidates, self._weights)
        promise = own.copy()
        promise[table.words] += table.leaders / self._weights.sum()
        guesses = guesses[np.argsort(-promise[guesses], kind="stable")]
        # Only the first are measured, for a poor guess seldom ties and is refuted in any order.
        measured = max(_LEAST_MEASURED, _ORDERING_PAIRS // len(self.position.words_left))
        information = self._information(guesses[:measured], self.size)
        promise += information / 2
        guesses = guesses[np.argsort(-promise[guesses], kind="stable")]
        keys = [-own[guesses]]
        if self.size < len(self.position.words_left):
            keys.insert(0, -self._information(guesses[:measured], None)[guesses])
        moves = guesses, np.argsort(np.lexsort(keys))
        self.root.moves.clear()
        self.root.moves[avoid] = moves
        return moves

    def _information(self, guesses: Array, size: int | None) -> Array:
        """For each word of the game, its bits over `size` candidates, or 0 if it is not given."""
        game, bits = self.position.game, np.zeros(len(self._lexicon.letters))
        words, weights = arrays.candidates(self.position, size)
        sample = arrays.sample(words, self._weights if size else weights, _LARGEST_SAMPLE)
        bits[guesses] = arrays.survey(game, *sample, guesses).entropy.round(9)
        return bits

    def hold(self, contest: Contest, breadth: int, budget: Budget) -> None:
        """Run a contest until it is complete or the budget is spent."""

        def report() -> None:
            if breadth == EVERY:
                budget.report("searching", contest.done, contest.size)

        def compete(wanted: Callable[[], bool]) -> None:
            def work(context: Context, _thread: int) -> None:
                self._compete(contest, context, wanted)

            self._share(work, len(contest.waiting), breadth, budget, report)

        if breadth == EVERY and len(contest.waiting) > SCREEN_AT:
            # Once there is a good sure win to beat, most guesses can be refuted in bulk.
            compete(lambda: contest.bar >= LOSS or contest.tried < min(_UNSCREENED, SCREEN_AT))
            self.screen(contest.waiting, contest.bar, budget, report)
            contest.drop(np.flatnonzero(self.floors >= contest.bar))
        compete(lambda: breadth != UNTIL_WON or not contest.best)

    def screen(
        self, guesses: Array, bar: int, budget: Budget, tick: Callable[[], object] | None = None
    ) -> None:
        """Raise to `bar` the floors of those guesses that sweeps alone can refute."""
        assert self.root
        table, node, *_ = self.root
        columns = np.flatnonzero(among(table.words, guesses)).astype(np.int64)
        moves = [columns[thread :: budget.threads].copy() for thread in range(budget.threads)]

        def work(context: Context, thread: int) -> None:
            kernels().screen(context, table, node, moves[thread], bar)

        self._share(work, len(columns), EVERY, budget, tick)
        if not budget.spent:
            bounds, columns = np.divmod(np.concatenate(moves), 1 << COLUMN_BITS)
            refuted = table.words[columns[bounds >= bar]]
            self.floors[refuted] = np.maximum(self.floors[refuted], bar)

    def _share(
        self,
        work: Callable[[Context, int], object],
        guesses: int,
        breadth: int,
        budget: Budget,
        tick: Callable[[], object] | None,
    ) -> None:
        """Run the work on as many threads as it has guesses for."""
        if not guesses or budget.spent:
            return
        threads = min(budget.threads, guesses)
        with ExitStack() as stack:
            contexts = [
                stack.enter_context(self._context(budget, thread, breadth))
                for thread in range(threads)
            ]
            budget.run(lambda thread: work(contexts[thread], thread), threads, tick)

    def _compete(self, contest: Contest, context: Context, wanted: Callable[[], bool]) -> None:
        assert self.root
        (table, node, alike, *_), size = self.root, 1
        while not context.stop[0] and len(contest.waiting) and wanted():
            batch = contest.next_batch(size)
            fuel = int(context.fuel[0])
            while batch.stop > batch.start:
                limits = contest.limits(batch)
                costs, guesses = limits.copy(), contest.guesses[batch]
                done = kernels().try_guesses(context, table, node, alike[guesses], costs)
                if not done:
                    contest.hand_back(batch)
                    return
                if context.breadth == EVERY:
                    self.floors[guesses[:done]] = costs[:done]
                last = done - 1
                entrant = Entrant(
                    int(costs[last]), int(contest.ranks[batch][last]), int(guesses[last])
                )
                contest.record(done, entrant if costs[last] < limits[last] else None)
                batch = slice(batch.start + done, batch.stop)
            # Batches of a few milliseconds keep both Python's share and the idle ends small.
            size = 2 * size if fuel - context.fuel[0] < 1_000_000 else max(1, size // 2)

    def partners(
        self, first: int, part: slice | None, keep: int, limit: int, budget: Budget
    ) -> list[Entrant] | None:
        """The best `keep` second words, and any that tie, of those below `limit`."""
        assert self.root
        table, node, *_ = self.root
        legal, best = self._legal, list[Entrant]()
        seconds = legal[part][legal[part] != first] if part else legal[legal > first]
        # At worst every candidate is a group, with a block of tiles to itself.
        spare = self.size * (4 * LANES * self._lexicon.letters.shape[1] + 512)
        with self._context(budget, spare=spare) as context:
            leaders = np.zeros(len(node.legal) * LANES, np.uint32)
            kernels().pair_leaders(context, table, node, first, leaders)
            own = np.zeros(len(self._lexicon.letters), np.int64)
            own[self._candidates] = self._weights
            bounds = np.zeros_like(own)  # which is all that is known of a dominated word
            base = 4 * self._weights.sum() - 3 * own[first]
            bounds[table.words] = base - leaders[: len(table.words)] - own[table.words]
            waiting = seconds[np.argsort(bounds[seconds], kind="stable")]
            while len(waiting := waiting[bounds[waiting] < limit]):
                costs = np.full(len(waiting), limit, np.int64)
                done = kernels().try_pairs(context, table, node, first, waiting, costs)
                if _is_cut(context):
                    return None
                if costs[done - 1] < limit:
                    bisect.insort(best, Entrant(int(costs[done - 1]), 0, int(waiting[done - 1])))
                    if len(best) >= keep:
                        limit = min(limit, best[keep - 1].cost + 1)
                waiting = waiting[done:]
        return [entrant for entrant in best if entrant.cost < limit]

    def reasons(self, lemmas: Lemmas, budget: Budget) -> Array:
        """The lemmas about later positions that these rest on. The table must have every guess."""
        assert self.root
        table, node, *_ = self.root
        reasons, count = np.empty((0, len(REASON)), np.int64), _USUAL_REASONS
        with self._context(budget) as context:
            while count > len(reasons):
                reasons = np.empty((2 * count, len(REASON)), np.int64)
                count = kernels().justify(context, table, node, lemmas, reasons)
        budget.check_stop()
        if count < 0:
            raise WordsieveError("The search contradicts itself. Please report this position.")
        return reasons[:count]

    def strategy(self, breadth: int, first: int, budget: Budget) -> Array:
        """For each candidate its guesses, padded with -1. The `first` guess may be -1, for any."""
        assert self.root
        table, node, *_ = self.root
        paths = Paths(
            np.full((self.size, node.turns + 1), -1, np.int64),
            np.empty(len(self._lexicon.letters), np.uint32),
        )
        paths.rows[self._candidates] = np.arange(self.size)
        with self._context(budget, breadth=breadth) as context:
            budget.run(lambda _: kernels().unfold(context, table, node, paths, first))
        return paths.guesses[:, :0:-1]


def _is_cut(context: Context) -> bool:
    return bool(context.stop[0] or context.fuel[0] < 0)
