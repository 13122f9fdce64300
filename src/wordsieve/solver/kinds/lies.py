"""The solver for Fibble, whose rows each have one false tile."""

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
from wordsieve.solver.options import SHOWN
from wordsieve.solver.strategies import by_entropy, is_obvious, likeliest

_MOST_PAIRS = 100_000
_MOST_WORDS = 1000
"""So many pairs of a guess and a candidate, and so many candidates, are weighed with every lie."""

_PAIRS_A_GUESS = 50
"""Weighing a guess costs at least as much as so many pairs."""

_BITS_A_WIN = 2.5
"""A chance of winning at once is worth this much, beyond what the win would tell.

On seeded games of Fibble it saves about 0.03 guesses against 1.
"""


class LieSolver(HiddenWordSolver):
    """A word is hidden, but it is in several of a guess's outcomes, so no plan can be searched for.

    This solver estimates instead, until one turn or two words are left.
    """

    def _rank(self, count: int) -> list[str]:
        if self.strategy.rank is by_entropy and not is_obvious(self.position, self.options):
            return self._most_informative(count)
        return super()._rank(count)

    def _most_informative(self, count: int) -> list[str]:
        """Of the guesses whose true colours would tell most, return those that still tell most."""
        position = self.position
        sample = min(len(position.words_left), _MOST_WORDS)
        most = max(count, _MOST_PAIRS // max(sample, _PAIRS_A_GUESS))
        finalists = by_entropy(position, self.options, most)
        finalists += likeliest(position, self.options, _PAIRS_A_GUESS)
        if not finalists:
            return []
        splits = engine.Splits(position, [*dict.fromkeys(finalists)], (), sample, through_lies=True)
        merit = splits.entropy + _BITS_A_WIN * splits.chance
        return list(splits.best(count, merit.round(9), splits.chance))

    def _search_for_plans(self, budget: Budget, count: int, only: tuple[str, ...]) -> RankedGuesses:
        analysis = analysis_of(self.position, self.options.avoid)
        guesses = [*only] or analysis.cached("through lies", lambda: self._rank(SHOWN))
        scores = sorted(self._estimated(guesses).scores, key=lambda score: score.expected)
        return RankedGuesses(scores[:count], Claim(source="estimate"))

    def _through_openers(self, opener: str, budget: Budget, guarantee: bool) -> RankedGuesses:
        return self._estimated([opener]).claiming(source="opener")

    def _play_on(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        words = self.position.words_left
        if self.position.turns_left > 1 and (len(words) > 2 or guess not in words):
            return self._estimated([guess])
        return super()._play_on(guess, choose)

    def _side_by_side(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        if self.position.turns_left <= 1:
            return super()._side_by_side(guess, best, likely, budget)
        return self._estimated([guess]), self._estimated([best.best.guess])

    def _checked_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        return inputs

    def _split(self, sizes: list[int], words: str) -> str:
        return f"even with a lie it leaves at most {max(sizes):,} of the {words}"

    def _nearly_as_good(
        self, ranked: RankedGuesses, unwanted: frozenset[str], budget: Budget
    ) -> GuessScore | None:
        return None

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        return False

    def corrections(self, boards: Boards) -> list[Correction]:
        """Offer no corrections, since any of a row's tiles could take the blame."""
        return []

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Play the games one by one, since each has its own lies."""

        def play(answer: str, alone: Budget) -> list[str]:
            replies = replies_for(self.position, [answer], self.options.seed)
            return guesses_made(play_out(self.boards, self._guesser(alone), replies))

        words = self.position.words_left
        return dict(zip(words, budget.each(play, words, "playing"), strict=True))
