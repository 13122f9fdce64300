"""This module ranks first guesses by the exact cost of the best play after each."""

import bisect
import dataclasses
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from wordsieve.engine import ANY_COST, NO_LOSS, Budget, Cost
from wordsieve.errors import FileError, NetworkError, PathLike
from wordsieve.formats.folders import cache_folder
from wordsieve.game import limits
from wordsieve.game.boards import require_a_candidate
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted
from wordsieve.solver import book, coverage, opening
from wordsieve.solver.book import BookEntry
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.openers.cluster import cluster_workers
from wordsieve.solver.openers.pieces import (
    PIECES_PER_FIRST_WORD,
    Job,
    Workers,
    next_cost_above,
    thread_workers,
)
from wordsieve.solver.openers.resume import OpenerCost, ResultStore, open_results, resume_key
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.solver.strategies import by_entropy

_OPENERS_SEARCHED_BEFORE_SCREENING = 200
"""This many promising openers are searched first, to get a low cost limit for the rest.
"""
_SAVED_RESULTS_RECHECKED = 10
"""When a ranking of all openers is resumed, this many of the best saved results are recomputed.

To recompute all of them would defeat the purpose of resuming.
"""


@dataclass(frozen=True, kw_only=True)
class Opener:
    """An opener is one row of a ranking: a first guess, and how well best play does after it."""

    word: str
    """This is the first guess, or several opening guesses joined by commas, like `parse,clint`."""
    total: int | None
    """This is the sum of guesses over all answers, if they are equally likely and all are found.
    """
    mean: float
    proved: bool
    """This is true if the figures come from a completed search with this run's own weights."""
    guaranteed: bool
    """This is true if the best play after the opener finds every answer in time."""
    win_probability: float
    gap: float = 0.0
    """This is the opener's mean number of guesses, minus that of the best opener known."""
    interval: tuple[float, float] | None = None
    """This is the 95% confidence interval of a `mean` that was found by simulating people."""


@dataclass(frozen=True, kw_only=True)
class Ranking(GameResult):
    """A ranking is the result of `openers`: first guesses in order, and what is proved of them."""

    openers: list[Opener]
    """The openers are listed best first, with ties in alphabetical order."""
    covered: float
    """The figures are for answers that together have this share of the probability."""
    best: str = ""
    """This is the best opener known: the first in the ranking, or else the opening book's."""
    proved: bool = False
    """This is true if every other legal word, or pair, is proved no better than those listed.

    With `common`, only familiar words are compared, as the claim says.
    """
    claim: str = ""
    """This says, in a player's words, what is proved and for which answers."""
    notes: list[str] = dataclasses.field(default_factory=list)


@dataclass(frozen=True)
class OpenerSelection:
    """This says which openers to rank: those that the user named, or else every legal one."""

    named: list[str]
    """These are the openers that the user named. If there are none, every legal one is ranked."""
    top: int | None
    """Only this many of the best openers are wanted, or all of them if it is None."""
    pairs: bool
    """This is true to rank pairs of opening words. A named word is then the first of every pair."""
    unwanted: frozenset[str] = frozenset()
    """These words are left out of the ranking, for being unfamiliar."""


class RankingInterrupted(KeyboardInterrupt):
    """This is raised when Ctrl-C stops a ranking. It carries the best openers found so far."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking


def rank_openers(
    position: Position,
    selection: OpenerSelection,
    options: SolverOptions,
    scheduler: str | None,
    resume: PathLike | None,
) -> Ranking:
    """Rank first guesses in a position, each by an exact search.

    `scheduler` is the address of a Dask cluster to run on, instead of this machine's threads.
    `resume` is a file in which results are saved, so that a later run can carry on from them.
    """
    require_a_candidate(position)
    budget = options.budget()
    with _open_result_store(position, resume, always_save=bool(scheduler)) as results:
        start = results.start
        named = [word for opener in selection.named for word in opener.split(",")]
        unlisted = [
            start.game.not_listed_message(word) for word in named if not start.game.accepts(word)
        ]
        results.notes[:0] = dict.fromkeys([*start.game.notes, *unlisted])
        likely = coverage.stages(start.with_extra_guesses(named))[0]
        known = book.opener_costs(likely.position) if options.book else {}
        job = Job(likely, pairs_wanted=selection.top or limits.WORDS, known=known)
        if results.is_read_only:
            ranker = _Ranker(job, _list_pieces(start, selection, options), results)
            return _ranking_from_old_file(job, selection, ranker)
        book_entry = opening.from_book(start, options)
        ranker = _Ranker(
            job, _list_pieces(start, selection, options, book_entry), results, selection.top
        )
        try:
            pool = (
                cluster_workers(job, scheduler, budget)
                if scheduler
                else thread_workers(job, budget)
            )
            with pool as workers:
                ranker.run(workers, budget)
        except KeyboardInterrupt:
            if not ranker.best:
                raise
            raise RankingInterrupted(_make_ranking(job, selection, ranker, book_entry)) from None
    return _make_ranking(job, selection, ranker, book_entry)


def _make_ranking(
    job: Job, selection: OpenerSelection, ranker: "_Ranker", book_entry: BookEntry | None
) -> Ranking:
    """Return the ranking of the best openers found so far, with their gaps to the best known."""
    start = job.position
    covered = job.likely.share
    solver = HiddenWordSolver((start,), SolverOptions())
    results = [
        solver.score_opener_from_cost(job.likely, name, cost)
        for cost, name in ranker.best_openers()
    ]
    rivals = [ranked.best for ranked in results]
    if book_entry and book_entry.best.win_probability is not None and book_entry.covered == covered:
        rivals.append(book_entry.best)
    leader = max(rivals, key=lambda best: best.merit)
    openers = [
        Opener(
            word=ranked.best.guess,
            total=solver.total(ranked),
            mean=ranked.best.expected,
            proved=ranked.claim.proved,
            guaranteed=ranked.claim.guaranteed,
            win_probability=ranked.best.win_probability or 0.0,
            gap=round(ranked.best.expected - leader.expected, 12),
        )
        for ranked in results
    ]
    claim = solver.claim_for_openers(job.likely, ranker.is_finished, _claim_scope(selection))
    return Ranking(
        **game_fields_of(start.game),
        openers=openers,
        covered=covered,
        best=leader.guess,
        proved=ranker.is_finished and (selection.pairs or not selection.named),
        claim=claim.words(start.game.spelling.terms),
        notes=ranker.notes,
    )


def _ranking_from_old_file(job: Job, selection: OpenerSelection, ranker: "_Ranker") -> Ranking:
    """Return the unproved ranking in an old resume file, whose answer weights cannot be rebuilt.

    The file also lacks the sum of the weights that were searched. Today's sum is used instead,
    which is right to within about 0.3%.
    """
    if not ranker.best:
        raise FileError(
            "That resume file has no finished result for these openers. Name a new one."
        )
    ranking = _make_ranking(job, selection, ranker, None)
    openers = [replace(opener, proved=False, guaranteed=False) for opener in ranking.openers]
    return replace(ranking, openers=openers[: selection.top])


def _claim_scope(selection: OpenerSelection) -> str:
    """Return the phrase that limits what a ranking claims to prove, such as "among pairs".

    Openers that the user named get exact costs, but are not shown to beat any others.
    """
    if selection.pairs:
        return "among pairs with that first word" if selection.named else "among pairs"
    if selection.named:
        return "after each opener"
    return "among familiar openers" if selection.unwanted else ""


def _list_pieces(
    start: Position,
    selection: OpenerSelection,
    options: SolverOptions,
    book_entry: BookEntry | None = None,
) -> list[str]:
    """Return the names of the pieces of work in a ranking, with promising openers first."""
    if selection.named:
        return (
            [f"{selection.named[0]},,{n}" for n in range(PIECES_PER_FIRST_WORD)]
            if selection.pairs
            else selection.named
        )
    # Good openers that are found early set a low limit, which cuts short the search of the rest.
    legal = start.legal_guesses()
    book_words = [score.guess for score in book_entry.scores] if book_entry else []
    words = dict.fromkeys(book_words + by_entropy(start, options, len(legal)) + legal)
    wanted = [word for word in words if word not in selection.unwanted]
    return [f"{word},," for word in wanted] if selection.pairs else wanted


@contextmanager
def _open_result_store(
    start: Position, resume: PathLike | None, always_save: bool
) -> Iterator[ResultStore]:
    """Yield the store of a ranking's results, backed by the `resume` file if one is named.

    With no such file, `always_save` saves them in the cache folder until the run succeeds.
    """
    cache_file = None
    if always_save and not resume:
        cache_file = cache_folder() / f"openers-{resume_key(start)}.jsonl"
    with open_results(resume or cache_file, start) as results:
        try:
            yield results
        except NetworkError as error:
            if not results.entries:
                raise
            message = f"{error} Finished results are kept, and the same command carries on."
            raise NetworkError(message, option=error.option) from None
    if cache_file:
        cache_file.unlink(missing_ok=True)


class _Ranker:
    """A ranker hands pieces of work to the workers, and keeps the openers found in order of cost.

    Each piece goes with the cost that it must beat to be among the `top` best.
    """

    def __init__(
        self, job: Job, pieces: list[str], results: ResultStore, top: int | None = None
    ) -> None:
        self._piece_names = pieces
        self._results = results
        self._top = top
        self._lock = threading.Lock()
        self.is_finished = False
        self.notes = [*results.notes]
        wanted = set(pieces)
        order = job.position.game.word_numbers

        def competes(name: str) -> bool:
            """Return whether a saved opener or pair is among those that this run ranks."""
            first, _, second = name.partition(",")
            if second in order and f"{first},," in wanted:
                # The search finds each pair only once, with its words in the order of the list.
                return order[first] < order[second]
            return name in wanted or (second in order and f"{first},,0" in wanted)

        self.best = sorted(
            (entry.cost, name)
            for name, entry in results.entries.items()
            if entry.exact and competes(name)
        )

    def run(self, workers: Workers, budget: Budget) -> None:
        """Search the pieces until all are settled, or the time is up.

        However short the time is, at least one opener gets an exact cost.
        """
        self._verify_saved_results(workers, budget.fresh(None))
        if (
            self._top
            and workers.screen
            and len(self._piece_names) > 2 * _OPENERS_SEARCHED_BEFORE_SCREENING
        ):
            search_piece = partial(self._search_piece, workers, NO_LOSS)
            budget.each(
                search_piece,
                self._piece_names[:_OPENERS_SEARCHED_BEFORE_SCREENING],
                "trying the likeliest",
            )
            limit = self._cost_to_beat(NO_LOSS)
            waiting = [piece for piece in self._piece_names if not self._is_settled(piece, limit)]
            budget.report("screening")
            workers.screen(waiting, limit, budget)
        # Openers that may lose are far slower to search, so they are left to a second pass, which
        # has work to do only if too few openers never lose.
        for ceiling in (NO_LOSS, ANY_COST) if self._top else (ANY_COST,):
            search_piece = partial(self._search_piece, workers, ceiling)
            settled = budget.each(
                search_piece, self._piece_names, "ranking", workers.check, workers.capacity
            )
        self.is_finished = all(settled)
        for piece in self._piece_names:
            if self.best:
                break
            search_piece = partial(self._search_piece, workers, ANY_COST)
            budget.fresh(None).each(search_piece, [piece], "ranking", workers.check)

    def _verify_saved_results(self, workers: Workers, budget: Budget) -> None:
        """Recompute the saved results that may be reported, until the best ones are all confirmed.

        A wrong result is corrected in the resume file, with a note for the user.
        """
        saved = self._results.entries
        checked: set[str] = set()
        recorded = self.best
        self.best = []  # Ctrl-C must not show a result that has not been checked.

        def recompute(name: str, worker_budget: Budget) -> dict[str, OpenerCost]:
            return workers.run_piece(name, ANY_COST, worker_budget)

        while True:
            best_openers = [name for _, name in recorded[: self._top or _SAVED_RESULTS_RECHECKED]]
            without_checksum = [
                name for _, name in recorded[: self._top] if not saved[name].has_checksum
            ]
            to_check = [
                name
                for name in dict.fromkeys(best_openers + without_checksum)
                if name not in checked
            ]
            if not to_check:
                break
            found = budget.each(
                recompute, to_check, "checking the file", workers.check, workers.capacity
            )
            budget.check_stop()
            for name, entries in zip(to_check, found, strict=True):
                is_wrong = entries[name].cost != saved[name].cost
                if is_wrong:
                    self.notes.append(f"The resume file had a wrong result for {name}, now mended.")
                if (
                    is_wrong or name not in best_openers
                ):  # Add a checksum, so it is trusted next time.
                    self._results.record(name, entries[name])
            checked.update(to_check)
            recorded = sorted((saved[name].cost, name) for _, name in recorded)
        self.best = recorded
        unchecked_count = sum(not saved[name].has_checksum for name in saved.keys() - checked)
        if unchecked_count:
            self.notes.append(
                f"The resume file has {counted(unchecked_count, 'other result')} with no checksum. "
                "This ranking takes those on trust."
            )

    def _cost_to_beat(self, ceiling: Cost) -> Cost:
        """Return the cost that an opener must beat to make the top list, capped at `ceiling`."""
        if self._top and len(self.best) >= self._top:
            return min(ceiling, next_cost_above(self.best[self._top - 1][0]))
        return ceiling

    def _is_settled(self, piece: str, limit: Cost) -> bool:
        """Return whether a piece needs no search: its cost is exact, or is at least `limit`."""
        entry = self._results.entries.get(piece)
        return entry is not None and (entry.exact or entry.cost >= limit)

    def _search_piece(self, workers: Workers, ceiling: Cost, piece: str, budget: Budget) -> bool:
        """Search a piece if it needs it, record its costs, and return whether it is finished."""
        known = self._results.entries
        limit = self._cost_to_beat(ceiling)
        if self._is_settled(piece, limit):
            return True
        found = {} if budget.spent else workers.run_piece(piece, limit, budget)
        with self._lock:
            for name, entry in found.items():
                if entry.exact and not (name in known and known[name].exact):
                    bisect.insort(self.best, (entry.cost, name))
                self._results.record(name, entry)
        return bool(found)

    def best_openers(self) -> list[tuple[Cost, str]]:
        """Return the best openers so far with their costs, best first."""
        return self.best[: self._top]
