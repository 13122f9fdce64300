"""The cost of single openers, on this machine or a cluster's. Importing this loads Numba."""

import queue
from dataclasses import replace

from wordsieve.advice import coverage
from wordsieve.advice.analysis import Analysis, budget_for, load_kernels
from wordsieve.advice.settings import Settings
from wordsieve.game.position import Position


class Evaluator:
    """Serves `settings.threads` callers at once, who share tables that last between calls."""

    def __init__(self, position: Position, unlisted: tuple[str, ...], settings: Settings) -> None:
        load_kernels(settings)
        budget = budget_for(replace(settings, seconds=None))
        self._analysis = Analysis(position, budget, coverage.stages(position)[0], unlisted)
        self._analysis.require_table()
        settings.check_stop()
        self._idle = queue.SimpleQueue[int]()
        for thread in range(budget.threads):
            self._idle.put(thread)

    def cost(self, word: str, limit: int) -> int:
        """Exact if below `limit`, and otherwise a lower bound."""
        thread = self._idle.get()
        try:
            return self._analysis.solver.cost(self._analysis.game._index[word], limit, thread)
        finally:
            self._idle.put(thread)

    def stop(self) -> None:
        self._analysis.budget.stop[0] = 1
