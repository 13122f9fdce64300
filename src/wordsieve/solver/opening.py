"""The first guess: the book's, and for a daily game the best for that day's weights."""

from contextlib import suppress
from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.errors import LimitError
from wordsieve.game.game import Position
from wordsieve.solver import book, coverage, heuristics
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import Verdict
from wordsieve.solver.options import SHOWN, Thinking


def from_book(position: Position, thinking: Thinking) -> Verdict | None:
    """The book's advice, less any words that the player does not want."""
    entry = book.look_up(position) if thinking.book and not thinking.opener[1:] else None
    if not entry or not _wanted(position, entry, thinking):
        return None
    if position.game.variant.is_daily and position.game.boards == 1:
        entry = _for_the_day(position, entry, thinking)
    return _wanted(position, entry, thinking)


def _wanted(position: Position, entry: Verdict, thinking: Thinking) -> Verdict | None:
    opener = thinking.due_opener(position)
    wanted = [
        outlook
        for outlook in entry.outlooks
        if outlook.guess not in thinking.avoid and opener in (None, outlook.guess)
    ]
    return book.with_only(position, entry, wanted[:SHOWN]) if wanted else None


def _for_the_day(position: Position, entry: Verdict, thinking: Thinking) -> Verdict:
    """The shortlist is costed exactly, in about a second, so that any machine names the same word.

    A result that must repeat owes nothing to a proof, which another machine may not have.
    """
    if not thinking.repeatable and (proof := book.recalled(position, "proof")):
        return proof
    if not book.is_shortlisted(position.game) or (thinking.repeatable and thinking.seconds == 0):
        return entry
    if costed := book.recalled(position, "shortlist"):
        return costed
    if thinking.seconds == 0:
        return entry
    budget = replace(thinking, progress=None).budget()
    if not budget.is_slice:
        budget = budget.fresh(None)
    words = tuple(outlook.guess for outlook in entry.outlooks)
    with suppress(LimitError):  # with little memory, the book's estimates have to do
        costed = analysis_of(position).ranked(budget, coverage.stages(position)[0], words)
    return book.remember(position, "shortlist", costed) if costed else entry


def is_of_the_day(position: Position) -> bool:
    """Whether it is a daily game's first guess, for which a search of every word would not end."""
    return position.game.variant.is_daily and book.look_up(position) is not None


def proved(position: Position, thinking: Thinking, budget: Budget) -> Verdict | None:
    """The day's best opener of all, over the likely words, as `openers` would find it.

    It takes long, so the book remembers it. None if the search is stopped.
    """
    entry, size = book.look_up(position), coverage.stages(position)[0]
    assert entry
    if not thinking.book:
        (bar,) = heuristics.by_entropy(position, thinking, 1)
        return analysis_of(position).proved_best(budget, size, bar)
    if not (proof := book.recalled(position, "proof")):
        listed = _for_the_day(position, entry, thinking)
        if not (best := analysis_of(position).proved_best(budget, size, listed.best.guess)):
            return None
        others = [outlook for outlook in listed.outlooks if outlook.guess != best.best.guess]
        proof = book.remember(position, "proof", replace(best, outlooks=[best.best, *others]))
    return _wanted(position, proof, thinking)
