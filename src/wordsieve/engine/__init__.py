"""Internal: the engine's one door. Positions go in, and words and figures come out.

Arrays, packed costs and threads stay behind it. What needs NumPy is imported on first use, so that
`filter` and a book move never wait for that.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsieve.engine.cost import ANY_COST, NO_LOSS, Cost
from wordsieve.engine.threads import Signal, cores, in_threads, streamed

if TYPE_CHECKING:
    from wordsieve.engine.adversary import shortest_win
    from wordsieve.engine.analysis import Analysis
    from wordsieve.engine.budget import Budget
    from wordsieve.engine.library import build_in_use
    from wordsieve.engine.splits import Splits, separators, weighed_groups
else:
    _HOMES = {
        "shortest_win": "adversary",
        "Analysis": "analysis",
        "Budget": "budget",
        "build_in_use": "library",
        **dict.fromkeys(["Splits", "separators", "weighed_groups"], "splits"),
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
