"""This module lets the optimal strategy keep a guarantee, even if each turn runs in a new process.

A sure win is a plan that finds every candidate in time. A search with a time limit may find one
this turn and miss it next turn, and a weighted search may later reject it as too costly. So unless
every later search will be complete, a win is guaranteed only when a *certificate* shows it: a book
entry, or a search with a fixed amount of work, which gives the same result on any machine.

Later advice that is about to fall short of a sure win first repeats the certificates of the earlier
rows. If one holds, the win is *owed* to the player, and the search for it goes on whatever the time
limit and however many extra guesses it costs.
"""

from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.game.game import Position
from wordsieve.solver import book
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.options import SolverOptions

_WORK_SECONDS = 0.2
"""The search that certifies a guaranteed win usually gets this many seconds' worth of work."""

_OPENER_WORK_SECONDS = 0.6
"""Certifying a win after the player's own opener may take this many seconds' worth of work."""

_LONG_LIMIT_WORK_SECONDS = 3.0
"""This is the work, in seconds, allowed for certifying a win under a long time limit or none."""

_LONG_LIMIT_SECONDS = 5
"""A time limit of more seconds than this is long, and earns more work for certifying a win."""

_MAX_PAIRS_PER_SECOND = 100_000_000
"""No win is certified if the table of colours has more pairs than this for each second of work.

Building a larger table would leave too little of the time for searching.
"""


def can_guarantee_win(
    position: Position, guess: str, options: SolverOptions, budget: Budget
) -> bool:
    """Return whether later advice, with the same options, is certain to win after `guess`.

    The caller must already have found a plan from `guess` that finds every candidate in time.
    """
    if options.is_exact and position.is_equally_likely:
        return True  # every later search takes in every candidate, and is complete
    return _is_certified(position, guess, options, budget) or is_win_owed(position, options, budget)


def may_have_promised_win(position: Position, options: SolverOptions, budget: Budget) -> bool:
    """Return whether advice on an earlier row, exact or timed, may have guaranteed a win."""
    if not position.clues:
        return False
    is_searched_whole = position.game.boards > 1 or position.is_equally_likely
    return is_searched_whole or is_win_owed(position, options, budget)


def is_win_owed(position: Position, options: SolverOptions, budget: Budget) -> bool:
    """Return whether an earlier row's guess has a certified win, which the advice must deliver.

    The advice on that row could have told the player that the win was guaranteed.
    """
    for row, clue in enumerate(position.clues):
        earlier = analysis_of(replace(position, clues=position.clues[:row])).position
        if earlier.off_list == position.off_list and _is_certified(
            earlier, clue.word, options, budget
        ):
            return True
    return False


def _is_certified(position: Position, guess: str, options: SolverOptions, budget: Budget) -> bool:
    """Return whether the book or a repeatable search shows a sure win after `guess`."""
    entry = book.look_up(position) if options.book else None
    if entry and any(each.guess == guess and each.win_probability == 1 for each in entry.scores):
        return True
    if options.seconds is None or options.seconds > _LONG_LIMIT_SECONDS:
        work = _LONG_LIMIT_WORK_SECONDS
    else:
        work = _OPENER_WORK_SECONDS if guess == options.due_opener(position) else _WORK_SECONDS
    pairs = len(position.words_left) * len(position.game.guesses)
    if options.seconds == 0 or not position.turns_left or pairs > work * _MAX_PAIRS_PER_SECOND:
        return False
    return analysis_of(position).has_cheap_sure_win(budget.fresh(work, repeatable=True), guess)
