"""The engine is the compiled search. Other packages use only the names that this module gathers.

Positions go in, and words and figures come out: arrays, packed costs and threads stay inside. The
names that need NumPy are imported on first use, so that `filter` and a book move never wait for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsieve.engine.budget import Budget
from wordsieve.engine.cache import BoundedCache, MemoryShare, clear_caches
from wordsieve.engine.cost import ANY_COST, EVERY, NO_LOSS, Cost
from wordsieve.engine.threads import OnProgress, Progress, cores

if TYPE_CHECKING:
    from wordsieve.engine.adversary import shortest_win
    from wordsieve.engine.lemmas import Lemma, lemmas_for
    from wordsieve.engine.library import build_in_use
    from wordsieve.engine.players import PlayerHabits, SimulatedPlayers
    from wordsieve.engine.replies import check_own_rule, digest, tabulate
    from wordsieve.engine.search import Search
    from wordsieve.engine.splits import Splits, separators, weighed_groups
else:
    _MODULE_OF = {
        "shortest_win": "adversary",
        "lemmas_for": "lemmas",
        "build_in_use": "library",
        "PlayerHabits": "players",
        "SimulatedPlayers": "players",
        "digest": "replies",
        "tabulate": "replies",
        "check_own_rule": "replies",
        "Search": "search",
        "Splits": "splits",
        "separators": "splits",
        "weighed_groups": "splits",
    }

    def __getattr__(name):
        """Import and return one of the engine's names that need NumPy, when it is first used."""
        if name not in _MODULE_OF:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
