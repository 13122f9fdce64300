"""Ranking first guesses, each by an exact search."""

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
from wordsieve.game.boards import require_a_word
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted
from wordsieve.solver import coverage, opening
from wordsieve.solver.book import BookEntry
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.openers.cluster import on_cluster
from wordsieve.solver.openers.pieces import PARTS, Job, Workers, just_above, on_threads
from wordsieve.solver.openers.resume import Bound, Results, name_for, open_results
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, about
from wordsieve.solver.strategies import by_entropy

_LEADING = 200
"""So many promising openers are costed first, to set a low limit for screening the rest."""
_ALWAYS_CHECKED = 10
"""Of a whole ranking. To work out all its recorded results again would be not to resume at all."""


@dataclass(frozen=True, kw_only=True)
class Opener:
    word: str
    """Or several, like `parse,clint`."""
    total: int | None
    mean: float
    proved: bool
    """Whether the figures are from a completed search, for this run's own weights."""
    guaranteed: bool
    win_probability: float
    gap: float = 0.0
    """Its mean, less that of the best opener known."""


@dataclass(frozen=True, kw_only=True)
class Ranking(GameResult):
    openers: list[Opener]
    """Best first, and equals in alphabetical order."""
    covered: float
    best: str = ""
    """The best opener known: the first of these, or the opening book's."""
    proved: bool = False
    """Whether every other legal word, or pair, was shown to be no better than these."""
    claim: str = ""
    """What is proved, and over what, in a player's words."""
    notes: list[str] = dataclasses.field(default_factory=list)


@dataclass(frozen=True)
class Field:
    """Which openers compete: those `given`, or else every legal one."""

    given: list[str]
    top: int | None
    pairs: bool
    """Then one word may be given, for its partners to compete."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the best that had been found."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking


def rank_openers(
    asked: Position,
    field: Field,
    thinking: SolverOptions,
    scheduler: str | None,
    resume: PathLike | None,
) -> Ranking:
    require_a_word(asked)
    budget = thinking.budget()
    with _results(asked, resume, keep=bool(scheduler)) as results:
        start = results.start
        named = [word for given in field.given for word in given.split(",")]
        unlisted = [
            start.game.not_listed_message(word) for word in named if not start.game.accepts(word)
        ]
        results.notes[:0] = dict.fromkeys([*start.game.notes, *unlisted])
        job = Job(coverage.stages(start.with_extra_guesses(named))[0], field.top or limits.WORDS)
        if results.are_of_lost_weights:
            return _as_recorded(
                job, field, _Tournament(job, _pieces(start, field, thinking), results)
            )
        known = opening.from_book(start, thinking)
        tournament = _Tournament(job, _pieces(start, field, thinking, known), results, field.top)
        try:
            pool = on_cluster(job, scheduler, budget) if scheduler else on_threads(job, budget)
            with pool as workers:
                tournament.play(workers, budget)
        except KeyboardInterrupt:
            if not tournament.best:
                raise
            raise Interrupted(_ranking(job, field, tournament, known)) from None
    return _ranking(job, field, tournament, known)


def _ranking(job: Job, field: Field, tournament: "_Tournament", known: BookEntry | None) -> Ranking:
    start, covered = job.position, job.likely.share
    solver = HiddenWordSolver((start,), SolverOptions())
    ranked = [solver.costed_opener(job.likely, name, cost) for cost, name in tournament.leaders()]
    rivals = [verdict.best for verdict in ranked]
    if known and known.best.win_probability is not None and known.covered == covered:
        rivals.append(known.best)
    leader = max(rivals, key=lambda best: best.merit)
    openers = [
        Opener(
            word=verdict.best.guess,
            total=solver.total(verdict),
            mean=verdict.best.expected,
            proved=verdict.claim.proved,
            guaranteed=verdict.claim.guaranteed,
            win_probability=verdict.best.win_probability or 0.0,
            gap=round(verdict.best.expected - leader.expected, 12),
        )
        for verdict in ranked
    ]
    claim = solver.claim_for_openers(job.likely, tournament.is_over, _scope(field))
    return Ranking(
        **about(start.game),
        openers=openers,
        covered=covered,
        best=leader.guess,
        proved=tournament.is_over and (field.pairs or not field.given),
        claim=claim.words(start.game.spelling.terms),
        notes=tournament.notes,
    )


def _as_recorded(job: Job, field: Field, tournament: "_Tournament") -> Ranking:
    """The results in a file whose weights cannot be made again.

    Nor does it have the sum of the weights searched. Today's stands in, to within about 0.3%.
    """
    if not tournament.best:
        raise FileError(
            "That resume file has no finished result for these openers. Name a new one."
        )
    ranking = _ranking(job, field, tournament, None)
    openers = [replace(opener, proved=False, guaranteed=False) for opener in ranking.openers]
    return replace(ranking, openers=openers[: field.top])


def _scope(field: Field) -> str:
    """Of what is proved. Openers that were given are costed exactly, and beat no others."""
    if field.pairs:
        return "among pairs with that first word" if field.given else "among pairs"
    return "after each opener" if field.given else ""


def _pieces(
    start: Position, field: Field, thinking: SolverOptions, known: BookEntry | None = None
) -> list[str]:
    if field.given:
        return [f"{field.given[0]},,{n}" for n in range(PARTS)] if field.pairs else field.given
    legal = start.legal_guesses()  # promising ones first, so that the rest can be cut short
    listed = [outlook.guess for outlook in known.scores] if known else []
    words = dict.fromkeys(listed + by_entropy(start, thinking, len(legal)) + legal)
    return [f"{word},," if field.pairs else word for word in words]


@contextmanager
def _results(start: Position, resume: PathLike | None, keep: bool) -> Iterator[Results]:
    """With no file named, results that are to `keep` go to one of our own until the run ends."""
    own = cache_folder() / f"openers-{name_for(start)}.jsonl" if keep and not resume else None
    with open_results(resume or own, start) as results:
        try:
            yield results
        except NetworkError as error:
            if not results.entries:
                raise
            message = f"{error} Finished results are kept, and the same command carries on."
            raise NetworkError(message, option=error.option) from None
    if own:
        own.unlink(missing_ok=True)


class _Tournament:
    """Each piece goes to the workers with the cost that it must beat to enter the `top` few."""

    def __init__(
        self, job: Job, pieces: list[str], results: Results, top: int | None = None
    ) -> None:
        self._job, self._pieces, self._results, self._top = job, pieces, results, top
        self._lock = threading.Lock()
        self.is_over = False
        self.notes = [*results.notes]
        wanted, order = set(pieces), job.position.game.word_numbers

        def competes(name: str) -> bool:
            first, _, second = name.partition(",")
            if second in order and f"{first},," in wanted:  # in the order that it would be found
                return order[first] < order[second]
            return name in wanted or (second in order and f"{first},,0" in wanted)

        self.best = sorted(
            (entry.cost, name)
            for name, entry in results.entries.items()
            if entry.exact and competes(name)
        )

    def play(self, workers: Workers, budget: Budget) -> None:
        """Until all are settled, or the time is up. However short that is, one is finished."""
        self._check_recorded(workers, budget.fresh(None))
        if self._top and workers.screen and len(self._pieces) > 2 * _LEADING:
            settle = partial(self._settle, workers, NO_LOSS)
            budget.each(settle, self._pieces[:_LEADING], "trying the likeliest")
            limit = self._limit(NO_LOSS)
            waiting = [piece for piece in self._pieces if not self._is_settled(piece, limit)]
            budget.report("screening")
            workers.screen(waiting, limit, budget)
        # Openers that may lose are far slower to cost, so they wait until the list proves short.
        for ceiling in (NO_LOSS, ANY_COST) if self._top else (ANY_COST,):
            settle = partial(self._settle, workers, ceiling)
            settled = budget.each(settle, self._pieces, "ranking", workers.check, workers.capacity)
        self.is_over = all(settled)
        for piece in self._pieces:
            if self.best:
                break
            settle = partial(self._settle, workers, ANY_COST)
            budget.fresh(None).each(settle, [piece], "ranking", workers.check)

    def _check_recorded(self, workers: Workers, budget: Budget) -> None:
        """Work out again the results from a file that may be reported, until the leaders stand."""
        known, checked = self._results.entries, set[str]()
        recorded, self.best = self.best, []  # so that Ctrl-C shows none of them unchecked

        def cost(name: str, alone: Budget) -> dict[str, Bound]:
            return workers.results(name, ANY_COST, alone)

        while True:
            leaders = [name for _, name in recorded[: self._top or _ALWAYS_CHECKED]]
            unsigned = [name for _, name in recorded[: self._top] if not known[name].has_checksum]
            due = [name for name in dict.fromkeys(leaders + unsigned) if name not in checked]
            if not due:
                break
            found = budget.each(cost, due, "checking the file", workers.check, workers.capacity)
            budget.check_stop()
            for name, entries in zip(due, found, strict=True):
                if is_wrong := entries[name].cost != known[name].cost:
                    self.notes.append(f"The resume file had a wrong result for {name}, now mended.")
                if is_wrong or name not in leaders:  # with a checksum, it is believed next time
                    self._results.record(name, entries[name])
            checked.update(due)
            recorded = sorted((known[name].cost, name) for _, name in recorded)
        self.best = recorded
        if believed := sum(not known[name].has_checksum for name in known.keys() - checked):
            self.notes.append(
                f"The resume file has {counted(believed, 'other result')} with no checksum. "
                "This ranking takes those on trust."
            )

    def _limit(self, ceiling: Cost) -> Cost:
        if self._top and len(self.best) >= self._top:
            return min(ceiling, just_above(self.best[self._top - 1][0]))
        return ceiling

    def _is_settled(self, piece: str, limit: Cost) -> bool:
        entry = self._results.entries.get(piece)
        return entry is not None and (entry.exact or entry.cost >= limit)

    def _settle(self, workers: Workers, ceiling: Cost, piece: str, budget: Budget) -> bool:
        known, limit = self._results.entries, self._limit(ceiling)
        if self._is_settled(piece, limit):
            return True
        found = {} if budget.spent else workers.results(piece, limit, budget)
        with self._lock:
            for name, entry in found.items():
                if entry.exact and not (name in known and known[name].exact):
                    bisect.insort(self.best, (entry.cost, name))
                self._results.record(name, entry)
        return bool(found)

    def leaders(self) -> list[tuple[Cost, str]]:
        """Return the best openers so far with their costs, best first."""
        return self.best[: self._top]
