"""This module has the solver for several boards at once, as in Quordle.

It searches to the end when few candidates are left, and otherwise looks one guess ahead.
"""

import random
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
from wordsieve.solver.estimates import entropy_of, estimate_wrong_guesses
from wordsieve.solver.kinds.base import Group, Solver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import MOST_PAIRS

# Every board needs its winning guess, so a game's length is set by the guesses that win nothing.
# Winning a board now saves one such guess, and that is the unit of a guess's merit.
_NEXT_TURN_WIN_MERIT = 0.5
"""Being sure to win a board next turn is worth this much, where winning one now is worth 1."""

_MERIT_PER_BIT = 0.15
"""One bit of information about a board is worth this much, where winning a board now is worth 1."""

_NO_SPARE_TURN_FACTOR = 100
"""This factor multiplies the merit of winning a board now, when there is no turn to spare."""

_ONE_SPARE_TURN_FACTOR = 4
"""With one turn to spare, the merit of winning a board next turn is multiplied by this factor."""

_OVERLAP_EXPONENT = 0.78
"""The wrong guesses expected on n boards are summed, and then divided by n to this power.

The sum alone is too high, because a wrong guess gives information about every board. The figure is
empirical, and is used only for estimates of `expected`.
"""

BOOK_BOARDS = 4
"""The opening book has an opener for this many boards, which is used for three or more.

A game of two boards uses the opener for one board.
"""

_OPENERS_COMPARED = 60
"""This many openers are compared when the book's opener for several boards is chosen."""

_SAMPLE_GAMES = 4000
"""Each opener for several boards is tried on this many random sets of answers."""


class BoardsSolver(Solver):
    """This solver plays several boards at once. Each guess goes on all, and all must be won."""

    def _choose_any_word(self, budget: Budget) -> str:
        fixed = self._fixed_guess()
        only = fixed or self._known_words()
        if only:
            return _rank_by_lookahead(self.boards, only, self.options, 1)[0].guess
        return self._fixed_or_best_guesses(fixed, budget, 1).best.guess

    def _guesses_by_strategy(self, budget: Budget, count: int) -> RankedGuesses:
        return self._fixed_or_best_guesses(self._fixed_guess(), budget, count)

    def _fixed_guess(self) -> list[str]:
        """Return a list of the one guess that is already decided, or an empty list if none is.

        The guess is the player's opener, the choice of a strategy that plays for one board, or the
        opening book's.
        """
        first = self.position
        if opener := self.options.due_opener(first):
            return [opener]
        if not self.strategy.plays_all_boards:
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
        """Return the answers of the boards that have only one candidate, less any words to avoid.

        Each has to be played some time, and gives the most information if it is played now.
        """
        known = {board.words_left[0] for board in self.boards if len(board.words_left) == 1}
        return sorted(known - self.options.avoid)

    def _fixed_or_best_guesses(self, fixed: list[str], budget: Budget, count: int) -> RankedGuesses:
        """Return the score of the `fixed` guess if there is one, and otherwise the best guesses."""
        position = self.position
        options = self.options
        if self.strategy.searches and not fixed and position.turns_left:
            ranked = self._search(budget, count)
            if ranked.scores:
                return ranked

        scores = self._cached_lookahead(fixed)
        claim = Claim(source=self.strategy.source)
        candidates = {word for board in self.boards for word in board.words_left}
        are_all_known = all(len(board.words_left) == 1 for board in self.boards)
        has_time = len(candidates) <= position.turns_left and not options.has_more_openers(position)
        if self.strategy.is_trusted and are_all_known and has_time:
            scores = [
                GuessScore(score.guess, len(candidates), 1) if score.guess in candidates else score
                for score in scores
            ]
            if scores and scores[0].guess in candidates:
                claim = replace(claim, lost=0, follows_plan=True)
        return RankedGuesses(scores[:count], claim)

    def _cached_lookahead(self, fixed: list[str]) -> list[GuessScore]:
        """Return the best guesses by looking one guess ahead, and cache them in the analysis."""
        only = fixed or self._known_words()
        return analysis_of(self.position, self.options.avoid).cached(
            ("one step", self.boards[1:], *only),
            lambda: _rank_by_lookahead(self.boards, only, self.options, endgame.WIDEST_BEAM),
        )

    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        """Return the endgame search's best guesses, or none if no search can finish in time."""
        boards = self.boards
        avoid = self.options.avoid
        promising = [score.guess for score in self._cached_lookahead([])]
        search_budget = endgame.budget_for(boards, budget)

        def search(analysis: Analysis) -> EndgameResult | None:
            memo = analysis.memo(("endgame", boards[1:]))
            return search_endgame(boards, promising, avoid, count, search_budget, memo)

        found = analysis_of(self.position, avoid).ask(
            ("endgame", boards[1:], count),
            search,
            search_budget,
            is_final=lambda found: (
                found.is_complete if found else not endgame.can_be_searched(boards)
            ),
        )
        if not found:
            return RankedGuesses([])
        claim = Claim(
            proved=found.is_complete and not self._avoids_other_words(),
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
    """Return the best `count` openers for a game of several boards, for the opening book.

    An opener is judged by its own merit plus that of the best second guess, averaged over many
    random sets of answers. One second guess has to serve every board, so the best opener differs
    from the best for one board. If any words are given as `only`, no others are compared.
    """
    board_count = start.game.boards
    total_merit = {}
    openers = _rank_by_lookahead((start,) * board_count, [*only], options, _OPENERS_COMPARED)
    for opener in openers:
        first = engine.Splits(start, [opener.guess])
        outcomes = plans.outcomes(start, opener.guess)
        merits = [
            _merit(splits.chance, splits.next_win_chance, splits.entropy)
            for splits in map(engine.Splits, outcomes)
        ]
        rng = random.Random(0)
        weights = [sum(outcome.weights_left) for outcome in outcomes]
        sampled_merits: Iterable[Any] = (
            sum(rng.choices(merits, weights, k=board_count)) for _ in range(_SAMPLE_GAMES)
        )
        second = sum(merit.max() for merit in sampled_merits) / _SAMPLE_GAMES
        total_merit[opener] = board_count * _merit(first.chance, 0, first.entropy)[0] + second
    return sorted(openers, key=lambda opener: -total_merit[opener])[:count]


def _merit(wins_now: Any, wins_next_turn: Any, information: Any) -> Any:
    """Return a guess's merit from the boards it wins now, those it sets up, and the bits it gives.

    The arguments are expected values: either numbers, or arrays with an entry for each guess.
    """
    return wins_now + wins_next_turn * _NEXT_TURN_WIN_MERIT + information * _MERIT_PER_BIT


def _rank_by_lookahead(
    boards: Boards, only: list[str], options: SolverOptions, count: int
) -> list[GuessScore]:
    """Return the best `count` guesses for several boards by looking one guess ahead.

    Their scores are estimates. If `only` has any words, no others are compared.
    """
    game = boards[0].game
    turns = boards[0].turns_left
    sample_size = max(16, MOST_PAIRS // 2 // len(boards) // len(only or game.guesses))
    board_counts = Counter(board.words_left for board in boards)
    wins_now: Any = 0
    wins_next_turn: Any = 0
    information: Any = 0
    wrong_guesses: Any = 0
    for board in {board.words_left: board for board in boards}.values():
        copies = board_counts[board.words_left]
        splits = engine.Splits(board, only, options.avoid, sample_size * copies)
        bits_left = entropy_of(board.weights_left) - splits.entropy
        wins_now = wins_now + copies * splits.chance
        wins_next_turn = wins_next_turn + copies * splits.next_win_chance
        information = information + copies * splits.entropy
        wrong_guesses = wrong_guesses + copies * estimate_wrong_guesses(
            splits.next_win_chance, bits_left, game
        )
    expected = 1 + len(boards) - wins_now + wrong_guesses / len(boards) ** _OVERLAP_EXPONENT
    if turns <= len(boards):
        wins_now = wins_now * _NO_SPARE_TURN_FACTOR
    elif turns == len(boards) + 1:
        wins_next_turn = wins_next_turn * _ONE_SPARE_TURN_FACTOR
    merit = _merit(wins_now, wins_next_turn, information)
    rows = splits.best(count, merit.round(9))
    # The merit is the better guide, so a guess of less merit is never said to be quicker.
    means = accumulate((float(min(expected[row], turns + 1)) for row in rows.values()), max)
    return list(map(GuessScore, rows, means))
