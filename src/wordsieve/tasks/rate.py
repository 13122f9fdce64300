"""How a guess measures up to the best one."""

from dataclasses import dataclass, replace

from wordsieve import engine
from wordsieve.game.position import Position
from wordsieve.strategy import coverage, heuristics, optimal
from wordsieve.strategy.outlook import Outlook, estimate, from_cost
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking


@dataclass(frozen=True)
class Rating:
    best: str
    loss: float
    """The expected guesses given away."""
    risk: float
    """The chance of winning given away."""
    as_good: bool
    """Whether a plan was found that does as well as the best."""
    proved: bool
    """Whether the figures are exact, and no guess is better than `best`."""
    covered: float


def rate(position: Position, guess: str, thinking: Thinking) -> Rating:
    half = replace(thinking, seconds=thinking.seconds and thinking.seconds / 2)
    opening = optimal.from_book(position, thinking)
    verdict = opening or optimal.judge(position, half, 1)
    best = played = verdict.outlooks[0]
    exact, stages = True, coverage.stages(position)
    size = next(n for n in stages if opening or coverage.share(position, n) >= verdict.covered)
    if guess != best.guess and position.turns_left <= 1:
        played = heuristics.played_on(position, guess, thinking)
    elif guess != best.guess:
        # An unproved best guess is searched again beside the other, so that both are seen alike.
        words = [guess] if verdict.complete else [guess, best.guess]
        (played, *again), exact = _side_by_side(
            position, words, size, thinking if opening else half
        )
        if again or played.win_probability is None:
            best = again[0] if again else estimate(position, best.guess)
        if again and _merit(played) > _merit(best) and guess in position.legal_guesses():
            best = played
    # Never below zero: a riskier guess, or an illegal one, may well expect fewer guesses.
    loss = max(0.0, round(played.expected - best.expected, 12))
    risk = max(0.0, round((best.win_probability or 0) - (played.win_probability or 0), 12))
    as_good = guess == best.guess or (played.win_probability is not None and not (loss or risk))
    compared = replace(verdict, complete=verdict.complete and exact, followed=bool)
    promised = promise((position,), compared)
    return Rating(best.guess, loss, risk, as_good, promised.proved, promised.covered)


def _merit(outlook: Outlook) -> tuple[float, float]:
    return outlook.win_probability or 0, -outlook.expected


def _side_by_side(
    position: Position, words: list[str], size: int, thinking: Thinking
) -> tuple[list[Outlook], bool]:
    """Outlooks from the broadest search that all the words have time for, and if it is exact."""
    costs, exact = {}, False
    if optimal.has_time_for(position, size, thinking):
        analysis = engine.Analysis(position, size, thinking.budget(), words)
        for breadth in (1, 4):
            if analysis.compare(len(words), breadth=breadth):
                costs = analysis.found()
        if exact := analysis.compare(len(words)):
            costs = analysis.found()
    if not costs:
        return [estimate(position, word) for word in words], False
    return [from_cost(position, size, word, costs[word]) for word in words], exact
