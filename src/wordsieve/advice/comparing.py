"""How a played guess measures up to the best one."""

from dataclasses import dataclass, replace

from wordsieve.advice import book, coverage, plans, strategies
from wordsieve.advice.plans import Outlook
from wordsieve.advice.settings import Settings
from wordsieve.game.position import Position


@dataclass(frozen=True)
class Comparison:
    played: Outlook
    best: Outlook
    proved: bool
    """Whether both outlooks are exact, and no guess is better than `best`."""


def compare(position: Position, guess: str, settings: Settings) -> Comparison:
    settings = replace(settings, strategy="optimal", opener=None)
    half = replace(settings, seconds=settings.seconds and settings.seconds / 2)
    opening = settings.book and book.look_up(position)
    verdict = opening or strategies.judge(position, half, 1)
    best = verdict.outlooks[0]
    if guess == best.guess:
        return Comparison(best, best, verdict.proved)
    if position.turns_left <= 1:
        return Comparison(strategies.followed(position, guess, settings), best, verdict.proved)
    sizes = coverage.stages(position)
    size = (
        sizes[0]
        if opening
        else next(n for n in sizes if coverage.share(position, n) >= verdict.covered)
    )
    (best, played), exact = _side_by_side(
        position, [best.guess, guess], size, settings if opening else half
    )
    if _merit(played) > _merit(best) and guess in position.legal_guesses():
        best = played  # only a search that was cut short can be beaten
    return Comparison(played, best, verdict.proved and exact)


def _merit(outlook: Outlook) -> tuple[float, float]:
    return outlook.win_probability or 0, -outlook.expected


def _side_by_side(
    position: Position, words: list[str], size: int, settings: Settings
) -> tuple[list[Outlook], bool]:
    """Outlooks from the broadest search that there is time to give every word alike."""
    from wordsieve.advice.analysis import Analysis, budget_for, load_kernels
    from wordsieve.engine.solver import EVERY, MOST_CELLS

    load_kernels(settings)
    if size**2 > MOST_CELLS:
        return [plans.estimate(position, word) for word in words], False
    analysis, outlooks = Analysis(position, budget_for(settings), size, words), None
    guesses, ranks = analysis.only(words)
    for breadth in (1, 4, EVERY):
        if not (
            analysis.solver.ready and analysis.hold(guesses, ranks, len(words), breadth).complete
        ):
            return outlooks or [plans.estimate(position, word) for word in words], False
        outlooks = [analysis.outlook(analysis.scores[guess]) for guess in guesses.tolist()]
    return outlooks or [], True
