"""Ranking first guesses, each by an exact search."""

import bisect
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from wordsieve import engine, limits
from wordsieve.engine import Cost
from wordsieve.errors import NetworkError
from wordsieve.files.folders import cache_folder
from wordsieve.files.text import PathLike
from wordsieve.game.boards import require_a_word
from wordsieve.game.game import numbers
from wordsieve.game.position import Position
from wordsieve.result import Result
from wordsieve.strategy import coverage, heuristics, optimal
from wordsieve.strategy.outlook import Outlook, Verdict, from_cost, merit
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.cluster import on_cluster
from wordsieve.tasks.job import PARTS, Job, just_above
from wordsieve.tasks.ledger import Ledger, name_for, open_ledger
from wordsieve.tasks.workers import Workers, on_threads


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
    rivals = [known.outlooks[0].guess] if known and (field.given or field.pairs) else []
    named = [word for opening in field.given for word in opening.split(",")]
    job = Job(start, coverage.stages(start)[0], (*named, *rivals), field.top or limits.WORDS)
    covered, pieces = coverage.share(start, job.size), _pieces(start, field, thinking)
    with (
        _ledger(start, resume, keep=bool(scheduler)) as ledger,
        on_cluster(job, scheduler) if scheduler else on_threads(job, thinking) as workers,
    ):
        best = _tournament(job, pieces, field.top, ledger, workers, thinking)
        ranked = [from_cost(start, job.size, word, cost) for cost, word in best]
        if known and known.complete and known.covered == covered:
            others = known.outlooks[:1]
        else:  # the book's figures are not for today's weights
            costs = _tournament(job, rivals, None, ledger, workers, thinking)
            others = [from_cost(start, job.size, word, cost) for cost, word in costs]
    leader = max(ranked + others, key=merit)

    def describe(outlook: Outlook) -> Opener:
        promised = promise((start,), Verdict([outlook], True, covered))
        return Opener(
            word=outlook.guess,
            total=promised.total,
            mean=outlook.expected,
            proved=promised.proved,
            guaranteed=promised.guaranteed,
            win_probability=outlook.win_probability or 0.0,
            gap=round(outlook.expected - leader.expected, 12),
        )

    proved = field.pairs or not field.given
    return Ranking(
        openers=[*map(describe, ranked)], covered=covered, best=leader.guess, proved=proved
    )


def _pieces(start: Position, field: Field, thinking: Thinking) -> list[str]:
    if field.given:
        return [f"{field.given[0]},,{n}" for n in range(PARTS)] if field.pairs else field.given
    legal = start.legal_guesses()  # promising ones first, so that the rest can be cut short
    words = dict.fromkeys(heuristics.by_entropy(start, thinking, len(legal)) + legal)
    return [word + ",," * field.pairs for word in words]


@contextmanager
def _ledger(start: Position, resume: PathLike | None, keep: bool) -> Iterator[Ledger]:
    """With no file named, results that are to `keep` go to one of our own until the run ends."""
    own = cache_folder() / f"openers-{name_for(start)}.jsonl" if keep and not resume else None
    with open_ledger(resume or own, start) as ledger:
        try:
            yield ledger
        except NetworkError as error:
            kept = " Finished results are kept, and the same command carries on." * bool(
                ledger.entries
            )
            raise NetworkError(f"{error}{kept}", option=error.option) from None
    if own:
        own.unlink(missing_ok=True)


def _tournament(
    job: Job,
    pieces: list[str],
    top: int | None,
    ledger: Ledger,
    workers: Workers,
    thinking: Thinking,
) -> list[tuple[Cost, str]]:
    """Hand each piece to the workers with the cost that it must beat to enter the list."""
    known, lock, wanted = ledger.entries, threading.Lock(), set(pieces)
    order = numbers(job.position.game)

    def competes(name: str) -> bool:
        first, _, second = name.partition(",")
        if second in order and f"{first},," in wanted:  # in the order that this run would find it
            return order[first] < order[second]
        return name in wanted or (second in order and f"{first},,0" in wanted)

    best = sorted(
        (entry.cost, name) for name, entry in known.items() if entry.exact and competes(name)
    )

    def settle(ceiling: Cost, piece: str) -> None:
        limit = min(ceiling, just_above(best[top - 1][0])) if top and len(best) >= top else ceiling
        if piece in known and (known[piece].exact or known[piece].cost >= limit):
            return
        results = workers.results(piece, limit)
        with lock:
            for name, entry in results.items():
                if entry.exact and not (name in known and known[name].exact):
                    bisect.insort(best, (entry.cost, name))
                ledger.record(name, entry)

    def watch(done: int) -> None:
        workers.check()
        thinking.watcher("ranking", len(pieces))(done)

    # Openers that may lose are far slower to cost, so they wait until the list proves short.
    for ceiling in (engine.NO_LOSS, engine.ANY_COST) if top else (engine.ANY_COST,):
        engine.in_threads(partial(settle, ceiling), pieces, workers.capacity, watch, workers.halt)
    return best[:top]
