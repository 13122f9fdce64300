"""The one analysis of a position, which remembers. Nothing else starts a search.

Advice, ratings, traps, reviews, trees and openers put questions to it, so they cannot disagree. A
budget's seconds are the time that a question has had in all: asked again it is answered at once,
and given longer it carries on. A slice always carries on. A budget that counts work starts from
nothing instead, so that its answer owes nothing to what was asked before.
"""

import math
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import wraps
from itertools import islice
from operator import itemgetter
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from wordsieve import engine
from wordsieve.engine import ANY_COST, NO_LOSS, Budget, Cost
from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.solver import coverage, estimates, plans, traps
from wordsieve.solver.claim import Outlook, Verdict
from wordsieve.solver.endgame import search_endgame
from wordsieve.solver.plans import Plan

Answer = TypeVar("Answer")
Details = ParamSpec("Details")

_PAIRS_A_SECOND, _LONGEST_WAIT = 150_000_000, 3
"""A table of more pairs of a guess and a candidate would take all the time just to build."""
_RUNNERS_UP_SECONDS, _RUNNERS_UP_MORE = 0.15, 0.5
_AS_LONG_AS_IT_TAKES = 1e9
"""Unlike no limit at all, this still counts work, and gives up on a position that is too large."""
_HURRIED_BREADTHS = (1, 4)
"""The guesses tried in each position, by the searches that come before an exact one."""
_FEW = 10
"""More words than this are so seldom all told apart by the likeliest that it is not tried."""
_BYTES_A_CANDIDATE, _BYTES_A_GUESS, _BYTES_A_WORD, _BYTES_AN_ANSWER = 300, 200, 64, 2000
_LARGE = 400
"""A position with so many candidates may outlast all the others, so every thread works on it."""


class _Remembered(NamedTuple):
    seconds: float
    """The time that the question had."""
    answer: Any


def _question(
    ask: Callable[Concatenate["Analysis", Budget, Details], Answer],
) -> Callable[Concatenate["Analysis", Budget, Details], Answer]:
    """A question that counts work is put to a new analysis, and only its answer is remembered."""

    @wraps(ask)
    def asked(
        self: "Analysis", budget: Budget, /, *details: Details.args, **named: Details.kwargs
    ) -> Answer:
        if not budget.counts_work:
            return ask(self, budget, *details, **named)
        new, key = Analysis(self.position, self.avoid), (ask, details, *named.items())
        return self.recall(key, lambda: ask(new, budget, *details, **named), budget)

    return asked


class Analysis:
    """Get one from `analysis_of`. Its first guess is never a word to `avoid`."""

    def __init__(self, position: Position, avoid: frozenset[str] = frozenset()) -> None:
        self.position, self.avoid = position, avoid
        self._searches: dict[tuple[int, bool], engine.Search] = {}
        self._thought: dict[Hashable, float] = {}
        """The seconds that each question has had, of those that carry on."""
        self._answers: dict[Hashable, _Remembered] = {}
        """The others' answers."""
        self._memos: dict[Hashable, dict[Any, Any]] = {}
        """What the searches that are written in Python have learnt, for when they start again."""
        self._plans: dict[int, Plan] = {}
        self._lock = threading.Lock()

    def recall(
        self,
        question: Hashable,
        think: Callable[[], Answer],
        budget: Budget | None = None,
        is_final: Callable[[Answer], bool] | None = None,
    ) -> Answer:
        """The answer that was given before, unless there is now more time to better it."""
        seconds = budget.seconds if budget else 0
        if budget and budget.counts_work:
            question = question, seconds
        had = self._seconds_had(question)
        carries_on = budget is not None and budget.is_slice and had < math.inf
        if had < seconds or carries_on:
            new = think()
            if budget and budget.stopped:
                return new
            if is_final and is_final(new):
                seconds = math.inf
            with self._lock:  # another thread may have had longer
                now = self._seconds_had(question)
                if now < seconds or (carries_on and now == had):
                    self._answers[question] = _Remembered(seconds, new)
        answer: Answer = self._answers[question].answer
        return answer

    def _seconds_had(self, question: Hashable) -> float:
        return self._answers[question].seconds if question in self._answers else -math.inf

    def once(
        self, question: Hashable, think: Callable[[], Answer], is_final: Callable[[Answer], bool]
    ) -> Answer:
        """As `recall`, where other questions may better the answer. Only a final one is kept."""
        if question in self._answers:
            return self.recall(question, think)
        answer = think()
        return self.recall(question, lambda: answer) if is_final(answer) else answer

    def _search(self, size: int | None = None, weighted: bool = True) -> "engine.Search":
        """Of the `size` likeliest candidates, or all."""
        key = size or len(self.position.words_left), weighted
        if key not in self._searches:
            search = engine.Search(self.position, key[0], self.avoid, weighted)
            self._searches.setdefault(key, search)
        return self._searches[key]

    def _carry_on(self, question: Hashable, budget: Budget) -> None:
        budget.carry_on_from(self._thought.get(question, 0))

    def _has_had(self, question: Hashable, budget: Budget) -> None:
        if budget.seconds < math.inf and not budget.stopped:
            self._thought[question] = max(budget.seconds, self._thought.get(question, 0))

    def _has_time_for(self, size: int, budget: Budget) -> bool:
        pairs = size * len(self.position.game.guesses)
        most = _PAIRS_A_SECOND * min(budget.seconds, _LONGEST_WAIT)
        if budget.seconds == math.inf or pairs <= most:
            return True
        if pairs <= _PAIRS_A_SECOND * _LONGEST_WAIT:
            budget.fall_short()
        return False

    def _memo(self, question: Hashable, budget: Budget) -> dict[Any, Any]:
        return self._memos.setdefault(question, {}) if budget.is_slice else {}

    def _of(self, position: Position, budget: Budget) -> "Analysis":
        """Another position's, as a part of a question about this one."""
        return Analysis(position) if budget.counts_work else analysis_of(position)

    @_question
    def best(
        self, budget: Budget, count: int, only: tuple[str, ...] = (), first: str | None = None
    ) -> Verdict | None:
        """The best `count` guesses, or `only` that one. None if there is no time for any plan.

        It searches the likely candidates, and then more while that is cheap. `first` is a guess
        that is sure to be worth a plan.
        """
        if (position := self.position.with_extra_guesses(only)) is not self.position:
            return self._of(position, budget).best(budget, count, only, first)
        self._carry_on(("best", only), budget)
        search, limit = None, ANY_COST
        for size in coverage.stages(position):
            wider = self._search(size)
            if search:
                least = min(search.found(only).values())
                wider_limit = coverage.cheap_limit(position, least, search.size, size)
            else:
                wider_limit = ANY_COST
            if self._has_time_for(size, budget):
                wider.find_best(budget, only, wider_limit, first)
            is_settled = wider.is_settled(only, wider_limit)
            if wider.found(only, wider_limit) and (is_settled or not search):
                search, limit = wider, wider_limit
            if search is not wider or not is_settled:
                break
        if budget.spent:
            self._has_had(("best", only), budget)
        return self._verdict(search, budget, count, only, limit) if search else None

    @_question
    def sure_win(
        self, budget: Budget, count: int, only: tuple[str, ...], first: str | None, seconds: float
    ) -> Verdict | None:
        """A win for every candidate, however long it takes to find, and None if there is none.

        What is then left of `seconds` goes to bettering it.
        """
        if (position := self.position.with_extra_guesses(only)) is not self.position:
            return self._of(position, budget).sure_win(budget, count, only, first, seconds)
        search, unhurried = self._search(), budget.fresh(_AS_LONG_AS_IT_TAKES)
        if not search.find_any(unhurried, only):
            return None
        rest = budget.fresh(seconds - unhurried.used)
        search.find_best(rest, only, NO_LOSS, first)
        return self._verdict(search, rest, count, only, NO_LOSS)

    def _verdict(
        self,
        search: "engine.Search",
        budget: Budget,
        count: int,
        only: tuple[str, ...],
        limit: Cost,
    ) -> Verdict:
        proved = search.is_settled(only, limit)
        if proved and count > 1 and not only:
            self._add_runners_up(search, budget, count)
        costs = dict(islice(search.found(only).items(), count))
        return coverage.verdict_from(self.position, search.size, costs, proved)

    def _add_runners_up(self, search: "engine.Search", budget: Budget, count: int) -> None:
        """They may not hold up the answer for long, though an exact search can afford more."""
        if budget.seconds < math.inf:
            brief = budget.briefly(min(budget.left, _RUNNERS_UP_SECONDS))
        else:
            seconds = _RUNNERS_UP_SECONDS + min(budget.used, _RUNNERS_UP_MORE)
            brief = budget.fresh(None if budget.repeatable else seconds)
        question = "runners-up", search.size, count
        if brief.seconds < math.inf and question in self._thought and not brief.is_slice:
            return
        search.compare(brief, count, width=2 * count, breadth=1)
        search.compare(brief, count)
        if len(search.found()) >= count:
            self._has_had(question, brief)

    @_question
    def worth(self, budget: Budget, size: int, guesses: tuple[str, ...]) -> list[Verdict] | None:
        """A verdict on each guess, over the `size` likeliest candidates. They need not be legal.

        None if there is no time for a plan for each.
        """
        if (position := self.position.with_extra_guesses(guesses)) is not self.position:
            return self._of(position, budget).worth(budget, size, guesses)
        search = self._search(size)
        self._carry_on((size, guesses), budget)
        if self._has_time_for(size, budget) and not all(map(search.is_exact, guesses)):
            hurried = _HURRIED_BREADTHS if budget.seconds < math.inf else ()
            for breadth in (*hurried, engine.EVERY):
                # Work that is counted is never carried on, so none is begun that would not finish.
                if not (budget.counts_work and budget.used > budget.seconds / 2):
                    search.compare(budget, len(guesses), guesses, breadth=breadth)
        if budget.spent:
            self._has_had((size, guesses), budget)
        exact = set(filter(search.is_exact, guesses))  # first, since costs only fall to these
        if len(costs := search.found(guesses)) < len(guesses):
            return None
        return [
            coverage.verdict_from(position, size, {guess: costs[guess]}, guess in exact)
            for guess in guesses
        ]

    @_question
    def trap(self, budget: Budget, size: int, guess: str) -> tuple[traps.Trap | None, bool]:
        """The likeliest reply after which the `size` likeliest candidates cannot all be found.

        And whether every likelier reply was shown to be safe. With no time, plain traps are found.
        """

        def first_trap() -> tuple[traps.Trap | None, bool]:
            is_checked = True
            for outcome, left in self._replies(size, guess):
                is_safe = self._is_safe(outcome, left, budget)
                if is_safe is False:
                    return traps.trap_at(self.position, outcome), is_checked
                is_checked = is_checked and bool(is_safe)
            return None, is_checked

        return self.recall(("trap", size, guess), first_trap, budget, itemgetter(1))

    def _is_safe(self, outcome: Position, size: int, budget: Budget) -> bool | None:
        """Whether its likeliest candidates can all be found. None if there is no time to tell."""
        if traps.surely_lost(outcome, size):
            return False
        if size <= outcome.turns_left:
            return True
        return self._of(outcome, budget)._search(size, weighted=False).find_any(budget)

    def estimate(self, guess: str) -> Outlook:
        return self.recall(("estimate", guess), lambda: estimates.estimate(self.position, guess))

    def least_risk(self, size: int, guess: str) -> float:
        """The chance of losing after a guess that can be seen with no search."""

        def add_up() -> float:
            lost = sum(traps.surely_lost(*reply) for reply in self._replies(size, guess))
            return lost / sum(self.position.weights_left)

        return self.recall(("least risk", size, guess), add_up)

    def _replies(self, size: int, guess: str) -> list[tuple[Position, int]]:
        """The likeliest first, each with how many of the `size` likeliest candidates it leaves."""
        searched = set(self.position.words_left[:size])
        outcomes = plans.outcomes(self.position, guess)
        outcomes.sort(key=lambda outcome: -sum(outcome.weights_left))
        return [(each, len(searched.intersection(each.words_left))) for each in outcomes]

    @_question
    def has_cheap_sure_win(self, budget: Budget, guess: str) -> bool:
        """Whether a guess is seen to lead to a sure win, and one that `best` would not pass up."""
        if (position := self.position.with_extra_guesses([guess])) is not self.position:
            return self._of(position, budget).has_cheap_sure_win(budget, guess)
        likely, *wider = coverage.stages(position)
        limit = NO_LOSS
        if wider:
            search = self._search(likely)
            if not (search.compare(budget, 1, (guess,), limit) and search.found((guess,), limit)):
                return False
            limit = coverage.cheap_limit(position, search.found((guess,))[guess], likely, *wider)
        return bool(self._search().find_any(budget, (guess,), limit))

    def ranked(self, budget: Budget, size: int, guesses: tuple[str, ...]) -> Verdict | None:
        """Those guesses, best first, each costed exactly. None if the budget ends first."""
        search = self._search(size)
        if not search.compare(budget, len(guesses), guesses):
            return None
        return coverage.verdict_from(self.position, size, search.found(guesses), proved=False)

    def proved_best(self, budget: Budget, size: int, bar: str) -> Verdict | None:
        """The best of all, with `bar` as the guess to beat. None if the budget ends first."""
        search = self._search(size)
        if not (search.compare(budget, 1, (bar,)) and search.compare(budget, 1)):
            return None
        costs = dict(islice(search.found().items(), 1))
        return coverage.verdict_from(self.position, size, costs, proved=True)

    @_question
    def nearly_as_good(
        self, budget: Budget, size: int, best: Outlook, unwanted: frozenset[str], more: float
    ) -> Outlook | None:
        """The best other word found that always wins, and takes at most so many `more` guesses."""

        def search_for_one() -> tuple[Outlook | None, bool]:
            words = tuple(word for word in self.position.legal_guesses() if word not in unwanted)
            weight = sum(self.position.weights_left[:size])
            limit, search = Cost(0, int((best.expected + more) * weight) + 1), self._search(size)
            is_finished = not words or search.compare(budget, 1, words, limit)
            costs = search.found(words, limit) if words else None
            if not costs:
                return None, is_finished
            return coverage.verdict_from(self.position, size, costs, False).best, is_finished

        question = "nearly as good", size, best, more  # a game's unwanted words do not change
        return self.recall(question, search_for_one, budget, itemgetter(1))[0]

    def best_for_all(self, budget: Budget) -> str:
        """The guess that is proved best with every candidate taken in. The budget has no end."""
        search = self._search()
        search.find_best(budget)
        budget.check_stop()
        return next(iter(search.found()))

    def tables(self, budget: Budget, size: int) -> object:
        """What the next three share. While it is held, it is not dropped from memory."""
        return self, self._search(size).solver(budget)

    def cost_below(self, budget: Budget, size: int, guess: str, limit: Cost) -> Cost:
        """The guess's exact cost, or `limit` if it is no less. The budget has no end."""
        search = self._search(size)
        search.compare(budget, 1, (guess,), limit)
        return search.found((guess,), limit).get(guess, limit)

    def screen(self, budget: Budget, size: int, guesses: tuple[str, ...], limit: Cost) -> None:
        """Prepare to be asked `cost_below` of them all."""
        self._search(size).screen(budget, guesses, limit)

    def partners(
        self, budget: Budget, size: int, first: str, part: slice | None, keep: int, limit: Cost
    ) -> dict[str, Cost] | None:
        """See `Search.partners`."""
        return self._search(size).partners(budget, first, part, keep, limit)

    def best_plan(self, budget: Budget, size: int | None = None, beat: Cost = ANY_COST) -> Plan:
        """For the `size` likeliest candidates, or all. A plan is known that costs `beat`.

        This, `quick_plan` and `sure_plan` are empty if the time ends first.
        """
        size = len(self.position.words_left) if size is None else size
        if self._likeliest_is_best(size):
            return plans.by_likeliest(self.position)
        if size not in self._plans:
            search, first = self._search(size), None
            if size >= _LARGE:
                budget, limit = budget.on_every_thread(), beat._replace(guesses=beat.guesses + 1)
                search.find_best(budget, limit=limit)
                first = next(iter(search.found()), None)
            if not (plan := search.plan(budget, first)):
                return {}
            self._plans[size] = plan
        return dict(self._plans[size])

    def proof(
        self, budget: Budget, size: int, best: str, weighted: bool
    ) -> tuple[Plan, Cost, Iterator["engine.Lemma"]]:
        """A plan from the `best` guess, its cost, and why none is less. The budget has no end."""
        search = self._search(size, weighted)
        search.compare(budget, 1, (best,))
        plan = search.plan(budget, best)
        budget.check_stop()
        cost = search.found((best,))[best]
        return plan, cost, engine.lemmas_for(self.position, size, weighted, cost, budget)

    def quick_plan(self, budget: Budget, breadth: int) -> Plan:
        """The best that trying a few guesses in each position finds."""
        if self._likeliest_is_best(len(self.position.words_left)):
            return plans.by_likeliest(self.position)
        return self._search().plan(budget, breadth=breadth)

    def sure_plan(self, budget: Budget) -> Plan:
        """Any that always wins, if there is one. Weights would only slow that search."""
        if self._likeliest_is_best(len(self.position.words_left)):
            return plans.by_likeliest(self.position)
        return self._search(weighted=False).winning_plan(budget)

    def _likeliest_is_best(self, size: int) -> bool:
        """It is on the last turn, or if it tells all the others apart for the next."""
        words, rule = self.position.words_left[:size], self.position.game.rule
        if size <= 2 or self.position.turns_left <= 1:
            return True
        return size < _FEW and len({rule(words[0], word) for word in words}) == size

    def shortest_win(self, budget: Budget) -> tuple[list[str], bool]:
        """Against an adversary: the guesses, or none, and whether no win is shorter."""
        memo = self._memo("shortest win", budget)
        return self.recall(
            "shortest win",
            lambda: engine.shortest_win(self.position, budget, self.avoid, memo),
            budget,
            is_final=itemgetter(1),
        )

    def endgame(
        self, budget: Budget, others: Boards, first: Sequence[str], count: int
    ) -> Verdict | None:
        """With some other open boards. `first` are the most promising guesses."""
        boards, memo = (self.position, *others), self._memo(("endgame", others), budget)
        return self.recall(
            ("endgame", others, count),
            lambda: search_endgame(boards, first, self.avoid, count, budget, memo),
            budget,
            is_final=lambda verdict: bool(verdict and verdict.claim.proved),
        )

    def nbytes(self) -> int:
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


_analyses = engine.Store[Analysis](engine.Share.KEPT_ANALYSES, Analysis.nbytes, shared=_shared_list)


def analysis_of(position: Position, avoid: frozenset[str] = frozenset()) -> Analysis:
    """Return the analysis of the next guess. Its `position` has its candidates worked out."""
    position = position.going_on()
    key = position, position.game.name, avoid
    return _analyses.get(key, lambda: Analysis(position, avoid))
