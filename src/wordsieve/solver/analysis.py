"""The analysis of a position remembers all that has been searched there.

Advice, ratings, traps, reviews, trees and openers all put their questions to it, so they cannot
disagree. A budget's seconds are the time that a question has had in all: asked again it is answered
at once, and given longer it carries on. A budget that counts work starts from nothing instead, so
that its answer owes nothing to what was asked before.
"""

import math
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from itertools import islice
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from wordsieve import engine
from wordsieve.engine import ANY_COST, NO_LOSS, Budget, Cost
from wordsieve.game.game import Position
from wordsieve.solver import coverage
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.options import SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy, by_entropy_in_haste

Answer = TypeVar("Answer")
Details = ParamSpec("Details")

_PAIRS_A_SECOND = 150_000_000
_LONGEST_WAIT = 3
"""A table of more pairs than these seconds allow would take all the time just to build."""

_RUNNERS_UP_SHARE = 0.15
"""Runners-up get this share of the seconds, and at least this share of one second."""

_RUNNERS_UP_MORE = 0.5
"""After an exact search, they get as long again as it took, up to so many seconds."""

_AS_LONG_AS_IT_TAKES = 1e9
"""Unlike no limit at all, this still counts work, and gives up on a position that is too large."""

_HURRIED_BREADTHS = (1, 4)
"""These many guesses are tried in each position, by the searches that come before an exact one."""

_BYTES_A_CANDIDATE = 300
_BYTES_A_GUESS = 200
_BYTES_A_WORD = 64
_BYTES_AN_ANSWER = 2000


class Costs(NamedTuple):
    """What a search found: the cost of a plan for each of some first guesses, best first."""

    likely: LikelyWords
    """These are the words that were searched."""
    by_guess: dict[str, Cost]
    is_complete: bool
    """Whether the search finished, so that the first cost is the least there is."""


class _Cached(NamedTuple):
    answer: Any
    seconds: float
    """The time that the question has had. It is infinite if more could not change the answer."""


def _counted_from_nothing(
    method: Callable[Concatenate["Analysis", Budget, Details], Answer],
) -> Callable[Concatenate["Analysis", Budget, Details], Answer]:
    """Decorate a search, so that a budget which counts work runs it on a blank analysis."""

    @wraps(method)
    def run(
        self: "Analysis", budget: Budget, /, *details: Details.args, **named: Details.kwargs
    ) -> Answer:
        if not budget.limit.counts_work:
            return method(self, budget, *details, **named)
        question = method, details, *named.items()
        return self.ask(question, lambda blank: method(blank, budget, *details, **named), budget)

    return run


class Analysis:
    """Get an analysis from `analysis_of`. Its first guess is never a word to `avoid`."""

    def __init__(
        self, position: Position, avoid: frozenset[str] = frozenset(), is_blank: bool = False
    ) -> None:
        self.position = position
        self.avoid = avoid
        self._is_blank = is_blank
        """Whether it serves one question that counts work, and so may use nothing remembered."""
        self._searches: dict[tuple[int, bool], engine.Search] = {}
        self._seconds_had: dict[Hashable, float] = {}
        """The time that each question has had, of those whose answers are in the searches."""
        self._answers: dict[Hashable, _Cached] = {}
        self._memos: dict[Hashable, dict[Any, Any]] = {}
        self._lock = threading.Lock()

    # What is remembered.

    def cached(
        self,
        question: Hashable,
        compute: Callable[[], Answer],
        is_final: Callable[[Answer], bool] = lambda _: True,
    ) -> Answer:
        """Return the final answer that was given before, or else compute one."""
        if question not in self._answers:
            new = compute()
            if not is_final(new):
                return new
            self._answers.setdefault(question, _Cached(new, math.inf))
        answer: Answer = self._answers[question].answer
        return answer

    def ask(
        self,
        question: Hashable,
        think: Callable[["Analysis"], Answer],
        budget: Budget,
        is_final: Callable[[Answer], bool] = lambda _: False,
    ) -> Answer:
        """Return the answer that was given before, unless there is now more time to better it.

        `think` is given the analysis to use, which is a blank one if the budget counts work.
        """
        analysis = self
        if budget.limit.counts_work:
            question = question, budget.seconds
            analysis = Analysis(self.position, self.avoid, is_blank=True)
        cached = self._answers.get(question)
        if cached is None or cached.seconds < budget.seconds:
            budget.carry_on_from(cached.seconds if cached else 0)
            new = think(analysis)
            if budget.stopped:
                return new
            cached = _Cached(new, math.inf if is_final(new) else budget.seconds)
            with self._lock:  # another thread may have had longer
                if (
                    question not in self._answers
                    or self._answers[question].seconds < cached.seconds
                ):
                    self._answers[question] = cached
        elif cached.seconds < math.inf:
            budget.ask_for_more()
        answer: Answer = self._answers[question].answer
        return answer

    def memo(self, question: Hashable) -> dict[Any, Any]:
        """Return the table in which a search written in Python keeps what it has learnt."""
        return self._memos.setdefault(question, {})

    def search(self, likely: LikelyWords, weighted: bool = True) -> "engine.Search":
        """Return the engine's search of these words, with all that it has found so far."""
        key = likely.size, weighted
        if key not in self._searches:
            search = engine.Search(self.position, likely.size, self.avoid, weighted)
            self._searches.setdefault(key, search)
        return self._searches[key]

    def of(self, position: Position) -> "Analysis":
        """Return another position's analysis, as a part of a question about this one."""
        return Analysis(position, is_blank=True) if self._is_blank else analysis_of(position)

    # The searches of the engine.

    @_counted_from_nothing
    def best(self, budget: Budget, count: int, only: tuple[str, ...] = ()) -> Costs | None:
        """Return the best `count` guesses, or `only` that one, or None if there is no plan in time.

        It searches the likely candidates, and then more while that is cheap.
        """
        if (position := self.position.with_extra_guesses(only)) is not self.position:
            return self.of(position).best(budget, count, only)
        first = self._first_to_plan(budget, only)
        question = "best", only
        budget.carry_on_from(self._seconds_had.get(question, 0))

        searched, limit = None, ANY_COST
        for stage in coverage.stages(position):
            stage_limit = ANY_COST
            if searched:
                least = min(self.search(searched).found(only).values())
                stage_limit = coverage.cheap_limit(least, searched, stage)
            search = self.search(stage)
            if self._has_time_for(stage, budget):
                search.find_best(budget, only, stage_limit, first)
            is_settled = search.is_settled(only, stage_limit)
            if search.found(only, stage_limit) and (is_settled or not searched):
                searched, limit = stage, stage_limit
            if searched is not stage or not is_settled:
                break

        if budget.spent:
            self._record_time(question, budget)
        return self._leading(searched, budget, count, only, limit) if searched else None

    @_counted_from_nothing
    def sure_win(self, budget: Budget, count: int, only: tuple[str, ...]) -> Costs | None:
        """Return a win for every candidate, however long it takes to find, or None if there is none.

        Any time that is then left goes to bettering it.
        """
        if (position := self.position.with_extra_guesses(only)) is not self.position:
            return self.of(position).sure_win(budget, count, only)
        seconds = 0 if budget.limit.counts_work else budget.left
        everything = LikelyWords.all_in(position)
        search = self.search(everything)
        unhurried = budget.fresh(_AS_LONG_AS_IT_TAKES)
        if not search.find_any(unhurried, only):
            return None
        rest = budget.fresh(seconds - unhurried.used)
        search.find_best(rest, only, NO_LOSS, self._first_to_plan(budget, only))
        return self._leading(everything, rest, count, only, NO_LOSS)

    @_counted_from_nothing
    def has_cheap_sure_win(self, budget: Budget, guess: str) -> bool:
        """Return whether a guess is seen to lead to a sure win that `best` would not pass up."""
        if (position := self.position.with_extra_guesses([guess])) is not self.position:
            return self.of(position).has_cheap_sure_win(budget, guess)
        likely, *wider = coverage.stages(position)
        limit = NO_LOSS
        if wider:
            search = self.search(likely)
            if not (search.compare(budget, 1, (guess,), limit) and search.found((guess,), limit)):
                return False
            limit = coverage.cheap_limit(search.found((guess,))[guess], likely, *wider)
        return bool(self.search(LikelyWords.all_in(position)).find_any(budget, (guess,), limit))

    @_counted_from_nothing
    def costs_of(
        self, budget: Budget, likely: LikelyWords, guesses: tuple[str, ...]
    ) -> list[Costs] | None:
        """Return the cost of each guess, legal or not, or None if one has no plan in time."""
        if (position := self.position.with_extra_guesses(guesses)) is not self.position:
            return self.of(position).costs_of(budget, likely, guesses)
        search = self.search(likely)
        question = likely.size, guesses
        budget.carry_on_from(self._seconds_had.get(question, 0))
        if self._has_time_for(likely, budget) and not all(map(search.is_exact, guesses)):
            hurried = _HURRIED_BREADTHS if budget.seconds < math.inf else ()
            for breadth in (*hurried, engine.EVERY):
                # Work that is counted is never carried on, so none is begun that would not finish.
                if not (budget.limit.counts_work and budget.used > budget.seconds / 2):
                    search.compare(budget, len(guesses), guesses, breadth=breadth)
        if budget.spent:
            self._record_time(question, budget)
        exact = set(filter(search.is_exact, guesses))  # first, since costs only fall to these
        costs = search.found(guesses)
        if len(costs) < len(guesses):
            return None
        return [Costs(likely, {guess: costs[guess]}, guess in exact) for guess in guesses]

    def most_informative(self, budget: Budget) -> list[str]:
        """Return the guesses to fall back on if there is no plan. There are none if none tells."""
        # One who will ask again is shown these only until a plan has been found.
        rank = by_entropy_in_haste if budget.will_be_asked_again else by_entropy
        return self.cached(
            rank, lambda: rank(self.position, SolverOptions(avoid=self.avoid), SHOWN)
        )

    def _first_to_plan(self, budget: Budget, only: tuple[str, ...]) -> str | None:
        """Return a guess that is sure to be worth a plan, for a search that may find no other."""
        if not (self.avoid or budget.limit.is_timed):
            return None
        return next(iter(only or self.most_informative(budget)), None)

    def _leading(
        self, likely: LikelyWords, budget: Budget, count: int, only: tuple[str, ...], limit: Cost
    ) -> Costs:
        """Return the best `count` guesses of a search, after seeking any runners-up."""
        search = self.search(likely)
        is_complete = search.is_settled(only, limit)
        if is_complete and count > 1 and not only:
            self._add_runners_up(search, budget, count)
        return Costs(likely, dict(islice(search.found(only).items(), count)), is_complete)

    def _add_runners_up(self, search: "engine.Search", budget: Budget, count: int) -> None:
        """Search briefly for the next best guesses, which may not hold up the answer for long."""
        question = "runners-up", search.size, count
        had = self._seconds_had.get(question, 0)
        if budget.seconds < math.inf:
            in_all = min(had + budget.left, _RUNNERS_UP_SHARE * max(1, budget.seconds))
        elif budget.limit.repeatable:
            in_all = math.inf
        else:
            in_all = max(had, _RUNNERS_UP_SHARE + min(budget.used, _RUNNERS_UP_MORE))
        brief = budget.fresh(in_all)
        brief.carry_on_from(had)
        search.compare(brief, count, width=2 * count, breadth=1)
        search.compare(brief, count)
        if len(search.found()) >= count:
            self._record_time(question, brief)

    def _record_time(self, question: Hashable, budget: Budget) -> None:
        if budget.seconds < math.inf and not budget.stopped:
            self._seconds_had[question] = max(budget.seconds, self._seconds_had.get(question, 0))

    def _has_time_for(self, likely: LikelyWords, budget: Budget) -> bool:
        """Return whether the table of colours can be made with time to spare."""
        pairs = likely.size * len(self.position.game.guesses)
        if budget.seconds == math.inf or pairs <= _PAIRS_A_SECOND * min(
            budget.seconds, _LONGEST_WAIT
        ):
            return True
        if pairs <= _PAIRS_A_SECOND * _LONGEST_WAIT:
            budget.ask_for_more()
        return False

    def _nbytes(self) -> int:
        """Generously, all that it holds but for its game."""
        words, unwanted = self.position.words_left, len(self.position.excluded) + len(self.avoid)
        own = _BYTES_A_CANDIDATE * len(words) + _BYTES_A_WORD * unwanted
        own += _BYTES_AN_ANSWER * (4 + len(self._answers))
        own += _BYTES_A_GUESS * sum(map(len, list(self._memos.values())))
        return own + sum(search.nbytes for search in list(self._searches.values()))


def _shared_list(analysis: Analysis) -> tuple[int, int]:
    """Analyses share their game's words, with the index and the weights that go with them."""
    guesses = analysis.position.game.guesses
    return id(guesses), _BYTES_A_GUESS * len(guesses)


_analyses = engine.Store[Analysis](
    engine.Share.KEPT_ANALYSES, Analysis._nbytes, shared=_shared_list
)


def analysis_of(position: Position, avoid: frozenset[str] = frozenset()) -> Analysis:
    """Return the analysis of the next guess. Its `position` has its candidates worked out."""
    position = position.going_on()
    key = position, position.game.name, avoid
    return _analyses.get(key, lambda: Analysis(position, avoid))
