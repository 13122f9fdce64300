"""One guess for several open boards: by a search where they are small, and else by one step."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordsieve import engine
from wordsieve.game.boards import Boards
from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.strategy import optimal, plans
from wordsieve.strategy.endgame import EVERY, Endgame, OutOfTimeError
from wordsieve.strategy.heuristics import MOST_PAIRS
from wordsieve.strategy.outlook import Outlook, Verdict, bits, misses
from wordsieve.strategy.thinking import Thinking

# Every board needs its winning guess, so a game's length is set by the guesses that win nothing.
# A hit saves one of those. The other two figures say, in the same unit, what it is worth to be sure
# of a board's word next turn, and to learn a bit.
_NEXT_TURN, _BIT = 0.5, 0.15


BOOK_BOARDS, _RIVALS, _DEALS = 4, 60, 4000
"""The book's opener for four boards serves for three or more. Two open as one does."""
_SMALL, _SMALL_WORDS = 100, 16
"""So few combinations of answers, and words, are searched to the end whatever the time limit."""
_LARGE, _LARGE_WORDS = 20_000, 80
"""With more, not even a narrow search would finish."""
_SCOUTS = ((1, 1), (8, 2), (30, 6))
"""How many first guesses each narrow search tries, and how many of each kind after them."""


def judge(boards: Boards, thinking: Thinking, count: int) -> Verdict:
    # A word that is known has to be played some time, and the sooner it is, the more it tells.
    known = {words_left(board)[0] for board in boards if len(words_left(board)) == 1}
    only = (wanted := _wanted(boards, thinking)) or sorted(known - thinking.avoid)
    looks_ahead = thinking.strategy is optimal.OPTIMAL and not wanted and boards[0].turns_left
    outlooks = _ranked(boards, only, thinking, max(count, _SCOUTS[-1][0]))
    if only and not count:  # there is nothing to choose, and no figures are wanted
        return Verdict(outlooks)
    count = max(count, 1)
    if looks_ahead and (found := _searched(boards, [o.guess for o in outlooks], thinking, count)):
        return found
    if all(len(words_left(board)) == 1 for board in boards) and len(known) <= boards[0].turns_left:
        outlooks = [Outlook(o.guess, len(known), 1) if o.guess in known else o for o in outlooks]
    return Verdict(outlooks[:count])


def _fits(sizes: Iterable[int], combinations: int, words: int) -> bool:
    doubtful = [size for size in sizes if size > 1]
    return math.prod(doubtful) <= combinations and sum(doubtful) <= words


def _searched(boards: Boards, first: list[str], thinking: Thinking, count: int) -> Verdict | None:
    sizes = [len(words_left(board)) for board in boards]
    if not _fits(sizes, _LARGE, _LARGE_WORDS):
        return None
    is_small = _fits(sizes, _SMALL, _SMALL_WORDS)
    budget = replace(thinking, seconds=None if is_small else thinking.seconds).budget()
    search, outlooks, complete = Endgame(boards, budget), list[Outlook](), False
    with suppress(OutOfTimeError):
        for width, breadth in () if is_small else _SCOUTS:
            outlooks = search.ranked(first[:width], thinking.avoid, breadth, count)
        leaders = [outlook.guess for outlook in outlooks] or first[:count]
        outlooks, complete = search.ranked(leaders, thinking.avoid, EVERY, count), True
    if not outlooks:
        return None

    def followed() -> bool:
        """It is, if every later search will be complete."""
        later = (state for state, _ in search.outcomes(search.start, outlooks[0].guess))
        is_exact = thinking.seconds is None or is_small
        return is_exact or all(_fits(map(int.bit_count, s), _SMALL, _SMALL_WORDS) for s in later)

    return Verdict(
        outlooks, complete and not thinking.avoid - thinking.unfamiliar, followed=followed
    )


def _wanted(boards: Boards, thinking: Thinking) -> list[str]:
    """The opener, the word of a strategy that plays for one board, or the book's."""
    first = boards[0]
    if opener := thinking.due_opener(first):
        return [opener]
    if not thinking.strategy.weighs_boards:
        return thinking.strategy.rank(min(boards, key=lambda b: len(words_left(b))), thinking, 1)
    if first.clues or "book" not in thinking.strategy.heeds:
        return []
    sizes = (BOOK_BOARDS, 1) if len(boards) > 2 else (1,)
    games = (replace(first.game, boards=n, turns=n + 5) for n in sizes)
    entries = (optimal.from_book(replace(first, game=game), thinking) for game in games)
    return next(([known.outlooks[0].guess] for known in entries if known), [])


def best_openers(start: Position, thinking: Thinking, count: int, *only: str) -> Verdict:
    """For the book: by the merit of two guesses, the second chosen for each of many deals.

    One second guess has to serve every board, so the best opener is not that of one board.
    """
    boards, scores = start.game.boards, {}
    outlooks = _ranked((start,) * boards, [*only], thinking, _RIVALS)
    for outlook in outlooks:
        first, outcomes = (
            engine.Splits(start, [outlook.guess]),
            plans.outcomes(start, outlook.guess),
        )
        merits = [_merit(s.chance, s.ready, s.entropy) for s in map(engine.Splits, outcomes)]
        rng, weights = random.Random(0), [sum(weights_left(outcome)) for outcome in outcomes]
        deals: Iterable[Any] = (sum(rng.choices(merits, weights, k=boards)) for _ in range(_DEALS))
        second = statistics.fmean(merit.max() for merit in deals)
        scores[outlook] = boards * _merit(first.chance, 0, first.entropy)[0] + second
    return Verdict(sorted(outlooks, key=lambda outlook: -scores[outlook])[:count])


def _merit(hits: Any, ready: Any, learnt: Any) -> Any:
    return hits + ready * _NEXT_TURN + learnt * _BIT


def _ranked(boards: Boards, only: list[str], thinking: Thinking, count: int) -> list[Outlook]:
    game, turns = boards[0].game, boards[0].turns_left
    most = max(16, MOST_PAIRS // 2 // len(boards) // len(only or game.guesses))
    alike = Counter(map(words_left, boards))
    hits: Any = 0
    ready = learnt = failures = hits
    for board in {words_left(board): board for board in boards}.values():
        times = alike[words_left(board)]
        splits = engine.Splits(board, only, thinking.avoid, most * times)
        unknown = bits(weights_left(board)) - splits.entropy
        hits = hits + times * splits.chance
        ready = ready + times * splits.ready
        learnt = learnt + times * splits.entropy
        failures = failures + times * misses(splits.ready, unknown, game.length)
    # With no turn to spare every guess must win a board; with one, the next must leave no doubt.
    spare = turns - len(boards)
    merit = _merit(hits * (100 if spare <= 0 else 1), ready * (4 if spare == 1 else 1), learnt)
    expected = 1 + len(boards) - hits + failures / len(boards) ** 0.78
    rows = splits.best(count, merit.round(9))
    return [Outlook(word, float(min(expected[row], turns + 1))) for word, row in rows.items()]
