"""The optimal strategy: the best guess that a search can find, or prove, in the time allowed."""

from dataclasses import replace
from functools import partial

from wordsieve import engine
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import absurdle, book, coverage, guarantee, heuristics
from wordsieve.strategy.outlook import SHOWN, Verdict, estimate, from_cost
from wordsieve.strategy.thinking import Strategy, Thinking

_RUNNERS_UP_SECONDS = 0.15
_PAIRS_A_SECOND = 150_000_000
"""A table of more pairs of a guess and a candidate would take all the time just to build."""
_AS_LONG_AS_IT_TAKES = 1e9


def judge(position: Position, thinking: Thinking, count: int) -> Verdict:
    opener = thinking.due_opener(position)
    if known := from_book(position, thinking, proved=thinking.seconds is None):
        return known
    if position.game.adversary:
        return absurdle.judge(position, thinking)
    whole = not (opener or thinking.avoid - thinking.unfamiliar)
    if not opener and heuristics.is_obvious(position, thinking):
        return replace(heuristics.FIRST.judge(position, thinking, count), complete=whole)
    if opener and thinking.seconds == 0:
        return Verdict([estimate(position, opener)])
    budget = thinking.budget()

    def informative() -> list[str]:
        return [opener] if opener else heuristics.by_entropy(position, thinking, count)

    # Against the clock, something to fall back on must come first.
    first = [opener or ""] if thinking.repeatable and not thinking.avoid else informative()
    found = _search(position, thinking, budget, first[0]) if first else None
    if not found:
        return Verdict([estimate(position, g) for g in (first if all(first) else informative())])
    best = next(iter(found.found().items()))
    if found.complete and count > 1 and not opener:
        _add_runners_up(found, thinking, count)
    costs = list((dict([best]) | found.found()).items())[:count]
    return Verdict(
        [from_cost(position, found.size, *entry) for entry in costs],
        found.complete and whole,
        coverage.share(position, found.size),
        partial(guarantee.will_be_kept, position, best[0], thinking),
    )


def from_book(position: Position, thinking: Thinking, proved: bool = False) -> Verdict | None:
    """The book's advice, less any words that the player does not want. It may have to be proved."""
    verdict = book.look_up(position) if thinking.book and not thinking.opener[1:] else None
    if not verdict or (proved and not verdict.complete):
        return None
    opener = thinking.due_opener(position)
    wanted = [
        o for o in verdict.outlooks if o.guess not in thinking.avoid and opener in (None, o.guess)
    ]
    complete = verdict.complete and wanted[:1] == verdict.outlooks[:1]
    return replace(verdict, outlooks=wanted[:SHOWN], complete=complete) if wanted else None


def _search(
    position: Position, thinking: Thinking, budget: "engine.Budget", first: str
) -> "engine.Analysis | None":
    """Search the likely candidates, then more while that is cheap, then all if a win is owed."""
    only = [first] if thinking.due_opener(position) else []

    def attempt(size: int, limit: engine.Cost) -> engine.Analysis | None:
        if budget.spent or not has_time_for(position, size, thinking):
            return None
        analysis = engine.Analysis(position, size, budget, only, thinking.avoid, limit)
        analysis.search(first, partial(thinking.report, "searching"))
        return analysis if analysis.found() else None

    likely, *wider = coverage.stages(position)
    found = attempt(likely, engine.ANY_COST)
    for size in wider:
        if not (found and found.complete):
            break
        attempted = attempt(size, coverage.cheap_limit(position, _least(found), found.size, size))
        if not (attempted and attempted.complete):
            break
        found = attempted
    every = len(words_left(position))
    settled = found and (found.complete if _least(found).lost else found.size == every)
    if settled or thinking.stopped() or not guarantee.is_owed(position, thinking):
        return found
    unhurried = replace(thinking, seconds=_AS_LONG_AS_IT_TAKES).budget()
    sure = engine.Analysis(position, every, unhurried, only, thinking.avoid, engine.NO_LOSS)
    left = budget.seconds - budget.used
    if not sure.find_any():  # the player has left the plan since
        return found
    unhurried.allow(max(0, left - unhurried.used))
    sure.search(first)
    return sure


def has_time_for(position: Position, size: int, thinking: Thinking) -> bool:
    pairs = size * len(position.game.guesses)
    return thinking.seconds is None or pairs <= _PAIRS_A_SECOND * min(thinking.seconds, 3)


def _least(analysis: "engine.Analysis") -> engine.Cost:
    return min(analysis.found().values())


def _add_runners_up(analysis: "engine.Analysis", thinking: Thinking, count: int) -> None:
    """They may not hold up the answer for long, though an exact search can afford more."""
    budget, analysis.limit = analysis.budget, engine.ANY_COST
    budget.allow(_RUNNERS_UP_SECONDS + budget.used * (thinking.seconds is None))
    analysis.compare(count, width=2 * count, breadth=1)
    analysis.compare(count, report=partial(thinking.report, "searching"))


def rank(position: Position, thinking: Thinking, count: int) -> list[str]:
    return [outlook.guess for outlook in judge(position, thinking, count).outlooks]


OPTIMAL = Strategy(rank, judge, ("seconds", "exact", "book"), weighs_boards=True)
