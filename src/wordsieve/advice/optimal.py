"""The optimal strategy: the best guess that a search can find, or prove, in the time allowed."""

from dataclasses import dataclass, replace

from wordsieve.advice import book, coverage, heuristics, plans
from wordsieve.advice.analysis import Analysis, budget_for, load_kernels
from wordsieve.advice.plans import Verdict
from wordsieve.advice.settings import Settings
from wordsieve.engine.budget import Budget
from wordsieve.engine.kernels.jit import Array
from wordsieve.engine.kernels.state import INFINITE, LOSS
from wordsieve.game.position import Position

_RUNNERS_UP_SECONDS = 0.15
_PAIRS_A_SECOND = 150_000_000
"""A table of more pairs of a guess and a candidate would take all the time just to build."""


@dataclass(frozen=True)
class Attempt:
    """A search that has found at least one whole plan."""

    analysis: Analysis
    guesses: Array
    ranks: Array
    complete: bool

    @property
    def covers_all(self) -> bool:
        return self.analysis.size == len(self.analysis.position._candidates)


def prepare(settings: Settings) -> None:
    heuristics.load_kernels(settings)
    load_kernels(settings)


def judge(position: Position, settings: Settings, count: int, only: str | None = None) -> Verdict:
    """The best `count` guesses; or, given `only`, where that guess leads."""
    prepare(settings)
    budget = budget_for(settings)
    first = (
        [only] if only else heuristics.rank(position, replace(settings, strategy="entropy"), count)
    )
    attempt = best_attempt(position, settings, budget, first[0], only) if first else None
    if not attempt:
        return Verdict([plans.estimate(position, guess) for guess in first])
    analysis, guesses, ranks = attempt.analysis, attempt.guesses, attempt.ranks
    best = analysis.best
    if attempt.complete and count > 1 and not only:
        # Runners-up may not hold up the answer for long, though an exact search can afford more.
        budget.shorten(budget.used * (2 if settings.seconds is None else 1) + _RUNNERS_UP_SECONDS)
        analysis.limit = INFINITE
        analysis.hold(guesses[: 2 * count], ranks[: 2 * count], count, breadth=1)
        analysis.hold(guesses, ranks, count, settings=settings)
    others = sorted(score for score in analysis.scores.values() if score.guess != best.guess)
    outlooks = [analysis.outlook(score) for score in [best, *others[: count - 1]]]
    return Verdict(outlooks, attempt.complete and not (only or settings.avoid), analysis.covered)


def best_attempt(
    position: Position, settings: Settings, budget: Budget, first: str, only: str | None = None
) -> Attempt | None:
    """Search the likely candidates, and then more of them while that is cheap."""

    def attempt(size: int, limit: int = INFINITE) -> Attempt | None:
        return _search(position, settings, budget, size, limit, first, only)

    size, *larger = coverage.stages(position)
    found = attempt(size)
    for size in larger:
        if not (found and found.complete):
            break
        analysis, limit = found.analysis, INFINITE
        if analysis.best.cost < LOSS:
            expected = analysis.outlook(analysis.best).expected
            limit = coverage.cheap_limit(position, analysis.size, expected, size)
        wider = attempt(size, limit)
        if not (wider and wider.complete):
            # An earlier guess may have come with a guarantee, and that must be kept at any price.
            if not budget.spent and _promised(position, settings, budget):
                return attempt(larger[-1], LOSS) or found
            break
        found = wider
    return found


def _promised(position: Position, settings: Settings, budget: Budget) -> bool:
    """Whether the advice one turn ago may have guaranteed a win. In doubt, it did."""
    if not position.clues:
        return False
    before = replace(position, clues=position.clues[:-1])
    if settings.book and (opening := book.look_up(before)):
        return opening.outlooks[0].guaranteed
    if not before.clues and position.game._is_daily:
        return False  # no search can cover all of the NYT's words
    quietly = replace(settings, avoid=frozenset(), progress=None)
    share = budget.portion(0.7)
    found = best_attempt(before, quietly, share, position.clues[-1].word)
    return share.spent or bool(found and found.covers_all and found.analysis.best.cost < LOSS)


def _search(
    position: Position,
    settings: Settings,
    budget: Budget,
    size: int,
    limit: int,
    first: str,
    only: str | None,
) -> Attempt | None:
    pairs = size * len(position.game.guesses)
    if budget.spent or (
        settings.seconds is not None and pairs > _PAIRS_A_SECOND * min(settings.seconds, 3)
    ):
        return None
    analysis = Analysis(position, budget, size, [first], limit)
    if settings.seconds is None:
        analysis.require_table()
    if not analysis.solver.ready:
        return None
    guesses, ranks = analysis.only([only]) if only else analysis.moves(settings.avoid)
    complete = analysis.search(guesses, ranks, settings, first)
    return Attempt(analysis, guesses, ranks, complete) if analysis.scores else None
