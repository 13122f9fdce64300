"""The journal's file, and how games join those already in it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordsieve import limits
from wordsieve.errors import FileError, LimitError
from wordsieve.files.storage import locked, write_text
from wordsieve.files.text import parse_json, read_text
from wordsieve.journal.entry import Entry, as_text, from_json, own_keys


def read(path: Path) -> list[Entry]:
    return _whole(path)[0]


def exported(path: Path) -> str:
    return as_text(*_whole(path))


def _whole(path: Path) -> tuple[list[Entry], dict[str, Any]]:
    """The games, and the user's own keys. No file, or an empty one, is an empty journal."""
    if not path.exists() or not path.stat().st_size:
        return [], {}
    try:
        data = parse_json(read_text(path, limits.JOURNAL_BYTES), str(path))
        return from_json(data, str(path)), own_keys(data)
    except FileError as error:
        raise FileError(f"{error} It was left alone; to start afresh, move it away.") from None


@contextmanager
def changing(path: Path, more_keys: Mapping[str, Any] | None = None) -> Iterator[list[Entry]]:
    """The entries, to change in place. Unless there is an error, they are written back."""
    with locked(path):
        before, others = _whole(path)
        entries = list(before)
        yield entries
        if entries != before:
            text = as_text(entries, {**(more_keys or {}), **others})
            if len(entries) > limits.JOURNAL_GAMES or len(text.encode()) > limits.JOURNAL_BYTES:
                raise LimitError(
                    f"A journal holds {limits.JOURNAL_GAMES:,} games and "
                    f"{limits.JOURNAL_BYTES // 10**6} MB at most. Export it, and remove some."
                )
            write_text(path, text)


def merge(entries: list[Entry], new: Iterable[Entry]) -> list[Entry]:
    """Add the games that are not there yet, and return them. Words replace a grid or a score."""
    places, added = defaultdict[object, list[int]](list), []

    def keys(entry: Entry) -> list[object]:
        found: list[object] = []
        if entry.guesses:
            found.append((entry.player, entry.answer, entry.guesses))
        if entry.puzzle:
            found.append((entry.player, entry.puzzle))
        return found

    def note(place: int) -> None:
        for key in keys(entries[place]):
            places[key].append(place)

    for place in range(len(entries)):
        note(place)
    # Scores with no puzzle can be told apart only by how many there are.
    unplaced = Counter(entry for entry in entries if not keys(entry))
    for entry in new:
        if unplaced[entry]:
            unplaced[entry] -= 1
            continue
        near = (place for key in keys(entry) for place in places[key])
        twin = next((place for place in near if _are_one(entries[place], entry)), None)
        if twin is None:
            entries.append(entry)
        elif entry.detail > entries[twin].detail:
            entries[twin] = replace(entry, others={**entries[twin].others, **entry.others})
        else:
            entries[twin] = replace(entries[twin], date=entries[twin].date or entry.date)
            continue
        added.append(entry)
        note(len(entries) - 1 if twin is None else twin)
    return added


def _are_one(old: Entry, new: Entry) -> bool:
    """Given that they have one player, and the same words or the same puzzle."""
    if not (old.guesses and new.guesses):
        return True
    same_day = old.date == new.date or None in (old.date, new.date)
    return same_day and (old.game, old.answer, old.guesses) == (new.game, new.answer, new.guesses)
