"""The public names, gathered. `wordsieve` imports this when one of them is first used."""

import wordsieve.show.notebook  # gives results their look in Jupyter
from wordsieve.api import (
    backtest,
    bench,
    openers,
    play,
    prove,
    read_screenshot,
    suggest,
    tree,
    verify,
)
from wordsieve.coach import Match, explain, rate, review
from wordsieve.engine import Progress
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
from wordsieve.journal.journal import Journal
from wordsieve.loading import Game
from wordsieve.readers.screenshot.board import Reading
from wordsieve.rules.clue import Clue
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.scoring import score
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.backtest import Backtest
from wordsieve.tasks.bench import Benchmark
from wordsieve.tasks.explain import Explanation
from wordsieve.tasks.openers.ranking import Ranking
from wordsieve.tasks.play import Played
from wordsieve.tasks.prove import Proof
from wordsieve.tasks.rating import Rating
from wordsieve.tasks.review import Review
from wordsieve.tasks.tree import Tree
from wordsieve.tasks.verify import Verification
