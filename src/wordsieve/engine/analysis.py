"""The search of one position, in words and costs rather than numbers."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.contest import Contest, Score
from wordsieve.engine.cost import ANY_COST, NO_LOSS, Cost
from wordsieve.engine.interface import EVERY, LOSS, UNTIL_WON, Array
from wordsieve.engine.solver import MOST_CELLS, Instance, Solver
from wordsieve.errors import LimitError
from wordsieve.game.game import allowing, numbers
from wordsieve.game.position import Position, words_left
from wordsieve.rules.modes import MODES

_ORDERING_PAIRS = 10_000_000
_SCOUTS = ((30, 8, 1), (150, 48, 4))
"""Quick searches that come before the exact one: from how many candidates each is worth making,
how many first guesses it tries, and how many guesses in each later position."""


def _packed(cost: Cost) -> int:
    return cost.lost * LOSS + cost.guesses


def _unpacked(cost: int) -> Cost:
    return Cost(*divmod(cost, LOSS))


class Analysis:
    """Searches of a position's `size` likeliest candidates, which share one transposition table.

    The first guess is one of `only` (which need not be listed), or else any legal word but those
    to `avoid`. Plans that cost `limit` or more are of no interest. A position too large for a
    table is refused if the budget has no end; otherwise its searches find nothing.
    """

    def __init__(
        self,
        position: Position,
        size: int,
        budget: Budget,
        only: Sequence[str] = (),
        avoid: Collection[str] = (),
        limit: Cost = ANY_COST,
        weighted: bool = True,
    ) -> None:
        self.position, self.size, self.budget, self.limit = position, size, budget, limit
        self.complete = False
        """Whether an exact search has tried every first guess."""
        self._only, self._avoid, self._game = only, avoid, allowing(position.game, only)
        self._scores: dict[int, Score] = {}
        words, weights = arrays.candidates(position, size)
        instance = Instance(
            arrays.lexicon(self._game),
            words,
            weights if weighted else np.ones_like(weights),
            arrays.legal_guesses(position),
            position.turns_left,
            MODES.index(self._game.mode),
        )
        self._solver = Solver(instance, budget)
        if budget.seconds == math.inf and not (self._solver.ready or budget.spent):
            raise LimitError(
                f"An exact search of {size:,} candidates and {len(self._game.guesses):,} guesses "
                f"is past the limit of {MOST_CELLS:,} pairs. Add a clue, or use a time limit."
            )

    def found(self) -> dict[str, Cost]:
        """The cost of the best plan found for each first guess that has one, best first."""
        scores = sorted(self._scores.values())
        return {self._game.guesses[score.guess]: _unpacked(score.cost) for score in scores}

    def search(self, first: str = "", report: Callable[[int, int], None] | None = None) -> None:
        """Scout for good plans, that of `first` first, and then search exactly for the best."""
        for least, width, breadth in _SCOUTS:
            if self.size >= least:
                self.compare(5, width, breadth, first)
        self.complete = self.compare(1, report=report)

    def find_any(self) -> bool:
        """Search only until some plan is below the limit, and say whether one is."""
        last = UNTIL_WON if self.limit == NO_LOSS else EVERY
        for _, width, breadth in (*_SCOUTS, (0, EVERY, last)):
            if not self._scores:
                self.compare(1, width, breadth)
        return bool(self._scores)

    def compare(
        self,
        keep: int,
        width: int = EVERY,
        breadth: int = EVERY,
        first: str = "",
        report: Callable[[int, int], None] | None = None,
    ) -> bool:
        """Find the best `keep` of the `width` most promising guesses, and say if that finished."""
        if not self._solver.ready:
            return False
        guesses, ranks = self._moves
        order = np.argsort(guesses != numbers(self._game).get(first, -1), kind="stable")[:width]
        known = sorted(map(self._scores.__getitem__, self._scores.keys() & guesses[order].tolist()))
        leading = np.isin(guesses[order], [score.guess for score in known[:keep]])
        order = order[np.argsort(~leading, kind="stable")]
        limit = known[keep - 1].cost + 1 if len(known) >= keep else _packed(self.limit)
        contest = Contest(guesses[order], ranks[order], keep, limit)
        self._solver.hold(contest, breadth, lambda: report and report(contest.done, len(order)))
        for score in contest.best:
            self._scores[score.guess] = min(score, self._scores.get(score.guess, score))
        return contest.complete

    @cached_property
    def _moves(self) -> tuple[Array, Array]:
        """The guesses worth trying, most promising first, and the ranks that settle their ties.

        A tie goes to a word that may win at once, then to the guess that best splits any
        candidates left out of the search, then to the more informative one.
        """
        if self._only:
            return arrays.numbered(self._game, self._only), np.arange(len(self._only))
        lexicon, words, weights, *_ = self._solver.instance
        guesses = np.sort(self._solver.table.words)
        if self._avoid:  # a guess that only a passed-over word dominates is back in the running
            guesses = arrays.legal_guesses(self.position, self._avoid)
        most = max(64, _ORDERING_PAIRS // max(1, len(guesses)))
        own = arrays.chances(self._game, words, weights)
        few, shares = arrays.sample(words, weights, most)
        measured = arrays.survey(lexicon, few, shares, guesses)
        promise = measured.entropy.round(9) + 2 * (measured.leaders / shares.sum() + own[guesses])
        guesses = guesses[np.argsort(-promise, kind="stable")]
        keys = [-own[guesses]]
        if self.size < len(words_left(self.position)):
            everything = arrays.sample(*arrays.candidates(self.position), most)
            keys.insert(0, -arrays.survey(lexicon, *everything, guesses).entropy.round(9))
        return guesses, np.argsort(np.lexsort(keys))

    def cost(self, guess: str, limit: Cost) -> Cost | None:
        """Exact if below `limit`, otherwise a lower bound, and None once the budget is spent.

        It works on the calling thread. As many may call at once as the budget has threads.
        """
        cost = self._solver.cost(numbers(self._game)[guess], _packed(limit))
        return None if cost is None else _unpacked(cost)

    def partners(
        self, first: str, part: slice | None, keep: int, limit: Cost
    ) -> dict[str, Cost] | None:
        """As `cost`, for the best `keep` words to play next whatever the colours, and their ties.

        They come from a `part` of the legal guesses, or else from those later in the game's list.
        Those are no likelier, so each pair comes once, in its better order.
        """
        number, legal = numbers(self._game)[first], self._solver.instance.guesses
        seconds = legal[part][legal[part] != number] if part else legal[legal > number]
        scores = self._solver.partners(number, seconds, keep, _packed(limit))
        if scores is None:
            return None
        return {self._game.guesses[score.guess]: _unpacked(score.cost) for score in scores}

    def watched_cost(self, guess: str) -> Cost | None:
        """As `cost`, with no limit, and ended by Ctrl-C or by the budget."""
        costs: list[Cost | None] = []
        if self._solver.ready:
            self.budget.run(lambda _: costs.append(self.cost(guess, ANY_COST)))
        return costs[-1] if costs else None

    def winning_plan(self) -> dict[str, tuple[str, ...]]:
        """Any plan that finds every candidate, however slowly. Empty if none is found."""
        self.compare(1, breadth=UNTIL_WON)
        return self.plan(UNTIL_WON) if self._scores else {}

    def plan(self, breadth: int | None = None) -> dict[str, tuple[str, ...]]:
        """For each candidate, the guesses made. Empty if the budget ends first.

        The plan starts with the best guess found, if any, and is a best one unless a `breadth`
        limits the guesses tried in each position.
        """
        if not self._solver.ready:
            return {}
        first = min(self._scores.values()).guess if self._scores else -1
        paths = self._solver.strategy(breadth or EVERY, first).tolist()
        words, answers = self._game.guesses, () if self.budget.spent else words_left(self.position)
        return {
            answer: tuple(words[guess] for guess in path if guess >= 0)
            for answer, path in zip(answers, paths, strict=False)
        }
