"""The optimal strategy: the best guess that a search can find, or prove, in the time allowed."""

from dataclasses import replace

import numpy as np

from wordsieve.advice import heuristics, plans
from wordsieve.advice.analysis import Analysis, budget_for, load_kernels
from wordsieve.advice.plans import Verdict
from wordsieve.advice.settings import Settings
from wordsieve.engine.jit import Array
from wordsieve.engine.solver import MOST_CELLS
from wordsieve.game.position import Position

# Quick searches that come before the exact one: from how many candidates each is worth making,
# how many first guesses it tries, and how many guesses in each later position.
_SCOUTS = ((30, 8, 1), (150, 48, 4))
_RUNNERS_UP_SECONDS = 0.2


def prepare(settings: Settings) -> None:
    heuristics.load_kernels(settings)
    load_kernels(settings)


def judge(position: Position, settings: Settings, count: int, only: str | None = None) -> Verdict:
    """The best `count` guesses; or, given `only`, where that guess leads."""
    prepare(settings)
    budget = budget_for(settings)
    size = len(position._candidates)
    fallback = [only] if only else heuristics.rank(position, replace(settings, strategy="entropy"))
    if not fallback:
        return Verdict([])
    estimate = Verdict([plans.estimate(position, fallback[0])])
    if budget.spent or (
        settings.seconds is not None and size * len(position.game.guesses) > 2 * MOST_CELLS
    ):
        return estimate
    analysis = Analysis(position, budget, size, fallback)
    if settings.seconds is None:
        analysis.require_table()
    if not analysis.solver.ready:
        return estimate
    guesses, ranks = analysis.only(fallback) if only else analysis.moves(settings.avoid)
    complete = _search(analysis, guesses, ranks, analysis.game._index[fallback[0]], settings)
    if not analysis.scores:
        return estimate
    best = min(analysis.scores.values())
    if complete and count > 1 and not only:
        # Runners-up may not hold up the answer for long, though a long search can afford more.
        extended = (
            2 * budget.used + _RUNNERS_UP_SECONDS
            if settings.seconds is None
            else budget.used + _RUNNERS_UP_SECONDS
        )
        budget.shorten(extended)
        analysis.hold(guesses[: 2 * count], ranks[: 2 * count], count, breadth=1)
        analysis.hold(guesses, ranks, count, settings=settings)
    others = sorted(score for score in analysis.scores.values() if score.guess != best.guess)
    outlooks = [analysis.outlook(score) for score in [best, *others[: count - 1]]]
    return Verdict(outlooks, proved=complete and not (only or settings.avoid))


def _search(
    analysis: Analysis, guesses: Array, ranks: Array, first: int, settings: Settings
) -> bool:
    """Scout for good plans, starting with `first`, and then try to finish the exact search."""
    for least, width, breadth in _SCOUTS:
        if analysis.size >= least:
            chosen = np.argsort(guesses != first, kind="stable")[:width]
            analysis.hold(guesses[chosen], ranks[chosen], 5, breadth)
    return analysis.hold(guesses, ranks, 1, settings=settings).complete
