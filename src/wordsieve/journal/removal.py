"""This module removes games from the journal, in a way that can be undone even after a failure."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordsieve.errors import WordsieveError
from wordsieve.formats.storage import write_bytes, write_text
from wordsieve.game.days import History
from wordsieve.game.phrases import counted
from wordsieve.journal import persistence
from wordsieve.journal.entry import Entry, entries_as_json
from wordsieve.journal.record import games_of_player
from wordsieve.variants.nyt import history


def removed_games_path(path: Path) -> Path:
    """Return the path of the undo file for the games last removed from the journal at `path`."""
    return path.with_name(f"{path.stem}-removed.json")


def replaced_games_path(path: Path) -> Path:
    """Return the path of the undo file for the games last replaced in the journal at `path`.

    Replaced games have their own file, so that saving a game never prevents undoing a removal.
    """
    return path.with_name(f"{path.stem}-replaced.json")


@contextmanager
def edit_with_undo(
    path: Path, undo_file: Path, new_user_keys: Mapping[str, Any] | None = None
) -> Iterator[tuple[list[Entry], list[Entry]]]:
    """Yield the journal's games to change in place, and a list for the games that are taken out.

    Any games in the second list are written to `undo_file` before the journal loses them.
    """
    with ExitStack() as on_failure:
        with persistence.edit_entries(path, new_user_keys) as entries:
            before = list(entries)
            removed: list[Entry] = []
            yield entries, removed
            if removed:
                last_undo = undo_file.read_bytes() if undo_file.is_file() else None
                on_failure.callback(_restore_undo_file, undo_file, last_undo, path, before)
                write_text(undo_file, entries_as_json(removed))
        on_failure.pop_all()


def _restore_undo_file(
    undo_file: Path, last_undo: bytes | None, path: Path, before: list[Entry]
) -> None:
    """Restore the undo file after a failed change, so that the previous change can be undone."""
    with suppress(WordsieveError, OSError):
        if persistence.read_entries(path) != before:  # the games were already removed
            return
        if last_undo is None:
            undo_file.unlink()
        else:
            write_bytes(undo_file, last_undo)


def remove_games(
    path: Path, player: str | None, choose: Callable[[list[Entry]], list[Entry]]
) -> list[Entry]:
    """Remove the games that `choose` picks from one player's games, or from all, and return them.

    The removed games are written to an undo file beside the journal.
    """
    with edit_with_undo(path, removed_games_path(path)) as (entries, removed):
        chosen = {id(entry) for entry in choose(games_of_player(entries, player))}
        removed += [entry for entry in entries if id(entry) in chosen]
        entries[:] = [entry for entry in entries if id(entry) not in chosen]
    return removed


def describe_removal(removed: list[Entry]) -> str:
    """Return the sentence that tells the user which games were removed."""
    return f"Removed {describe_games(removed)}."


def describe_games(games: list[Entry]) -> str:
    """Describe one game by its date, answer and score, or several games by their number."""
    return str(games[0]) if len(games) == 1 else counted(len(games), "game")


def remove_past_answers(is_unwanted: Callable[[datetime.date | None, str], bool]) -> History:
    """Remove the past answers that `is_unwanted` selects by day and word, and return them.

    An answer that comes from a saved game stops counting, but the game stays in the journal.
    """
    from_games = {
        day: word for day, word in history.saved_game_answers().items() if is_unwanted(day, word)
    }
    if not from_games:
        return history.forget(is_unwanted)
    with persistence.edit_entries(history.journal_path()) as entries:
        removed = history.forget(is_unwanted)
        entries[:] = [
            replace(entry, gives_answer=False) if entry.date in from_games else entry
            for entry in entries
        ]
    return replace(removed, dated={**from_games, **removed.dated})
