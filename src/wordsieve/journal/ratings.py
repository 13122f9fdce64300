"""This module rates saved games. Each game is searched once, and its ratings are saved with it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wordsieve.coach.difficulty import difficulty_of
from wordsieve.coach.rate import rate_any_word, word_to_rate
from wordsieve.coach.remarks import MISTAKE_THRESHOLD, severity
from wordsieve.coach.review import play_solvers_game
from wordsieve.engine import Budget, Progress
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Position
from wordsieve.game.notes import kind_of
from wordsieve.journal import persistence
from wordsieve.journal.entry import Entry, SavedRating
from wordsieve.solver.bench import guess_counts_of
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found, play_game

SECONDS_PER_GUESS = 0.28
"""This is the default search time for rating one guess of a saved game.

It is enough to prove the best guess, except on the first turn and the hardest second turns.
"""
_SAVE_INTERVAL_SECONDS = 5
"""While games are being rated, the ratings so far are saved after this many seconds."""


def complete_ratings(
    entry: Entry, start: Position, solver_options: SolverOptions, budget: Budget
) -> Entry:
    """Return a saved game with its ratings and people's mean score, adding any that it lacks."""
    if entry.marks is None:
        entry = _rate_guesses(entry, start, solver_options, budget)
    if entry.lacks_human_mean and can_be_found(start, entry.answer):
        entry = replace(entry, human_mean=difficulty_of(start, entry.answer).mean)
    return entry


def _rate_guesses(
    entry: Entry, start: Position, solver_options: SolverOptions, budget: Budget
) -> Entry:
    """Return a saved game with a rating for each guess, and the solver's score on its answer.

    The ratings are empty if the solver cannot play the game, or if it has several boards.
    """
    if not all(can_be_found(start, answer) for answer in entry.answers):
        return replace(entry, marks=())
    if entry.boards > 1:
        played = play_game(start, entry.answers, solver_options, budget)
        return replace(entry, marks=(), solver=guess_counts_of([played], entry.turns)[0])
    clues = tuple(entry.clues())
    played_by_solver = play_solvers_game(
        replace(start, clues=clues), entry.answer, solver_options, budget
    )
    assert played_by_solver
    marks = []
    for row, clue in enumerate(clues):
        if start.game.variant.gives_first_row and not row:
            marks.append(SavedRating(best=clue.word, loss=0.0, risk=0.0, trap=False))
            continue
        position = replace(start, clues=clues[:row])
        word = word_to_rate(position, clue, entry.answer)
        rating = rate_any_word(position, word, solver_options, budget)
        is_costly = severity(rating.loss, rating.risk) >= MISTAKE_THRESHOLD
        remarks = [remark for remark in rating.remarks if kind_of(remark) != "caveat"]
        marks.append(
            SavedRating(
                best=rating.best,
                loss=round(rating.loss, 4),
                risk=round(rating.risk, 6),
                trap=bool(rating.trap),
                advice=" ".join(remarks) if is_costly else "",
            )
        )
    budget.check_stop()
    return replace(
        entry, marks=tuple(marks), solver=guess_counts_of([played_by_solver], entry.turns)[0]
    )


def rate_games(
    entries: Sequence[Entry],
    starting_position: Callable[[Entry], Position],
    solver_options: SolverOptions,
    rated: dict[Entry, Entry],
    max_seconds: float = math.inf,
) -> list[str]:
    """Rate saved games, and return a note for each reason why some could not be set up.

    As each game is finished, `rated` maps it to its rated copy. Games with the same options share
    their searches. After `max_seconds`, no more games are begun.
    """
    deadline = Budget(max_seconds)
    problems: dict[str, None] = {}
    first_with_options: dict[str, Entry] = {}
    shared_start = lru_cache(maxsize=solver_options.budget().pool.size + 1)(starting_position)
    solver_options = replace(solver_options, repeatable=True)

    def rate_one(entry: Entry, budget: Budget) -> None:
        if rated and deadline.spent:
            return
        try:
            start = shared_start(first_with_options.setdefault(str(entry.options()), entry))
        except WordsieveError as error:
            problems[f"Some games cannot be rated. {error}"] = None
        else:
            rated[entry] = complete_ratings(entry, start, solver_options, budget)

    in_order = sorted(entries, key=lambda entry: str(entry.options()))
    solver_options.budget().each(rate_one, in_order, "rating games")
    return [*problems]


def rate_and_save_games(
    path: Path,
    unrated: list[Entry],
    starting_position: Callable[[Entry], Position],
    solver_options: SolverOptions,
    rated: dict[Entry, Entry],
    max_seconds: float,
) -> list[str]:
    """Rate saved games, write the ratings to the journal at `path`, and return any notes.

    As each game is finished, `rated` maps it to its rated copy. Ratings are saved every few seconds
    and on the way out, so an interruption loses none. After `max_seconds`, no more games are begun.
    """
    save_timer = Budget(_SAVE_INTERVAL_SECONDS)
    problems: list[str] = []

    def save_ratings() -> None:
        nonlocal save_timer
        try:
            if rated:
                with persistence.edit_entries(path) as entries:
                    entries[:] = with_ratings(entries, rated)
            problems.clear()
        except WordsieveError as error:
            problems[:] = [f"The new ratings are shown, but were not saved. {error}"]
        save_timer = Budget(_SAVE_INTERVAL_SECONDS)

    def report_and_save(progress: Progress) -> None:
        if solver_options.progress:
            solver_options.progress(progress)
        if save_timer.spent:
            save_ratings()

    try:
        notes = rate_games(
            unrated,
            starting_position,
            replace(solver_options, progress=report_and_save),
            rated,
            max_seconds,
        )
    finally:
        save_ratings()
    return notes + problems


def with_ratings(entries: Sequence[Entry], rated: dict[Entry, Entry]) -> list[Entry]:
    """Return the games, with each one that is a key of `rated` replaced by its rated copy."""
    return [replace(rated.get(entry, entry), user_keys=entry.user_keys) for entry in entries]
