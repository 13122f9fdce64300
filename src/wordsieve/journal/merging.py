"""How new games join those already in the journal, so that none is counted twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from wordsieve.journal.entry import PRACTICE, Entry

Source: TypeAlias = Literal["player", "chat", "table", "journal"]
"""Where new games come from, which says how far they are believed."""


class Merged(NamedTuple):
    added: list[Entry]
    replaced: list[Entry]
    """The games that a new one has corrected."""


def merge(entries: list[Entry], new: Sequence[Entry], source: Source) -> Merged:
    """Add to `entries` the games that are not there yet, and take out those that they correct."""
    new_by_slot = defaultdict[object, list[Entry]](list)
    for entry in new:
        if slot := _slot(entry):
            new_by_slot[slot].append(entry)

    staying, replaced = [], []
    for old in entries:
        if _is_corrected(old, new_by_slot.get(_slot(old), []), source):
            replaced.append(old)
        else:
            staying.append(old)

    entries[:] = staying
    added = _add_those_missing(entries, new)
    _hand_down(replaced, entries)
    return Merged(added, replaced)


def _slot(entry: Entry) -> tuple[object, ...] | None:
    """Return what a game has in common with any correction of it, or None if it can have none.

    The NYT has one puzzle a day. Any other game may be played again, but with another answer.
    """
    if not entry.date or entry.player_key == PRACTICE:
        return None
    if entry.puzzle:
        return entry.player_key, entry.game, entry.date
    if entry.answer:
        return entry.player_key, entry.game, entry.date, entry.language, entry.answer
    return None


def _is_corrected(old: Entry, new: list[Entry], source: Source) -> bool:
    """Say whether the new records of a game all differ from the old one.

    A grid does not correct words, nor a score a grid, unless it comes from a journal. That lets
    the import of replaced games undo any replacement.
    """
    if source != "journal":
        new = [entry for entry in new if _fullness(entry) >= _fullness(old)]
    return bool(new) and not any(_agree(old, entry, source) for entry in new)


def _fullness(entry: Entry) -> tuple[bool, bool]:
    return bool(entry.guesses), bool(entry.guesses or entry.grid)


def _agree(old: Entry, new: Entry, source: Source) -> bool:
    """Say whether two records of a game are the same in everything that both have."""
    pairs = [(old.answer, new.answer), (old.guesses, new.guesses), (old.grid, new.grid)]
    if old.score != new.score or any(one and other and one != other for one, other in pairs):
        return False
    if source == "table" or not (old.guesses and new.guesses):  # a table need not give the mode
        return True
    return (old.mode, old.turns) == (new.mode, new.turns)


def _hand_down(replaced: list[Entry], entries: list[Entry]) -> None:
    """Give each correction the keys that the user added to the game that it replaced."""
    places = {_slot(entry): place for place, entry in enumerate(entries)}
    for old in replaced:
        place = places[_slot(old)]
        heir = entries[place]
        entries[place] = replace(
            heir,
            gives_answer=heir.gives_answer or old.gives_answer,
            others={**old.others, **heir.others},
        )


def _add_those_missing(entries: list[Entry], new: Sequence[Entry]) -> list[Entry]:
    """Add the games that are not there yet, and return them. Words fill out a grid or a score."""
    places = defaultdict[object, list[int]](list)
    added = []

    def index(place: int) -> None:
        for key in _keys(entries[place]):
            places[key].append(place)

    for place in range(len(entries)):
        index(place)
    # Scores with no puzzle can be told apart only by how many there are.
    unplaced = Counter(_in_one_spelling(entry) for entry in entries if not _keys(entry))
    for entry in new:
        if not _keys(entry) and unplaced[_in_one_spelling(entry)]:
            unplaced[_in_one_spelling(entry)] -= 1
            continue
        near = (place for key in _keys(entry) for place in places[key])
        twin = next((place for place in near if _are_one(entries[place], entry)), None)
        if twin is None:
            entries.append(entry)
        elif entry.detail > entries[twin].detail:
            entries[twin] = replace(entry, others={**entries[twin].others, **entry.others})
        else:
            entries[twin] = replace(entries[twin], date=entries[twin].date or entry.date)
            continue
        added.append(entry)
        index(len(entries) - 1 if twin is None else twin)
    return added


def _in_one_spelling(entry: Entry) -> Entry:
    return replace(entry, player=entry.player_key)


def _keys(entry: Entry) -> list[object]:
    """Return the keys under which another record of the same game would be found."""
    keys: list[object] = []
    if entry.guesses:
        keys.append((entry.player_key, entry.answer, entry.guesses))
    if entry.puzzle:
        keys.append((entry.player_key, entry.puzzle))
    return keys


def _are_one(old: Entry, new: Entry) -> bool:
    """Say whether two records that share a key are of one game."""
    if not (old.guesses and new.guesses):
        return True
    same_day = old.date == new.date or None in (old.date, new.date)
    same_game = (old.game, old.language) == (new.game, new.language)
    return same_day and same_game and (old.answer, old.guesses) == (new.answer, new.guesses)
