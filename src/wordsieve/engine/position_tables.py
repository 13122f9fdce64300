"""This module holds one position's reply table and memo, and runs the kernels on them."""

import bisect
import copy
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import COUNTERS_PER_THREAD, Budget
from wordsieve.engine.cache import MemoryShare
from wordsieve.engine.cost import EVERY, WORK_UNITS_LEFT
from wordsieve.engine.interface import (
    COLUMN_BITS,
    LANES,
    LOSS,
    NORMAL,
    REASON_COLUMNS,
    UNTIL_WON,
    Array,
    Context,
    KnownLosses,
    Lemmas,
    Node,
    Paths,
    ReplyTable,
)
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import (
    aligned_array,
    borrowed_arena,
    make_known_losses,
    make_memo,
    make_slots,
)
from wordsieve.engine.root_search import RootMove, RootSearch, is_in
from wordsieve.errors import LimitError, WordsieveError
from wordsieve.game.constraints import MODES
from wordsieve.game.game import Position

NARROW_AT = 40_000
"""A position gets its own smaller table if trying its guesses takes more work than this."""
BATCH_AT = 12
"""Groups are swept in batches once their sizes total this many times the position's size."""
PARTIAL_LIMIT_AT = 5
"""A group first gets a partial limit if it weighs at least this many times its leaders."""
SCREEN_AT = 200
"""The first guesses are screened in bulk if more than this many are waiting to be searched."""
RELAX_AT = 10_000
"""The search tries to refute first guesses with extra turns if it has this many candidates.

The candidates must be equally likely. `_try_guesses` explains why it pays.
"""
_RELAXATION_TURNS = 6
"""This is the number of extra turns, which is enough that the turn limit hardly slows a search."""
_HARD_MODE_DIVISOR = 8
"""Hard and strict mode leave about one guess in this many legal, so narrowing pays sooner."""
_TRIED_BEFORE_SCREENING = 16
"""This many promising first guesses are searched before screening, to set a low cost to beat."""
_ORDERING_PAIRS = 400_000
"""Ordering the first guesses by entropy may score about this many pairs of guess and candidate."""
_MIN_MEASURED_GUESSES = 400
"""At least this many first guesses have their entropy measured, to put them in order."""
_MAX_SAMPLE_SIZE = 4000
"""The entropy that orders the first guesses is measured on at most this many candidates."""
_USUAL_REASONS = 100_000
"""One job of a proof usually finds fewer reasons than this, which sizes its first buffer."""
_MEMO_BYTES_PER_SECOND = 16 << 20
"""The transposition table gets at most this many bytes for each second of the budget."""
_MAX_NARROWING_SHARES = 8
"""The memory for narrowed tables is divided by at most this, however many threads there are."""


class Root(NamedTuple):
    """A root holds a position's whole reply table. It never changes, so searches may share it."""

    table: ReplyTable
    node: Node
    representatives: Array
    """This maps each word to its first equivalent by symmetry, which is searched instead."""
    work_units: int
    """Building the table took this many work units."""
    moves: dict[Collection[str], tuple[Array, Array]]
    """This caches the latest ordering of first guesses, keyed by the words that were avoided."""


class PositionTables:
    """This class runs the kernels on one position's `size` likeliest candidates.

    It holds the position's reply table and memo, and threads may share it. Call `prepare` before
    the methods that search.
    """

    def __init__(
        self, position: Position, size: int, weighted: bool, drops_dominated: bool = True
    ) -> None:
        self.position = position
        self.size = size
        self._drops_dominated = drops_dominated
        self._candidates, weights = arrays.candidates(position, size)
        self._lexicon = arrays.make_lexicon(position.game, self._candidates)
        self._legal = arrays.legal_guesses(position)
        self._swaps = arrays.legal_swaps(position.game, self._legal)
        self._weights = weights if weighted else np.ones_like(weights)
        should_relax = size >= RELAX_AT and self._weights[0] == self._weights[-1]
        self._extra_turns = _RELAXATION_TURNS if should_relax else 0
        self._reset()

    def blank_copy(self) -> "PositionTables":
        """Return a copy for the same position that has no table, memo or bounds yet."""
        blank = copy.copy(self)
        blank._reset()
        return blank

    def _reset(self) -> None:
        """Discard the table, the memo and everything else that searching has produced."""
        self.root: Root | None = None
        self._memo = np.zeros(0, np.int64)
        self._idle: list[tuple[KnownLosses, Array]] = []
        """These are the known-loss caches and grouping slots that no thread is using."""
        self.lower_bounds = np.zeros(len(self.position.game.guesses), np.int64)
        """This array holds the best lower bound known on the cost of each first guess."""

    @property
    def nbytes(self) -> int:
        """Return how many bytes the table, the memo and the threads' caches take."""
        held = [self._memo, self.lower_bounds, self._lexicon.replies]
        held += [
            part for known_losses, slots in list(self._idle) for part in (*known_losses, slots)
        ]
        return sum(part.nbytes for part in (*held, *(self.root.table if self.root else ())))

    def prepare(self, budget: Budget, table_owner: "PositionTables") -> bool:
        """Build or borrow the reply table, and return whether a search can begin.

        It cannot if the table is too large, or if the budget ends first. `table_owner` is
        this object, or the one that shares its table with searches that count work. Those are
        charged for a table that they borrow, as if they had built it.
        """
        if budget.spent or self.size**2 > MemoryShare.TABLE.bytes:
            return False
        self._size_memo(budget)
        if table_owner.root and not self.root:
            budget.spend(table_owner.root.work_units)
        elif not self.root:
            table_budget = budget.for_a_table()
            table_budget.run(lambda _: self._make_root(table_budget, table_owner))
        self.root = self.root or table_owner.root
        return self.root is not None and not budget.spent

    def too_large_error(self) -> LimitError:
        """Return the error which says that this position's table would not fit in memory."""
        return LimitError(
            f"An exact search of {self.size:,} candidates and "
            f"{len(self.position.game.guesses):,} guesses is past the limit of "
            f"{MemoryShare.TABLE.bytes:,} pairs. Add a clue, use a time limit, or raise "
            "WORDSIEVE_MEMORY."
        )

    def _size_memo(self, budget: Budget) -> None:
        """Make a transposition table to suit the budget, unless the present one is big enough."""
        for_size = 16 * self.size**2 + (2 << 20 if self.size > 60 else 0)
        for_time = (1 + budget.seconds) * _MEMO_BYTES_PER_SECOND
        wanted = int(min(for_size, for_time, MemoryShare.MEMO.bytes // budget.memory_shares))
        if wanted >= 4 * self._memo.nbytes:
            self._memo = make_memo(wanted)

    @contextmanager
    def _context(
        self, budget: Budget, thread: int = 0, breadth: int = EVERY, spare: int = 0
    ) -> Iterator[Context]:
        """Lend the settings and working memory that one thread's kernels need.

        `spare` is a number of extra bytes for the thread's arena.
        """
        lexicon = self._lexicon
        rows = self.size
        columns = len(self._legal) + LANES
        sharing = budget.threads * budget.memory_shares
        share = MemoryShare.NARROWED_TABLES.bytes // min(max(2, sharing), _MAX_NARROWING_SHARES)
        room = min(share, (rows + 128) * columns * 4)
        # What one ply takes apart from tables, generously: moves twice, replies, groups, splitters.
        length = lexicon.letters.shape[1]
        mode = MODES.index(self.position.game.mode)
        ply = 32 * columns + (128 + 8 * length) * (rows + LANES) + 8 * length * lexicon.alphabet
        batch_bytes = (2 << 20) + LANES * (rows + 3 * length * lexicon.alphabet)
        ply += 13 * self._swaps.shape[1] + 4 * len(self._swaps)
        plies = 2 * (min(self.position.turns_left + self._extra_turns, rows) + 2)
        try:
            known_losses, slots = self._idle.pop()
        except IndexError:
            known_losses = make_known_losses(rows)
            slots = make_slots(rows)
        with borrowed_arena(room + batch_bytes + plies * ply + spare) as arena:
            yield Context(
                lexicon=lexicon,
                mode=mode,
                breadth=breadth,
                memo=self._memo,
                known_losses=known_losses,
                stop=np.frombuffer(budget.stop_flag, np.int64),
                counters=np.frombuffer(
                    budget.counters, np.int64, COUNTERS_PER_THREAD, 8 * COUNTERS_PER_THREAD * thread
                ),
                arena=arena,
                table_room=room // 8,
                narrow_at=NARROW_AT if mode == NORMAL else NARROW_AT // _HARD_MODE_DIVISOR,
                batch_at=BATCH_AT,
                partial_limit_at=PARTIAL_LIMIT_AT,
                slots=slots,
                swaps=self._swaps,
            )
        self._idle.append((known_losses, slots))

    def _make_root(self, budget: Budget, table_owner: "PositionTables") -> None:
        """Build the reply table and give it to `table_owner`, unless stopped or too large.

        The table's columns are the candidates, and then the other guesses that none dominates.
        """
        rows = self.size
        is_other = np.ones(len(self._lexicon.letters), bool)
        is_other[self._candidates] = False
        words = np.concatenate([self._candidates, self._legal[is_other[self._legal]]])
        with self._context(budget) as context:
            work_units = int(context.counters[WORK_UNITS_LEFT])
            if self._drops_dominated:
                words = words[: kernels().prune_dominated(context, words, rows)]
            blocks = -(-len(words) // LANES)
            if rows * len(words) > MemoryShare.TABLE.bytes:
                return
            table = ReplyTable(
                words=words,
                weights=self._weights,
                root_rows=np.arange(rows, dtype=np.uint32),
                keys=np.empty(2 * rows, np.int64),
                tiles=np.zeros(blocks * LANES * self._lexicon.letters.shape[1], np.uint16),
                cells=aligned_array(blocks * rows * LANES, np.uint8),
                leaders=np.empty(len(words), np.int64),
                ceilings=np.empty(blocks, np.int64),
                coarse=np.empty(1, np.uint8),
            )
            turns = self.position.turns_left
            node = Node(np.empty(rows, np.uint32), np.empty(blocks, np.int64), turns, 0)
            kernels().fill_root_table(context, table, node)
            representatives = np.arange(len(is_other), dtype=np.uint32)
            if len(self._swaps):
                kernels().find_representatives(context, table, node, representatives)
            if not _was_cut_short(context):
                used = work_units - int(context.counters[WORK_UNITS_LEFT])
                table_owner.root = Root(
                    table=table,
                    node=node,
                    representatives=representatives,
                    work_units=used,
                    moves={},
                )

    def _promise(self) -> Array:
        """Return, by word number, each guess's own chance of winning plus its leaders' share."""
        assert self.root
        promise = arrays.chances(self.position.game, self._candidates, self._weights)
        promise[self.root.table.words] += self.root.table.leaders / self._weights.sum()
        return promise

    def most_promising_first(self, guesses: Array) -> Array:
        """Return the indices that sort these guesses by their leader bounds, the lowest first."""
        return np.argsort(-self._promise()[guesses], kind="stable")

    def ordered_moves(self, avoid: frozenset[str]) -> tuple[Array, Array]:
        """Return the first guesses worth trying, most promising first, and their ranks in ties.

        A tie goes to a word that may win at once, then to the guess that best splits any
        candidates left out of the search, then to the more informative one.
        """
        assert self.root
        if known := self.root.moves.get(avoid):
            return known
        guesses = np.sort(self.root.table.words)
        if avoid:  # a guess that only a passed-over word dominates is back in the running
            guesses = arrays.legal_guesses(self.position, avoid)
        own = arrays.chances(self.position.game, self._candidates, self._weights)
        promise = self._promise()
        guesses = guesses[np.argsort(-promise[guesses], kind="stable")]
        # Only the first are measured, for a poor guess seldom ties and is refuted in any order.
        measured = max(_MIN_MEASURED_GUESSES, _ORDERING_PAIRS // len(self.position.words_left))
        information = self._entropies(guesses[:measured], self.size)
        promise += information / 2
        guesses = guesses[np.argsort(-promise[guesses], kind="stable")]
        keys = [-own[guesses]]
        if self.size < len(self.position.words_left):
            keys.insert(0, -self._entropies(guesses[:measured], None)[guesses])
        moves = guesses, np.argsort(np.lexsort(keys))
        self.root.moves.clear()
        self.root.moves[avoid] = moves
        return moves

    def _entropies(self, guesses: Array, size: int | None) -> Array:
        """Return each guess's expected information in bits, over the `size` likeliest candidates.

        The result is indexed by word number, and is 0 for every word that is not in `guesses`.
        """
        game = self.position.game
        bits = np.zeros(len(self._lexicon.letters))
        words, weights = arrays.candidates(self.position, size)
        sample = arrays.sample(words, self._weights if size else weights, _MAX_SAMPLE_SIZE)
        bits[guesses] = arrays.survey(game, *sample, guesses).entropy.round(9)
        return bits

    def run_root_search(self, root_search: RootSearch, breadth: int, budget: Budget) -> None:
        """Search a root search's guesses on all threads, until they or the budget run out."""

        def report() -> None:
            if breadth == EVERY:
                budget.report("searching", root_search.done, root_search.size)

        def search_while(should_continue: Callable[[], bool]) -> None:
            """Search the waiting guesses on all threads, for as long as `should_continue` holds."""

            def work(context: Context, _thread: int) -> None:
                self._search_chunks(root_search, context, should_continue)

            self._run_on_threads(work, len(root_search.waiting), breadth, budget, report)

        if breadth == EVERY and len(root_search.waiting) > SCREEN_AT:
            # Once there is a good sure win to beat, most guesses can be refuted in bulk.
            search_while(
                lambda: (
                    root_search.cutoff >= LOSS
                    or root_search.tried < min(_TRIED_BEFORE_SCREENING, SCREEN_AT)
                )
            )
            self.screen(root_search.waiting, root_search.cutoff, budget, report)
            root_search.drop(np.flatnonzero(self.lower_bounds >= root_search.cutoff))
        search_while(lambda: breadth != UNTIL_WON or not root_search.best)

    def screen(
        self, guesses: Array, cutoff: int, budget: Budget, tick: Callable[[], object] | None = None
    ) -> None:
        """Raise to `cutoff` the lower bounds of the first guesses that sweeps alone can refute."""
        assert self.root
        table, node, *_ = self.root
        columns = np.flatnonzero(is_in(table.words, guesses)).astype(np.int64)
        moves = [columns[thread :: budget.threads].copy() for thread in range(budget.threads)]

        def work(context: Context, thread: int) -> None:
            kernels().screen(context, table, node, moves[thread], cutoff)

        self._run_on_threads(work, len(columns), EVERY, budget, tick)
        if not budget.spent:
            bounds, columns = np.divmod(np.concatenate(moves), 1 << COLUMN_BITS)
            refuted = table.words[columns[bounds >= cutoff]]
            self.lower_bounds[refuted] = np.maximum(self.lower_bounds[refuted], cutoff)

    def _run_on_threads(
        self,
        work: Callable[[Context, int], object],
        guess_count: int,
        breadth: int,
        budget: Budget,
        tick: Callable[[], object] | None,
    ) -> None:
        """Run `work` on the budget's threads, or on one for each guess if that is fewer."""
        if not guess_count or budget.spent:
            return
        threads = min(budget.threads, guess_count)
        with ExitStack() as stack:
            contexts = [
                stack.enter_context(self._context(budget, thread, breadth))
                for thread in range(threads)
            ]
            budget.run(lambda thread: work(contexts[thread], thread), threads, tick)

    def _search_chunks(
        self, root_search: RootSearch, context: Context, should_continue: Callable[[], bool]
    ) -> None:
        """Search chunks of a root search's guesses on this thread, until told to stop."""
        assert self.root
        size = 1
        while not context.stop[0] and len(root_search.waiting) and should_continue():
            chunk = root_search.next_chunk(size)
            work_units = int(context.counters[WORK_UNITS_LEFT])
            while chunk.stop > chunk.start:
                limits = root_search.limits(chunk)
                costs = limits.copy()
                guesses = root_search.guesses[chunk]
                done = self._try_guesses(context, self.root.representatives[guesses], costs)
                if not done:
                    root_search.hand_back(chunk)
                    return
                if context.breadth == EVERY:
                    self.lower_bounds[guesses[:done]] = costs[:done]
                last = done - 1
                move = RootMove(
                    int(costs[last]), int(root_search.ranks[chunk][last]), int(guesses[last])
                )
                root_search.record(done, move if costs[last] < limits[last] else None)
                chunk = slice(chunk.start + done, chunk.stop)
            # Chunks of a few milliseconds keep both Python's overhead and threads' idle time small.
            size = (
                2 * size
                if work_units - context.counters[WORK_UNITS_LEFT] < 1_000_000
                else max(1, size // 2)
            )

    def _try_guesses(self, context: Context, guesses: Array, costs: Array) -> int:
        """Search first guesses until one beats its limit in `costs`, and count those done.

        Each limit is replaced with the result. A limit on turns can only raise a cost, and where it
        nearly bites it makes the search far slower. So with many candidates a guess is searched
        with extra turns, and again with the real number only if it then beats its limit.
        """
        assert self.root
        table, node, *_ = self.root
        if not (self._extra_turns and context.breadth == EVERY and costs.max() < LOSS):
            return kernels().try_guesses(context, table, node, guesses, costs)
        bounds = costs.copy()
        relaxed = node._replace(turns=node.turns + self._extra_turns)
        done = kernels().try_guesses(context, table, relaxed, guesses, bounds)
        if done and bounds[done - 1] < costs[done - 1]:
            last = slice(done - 1, done)
            done += kernels().try_guesses(context, table, node, guesses[last], costs[last]) - 1
        return done

    def partners(
        self, first: int, part: slice | None, top_count: int, limit: int, budget: Budget
    ) -> list[RootMove] | None:
        """Return the best `top_count` fixed second words after `first`, and any that tie with them.

        Only words that cost less than `limit` are returned. The result is None if the budget ends
        first.
        """
        assert self.root
        table, node, *_ = self.root
        legal = self._legal
        best = list[RootMove]()
        seconds = legal[part][legal[part] != first] if part else legal[legal > first]
        # At worst every candidate is a group, with a block of tiles to itself.
        spare = self.size * (4 * LANES * self._lexicon.letters.shape[1] + 512)
        with self._context(budget, spare=spare) as context:
            leaders = np.zeros(len(node.legal) * LANES, np.uint32)
            kernels().add_pair_leaders(context, table, node, first, leaders)
            own = np.zeros(len(self._lexicon.letters), np.int64)
            own[self._candidates] = self._weights
            bounds = np.zeros_like(own)  # which is all that is known of a dominated word
            base = 4 * self._weights.sum() - 3 * own[first]
            bounds[table.words] = base - leaders[: len(table.words)] - own[table.words]
            waiting = seconds[np.argsort(bounds[seconds], kind="stable")]
            waiting = waiting[bounds[waiting] < limit]
            while len(waiting):
                costs = np.full(len(waiting), limit, np.int64)
                done = kernels().try_pairs(context, table, node, first, waiting, costs)
                if _was_cut_short(context):
                    return None
                if costs[done - 1] < limit:
                    bisect.insort(best, RootMove(int(costs[done - 1]), 0, int(waiting[done - 1])))
                    if len(best) >= top_count:
                        limit = min(limit, best[top_count - 1].cost + 1)
                waiting = waiting[done:]
                waiting = waiting[bounds[waiting] < limit]
        return [move for move in best if move.cost < limit]

    def reasons(self, lemmas: Lemmas, budget: Budget) -> Array:
        """Return the lemmas about the next turn's positions that prove these lemmas.

        The table must have every guess, with no dominated ones dropped.
        """
        assert self.root
        table, node, *_ = self.root
        reasons = np.empty((0, REASON_COLUMNS), np.int64)
        count = _USUAL_REASONS
        with self._context(budget) as context:
            while count > len(reasons):
                reasons = np.empty((2 * count, REASON_COLUMNS), np.int64)
                count = kernels().justify(context, table, node, lemmas, reasons)
        budget.check_stop()
        if count < 0:
            raise WordsieveError("The search contradicts itself. Please report this position.")
        return reasons[:count]

    def strategy(self, breadth: int, first: int, budget: Budget) -> Array:
        """Return a plan as an array with a row of guesses for each candidate, padded with -1.

        The plan starts with the word numbered `first`, or with a best guess if that is -1.
        """
        assert self.root
        table, node, *_ = self.root
        paths = Paths(
            np.full((self.size, node.turns + 1), -1, np.int64),
            np.empty(len(self._lexicon.letters), np.uint32),
        )
        paths.rows[self._candidates] = np.arange(self.size)
        with self._context(budget, breadth=breadth) as context:
            budget.run(lambda _: kernels().write_plan(context, table, node, paths, first))
        return paths.guesses[:, :0:-1]


def _was_cut_short(context: Context) -> bool:
    """Return whether a thread's kernels were told to stop, or ran out of work units."""
    return bool(context.stop[0] or context.counters[WORK_UNITS_LEFT] < 0)
