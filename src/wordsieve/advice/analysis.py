"""The engine's search of one position, in words rather than numbers. Importing this loads Numba."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from wordsieve.advice import arrays, coverage
from wordsieve.advice.plans import Outlook, Plan
from wordsieve.advice.settings import COMPILING, Settings
from wordsieve.advice.splitting import sample
from wordsieve.engine import solver
from wordsieve.engine.budget import Budget
from wordsieve.engine.kernels import jit
from wordsieve.engine.kernels.jit import Array
from wordsieve.engine.kernels.state import INFINITE, LOSS
from wordsieve.engine.kernels.survey import survey
from wordsieve.engine.solver import EVERY, MOST_CELLS, Contest, Problem, Score, Solver
from wordsieve.errors import LimitError
from wordsieve.game.position import Position
from wordsieve.rules.modes import MODES

_ORDERING_PAIRS = 10_000_000
# Quick searches that come before the exact one: from how many candidates each is worth making,
# how many first guesses it tries, and how many guesses in each later position.
_SCOUTS = ((30, 8, 1), (150, 48, 4))


def load_kernels(settings: Settings) -> None:
    jit.warm_up(solver.exercise, lambda: settings.report(COMPILING))


def budget_for(settings: Settings) -> Budget:
    """A little of the time is kept back for stopping, and for wording the advice."""
    seconds = (
        None if settings.seconds is None else settings.seconds - min(0.08, settings.seconds / 5)
    )
    return Budget(seconds, settings.threads, settings.stop, settings.repeatable, settings.sharing)


@dataclass
class Analysis:
    """Searches of a position's `size` likeliest candidates, which share one transposition table."""

    position: Position
    budget: Budget
    size: int
    unlisted: Sequence[str] = ()
    """Words off the list that will be tried as the first guess."""
    limit: int = INFINITE
    """Plans that cost this much are of no interest."""
    scores: dict[int, Score] = field(default_factory=dict)
    """For each guess tried so far, the cost of the best plan found that starts with it."""

    def __post_init__(self) -> None:
        position = self.position
        if self.budget.seconds == float("inf") and self.size**2 > MOST_CELLS:  # before any work
            raise self._too_large()
        self.game = position.game._allowing(self.unlisted)
        words, weights = arrays.candidates(position, self.size)
        self.problem = Problem(
            arrays.lexicon(self.game),
            words,
            weights,
            arrays.legal_guesses(position),
            position.turns_left,
            MODES.index(self.game.mode),
        )
        self.solver = Solver(self.problem, self.budget)

    @property
    def best(self) -> Score:
        return min(self.scores.values())

    @property
    def covered(self) -> float:
        return coverage.share(self.position, self.size)

    def require_table(self) -> None:
        if not self.solver.ready and not self.budget.spent:
            raise self._too_large()

    def _too_large(self) -> LimitError:
        return LimitError(
            f"An exact search of {self.size:,} candidates and "
            f"{len(self.position.game.guesses):,} guesses "
            f"is past the limit of {MOST_CELLS:,} pairs. Add a clue, or use a time limit."
        )

    def only(self, words: Sequence[str]) -> tuple[Array, Array]:
        """Just these guesses, as `moves` would give them."""
        return arrays.numbers(self.game, words), np.arange(len(words))

    def moves(self, avoid: Collection[str] = ()) -> tuple[Array, Array]:
        """The guesses worth trying, most promising first, and the ranks that settle their ties.

        A tie goes to a word that may win at once, then to the guess that best splits any
        candidates left out of the search, then to the more informative one.
        """
        lexicon, words, weights, *_ = self.problem
        # A guess that only a passed-over word dominates is back in the running.
        guesses = (
            arrays.legal_guesses(self.position, avoid)
            if avoid
            else np.sort(self.solver.table.words)
        )
        most = max(64, _ORDERING_PAIRS // max(1, len(guesses)))
        own = arrays.chances(self.game, words, weights)
        few, shares = sample(words, weights, most)
        measured = survey(lexicon, few, shares, guesses)
        promise = measured.entropy.round(9) + 2 * (measured.leaders / shares.sum() + own[guesses])
        guesses = guesses[np.argsort(-promise, kind="stable")]
        keys = [-own[guesses]]
        if self.size < len(self.position._candidates):
            everything = sample(*arrays.candidates(self.position), most)
            keys.insert(0, -survey(lexicon, *everything, guesses).entropy.round(9))
        return guesses, np.argsort(np.lexsort(keys))

    def search(self, guesses: Array, ranks: Array, settings: Settings, first: str = "") -> bool:
        """Scout for good plans, `first` first. Then search exactly, and say if that finished."""
        order = np.argsort(guesses != self.game._index.get(first, -1), kind="stable")
        for least, width, breadth in _SCOUTS:
            if self.size >= least:
                self.hold(guesses[order[:width]], ranks[order[:width]], 5, breadth)
        return self.hold(guesses, ranks, 1, settings=settings).complete

    def hold(
        self,
        guesses: Array,
        ranks: Array,
        keep: int,
        breadth: int = EVERY,
        settings: Settings | None = None,
    ) -> Contest:
        """Find the best `keep` of the guesses, starting from the plans already known."""
        known = sorted(self.scores[guess] for guess in self.scores.keys() & set(guesses.tolist()))
        first = np.isin(guesses, [score.guess for score in known[:keep]])
        order = np.argsort(~first, kind="stable")
        limit = known[keep - 1].cost + 1 if len(known) >= keep else self.limit
        contest = Contest(guesses[order], ranks[order], keep, limit)

        def tick() -> None:
            if settings:
                settings.report("searching", contest.done, len(guesses))

        for score in self.solver.hold(contest, breadth, tick).best:
            self.scores[score.guess] = min(score, self.scores.get(score.guess, score))
        return contest

    def outlook(self, score: Score) -> Outlook:
        total = int(self.problem.weights.sum())
        lost, guesses = divmod(score.cost, LOSS)
        chance = (1 - lost / total) * self.covered  # words left out count as lost, to be safe
        return Outlook(self.game.guesses[score.guess], guesses / total, chance, chance == 1)

    def plan(self) -> Plan:
        """A best strategy, found with no time limit."""
        self.require_table()
        if not self.solver.ready:  # stopped
            return {}
        words, paths = self.game.guesses, self.solver.strategy().tolist()
        return {
            words[answer]: tuple(words[guess] for guess in path if guess >= 0)
            for answer, path in zip(self.problem.candidates.tolist(), paths, strict=True)
        }
