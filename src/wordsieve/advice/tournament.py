"""Handing openers to workers, each with the cost it must beat. Importing this loads Numba."""

import bisect
from collections import deque
from typing import Any

from wordsieve.advice import heuristics, splitting, workers
from wordsieve.advice.resuming import Ledger, Result
from wordsieve.advice.settings import Settings
from wordsieve.engine.kernels.state import INFINITE, LOSS
from wordsieve.game.position import Position


def run_tournament(
    position: Position,
    words: list[str],
    top: int | None,
    ledger: Ledger,
    scheduler: str | None,
    settings: Settings,
) -> list[tuple[int, str]]:
    """The best `top` of the words (or of every legal guess) with their costs, best first."""
    job = workers.Job(position, tuple(word for word in words if word not in position.game))
    if not words:  # promising ones first, so that the rest can be cut short
        heuristics.load_kernels(settings)
        legal = position.legal_guesses()
        words = list(dict.fromkeys(splitting.rank(position, "entropy", len(legal)) + legal))
    known = ((ledger.results[word], word) for word in words if word in ledger.results)
    best = sorted((result.cost, word) for result, word in known if result.exact)
    with (
        workers.on_cluster(job, scheduler)
        if scheduler
        else workers.on_threads(job, settings) as pool
    ):
        # Openers that may lose are far slower to cost, so they wait until the list proves short.
        for ceiling in (LOSS, INFINITE) if top else (INFINITE,):
            _play_round(deque(words), top, ceiling, best, ledger, pool, settings)
    return best[:top]


def _play_round(
    waiting: deque[str],
    top: int | None,
    ceiling: int,
    best: list[tuple[int, str]],
    ledger: Ledger,
    pool: workers.Workers,
    settings: Settings,
) -> None:
    total = len(waiting)
    running: dict[Any, tuple[str, int]] = {}
    while waiting or running:
        settings.check_stop()
        while waiting and len(running) < pool.capacity:
            word = waiting.popleft()
            limit = min(ceiling, best[top - 1][0] + 1) if top and len(best) >= top else ceiling
            known = ledger.results.get(word, Result(0, exact=False))
            if not known.exact and known.cost < limit:
                running[pool.submit(word, limit)] = word, limit
        for future in workers.finished(running):
            (word, limit), cost = running.pop(future), future.result()
            ledger.record(word, Result(min(cost, limit), exact=cost < limit))
            if cost < limit:
                bisect.insort(best, (cost, word))
        settings.report("ranking", total - len(waiting) - len(running), total)
