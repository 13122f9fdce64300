"""One guess for several open boards: by a search where they are small, and else by one step."""

import random
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from wordsieve import engine
from wordsieve.engine import Budget
from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.game.variant import SPARE_TURNS
from wordsieve.solver import endgame, opening, optimal, plans
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import Claim, Outlook, Verdict
from wordsieve.solver.estimates import bits, misses
from wordsieve.solver.heuristics import MOST_PAIRS
from wordsieve.solver.options import Thinking

# Every board needs its winning guess, so a game's length is set by the guesses that win nothing.
# A hit saves one of those. The other two figures say, in the same unit, what it is worth to be sure
# of a board's word next turn, and to learn a bit.
_NEXT_TURN, _BIT = 0.5, 0.15
_MUST_HIT, _MUST_BE_READY = 100, 4
"""With no turn to spare every guess must win a board; with one, the next must leave no doubt."""
_OVERLAP = 0.78
"""A guess that misses tells something of every board. So n boards' misses are not added up, but
divided by n to this power. It is an empirical figure, used only for estimates of `expected`."""
BOOK_BOARDS, _RIVALS, _DEALS = 4, 60, 4000
"""The book's opener for four boards serves for three or more. Two open as one does."""


def choose(boards: Boards, thinking: Thinking, budget: Budget) -> str:
    """As `judge`, but with no search where there is nothing to choose."""
    wanted = _wanted(boards, thinking, budget)
    if only := wanted or _known_words(boards, thinking):
        return _ranked(boards, only, thinking, 1)[0].guess
    return _judged(boards, wanted, thinking, budget, 1).best.guess


def judge(boards: Boards, thinking: Thinking, budget: Budget, count: int) -> Verdict:
    return _judged(boards, _wanted(boards, thinking, budget), thinking, budget, count)


def _judged(
    boards: Boards, wanted: list[str], thinking: Thinking, budget: Budget, count: int
) -> Verdict:
    position, strategy = boards[0], thinking.strategy
    analysis, only = analysis_of(position, thinking.avoid), wanted or _known_words(boards, thinking)
    outlooks = analysis.recall(
        ("one step", boards[1:], *only),
        lambda: _ranked(boards, only, thinking, endgame.SCOUTS[-1][0]),
    )
    if strategy is optimal.OPTIMAL and not wanted and position.turns_left:
        first = [outlook.guess for outlook in outlooks]
        if verdict := analysis.endgame(budget, boards[1:], first, count):
            return verdict.claiming(
                proved=verdict.claim.proved and thinking.weighs_every_guess(position),
                kept=verdict.claim.kept or thinking.seconds is None,
            )
    claim = Claim(source=strategy.source)
    if not strategy.is_trusted:
        return Verdict(outlooks[:count], claim)
    left = {word for board in boards for word in board.words_left}
    all_known = all(len(board.words_left) == 1 for board in boards)
    if all_known and len(left) <= position.turns_left and not thinking.has_more_openers(position):
        outlooks = [Outlook(o.guess, len(left), 1) if o.guess in left else o for o in outlooks]
        if outlooks and outlooks[0].guess in left:
            claim = replace(claim, lost=0, kept=True)
    return Verdict(outlooks[:count], claim)


def _known_words(boards: Boards, thinking: Thinking) -> list[str]:
    """A word that is known has to be played some time, and the sooner it is, the more it tells."""
    known = {board.words_left[0] for board in boards if len(board.words_left) == 1}
    return sorted(known - thinking.avoid)


def _wanted(boards: Boards, thinking: Thinking, budget: Budget) -> list[str]:
    """The opener, the word of a strategy that plays for one board, or the book's."""
    first = boards[0]
    if opener := thinking.due_opener(first):
        return [opener]
    if not thinking.strategy.weighs_boards:
        easiest = min(boards, key=lambda board: len(board.words_left))
        guess = thinking.strategy.choose(easiest, thinking, budget)
        return [guess] if guess else []
    if first.clues or "book" not in thinking.strategy.heeds:
        return []
    for count in (BOOK_BOARDS, 1) if len(boards) > 2 else (1,):
        game = replace(first.game, boards=count, turns=count + SPARE_TURNS)
        if known := opening.from_book(replace(first, game=game), thinking):
            return [known.best.guess]
    return []


def best_openers(start: Position, thinking: Thinking, count: int, *only: str) -> Verdict:
    """For the book: by the merit of two guesses, the second chosen for each of many deals.

    One second guess has to serve every board, so the best opener is not that of one board.
    """
    boards, scores = start.game.boards, {}
    outlooks = _ranked((start,) * boards, [*only], thinking, _RIVALS)
    for outlook in outlooks:
        first = engine.Splits(start, [outlook.guess])
        outcomes = plans.outcomes(start, outlook.guess)
        merits = [_merit(s.chance, s.ready, s.entropy) for s in map(engine.Splits, outcomes)]
        rng, weights = random.Random(0), [sum(outcome.weights_left) for outcome in outcomes]
        deals: Iterable[Any] = (sum(rng.choices(merits, weights, k=boards)) for _ in range(_DEALS))
        second = statistics.fmean(merit.max() for merit in deals)
        scores[outlook] = boards * _merit(first.chance, 0, first.entropy)[0] + second
    return Verdict(sorted(outlooks, key=lambda outlook: -scores[outlook])[:count])


def _merit(hits: Any, ready: Any, learnt: Any) -> Any:
    return hits + ready * _NEXT_TURN + learnt * _BIT


def _ranked(boards: Boards, only: list[str], thinking: Thinking, count: int) -> list[Outlook]:
    game, turns = boards[0].game, boards[0].turns_left
    most = max(16, MOST_PAIRS // 2 // len(boards) // len(only or game.guesses))
    alike = Counter(board.words_left for board in boards)
    hits: Any = 0
    ready = learnt = failures = hits
    for board in {board.words_left: board for board in boards}.values():
        times = alike[board.words_left]
        splits = engine.Splits(board, only, thinking.avoid, most * times)
        unknown = bits(board.weights_left) - splits.entropy
        hits = hits + times * splits.chance
        ready = ready + times * splits.ready
        learnt = learnt + times * splits.entropy
        failures = failures + times * misses(splits.ready, unknown, game)
    expected = 1 + len(boards) - hits + failures / len(boards) ** _OVERLAP
    if turns <= len(boards):
        hits = hits * _MUST_HIT
    elif turns == len(boards) + 1:
        ready = ready * _MUST_BE_READY
    merit = _merit(hits, ready, learnt)
    rows = splits.best(count, merit.round(9))
    # The merit is the better guide, so a guess of less merit is never said to be quicker.
    means = accumulate((float(min(expected[row], turns + 1)) for row in rows.values()), max)
    return list(map(Outlook, rows, means))
