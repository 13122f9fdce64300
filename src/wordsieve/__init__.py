"""A Wordle solver: which words still fit, why, and what to play next.

The names in `__all__` are the whole public API. Every submodule is internal.
"""

import wordsieve.show.notebook  # noqa: F401 - gives results their look in Jupyter
from wordsieve.api import (
    backtest,
    bench,
    openers,
    play,
    read_screenshot,
    review,
    suggest,
    tree,
    verify,
)
from wordsieve.errors import (
    AmbiguousInputError,
    FileError,
    InputError,
    LimitError,
    NetworkError,
    NoWordFitsError,
    WordsieveError,
)
from wordsieve.game.position import Position
from wordsieve.readers.screenshot import Reading
from wordsieve.rules.clue import Clue
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.scoring import score
from wordsieve.strategy.thinking import Progress
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.backtest import Backtest
from wordsieve.tasks.bench import Benchmark
from wordsieve.tasks.openers import Ranking
from wordsieve.tasks.play import Played
from wordsieve.tasks.review import Review
from wordsieve.tasks.tree import Tree
from wordsieve.tasks.verify import Verification
from wordsieve.words.game import Game

__version__ = "0.1.0"

__all__ = [
    "Advice",
    "AmbiguousInputError",
    "Backtest",
    "Benchmark",
    "Clue",
    "Constraints",
    "FileError",
    "Game",
    "InputError",
    "LimitError",
    "NetworkError",
    "NoWordFitsError",
    "Played",
    "Position",
    "Progress",
    "Ranking",
    "Reading",
    "Review",
    "Tree",
    "Verification",
    "WordsieveError",
    "backtest",
    "bench",
    "openers",
    "play",
    "read_screenshot",
    "review",
    "score",
    "suggest",
    "tree",
    "verify",
]
