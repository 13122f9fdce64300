"""This module gives the first guess: the book's, or the best for a daily game's own weights."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.errors import LimitError
from wordsieve.game.game import Position
from wordsieve.solver import book, coverage
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.book import BookEntry
from wordsieve.solver.claim import GuessScore
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.options import GUESSES_SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy


def from_book(
    position: Position, options: SolverOptions, count: int = GUESSES_SHOWN
) -> BookEntry | None:
    """Return the opening book's entry less any words that the player does not want, or None.

    It has at least the best `count` openers, if the book has so many.
    """
    entry = book.look_up(position) if options.book and not options.opener[1:] else None
    if not entry or not _filter_entry(position, entry, options):
        return None
    wanted = tuple(score.guess for score in _wanted_scores(position, entry, options))
    scored = _entry_for_the_day(position, entry, options, wanted, is_best_enough=count == 1)
    # If there was no time to score any wanted word, the book's own estimates have to do.
    return _filter_entry(position, scored, options) or _filter_entry(position, entry, options)


def best_in_book(
    position: Position, options: SolverOptions, select: Callable[[Iterable[str]], list[str]]
) -> GuessScore | None:
    """Return the score of the book's best opener among those that `select` keeps, or None."""
    entry = book.look_up(position)
    if not entry:
        return None
    wanted = tuple(select(score.guess for score in entry.scores))
    if not wanted:
        return None
    scores = _entry_for_the_day(position, entry, options, wanted, is_best_enough=True).scores
    return next((score for score in scores if select([score.guess])), None)


def _wanted_scores(
    position: Position, entry: BookEntry, options: SolverOptions
) -> list[GuessScore]:
    """Return a book entry's scores, less those that `avoid` or the player's opener rules out."""
    opener = options.due_opener(position)
    return [
        score
        for score in entry.scores
        if score.guess not in options.avoid and opener in (None, score.guess)
    ]


def _filter_entry(position: Position, entry: BookEntry, options: SolverOptions) -> BookEntry | None:
    """Return a book entry with only its best few wanted guesses, or None if it has none."""
    wanted = _wanted_scores(position, entry, options)
    return entry.with_only(wanted[:GUESSES_SHOWN]) if wanted else None


def _entry_for_the_day(
    position: Position,
    entry: BookEntry,
    options: SolverOptions,
    wanted: tuple[str, ...] = (),
    *,
    is_best_enough: bool = False,
) -> BookEntry:
    """Return the book's shortlist scored exactly for this day's weights, or a cached proved opener.

    A repeatable result never uses a cached proof, which another machine may not have.

    A repeatable run, such as a backtest, meets each day once. So if the best of the `wanted`
    guesses is enough, it scores only that one, which takes a third of the time. Any other run
    scores as many as it has time for, the `wanted` ones first, and saves them so that a later
    process can carry on. If none is scored, `entry` is returned.
    """
    if not position.game.variant.is_daily or position.game.boards > 1:
        return entry
    proof = None if options.repeatable else book.load_cached(position, "proof")
    if proof:
        return proof
    if not book.is_shortlisted(position.game) or (options.repeatable and options.seconds == 0):
        return entry
    shortlist = [score.guess for score in entry.scores]
    saved = book.load_cached(position, "shortlist")
    scores = saved.scores if saved else []
    done = {score.guess for score in scores}
    missing = tuple(word for word in dict.fromkeys([*wanted, *shortlist]) if word not in done)
    if options.seconds == 0 or not missing:
        return saved or entry

    likely = coverage.stages(position)[0]
    if options.repeatable and is_best_enough:
        best = _score_openers(likely, options, wanted, 1)[:1]
        return BookEntry(best, covered=likely.share) if best else entry
    new_scores = _score_openers(likely, options, missing, len(missing))
    if not new_scores:
        return saved or entry
    scores = sorted(scores + new_scores, key=lambda score: shortlist.index(score.guess))
    scores.sort(key=lambda score: score.merit, reverse=True)
    scored = BookEntry(scores, covered=likely.share)
    book.remember(position, "shortlist", scored)
    return scored


def _score_openers(
    likely: LikelyWords, options: SolverOptions, guesses: tuple[str, ...], count: int
) -> list[GuessScore]:
    """Return exact scores for the best `count` of some openers, or for all that there is time for.

    This gets all of the options' seconds, whatever share the caller has, so that advice and ratings
    agree on the opener. A repeatable run has no time limit here, so that every machine agrees too.
    """
    budget = replace(options, progress=None).budget()
    if options.repeatable:
        budget = budget.fresh(None)
    # Under a time limit, the openers that are still missing share the time of one question.
    question = ("shortlist", count, guesses) if budget.seconds == math.inf else "shortlist"
    analysis = analysis_of(likely.position)
    search = analysis.search(likely)
    with suppress(LimitError):  # with little memory, the book's estimates have to do
        analysis.ask(
            question,
            lambda _: search.compare(budget, count, guesses),
            budget,
            is_final=bool,
        )
    costs = search.found(guesses)
    return likely.scores({guess: costs[guess] for guess in costs if search.is_exact(guess)})


def is_daily_start(position: Position) -> bool:
    """Return whether this is a daily game's start, where searching every candidate is too slow."""
    return position.game.variant.is_daily and book.look_up(position) is not None


def prove_best_opener(
    position: Position, options: SolverOptions, budget: Budget
) -> BookEntry | None:
    """Return the opener that is proved best over the day's likely candidates, or None.

    The result is None if the search is stopped, or if the options rule out every guess of the
    entry. The search is slow, so its result is saved in the cache folder unless the book is turned
    off.
    """
    entry = book.look_up(position)
    assert entry
    if not options.book:
        (rival,) = by_entropy(position, options, 1)
        return _search_every_opener(position, rival, budget)
    proof = book.load_cached(position, "proof")
    if not proof:
        shortlist = _entry_for_the_day(position, entry, options)
        best = _search_every_opener(position, shortlist.best.guess, budget)
        if not best:
            return None
        others = [score for score in shortlist.scores if score.guess != best.best.guess]
        proof = replace(best, scores=[best.best, *others])
        book.remember(position, "proof", proof)
    return _filter_entry(position, proof, options)


def _search_every_opener(position: Position, rival: str, budget: Budget) -> BookEntry | None:
    """Return the best of all first guesses over the likely candidates, or None if the budget ends.

    `rival` is searched first, so that its cost is the one to beat.
    """
    likely = coverage.stages(position)[0]
    search = analysis_of(position).search(likely)
    if not (search.compare(budget, 1, (rival,)) and search.compare(budget, 1)):
        return None
    return BookEntry(likely.scores(search.found())[:1], proved=True, covered=likely.share)
