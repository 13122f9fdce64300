"""How the answers of kept games join the history, and leave it.

The history reads those of the user's own journal from that file, so no second file is written. For
a journal kept anywhere else they are copied.
"""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from wordsieve.errors import WordsieveError
from wordsieve.history import store as history
from wordsieve.journal import store
from wordsieve.journal.entry import Entry


def is_read_by_the_history(path: Path) -> bool:
    return path.resolve() == history.journal_path().resolve()


def counted_in(entries: Sequence[Entry], path: Path, notes: list[str]) -> list[Entry]:
    """The games, as they join that journal. One gives no answer for a day that has another."""
    if not any(entry.in_history or entry.gives_answer for entry in entries):
        return [*entries]
    try:
        known = history.stored().dated
    except WordsieveError as error:
        notes.append(f"The answer was not added to the history. {error}")
        return [replace(entry, in_history=False, gives_answer=False) for entry in entries]
    checked, is_read = [], is_read_by_the_history(path)
    for entry in entries:
        day = entry.puzzle if entry.guesses and (entry.in_history or entry.gives_answer) else None
        if day and known.get(day, entry.answer) != entry.answer:
            notes.append(f"The history has another answer for {day}, and keeps it.")
            day = None
        gives, is_copied = bool(day and is_read), bool(day and not is_read and day not in known)
        checked.append(replace(entry, gives_answer=gives, in_history=is_copied))
    return checked


def _answers(entries: Sequence[Entry]) -> dict[datetime.date, str]:
    return {entry.date: entry.answer for entry in entries if entry.in_history and entry.date}


def copy_to_history(entries: Sequence[Entry], notes: list[str]) -> None:
    try:
        if answers := _answers(entries):
            history.store(history.History(answers))
    except WordsieveError as error:
        notes.append(f"The answer was not added to the history. {error}")


def drop_copies(entries: Sequence[Entry]) -> None:
    """From the history's own file, to which an earlier release copied every kept answer."""
    if answers := _answers(entries).items():
        history.forget(lambda day, word: (day, word) in answers)


def out_of_history(is_unwanted: Callable[[datetime.date | None, str], bool]) -> history.History:
    """Take answers out of the history, wherever they stand, and return them. Games stay."""
    kept = {day: word for day, word in history.kept_answers().items() if is_unwanted(day, word)}
    if not kept:
        return history.forget(is_unwanted)
    with store.changing(history.journal_path()) as entries:
        gone = history.forget(is_unwanted)
        entries[:] = [
            replace(entry, in_history=False, gives_answer=False) if entry.date in kept else entry
            for entry in entries
        ]
    return replace(gone, dated={**kept, **gone.dated})
