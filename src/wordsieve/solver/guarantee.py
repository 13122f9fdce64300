"""How the optimal strategy keeps a guarantee, though each turn may be asked of a new process.

A search against the clock may find a sure win now and miss it next turn, and a weighted search may
later find it too dear. So a win is guaranteed only when a *certificate* shows it: a search of a
fixed amount of work, which comes out the same on any machine. Later advice that is about to fall
short of a sure win first repeats the certificates of the rows before it. If one holds, the win is
*owed*, and the search for it goes on whatever the time limit and the price.
"""

from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.game.game import Position
from wordsieve.solver import book
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.options import SolverOptions

_WORK, _WORK_FOR_AN_OPENER, _WORK_AT_LEISURE = 0.2, 0.6, 3.0
"""What a certificate may take, in seconds' worth of work."""
_LEISURE_SECONDS = 5
_MOST_PAIRS_A_SECOND = 100_000_000
"""A larger table would leave too little of that for searching."""


def will_be_kept(position: Position, guess: str, options: SolverOptions, budget: Budget) -> bool:
    """Whether later advice will keep to the sure win that a search has found after `guess`."""
    if options.is_exact and position.is_equally_likely:
        return True  # every later search takes in every candidate, and is complete
    return _is_certified(position, guess, options, budget) or is_owed(position, options, budget)


def may_be_owed(position: Position, options: SolverOptions, budget: Budget) -> bool:
    """Return whether any advice on an earlier row, exact or timed, may have promised a win."""
    if not position.clues:
        return False
    is_searched_whole = position.game.boards > 1 or position.is_equally_likely
    return is_searched_whole or is_owed(position, options, budget)


def is_owed(position: Position, options: SolverOptions, budget: Budget) -> bool:
    """Whether advice on an earlier row could have guaranteed a win to the word played there."""
    for row, clue in enumerate(position.clues):
        earlier = analysis_of(replace(position, clues=position.clues[:row])).position
        if earlier.off_list == position.off_list and _is_certified(
            earlier, clue.word, options, budget
        ):
            return True
    return False


def _is_certified(position: Position, guess: str, options: SolverOptions, budget: Budget) -> bool:
    entry = book.look_up(position) if options.book else None
    if entry and any(each.guess == guess and each.win_probability == 1 for each in entry.scores):
        return True
    if options.seconds is None or options.seconds > _LEISURE_SECONDS:
        work = _WORK_AT_LEISURE
    else:
        work = _WORK_FOR_AN_OPENER if guess == options.due_opener(position) else _WORK
    pairs = len(position.words_left) * len(position.game.guesses)
    if options.seconds == 0 or not position.turns_left or pairs > work * _MOST_PAIRS_A_SECOND:
        return False
    return analysis_of(position).has_cheap_sure_win(budget.fresh(work, repeatable=True), guess)
