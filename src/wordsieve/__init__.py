"""wordsieve is a Wordle solver: it says which words still fit, why, and what to play next.

The names in `__all__` are the whole public API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsieve.api.names import *  # noqa: F403
else:  # a name is imported when it is first used, so that a command loads only what it needs

    def __getattr__(name):
        """Import and return one of the public names in `__all__`."""
        if name not in __all__:
            raise AttributeError(f"module 'wordsieve' has no attribute {name!r}")
        import_module("wordsieve.render.notebook")  # registers the HTML that Jupyter shows
        return getattr(import_module("wordsieve.api.names"), name)

    def __dir__():
        return [*__all__, "__version__"]


__version__ = "1.0.0"

__all__ = [
    "Advice",
    "AmbiguousInputError",
    "Backtest",
    "Benchmark",
    "Clue",
    "Constraints",
    "Explanation",
    "FileError",
    "Game",
    "Hints",
    "InputError",
    "Journal",
    "LimitError",
    "Match",
    "NetworkError",
    "NoWordFitsError",
    "Played",
    "Position",
    "Progress",
    "Proof",
    "Ranking",
    "Rating",
    "Reading",
    "Review",
    "Tree",
    "Verification",
    "WordsieveError",
    "backtest",
    "bench",
    "explain",
    "hint",
    "openers",
    "play",
    "prove",
    "rate",
    "read_screenshot",
    "review",
    "score",
    "suggest",
    "tree",
    "verify",
]
