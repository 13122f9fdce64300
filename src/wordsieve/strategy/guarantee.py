"""How the optimal strategy keeps a guarantee, though it remembers nothing between turns.

A search against the clock may find a sure win now and miss it next turn, and a weighted search may
later find it too dear. So a win is guaranteed only when a *certificate* shows it: a search of a
fixed amount of work, which comes out the same on any machine. Later advice that is about to fall
short of a sure win first repeats the certificates of the rows before it. If one holds, the win is
*owed*, and the search for it goes on whatever the time limit and the price.
"""

from dataclasses import replace
from functools import lru_cache

from wordsieve import engine
from wordsieve.game.game import is_daily
from wordsieve.game.position import Position, equally_likely, words_left
from wordsieve.strategy import book, coverage
from wordsieve.strategy.thinking import Thinking

_WORK, _WORK_FOR_AN_OPENER, _WORK_AT_LEISURE = 0.2, 0.6, 3.0
"""What a certificate may take, in seconds' worth of work."""
_LEISURE_SECONDS = 5
_PAIRS_A_SECOND = 100_000_000
"""A larger table would leave too little of that for searching."""


def will_be_kept(position: Position, guess: str, thinking: Thinking) -> bool:
    """Whether later advice will keep to the sure win that a search has found after `guess`."""
    if thinking.seconds is None and equally_likely(position):
        return True  # every later search takes in every candidate, and is complete
    return not thinking.stopped() and (
        _certified(position, guess, thinking) or is_owed(position, thinking)
    )


def is_owed(position: Position, thinking: Thinking) -> bool:
    """Whether advice on an earlier row could have guaranteed a win to the word played there."""
    for row, clue in enumerate(position.clues):
        earlier = replace(position, clues=position.clues[:row])
        if _certified(earlier, clue.word, thinking) and earlier.off_list == position.off_list:
            return True
    return False


def _certified(position: Position, guess: str, thinking: Thinking) -> bool:
    opening = thinking.book and not is_daily(position.game) and book.look_up(position)
    if opening and any(o.guess == guess and o.win_probability == 1 for o in opening.outlooks):
        return True
    if thinking.seconds is None or thinking.seconds > _LEISURE_SECONDS:
        work = _WORK_AT_LEISURE
    else:
        work = _WORK_FOR_AN_OPENER if guess == thinking.due_opener(position) else _WORK
    return thinking.seconds != 0 and _certificate(position, guess, work)


@lru_cache(maxsize=32)
def _certificate(position: Position, guess: str, work: float) -> bool:
    """Whether `guess` leads to a sure win that is cheap enough for the search to have chosen."""
    pairs = len(words_left(position)) * len(position.game.guesses)
    if not (position.turns_left and 0 < pairs <= work * _PAIRS_A_SECOND):
        return False
    budget, limit = engine.Budget(work, repeatable=True), engine.NO_LOSS
    likely, *wider = coverage.stages(position)
    if wider:
        narrow = engine.Analysis(position, likely, budget, [guess], limit=limit)
        if not (narrow.compare(1) and narrow.found()):
            return False
        limit = coverage.cheap_limit(position, narrow.found()[guess], likely, *wider)
    every = len(words_left(position))
    return engine.Analysis(position, every, budget, [guess], limit=limit).find_any()
