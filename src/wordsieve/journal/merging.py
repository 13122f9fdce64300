"""This module merges new games with those in the journal, so that none is counted twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from wordsieve.formats.journal_file import ME
from wordsieve.journal.entry import PRACTICE, Entry, name_key

GameSource: TypeAlias = Literal["player", "chat", "table", "journal"]
"""A GameSource says where new games come from, which decides what they may overwrite."""


class MergeResult(NamedTuple):
    """A MergeResult lists the games that a merge added to the journal, and those it replaced."""

    added: list[Entry]
    replaced: list[Entry]
    """These are the saved games that were taken out because a new game corrects them."""


def merge(entries: list[Entry], new: Sequence[Entry], source: GameSource) -> MergeResult:
    """Add to `entries` the new games that it lacks, and take out the games that they correct."""
    new_by_key = defaultdict[object, list[Entry]](list)
    for entry in new:
        if key := _correction_key(entry):
            new_by_key[key].append(entry)

    staying = []
    replaced = []
    for old in entries:
        if _is_corrected(old, new_by_key.get(_correction_key(old), []), source):
            replaced.append(old)
        else:
            staying.append(old)

    entries[:] = staying
    added = _add_missing_games(entries, new)
    _copy_to_corrections(replaced, entries)
    return MergeResult(added, replaced)


def with_name_as_own(entries: list[Entry], name: str | None) -> list[Entry]:
    """Return the games, with those under a name counted as the owner's. The file is not changed.

    A day that the owner has saved and also posted counts once, as it was saved.
    """
    if not name:
        return entries
    others = [entry for entry in entries if entry.player_key != name_key(name)]
    saved_days = {entry.puzzle_date for entry in others if entry.player_key == ME} - {None}
    return others + [
        replace(entry, player=ME)
        for entry in entries
        if entry.player_key == name_key(name) and entry.puzzle_date not in saved_days
    ]


def _correction_key(entry: Entry) -> tuple[object, ...] | None:
    """Return the key that a game shares with any correction of it, or None if it can have none.

    The NYT has one puzzle a day. Any other game may be played again that day, with another answer.
    """
    if not entry.date or entry.player_key == PRACTICE:
        return None
    if entry.puzzle_date:
        return entry.player_key, entry.game, entry.date
    if entry.answer:
        return entry.player_key, entry.game, entry.date, entry.language, entry.answer
    return None


def _is_corrected(old: Entry, new: list[Entry], source: GameSource) -> bool:
    """Return whether a saved game should be replaced, as every new version of it disagrees.

    A grid does not correct words, nor a score a grid, unless it comes from a journal. That lets the
    import of replaced games undo any replacement.
    """
    if source != "journal":
        new = [entry for entry in new if _completeness(entry) >= _completeness(old)]
    return bool(new) and not any(_versions_agree(old, entry, source) for entry in new)


def _completeness(entry: Entry) -> tuple[bool, bool]:
    """Return a sort key that ranks a game with guesses above a grid, and a grid above a score."""
    return bool(entry.guesses), bool(entry.guesses or entry.grid)


def _versions_agree(old: Entry, new: Entry, source: GameSource) -> bool:
    """Return whether two versions of a game are the same in every detail that both of them have."""
    pairs = [(old.answer, new.answer), (old.guesses, new.guesses), (old.grid, new.grid)]
    if old.score != new.score or any(one and other and one != other for one, other in pairs):
        return False
    if source == "table" or not (old.guesses and new.guesses):  # a table need not give the mode
        return True
    return (old.mode, old.turns) == (new.mode, new.turns)


def _copy_to_corrections(replaced: list[Entry], entries: list[Entry]) -> None:
    """Copy each replaced game's user-added keys and `gives_answer` to the game that corrects it."""
    places = {_correction_key(entry): place for place, entry in enumerate(entries)}
    for old in replaced:
        place = places[_correction_key(old)]
        correction = entries[place]
        entries[place] = replace(
            correction,
            gives_answer=correction.gives_answer or old.gives_answer,
            user_keys={**old.user_keys, **correction.user_keys},
        )


def _add_missing_games(entries: list[Entry], new: Sequence[Entry]) -> list[Entry]:
    """Add to `entries` the new games that it lacks, and return the games added.

    A new game also replaces a less detailed version of itself, such as a grid or a bare score.
    """
    places = defaultdict[object, list[int]](list)
    added = []

    def add_to_index(place: int) -> None:
        for key in _duplicate_keys(entries[place]):
            places[key].append(place)

    for place in range(len(entries)):
        add_to_index(place)
    # Scores with no puzzle can be told apart only by how many there are.
    keyless_counts = Counter(
        _with_folded_name(entry) for entry in entries if not _duplicate_keys(entry)
    )
    for entry in new:
        if not _duplicate_keys(entry) and keyless_counts[_with_folded_name(entry)]:
            keyless_counts[_with_folded_name(entry)] -= 1
            continue
        candidates = (place for key in _duplicate_keys(entry) for place in places[key])
        duplicate = next(
            (place for place in candidates if _are_same_game(entries[place], entry)), None
        )
        if duplicate is None:
            entries.append(entry)
        elif entry.detail_rank > entries[duplicate].detail_rank:
            entries[duplicate] = replace(
                entry, user_keys={**entries[duplicate].user_keys, **entry.user_keys}
            )
        else:
            entries[duplicate] = replace(
                entries[duplicate], date=entries[duplicate].date or entry.date
            )
            continue
        added.append(entry)
        add_to_index(len(entries) - 1 if duplicate is None else duplicate)
    return added


def _with_folded_name(entry: Entry) -> Entry:
    """Return a game with its player's name case-folded, so that games can be compared."""
    return replace(entry, player=entry.player_key)


def _duplicate_keys(entry: Entry) -> list[object]:
    """Return the lookup keys that a game shares with any other version of the same game."""
    keys: list[object] = []
    if entry.guesses:
        keys.append((entry.player_key, entry.answer, entry.guesses))
    if entry.puzzle_date:
        keys.append((entry.player_key, entry.puzzle_date))
    return keys


def _are_same_game(old: Entry, new: Entry) -> bool:
    """Return whether two entries that share a lookup key are versions of the same game."""
    if not (old.guesses and new.guesses):
        return True
    same_day = old.date == new.date or None in (old.date, new.date)
    same_game = (old.game, old.language) == (new.game, new.language)
    return same_day and same_game and (old.answer, old.guesses) == (new.answer, new.guesses)
