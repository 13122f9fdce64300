"""Ranking first guesses, each by an exact search."""

import bisect
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from wordsieve import limits
from wordsieve.analysis import coverage
from wordsieve.analysis.claim import Claim, Verdict
from wordsieve.engine import ANY_COST, NO_LOSS, Budget, Cost
from wordsieve.errors import NetworkError
from wordsieve.files.folders import cache_folder
from wordsieve.files.text import PathLike
from wordsieve.game.boards import require_a_word
from wordsieve.game.game import numbers, variant_of
from wordsieve.game.position import Position, admitting
from wordsieve.result import Result, with_aside
from wordsieve.strategy import heuristics, optimal
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.openers.cluster import on_cluster
from wordsieve.tasks.openers.pieces import PARTS, Job, Workers, just_above, on_threads
from wordsieve.tasks.openers.resume import Results, name_for, open_results


@dataclass(frozen=True, kw_only=True)
class Opener:
    word: str
    """Or several, like `parse,clint`."""
    total: int | None
    mean: float
    proved: bool
    """Whether the figures are from a completed search, which they always are."""
    guaranteed: bool
    win_probability: float
    gap: float = 0.0
    """Its mean, less that of the best opener known."""


@dataclass(frozen=True, kw_only=True)
class Ranking(Result):
    openers: list[Opener]
    """Best first, and equals in alphabetical order."""
    covered: float
    best: str = ""
    """The best opener known: the first of these, or the opening book's."""
    proved: bool = False
    """Whether every other legal word, or pair, was shown to be no better than these."""
    claim: str = ""
    """What is proved, and over what, in a player's words."""


@dataclass(frozen=True)
class Field:
    """Which openers compete: those `given`, or else every legal one."""

    given: list[str]
    top: int | None
    pairs: bool
    """Then one word may be given, for its partners to compete."""


def rank_openers(
    start: Position,
    field: Field,
    thinking: Thinking,
    scheduler: str | None,
    resume: PathLike | None,
) -> Ranking:
    require_a_word(start)
    known = optimal.from_book(start, thinking)
    rivals = [known.best.guess] if known and (field.given or field.pairs) else []
    named = [word for opening in field.given for word in opening.split(",")]
    size, budget = coverage.stages(start)[0], thinking.budget().fresh(None)
    job = Job(admitting(start, named), size, field.top or limits.WORDS)
    covered, pieces = coverage.share(start, size), _pieces(start, field, thinking)
    with (
        _results(start, resume, keep=bool(scheduler)) as results,
        on_cluster(job, scheduler) if scheduler else on_threads(job, budget) as workers,
    ):
        ranked = _tournament(job, pieces, field.top, results, workers, budget)
        if known and known.claim.proved and known.claim.covered == covered:
            others = [known]
        else:  # the book's figures are not for today's weights
            others = _tournament(job, rivals, None, results, workers, budget)
    leader = max((verdict.best for verdict in ranked + others), key=lambda best: best.merit)
    openers = [
        Opener(
            word=verdict.best.guess,
            total=coverage.total_of(start, verdict),
            mean=verdict.best.expected,
            proved=verdict.claim.proved,
            guaranteed=verdict.claim.guaranteed,
            win_probability=verdict.best.win_probability or 0.0,
            gap=round(verdict.best.expected - leader.expected, 12),
        )
        for verdict in ranked
    ]
    listed_only = variant_of(start.game).also_accepts is not None
    claim = Claim(proved=True, covered=covered, listed_only=listed_only, scope=_scope(field))
    ranking = Ranking(
        openers=openers,
        covered=covered,
        best=leader.guess,
        proved=field.pairs or not field.given,
        claim=claim.words(start.game.spelling.terms),
    )
    return with_aside(ranking, start.game.spelling)


def _scope(field: Field) -> str:
    """Of what is proved. Openers that were given are costed exactly, and beat no others."""
    if field.pairs:
        return "among pairs with that first word" if field.given else "among pairs"
    return "after each opener" if field.given else ""


def _pieces(start: Position, field: Field, thinking: Thinking) -> list[str]:
    if field.given:
        return [f"{field.given[0]},,{n}" for n in range(PARTS)] if field.pairs else field.given
    legal = start.legal_guesses()  # promising ones first, so that the rest can be cut short
    words = dict.fromkeys(heuristics.by_entropy(start, thinking, len(legal)) + legal)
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


def _tournament(
    job: Job,
    pieces: list[str],
    top: int | None,
    results: Results,
    workers: Workers,
    budget: Budget,
) -> list[Verdict]:
    """Hand each piece to the workers with the cost that it must beat to enter the list."""
    known, lock, wanted = results.entries, threading.Lock(), set(pieces)
    order = numbers(job.position.game)

    def competes(name: str) -> bool:
        first, _, second = name.partition(",")
        if second in order and f"{first},," in wanted:  # in the order that this run would find it
            return order[first] < order[second]
        return name in wanted or (second in order and f"{first},,0" in wanted)

    best = sorted(
        (entry.cost, name) for name, entry in known.items() if entry.exact and competes(name)
    )

    def settle(ceiling: Cost, piece: str, alone: Budget) -> None:
        limit = min(ceiling, just_above(best[top - 1][0])) if top and len(best) >= top else ceiling
        if piece in known and (known[piece].exact or known[piece].cost >= limit):
            return
        found = workers.results(piece, limit, alone)
        with lock:
            for name, entry in found.items():
                if entry.exact and not (name in known and known[name].exact):
                    bisect.insort(best, (entry.cost, name))
                results.record(name, entry)

    # Openers that may lose are far slower to cost, so they wait until the list proves short.
    for ceiling in (NO_LOSS, ANY_COST) if top else (ANY_COST,):
        budget.each(partial(settle, ceiling), pieces, "ranking", workers.check, workers.capacity)
    # What keeps an opener's sure win is its tree.
    return [
        coverage.verdict_from(job.position, job.size, {name: cost}, proved=True).claiming(kept=True)
        for cost, name in best[:top]
    ]
