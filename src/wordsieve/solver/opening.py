"""The first guess: the book's, and for a daily game the best for that day's weights."""

from contextlib import suppress
from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.errors import LimitError
from wordsieve.game.game import Position
from wordsieve.solver import book, coverage
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.book import BookEntry
from wordsieve.solver.options import SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy


def from_book(position: Position, options: SolverOptions) -> BookEntry | None:
    """Return the book's advice, less any words that the player does not want."""
    entry = book.look_up(position) if options.book and not options.opener[1:] else None
    if not entry or not _wanted(position, entry, options):
        return None
    if position.game.variant.is_daily and position.game.boards == 1:
        entry = _for_the_day(position, entry, options)
    return _wanted(position, entry, options)


def _wanted(position: Position, entry: BookEntry, options: SolverOptions) -> BookEntry | None:
    opener = options.due_opener(position)
    wanted = [
        score
        for score in entry.scores
        if score.guess not in options.avoid and opener in (None, score.guess)
    ]
    return entry.with_only(wanted[:SHOWN]) if wanted else None


def _for_the_day(position: Position, entry: BookEntry, options: SolverOptions) -> BookEntry:
    """Cost the book's shortlist exactly, in about a second, so that any machine names one word.

    A result that must repeat owes nothing to a proof, which another machine may not have.
    """
    if not options.repeatable and (proof := book.recalled(position, "proof")):
        return proof
    if not book.is_shortlisted(position.game) or (options.repeatable and options.seconds == 0):
        return entry
    if costed := book.recalled(position, "shortlist"):
        return costed
    if options.seconds == 0:
        return entry

    budget = replace(options, progress=None).budget()
    if not budget.will_be_asked_again:
        budget = budget.fresh(None)
    guesses = tuple(score.guess for score in entry.scores)
    likely = coverage.stages(position)[0]
    analysis = analysis_of(position)
    search = analysis.search(likely)
    is_finished = False
    with suppress(LimitError):  # with little memory, the book's estimates have to do
        is_finished = analysis.ask(
            "shortlist", lambda _: search.compare(budget, len(guesses), guesses), budget, bool
        )
    if not is_finished:
        return entry
    costed = BookEntry(likely.scores(search.found(guesses)), covered=likely.share)
    book.remember(position, "shortlist", costed)
    return costed


def is_of_the_day(position: Position) -> bool:
    """Return whether this is a daily game's start, where a search of every word would not end."""
    return position.game.variant.is_daily and book.look_up(position) is not None


def proved(position: Position, options: SolverOptions, budget: Budget) -> BookEntry | None:
    """Return the day's best opener of all, over the likely words, or None if it is stopped.

    The search takes long, so the book remembers its result.
    """
    entry = book.look_up(position)
    assert entry
    if not options.book:
        (rival,) = by_entropy(position, options, 1)
        return _best_of_all(position, rival, budget)
    if not (proof := book.recalled(position, "proof")):
        shortlist = _for_the_day(position, entry, options)
        if not (best := _best_of_all(position, shortlist.best.guess, budget)):
            return None
        others = [score for score in shortlist.scores if score.guess != best.best.guess]
        proof = replace(best, scores=[best.best, *others])
        book.remember(position, "proof", proof)
    return _wanted(position, proof, options)


def _best_of_all(position: Position, rival: str, budget: Budget) -> BookEntry | None:
    """Search every first guess, with the `rival` as the one to beat."""
    likely = coverage.stages(position)[0]
    search = analysis_of(position).search(likely)
    if not (search.compare(budget, 1, (rival,)) and search.compare(budget, 1)):
        return None
    return BookEntry(likely.scores(search.found())[:1], proved=True, covered=likely.share)
