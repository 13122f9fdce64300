"""This module gathers the public names. `wordsieve` imports it when one of them is first used."""

from wordsieve.api.benchmarks import backtest, bench
from wordsieve.api.coaching import Match, explain, hint, rate, review
from wordsieve.api.openers import openers
from wordsieve.api.solving import play, read_screenshot, suggest
from wordsieve.api.trees import prove, tree, verify
from wordsieve.coach.explain import Explanation
from wordsieve.coach.hints import Hints
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review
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
from wordsieve.formats.screenshot.board import Reading
from wordsieve.game.clue import Clue
from wordsieve.game.constraints import Constraints
from wordsieve.game.game import Game, Position
from wordsieve.game.scoring import score
from wordsieve.journal.journal import Journal
from wordsieve.solver.advice import Advice
from wordsieve.solver.backtest import Backtest
from wordsieve.solver.bench import Benchmark
from wordsieve.solver.openers.ranking import Ranking
from wordsieve.solver.play import Played
from wordsieve.solver.proofs.prove import Proof
from wordsieve.solver.proofs.verify import Verification
from wordsieve.solver.trees.tree import Tree
