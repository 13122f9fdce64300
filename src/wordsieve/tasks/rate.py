"""How a guess measures up to the best one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wordsieve import engine
from wordsieve.errors import InputError, NoWordFitsError
from wordsieve.game.boards import is_over, require_a_word, rows_as_text
from wordsieve.game.match import legal_word
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import absurdle, common, coverage, heuristics, optimal
from wordsieve.strategy.outlook import Outlook, Verdict, estimate, from_cost, given_away, merit
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.rating import Rating, Ratings, comment_on, reasons_for, skill_for
from wordsieve.tasks.trap import Trap, likeliest_trap

_REMEMBERED = 4096


class _Comparison(NamedTuple):
    played: Outlook
    best: Outlook
    size: int
    """How many of the candidates both were searched over."""
    proved: bool


class Rater:
    """Rates guesses, and shares the work among those of one position. Threads may share it.

    Half of the thinking time goes to finding the best guess, and half to each other one. Only exact
    searches share a table, since with a time limit that would let one rating change the next.
    """

    def __init__(self, thinking: Thinking) -> None:
        self.thinking = thinking.part(1 / 2)
        self._verdict = lru_cache(_REMEMBERED)(self._judge)
        self._analysis = lru_cache(thinking.sharing)(self._analyse)
        self.rate = lru_cache(_REMEMBERED)(self._rate)
        """Takes any word, even one that the game would refuse."""

    def rate_typed(self, position: Position, typed: Sequence[str]) -> list[Rating]:
        """Takes only guesses that could be played here."""
        require_a_word(position)
        if is_over((position,)):
            raise InputError("The game is over, so there is no guess to rate. Give fewer clues.")
        words, ratings = [legal_word(position, text) for text in typed], list[Rating]()
        for word in words:
            self.thinking.report("rating", len(ratings), len(words))
            ratings.append(self.rate(position, word))
        return ratings

    def best(self, position: Position) -> str:
        self.thinking.check_stop()
        return self._verdict(position).outlooks[0].guess

    def _judge(self, position: Position) -> Verdict:
        (position,), thinking = common.restricted((position,), self.thinking)
        verdict = optimal.from_book(position, thinking) or optimal.judge(position, thinking, 1)
        if not verdict.outlooks:
            raise NoWordFitsError("No win can end on the target now. Take back a row.")
        return verdict

    def _rate(self, asked: Position, guess: str) -> Rating:
        verdict = self._verdict(asked)
        (position,), _ = common.restricted((asked,), self.thinking)
        played, best, size, proved = self._compare(position, guess, verdict)
        loss, risk = given_away(played, best)
        covered, trap = coverage.share(position, size), None
        if risk and best.win_probability == covered and not position.game.adversary:
            trap, searched = self._trap(position, guess, size)
            if not (trap or proved):  # it may only have been a hurried plan that lost
                played, risk = replace(played, win_probability=covered) if searched else played, 0.0
        as_good = guess == best.guess or (played.win_probability is not None and not (loss or risk))
        promised = promise((position,), Verdict([best], proved, covered, followed=bool))
        rating = Rating(
            **vars(played),
            best=best.guess,
            loss=loss,
            risk=risk,
            proved=promised.proved,
            covered=promised.covered,
            trap=trap,
            skill=100 if as_good else 0 if played.win_probability == 0 else skill_for(loss, risk),
        )
        reasons = [*reasons_for(rating, position)]
        return replace(rating, comment=comment_on(rating, position), reasons=reasons)

    def _compare(self, position: Position, guess: str, verdict: Verdict) -> _Comparison:
        best, stages = verdict.outlooks[0], coverage.stages(position)
        if position.game.adversary and guess != best.guess:
            own = absurdle.judge(position, self.thinking, guess)
            best = max(best, own.outlooks[0], key=merit)
            return _Comparison(own.outlooks[0], best, stages[-1], verdict.complete and own.complete)
        size = next(n for n in stages if coverage.share(position, n) >= verdict.covered)
        if guess == best.guess:
            return _Comparison(best, best, size, verdict.complete)
        if position.turns_left <= 1:
            played = heuristics.played_on(position, guess, self.thinking)
            return _Comparison(played, best, size, verdict.complete)
        if verdict.complete and (self.thinking.seconds is None or size > stages[0]):
            if cost := self._exact_cost(position, size, guess):
                return _Comparison(from_cost(position, size, guess, cost), best, size, True)
        elif verdict.complete:
            found, exact = self._side_by_side(position, size, [guess])
            if found:
                return _Comparison(found[0], best, size, exact)
            return _Comparison(
                estimate(position, guess), estimate(position, best.guess), size, False
            )
        # The best guess is searched again beside the other, so that both are seen alike.
        words = [guess, best.guess]
        found, _ = self._side_by_side(position, stages[0], words)
        played, best = found or [estimate(position, word) for word in words]
        if merit(played) > merit(best) and guess in position.legal_guesses():
            best = played
        return _Comparison(played, best, stages[0], False)

    def _exact_cost(self, position: Position, size: int, guess: str) -> engine.Cost | None:
        if self.thinking.seconds is None and guess in position.game:
            return self._analysis(position, size).watched_cost(guess)
        analysis = engine.Analysis(position, size, self.thinking.budget(), [guess])
        return analysis.found()[guess] if analysis.compare(1) else None

    def _analyse(self, position: Position, size: int) -> "engine.Analysis":
        callers = replace(self.thinking, jobs=self.thinking.sharing)
        return engine.Analysis(position, size, callers.budget())

    def _side_by_side(
        self, position: Position, size: int, words: list[str]
    ) -> tuple[list[Outlook], bool]:
        """Outlooks from the broadest search that all the words have time for, and if exact."""
        # On the first turn, the book has saved the other half of the time.
        thinking, costs, exact = self.thinking.part(1 if position.clues else 2), {}, False
        if optimal.has_time_for(position, size, thinking):
            analysis = engine.Analysis(position, size, budget := thinking.budget(), words)
            for breadth in (1, 4):
                if analysis.compare(len(words), breadth=breadth):
                    costs = analysis.found()
                if budget.used > budget.seconds / 2:  # a broader search would not finish
                    budget.halt()
            if exact := not budget.spent and analysis.compare(len(words)):
                costs = analysis.found()
        return [from_cost(position, size, word, costs[word]) for word in costs and words], exact

    def _trap(self, position: Position, guess: str, size: int) -> tuple[Trap | None, bool]:
        """And whether the search for one was finished."""
        trap = likeliest_trap(position, guess, size, budget := self.thinking.budget())
        return trap, not budget.spent


def ratings_of(position: Position, typed: Sequence[str], rater: Rater) -> Ratings:
    ratings = rater.rate_typed(position, typed)
    return Ratings(rows_as_text((position,)), len(words_left(position)), ratings, position.notes())
