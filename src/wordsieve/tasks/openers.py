"""Ranking first guesses, each by an exact search."""

import bisect
import threading
from dataclasses import dataclass
from functools import partial

from wordsieve import engine
from wordsieve.engine import Cost
from wordsieve.files.text import PathLike
from wordsieve.game.boards import require_a_word
from wordsieve.game.position import Position
from wordsieve.result import Result
from wordsieve.strategy import coverage, heuristics
from wordsieve.strategy.outlook import Verdict, from_cost
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.ledger import Entry, Ledger, open_ledger
from wordsieve.tasks.workers import Job, Workers, on_cluster, on_threads


@dataclass(frozen=True, kw_only=True)
class Opener:
    word: str
    total: int | None
    mean: float
    proved: bool
    """Whether the figures are from a completed search, which they always are."""
    guaranteed: bool
    win_probability: float


@dataclass(frozen=True, kw_only=True)
class Ranking(Result):
    openers: list[Opener]
    """Best first, and equals in alphabetical order."""
    covered: float


def rank_openers(
    start: Position,
    words: list[str],
    thinking: Thinking,
    top: int | None,
    scheduler: str | None,
    resume: PathLike | None,
) -> Ranking:
    """The best `top` of the words, or of every legal guess."""
    require_a_word(start)
    job = Job(start, coverage.stages(start)[0], tuple(words))
    with open_ledger(resume, start) as ledger:
        if not words:  # promising ones first, so that the rest can be cut short
            legal = start.legal_guesses()
            words = list(dict.fromkeys(heuristics.by_entropy(start, thinking, len(legal)) + legal))
        with on_cluster(job, scheduler) if scheduler else on_threads(job, thinking) as workers:
            best = _tournament(words, top, ledger, workers, thinking)
    covered = coverage.share(start, job.size)

    def describe(cost: Cost, word: str) -> Opener:
        outlook = from_cost(start, job.size, word, cost)
        promised = promise((start,), Verdict([outlook], True, covered))
        return Opener(
            word=word,
            total=promised.total,
            mean=outlook.expected,
            proved=promised.proved,
            guaranteed=promised.guaranteed,
            win_probability=outlook.win_probability or 0.0,
        )

    return Ranking(openers=[describe(*entry) for entry in best], covered=covered)


def _tournament(
    words: list[str], top: int | None, ledger: Ledger, workers: Workers, thinking: Thinking
) -> list[tuple[Cost, str]]:
    """Hand each word to the workers with the cost that it must beat to enter the list."""
    known, lock = ledger.entries, threading.Lock()
    best = sorted((known[w].cost, w) for w in words if w in known and known[w].exact)

    def settle(ceiling: Cost, word: str) -> None:
        limit = ceiling
        if top and len(best) >= top:
            lost, guesses = best[top - 1][0]
            limit = min(ceiling, Cost(lost, guesses + 1))
        if word in known and (known[word].exact or known[word].cost >= limit):
            return
        if cost := workers.cost(word, limit):
            with lock:
                ledger.record(word, Entry(min(cost, limit), exact=cost < limit))
                if cost < limit:
                    bisect.insort(best, (cost, word))

    # Openers that may lose are far slower to cost, so they wait until the list proves short.
    for ceiling in (engine.NO_LOSS, engine.ANY_COST) if top else (engine.ANY_COST,):
        watch = thinking.watcher("ranking", len(words))
        engine.in_threads(partial(settle, ceiling), words, workers.capacity, watch, workers.halt)
    return best[:top]
