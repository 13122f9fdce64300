"""Rating kept games. Each is searched once, and its marks are kept with it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wordsieve.coach.difficulty import difficulty_of
from wordsieve.coach.rate import rate_any_word
from wordsieve.coach.review import solvers_game
from wordsieve.engine import Budget, Progress
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Position
from wordsieve.journal import storage as store
from wordsieve.journal.entry import Entry, Mark
from wordsieve.solver.bench import scores_of
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found

SECONDS = 0.28
"""The usual work for a guess. It proves all but first guesses and the hardest second ones."""
_SAVE_EVERY = 5


def marked(entry: Entry, start: Position, thinking: SolverOptions, budget: Budget) -> Entry:
    """With whatever it lacks: its ratings, and people's mean."""
    if entry.marks is None:
        entry = _rated(entry, start, thinking, budget)
    if entry.lacks_people and can_be_found(start, entry.answer):
        entry = replace(entry, human_mean=difficulty_of(start, entry.answer).mean)
    return entry


def _rated(entry: Entry, start: Position, thinking: SolverOptions, budget: Budget) -> Entry:
    if not (own := solvers_game(start, entry.answer, thinking, budget)):
        return replace(entry, marks=())
    clues, marks = entry.clues(), []
    for row, clue in enumerate(clues):
        rating = rate_any_word(
            replace(start, clues=tuple(clues[:row])), clue.word, thinking, budget
        )
        marks.append(
            Mark(rating.best, round(rating.loss, 4), round(rating.risk, 6), bool(rating.trap))
        )
    budget.check_stop()
    return replace(entry, marks=tuple(marks), solver=scores_of([own], entry.turns)[0])


def mark_each(
    entries: Sequence[Entry],
    start_of: Callable[[Entry], Position],
    thinking: SolverOptions,
    done: dict[Entry, Entry],
    most: float = math.inf,
) -> list[str]:
    """Put each game's marked form in `done` as it is ready. Returns why any game could not be made.

    Games with the same options share their searches. After `most` seconds, no more are begun.
    """
    deadline = Budget(most)
    problems: dict[str, None] = {}
    alike: dict[str, Entry] = {}
    shared_start = lru_cache(maxsize=thinking.budget().pool.size + 1)(start_of)
    thinking = replace(thinking, repeatable=True)

    def mark(entry: Entry, alone: Budget) -> None:
        if done and deadline.spent:
            return
        try:
            start = shared_start(alike.setdefault(str(entry.options()), entry))
        except WordsieveError as error:
            problems[f"Some games cannot be rated. {error}"] = None
        else:
            done[entry] = marked(entry, start, thinking, alone)

    in_order = sorted(entries, key=lambda entry: str(entry.options()))
    thinking.budget().each(mark, in_order, "rating games")
    return [*problems]


def mark_those_due(
    path: Path,
    due: list[Entry],
    start_of: Callable[[Entry], Position],
    thinking: SolverOptions,
    done: dict[Entry, Entry],
    most: float,
) -> list[str]:
    """As `mark_each`. Marks are saved as they come, so stopping loses none."""
    unsaved, problems = Budget(_SAVE_EVERY), list[str]()

    def save() -> None:
        nonlocal unsaved
        try:
            if done:
                with store.changing(path) as entries:
                    entries[:] = with_marks(entries, done)
            problems.clear()
        except WordsieveError as error:
            problems[:] = [f"The new ratings are shown, but were not saved. {error}"]
        unsaved = Budget(_SAVE_EVERY)

    def report(progress: Progress) -> None:
        if thinking.progress:
            thinking.progress(progress)
        if unsaved.spent:
            save()

    try:
        notes = mark_each(due, start_of, replace(thinking, progress=report), done, most)
    finally:
        save()
    return notes + problems


def with_marks(entries: Sequence[Entry], done: dict[Entry, Entry]) -> list[Entry]:
    return [replace(done.get(entry, entry), others=entry.others) for entry in entries]
