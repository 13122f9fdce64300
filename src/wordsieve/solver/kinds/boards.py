"""The solver for several open boards: a search where they are small, and else one step ahead."""

import random
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from wordsieve import engine
from wordsieve.engine import Budget
from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.game.variant import SPARE_TURNS
from wordsieve.solver import endgame, opening, plans
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.claim import Claim, GuessScore, RankedGuesses
from wordsieve.solver.endgame import EndgameResult, search_endgame
from wordsieve.solver.estimates import bits, misses
from wordsieve.solver.kinds.base import Group, Solver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import MOST_PAIRS

# Every board needs its winning guess, so a game's length is set by the guesses that win nothing.
# A hit saves one of those. The other two figures say, in the same unit, what it is worth to be sure
# of a board's word next turn, and to learn a bit.
_NEXT_TURN, _BIT = 0.5, 0.15
_MUST_HIT, _MUST_BE_READY = 100, 4
"""With no turn to spare every guess must win a board; with one, the next must leave no doubt."""
_OVERLAP = 0.78
"""A guess that misses tells something of every board. So n boards' misses are not added up, but
divided by n to this power. It is an empirical figure, used only for estimates of `expected`."""
BOOK_BOARDS, _RIVALS, _DEALS = 4, 60, 4000
"""The book's opener for four boards serves for three or more. Two open as one does."""


class BoardsSolver(Solver):
    """One guess has to serve every board, and the game is won only when they all are."""

    def _choose_any_word(self, budget: Budget) -> str:
        fixed = self._fixed_guess()
        if only := fixed or self._known_words():
            return _by_one_step(self.boards, only, self.options, 1)[0].guess
        return self._best_among(fixed, budget, 1).best.guess

    def _by_strategy(self, budget: Budget, count: int) -> RankedGuesses:
        return self._best_among(self._fixed_guess(), budget, count)

    def _fixed_guess(self) -> list[str]:
        """Return the opener, the word of a strategy that plays for one board, or the book's."""
        first = self.position
        if opener := self.options.due_opener(first):
            return [opener]
        if not self.strategy.weighs_boards:
            easiest = min(self.boards, key=lambda board: len(board.words_left))
            return self.strategy.rank(easiest, self.options, 1)
        if first.clues or not self.strategy.searches:
            return []
        for count in (BOOK_BOARDS, 1) if len(self.boards) > 2 else (1,):
            game = replace(first.game, boards=count, turns=count + SPARE_TURNS)
            if entry := opening.from_book(replace(first, game=game), self.options):
                return [entry.best.guess]
        return []

    def _known_words(self) -> list[str]:
        """Return the words that are known. Each has to be played, and tells most if played now."""
        known = {board.words_left[0] for board in self.boards if len(board.words_left) == 1}
        return sorted(known - self.options.avoid)

    def _best_among(self, fixed: list[str], budget: Budget, count: int) -> RankedGuesses:
        """Return the figures of the fixed guess, if there is one, and otherwise the best guesses."""
        position, options = self.position, self.options
        if self.strategy.searches and not fixed and position.turns_left:
            ranked = self._search(budget, count)
            if ranked.scores:
                return ranked

        scores = self._one_step_ahead(fixed)
        claim = Claim(source=self.strategy.source)
        left = {word for board in self.boards for word in board.words_left}
        are_all_known = all(len(board.words_left) == 1 for board in self.boards)
        has_time = len(left) <= position.turns_left and not options.has_more_openers(position)
        if self.strategy.is_trusted and are_all_known and has_time:
            scores = [GuessScore(s.guess, len(left), 1) if s.guess in left else s for s in scores]
            if scores and scores[0].guess in left:
                claim = replace(claim, lost=0, follows_plan=True)
        return RankedGuesses(scores[:count], claim)

    def _one_step_ahead(self, fixed: list[str]) -> list[GuessScore]:
        only = fixed or self._known_words()
        return analysis_of(self.position, self.options.avoid).cached(
            ("one step", self.boards[1:], *only),
            lambda: _by_one_step(self.boards, only, self.options, endgame.SCOUTS[-1][0]),
        )

    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        """Search the endgame. There are no guesses if it is too large, or there is no time."""
        boards, avoid = self.boards, self.options.avoid
        promising = [score.guess for score in self._one_step_ahead([])]
        allowance = endgame.allowance(boards, budget)

        def search(analysis: Analysis) -> EndgameResult | None:
            memo = analysis.memo(("endgame", boards[1:]))
            return search_endgame(boards, promising, avoid, count, allowance, memo)

        found = analysis_of(self.position, avoid).ask(
            ("endgame", boards[1:], count),
            search,
            allowance,
            is_final=lambda found: (
                found.is_complete if found else not endgame.can_be_searched(boards)
            ),
        )
        if not found:
            return RankedGuesses([])
        claim = Claim(
            proved=found.is_complete and not self._passes_words_over(),
            weight=found.weight,
            lost=found.lost,
            follows_plan=found.leaves_only_small_endgames or self.options.is_exact,
        )
        return RankedGuesses(found.scores, claim)

    def groups(self, guess: str) -> list[Group]:
        return []

    def total(self, ranked: RankedGuesses) -> int | None:
        return None

    def reason(self, ranked: RankedGuesses) -> str | None:
        return None


def best_openers(
    start: Position, options: SolverOptions, count: int, *only: str
) -> list[GuessScore]:
    """For the book: by the merit of two guesses, the second chosen for each of many deals.

    One second guess has to serve every board, so the best opener is not that of one board.
    """
    boards = start.game.boards
    worth = {}
    rivals = _by_one_step((start,) * boards, [*only], options, _RIVALS)
    for rival in rivals:
        first = engine.Splits(start, [rival.guess])
        outcomes = plans.outcomes(start, rival.guess)
        merits = [_merit(s.chance, s.ready, s.entropy) for s in map(engine.Splits, outcomes)]
        rng, weights = random.Random(0), [sum(outcome.weights_left) for outcome in outcomes]
        deals: Iterable[Any] = (sum(rng.choices(merits, weights, k=boards)) for _ in range(_DEALS))
        second = statistics.fmean(merit.max() for merit in deals)
        worth[rival] = boards * _merit(first.chance, 0, first.entropy)[0] + second
    return sorted(rivals, key=lambda rival: -worth[rival])[:count]


def _merit(hits: Any, ready: Any, learnt: Any) -> Any:
    return hits + ready * _NEXT_TURN + learnt * _BIT


def _by_one_step(
    boards: Boards, only: list[str], options: SolverOptions, count: int
) -> list[GuessScore]:
    game, turns = boards[0].game, boards[0].turns_left
    most = max(16, MOST_PAIRS // 2 // len(boards) // len(only or game.guesses))
    alike = Counter(board.words_left for board in boards)
    hits: Any = 0
    ready = learnt = failures = hits
    for board in {board.words_left: board for board in boards}.values():
        times = alike[board.words_left]
        splits = engine.Splits(board, only, options.avoid, most * times)
        unknown = bits(board.weights_left) - splits.entropy
        hits = hits + times * splits.chance
        ready = ready + times * splits.ready
        learnt = learnt + times * splits.entropy
        failures = failures + times * misses(splits.ready, unknown, game)
    expected = 1 + len(boards) - hits + failures / len(boards) ** _OVERLAP
    if turns <= len(boards):
        hits = hits * _MUST_HIT
    elif turns == len(boards) + 1:
        ready = ready * _MUST_BE_READY
    merit = _merit(hits, ready, learnt)
    rows = splits.best(count, merit.round(9))
    # The merit is the better guide, so a guess of less merit is never said to be quicker.
    means = accumulate((float(min(expected[row], turns + 1)) for row in rows.values()), max)
    return list(map(GuessScore, rows, means))
