"""This module has the solver for Fibble, in which each row has one false tile."""

from collections.abc import Callable

from wordsieve import engine
from wordsieve.engine import Budget
from wordsieve.game.boards import Boards, guesses_made
from wordsieve.game.game import Position
from wordsieve.game.referee import play_out, replies_for
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import Claim, GuessScore, RankedGuesses
from wordsieve.solver.corrections import Correction
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.options import GUESSES_SHOWN
from wordsieve.solver.strategies import by_entropy, is_likeliest_best, likeliest

_MAX_PAIRS = 100_000
"""About this many pairs of a guess and a candidate are scored against every possible lie."""

_MAX_SAMPLE_SIZE = 1000
"""At most this many candidates are sampled when guesses are scored against every possible lie."""

_MIN_PAIRS_PER_GUESS = 50
"""Scoring one guess takes at least as long as scoring this many guess-candidate pairs."""

_WIN_BONUS_BITS = 2.5
"""A guess's chance of winning at once is multiplied by this many bits, and added to its entropy.

On seeded games of Fibble, this value saves about 0.03 guesses compared with a value of 1.
"""


class LieSolver(HiddenWordSolver):
    """This solver plays games in which each reply contains a lie.

    One answer can give several replies to a guess, so the engine cannot search for a plan. The
    solver estimates instead, until one turn or two words are left.
    """

    def _rank(self, count: int) -> list[str]:
        if self.strategy.rank is by_entropy and not is_likeliest_best(self.position, self.options):
            return self._most_informative(count)
        return super()._rank(count)

    def _most_informative(self, count: int) -> list[str]:
        """Return the guesses that give the most information in spite of the lie.

        Only the likeliest words, and the guesses whose true colours would tell most, are compared.
        """
        position = self.position
        sample_size = min(len(position.words_left), _MAX_SAMPLE_SIZE)
        finalist_count = max(count, _MAX_PAIRS // max(sample_size, _MIN_PAIRS_PER_GUESS))
        options = self.options.avoiding(frozenset(guesses_made(self.boards)))
        finalists = by_entropy(position, options, finalist_count)
        finalists += likeliest(position, self.options, _MIN_PAIRS_PER_GUESS)
        if not finalists:
            return []
        splits = engine.Splits(
            position, [*dict.fromkeys(finalists)], (), sample_size, through_lies=True
        )
        merit = splits.entropy + _WIN_BONUS_BITS * splits.chance
        return list(splits.best(count, merit.round(9), splits.chance))

    def _search_for_plans(self, budget: Budget, count: int, only: tuple[str, ...]) -> RankedGuesses:
        """Return the most informative guesses with estimated scores, as lies prevent a search."""
        analysis = analysis_of(self.position, self.options.avoid)
        guesses = [*only] or analysis.cached("through lies", lambda: self._rank(GUESSES_SHOWN))
        scores = sorted(self._estimate_scores(guesses).scores, key=lambda score: score.expected)
        return RankedGuesses(scores[:count], Claim(source="estimate"))

    def _score_opener_sequence(self, opener: str, budget: Budget, guarantee: bool) -> RankedGuesses:
        """Return an estimated score for the player's opener, since lies rule out a search."""
        return self._estimate_scores([opener]).claiming(source="opener")

    def _score_by_playout(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        words = self.position.words_left
        if self.position.turns_left > 1 and (len(words) > 2 or guess not in words):
            return self._estimate_scores([guess])
        return super()._score_by_playout(guess, choose)

    def _score_beside_best(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        if self.position.turns_left <= 1:
            return super()._score_beside_best(guess, best, likely, budget)
        return self._estimate_scores([guess]), self._estimate_scores([best.best.guess])

    def _check_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        """Return the rating inputs unchanged, since a game with lies is not checked for traps."""
        return inputs

    def _describe_split(self, sizes: list[int], words: str) -> str:
        return f"even with a lie it leaves at most {max(sizes):,} of the {words}"

    def _best_familiar_guess(
        self, ranked: RankedGuesses, budget: Budget, max_loss: float
    ) -> GuessScore | None:
        """Return the best familiar word among the most informative, as lies rule out a search."""
        if ranked.claim.source != "estimate":
            return None
        return self._first_familiar(self._search_for_plans(budget, GUESSES_SHOWN, ()).scores)

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        return False

    def corrections(self, boards: Boards) -> list[Correction]:
        """Return no corrections, since any tile that looks mistyped could be the lie."""
        return []

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Return the guesses made for each answer.

        Each game has its own lies, so each is played alone.
        """

        def play(answer: str, worker_budget: Budget) -> list[str]:
            replies = replies_for(self.position, [answer], self.options.seed)
            return guesses_made(play_out(self.boards, self._guesser(worker_budget), replies))

        words = self.position.words_left
        return dict(zip(words, budget.each(play, words, "playing"), strict=True))
