"""An `Analysis` runs the engine's searches of one position, and caches their results.

Advice, ratings, traps, reviews, trees and openers all put their questions to the same analysis, so
they cannot disagree. A budget's seconds are the total time that a question may have. A repeated
question is answered at once, and with more seconds its search resumes. A budget that counts work
starts from an empty cache instead, so that its answer does not depend on earlier questions.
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
from wordsieve.solver.options import GUESSES_SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy, by_entropy_quickly

Answer = TypeVar("Answer")
Params = ParamSpec("Params")

_PAIRS_PER_SECOND = 150_000_000
"""The engine computes the colours of about this many pairs of a guess and a candidate a second."""

_MAX_TABLE_SECONDS = 3
"""A search with a time limit is skipped if its table of colours takes longer than this to build."""

_RUNNERS_UP_SHARE = 0.15
"""The search for runners-up gets this share of the time limit, or of one second if that is more."""

_RUNNERS_UP_MAX_EXTRA_SECONDS = 0.5
"""After an exact search, runners-up get as long again as it took, up to this many seconds."""

_ENDLESS_SECONDS = 1e9
"""This time limit is never reached.

Unlike no limit at all, it lets a budget count work, and give up on a position that is too large.
"""

_BEAM_BREADTHS = (1, 4)
"""Each beam search that comes before an exact search tries this many guesses per position."""

# These generous sizes are used to estimate the memory that a cached analysis holds.
_BYTES_PER_CANDIDATE = 300
_BYTES_PER_GUESS = 200
_BYTES_PER_WORD = 64
_BYTES_PER_CACHED_ANSWER = 2000


class Costs(NamedTuple):
    """A `Costs` holds what a search found: the cost of a plan for each of some first guesses."""

    likely: LikelyWords
    """These are the candidates that were searched."""
    by_guess: dict[str, Cost]
    """This maps each first guess to the cost of the best plan found for it, best first."""
    is_complete: bool
    """Whether the search finished, so that the first cost is the least there is."""


class _CachedAnswer(NamedTuple):
    """A cached answer is the result of a question to an analysis, with the time spent on it."""

    answer: Any
    seconds: float
    """This is the time spent on the question, or infinity if more cannot change the answer."""


def _isolated_if_counting_work(
    method: Callable[Concatenate["Analysis", Budget, Params], Answer],
) -> Callable[Concatenate["Analysis", Budget, Params], Answer]:
    """Decorate a search method so that it uses no earlier search if its budget counts work."""

    @wraps(method)
    def run(
        self: "Analysis", budget: Budget, /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Answer:
        if not budget.limit.counts_work:
            return method(self, budget, *args, **kwargs)
        question = method, args, *kwargs.items()
        return self.ask(
            question, lambda isolated: method(isolated, budget, *args, **kwargs), budget
        )

    return run


class Analysis:
    """An analysis searches one position and caches the results. Get one from `analysis_of`.

    Its searches never choose a word in `avoid` as the first guess.
    """

    def __init__(
        self, position: Position, avoid: frozenset[str] = frozenset(), is_isolated: bool = False
    ) -> None:
        self.position = position
        self.avoid = avoid
        self._is_isolated = is_isolated
        """Whether this analysis serves one repeatable question, and so may share no cache."""
        self._searches: dict[tuple[int, bool], engine.Search] = {}
        self._seconds_spent: dict[Hashable, float] = {}
        """This is the time spent on each question whose answer is stored in `_searches`."""
        self._answers: dict[Hashable, _CachedAnswer] = {}
        self._memos: dict[Hashable, dict[Any, Any]] = {}
        self._lock = threading.Lock()

    # Cached results.

    def cached(
        self,
        question: Hashable,
        compute: Callable[[], Answer],
        is_final: Callable[[Answer], bool] = lambda _: True,
    ) -> Answer:
        """Return the cached answer to a question, or else compute it.

        A new answer is cached only if `is_final` accepts it.
        """
        if question not in self._answers:
            new = compute()
            if not is_final(new):
                return new
            self._answers.setdefault(question, _CachedAnswer(new, math.inf))
        answer: Answer = self._answers[question].answer
        return answer

    def ask(
        self,
        question: Hashable,
        compute: Callable[["Analysis"], Answer],
        budget: Budget,
        is_final: Callable[[Answer], bool] = lambda _: False,
    ) -> Answer:
        """Return the cached answer to a question, or compute it if the budget is now larger.

        `compute` is given the analysis to use, which is a new and empty one if the budget counts
        work. An answer that `is_final` accepts is never computed again.
        """
        analysis = self
        if budget.limit.counts_work:
            question = question, budget.seconds
            analysis = Analysis(self.position, self.avoid, is_isolated=True)
        cached = self._answers.get(question)
        if cached is None or cached.seconds < budget.seconds:
            budget.carry_on_from(cached.seconds if cached else 0)
            new = compute(analysis)
            if budget.stopped:
                return new
            cached = _CachedAnswer(new, math.inf if is_final(new) else budget.seconds)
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
        """Return the dictionary in which a Python search caches its results for this question."""
        return self._memos.setdefault(question, {})

    def search(self, likely: LikelyWords, weighted: bool = True) -> "engine.Search":
        """Return the engine's search of these candidates, with all that it has found so far."""
        key = likely.size, weighted
        if key not in self._searches:
            search = engine.Search(self.position, likely.size, self.avoid, weighted)
            self._searches.setdefault(key, search)
        return self._searches[key]

    def for_position(self, position: Position) -> "Analysis":
        """Return another position's analysis, which is isolated from the cache if this one is."""
        return Analysis(position, is_isolated=True) if self._is_isolated else analysis_of(position)

    # The searches of the engine.

    @_isolated_if_counting_work
    def find_best(self, budget: Budget, count: int, only: tuple[str, ...] = ()) -> Costs | None:
        """Return the costs of the best `count` guesses, or None if no plan is found in time.

        If `only` has any words, no other first guess is tried. The search starts with the likely
        candidates, and adds rarer ones while they add little to the expected guesses.
        """
        position = self.position.with_extra_guesses(only)
        if position is not self.position:
            return self.for_position(position).find_best(budget, count, only)
        first = self._first_guess_to_search(budget, only)
        question = "best", only
        budget.carry_on_from(self._seconds_spent.get(question, 0))

        searched = None
        limit = ANY_COST
        for stage in coverage.stages(position):
            stage_limit = ANY_COST
            if searched:
                least = min(self.search(searched).found(only).values())
                stage_limit = coverage.cost_limit_for_widening(least, searched, stage)
            search = self.search(stage)
            if self._has_time_for(stage, budget):
                search.find_best(budget, only, stage_limit, first)
            is_settled = search.is_settled(only, stage_limit)
            if search.found(only, stage_limit) and (is_settled or not searched):
                searched = stage
                limit = stage_limit
            if searched is not stage or not is_settled:
                break

        if budget.spent:
            self._record_time(question, budget)
        return self._top_costs(searched, budget, count, only, limit) if searched else None

    @_isolated_if_counting_work
    def find_sure_win(self, budget: Budget, count: int, only: tuple[str, ...]) -> Costs | None:
        """Return the costs of guesses that find every candidate in time, or None if none is found.

        The search for the first such plan ignores the time limit. Any time that is left afterwards
        goes to improving the plan.
        """
        position = self.position.with_extra_guesses(only)
        if position is not self.position:
            return self.for_position(position).find_sure_win(budget, count, only)
        seconds = 0 if budget.limit.counts_work else budget.left
        everything = LikelyWords.all_candidates(position)
        search = self.search(everything)
        unhurried = budget.fresh(_ENDLESS_SECONDS)
        if not search.find_any(unhurried, only):
            return None
        rest = budget.fresh(seconds - unhurried.used)
        search.find_best(rest, only, NO_LOSS, self._first_guess_to_search(budget, only))
        return self._top_costs(everything, rest, count, only, NO_LOSS)

    @_isolated_if_counting_work
    def has_cheap_sure_win(self, budget: Budget, guess: str) -> bool:
        """Return whether a plan is found that starts with this guess and always wins in time.

        The plan must also cost so few extra guesses that `find_best` would accept it.
        """
        position = self.position.with_extra_guesses([guess])
        if position is not self.position:
            return self.for_position(position).has_cheap_sure_win(budget, guess)
        likely, *wider = coverage.stages(position)
        limit = NO_LOSS
        if wider:
            search = self.search(likely)
            if not (search.compare(budget, 1, (guess,), limit) and search.found((guess,), limit)):
                return False
            limit = coverage.cost_limit_for_widening(search.found((guess,))[guess], likely, *wider)
        return bool(
            self.search(LikelyWords.all_candidates(position)).find_any(budget, (guess,), limit)
        )

    @_isolated_if_counting_work
    def costs_of(
        self, budget: Budget, likely: LikelyWords, guesses: tuple[str, ...]
    ) -> list[Costs] | None:
        """Return the cost of each guess, legal or not, or None if any gets no plan in time."""
        position = self.position.with_extra_guesses(guesses)
        if position is not self.position:
            return self.for_position(position).costs_of(budget, likely, guesses)
        search = self.search(likely)
        question = likely.size, guesses
        budget.carry_on_from(self._seconds_spent.get(question, 0))
        if self._has_time_for(likely, budget) and not all(map(search.is_exact, guesses)):
            beam_breadths = _BEAM_BREADTHS if budget.seconds < math.inf else ()
            for breadth in (*beam_breadths, engine.EVERY):
                # A search that counts work cannot resume, so skip a pass that would not finish.
                if not (budget.limit.counts_work and budget.used > budget.seconds / 2):
                    search.compare(budget, len(guesses), guesses, breadth=breadth)
        if budget.spent:
            self._record_time(question, budget)
        # Read exactness before the costs, since another thread may lower a cost in between.
        exact = set(filter(search.is_exact, guesses))
        costs = search.found(guesses)
        if len(costs) < len(guesses):
            return None
        return [Costs(likely, {guess: costs[guess]}, guess in exact) for guess in guesses]

    def most_informative(self, budget: Budget) -> list[str]:
        """Return the guesses with the highest entropy, to fall back on if no plan is found.

        The list is empty if no allowed guess tells the candidates apart.
        """
        # If there is time to search, these stand only until a plan is found, so rough ones will do.
        is_provisional = budget.will_be_asked_again or (
            budget.limit.is_timed and self._has_time_for(coverage.stages(self.position)[0], budget)
        )
        rank = by_entropy_quickly if is_provisional else by_entropy
        return self.cached(
            rank, lambda: rank(self.position, SolverOptions(avoid=self.avoid), GUESSES_SHOWN)
        )

    def _first_guess_to_search(self, budget: Budget, only: tuple[str, ...]) -> str | None:
        """Return a good guess for the search to try first, in case it finds a plan for no other.

        The result is None if there is no clock limit and no word to avoid.
        """
        if not (self.avoid or budget.limit.is_timed):
            return None
        return next(iter(only or self.most_informative(budget)), None)

    def _top_costs(
        self, likely: LikelyWords, budget: Budget, count: int, only: tuple[str, ...], limit: Cost
    ) -> Costs:
        """Return the costs of a search's best `count` guesses, after looking for any runners-up."""
        search = self.search(likely)
        is_complete = search.is_settled(only, limit)
        if is_complete and count > 1 and not only:
            self._add_runners_up(search, budget, count)
        return Costs(likely, dict(islice(search.found(only).items(), count)), is_complete)

    def _add_runners_up(self, search: "engine.Search", budget: Budget, count: int) -> None:
        """Search for the next best guesses, briefly enough not to delay the advice."""
        question = "runners-up", search.size, count
        seconds_spent = self._seconds_spent.get(question, 0)
        if budget.seconds < math.inf:
            total_seconds = min(
                seconds_spent + budget.left, _RUNNERS_UP_SHARE * max(1, budget.seconds)
            )
        elif budget.limit.repeatable:
            total_seconds = math.inf
        else:
            total_seconds = max(
                seconds_spent, _RUNNERS_UP_SHARE + min(budget.used, _RUNNERS_UP_MAX_EXTRA_SECONDS)
            )
        short_budget = budget.fresh(total_seconds)
        short_budget.carry_on_from(seconds_spent)
        search.compare(short_budget, count, width=2 * count, breadth=1)
        search.compare(short_budget, count)
        if len(search.found()) >= count:
            self._record_time(question, short_budget)

    def _record_time(self, question: Hashable, budget: Budget) -> None:
        """Record the time that a question has used up, so that asking again resumes from there."""
        if budget.seconds < math.inf and not budget.stopped:
            self._seconds_spent[question] = max(
                budget.seconds, self._seconds_spent.get(question, 0)
            )

    def _has_time_for(self, likely: LikelyWords, budget: Budget) -> bool:
        """Return whether there is time to build the table of colours for these candidates."""
        pairs = likely.size * len(self.position.game.guesses)
        if budget.seconds == math.inf or pairs <= _PAIRS_PER_SECOND * min(
            budget.seconds, _MAX_TABLE_SECONDS
        ):
            return True
        if pairs <= _PAIRS_PER_SECOND * _MAX_TABLE_SECONDS:
            budget.ask_for_more()
        return False

    def _nbytes(self) -> int:
        """Return a generous estimate of this analysis's size in bytes, not counting its game."""
        words = self.position.words_left
        unwanted = len(self.position.excluded) + len(self.avoid)
        own = _BYTES_PER_CANDIDATE * len(words) + _BYTES_PER_WORD * unwanted
        own += _BYTES_PER_CACHED_ANSWER * (4 + len(self._answers))
        own += _BYTES_PER_GUESS * sum(map(len, list(self._memos.values())))
        return own + sum(search.nbytes for search in list(self._searches.values()))


def _shared_word_list(analysis: Analysis) -> tuple[int, int]:
    """Return the id and the size in bytes of the word list that the analyses of one game share.

    The size includes the index and the weights that go with the list.
    """
    guesses = analysis.position.game.guesses
    return id(guesses), _BYTES_PER_GUESS * len(guesses)


_analyses = engine.BoundedCache[Analysis](
    engine.MemoryShare.CACHED_ANALYSES, Analysis._nbytes, shared=_shared_word_list
)


def analysis_of(position: Position, avoid: frozenset[str] = frozenset()) -> Analysis:
    """Return the shared analysis of a position, creating it if it is not cached.

    Use the result's `position`, which caches its candidates once they have been computed.
    """
    position = position.assuming_not_won()
    # Games are equal if they are searched alike, but results also show their names and notes.
    game = position.game
    key = position, game.name, game.notes, len(game.past_answers), avoid
    return _analyses.get(key, lambda: Analysis(position, avoid))
