"""A Wordle solver: which words still fit, why, and what to play next.

The names in `__all__` are the whole public API. Every submodule is internal.
"""

from wordsieve.advice.backtesting import Backtest, backtest
from wordsieve.advice.playing import Benchmark, Played, bench, play
from wordsieve.advice.ranking import Ranking, openers
from wordsieve.advice.results import Advice
from wordsieve.advice.reviewing import Review
from wordsieve.advice.settings import Progress
from wordsieve.advice.suggesting import suggest
from wordsieve.advice.trees import Tree, tree
from wordsieve.advice.verifying import Verification, verify
from wordsieve.errors import (
    AmbiguousInputError,
    FileError,
    InputError,
    LimitError,
    NetworkError,
    NoWordFitsError,
    WordsieveError,
)
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.readers.played import review
from wordsieve.readers.screenshot import Reading, read_screenshot
from wordsieve.rules.clue import Clue
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.scoring import score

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
