"""Taking games out of the journal, so that it can be undone and no failure loses any."""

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
from wordsieve.journal import storage as store
from wordsieve.journal.entry import Entry, as_text
from wordsieve.journal.record import games_by
from wordsieve.variants.nyt import history


def file_of_removed(path: Path) -> Path:
    return path.with_name(f"{path.stem}-removed.json")


def file_of_replaced(path: Path) -> Path:
    """Replaced games have their own file, so that saving a game never stops a removal's undo."""
    return path.with_name(f"{path.stem}-replaced.json")


@contextmanager
def changing_with_undo(
    path: Path, undo_file: Path, more_keys: Mapping[str, Any] | None = None
) -> Iterator[tuple[list[Entry], list[Entry]]]:
    """Yield the journal's games to change in place, and a list for those that are taken out.

    Any games in that list are written to `undo_file` before the journal loses them.
    """
    with ExitStack() as on_failure:
        with store.changing(path, more_keys) as entries:
            before = list(entries)
            gone: list[Entry] = []
            yield entries, gone
            if gone:
                last_undo = undo_file.read_bytes() if undo_file.is_file() else None
                on_failure.callback(_restore, undo_file, last_undo, path, before)
                write_text(undo_file, as_text(gone))
        on_failure.pop_all()


def _restore(undo_file: Path, last_undo: bytes | None, path: Path, before: list[Entry]) -> None:
    """Put the file back after a change that failed, so that the one before can still be undone."""
    with suppress(WordsieveError, OSError):
        if store.read(path) != before:  # it failed only after the games had gone
            return
        if last_undo is None:
            undo_file.unlink()
        else:
            write_bytes(undo_file, last_undo)


def removed_from(
    path: Path, player: str, choose: Callable[[list[Entry]], list[Entry]]
) -> list[Entry]:
    """Remove the games that are chosen from a player's, and keep them in a file beside it."""
    with changing_with_undo(path, file_of_removed(path)) as (entries, gone):
        chosen = {id(entry) for entry in choose(games_by(entries, player))}
        gone += [entry for entry in entries if id(entry) in chosen]
        entries[:] = [entry for entry in entries if id(entry) not in chosen]
    return gone


def removal_of(gone: list[Entry]) -> str:
    return f"Removed {in_brief(gone)}."


def in_brief(games: list[Entry]) -> str:
    return str(games[0]) if len(games) == 1 else counted(len(games), "game")


def out_of_history(is_unwanted: Callable[[datetime.date | None, str], bool]) -> History:
    """Take answers out of the history, wherever they stand, and return them. Games stay."""
    kept = {day: word for day, word in history.kept_answers().items() if is_unwanted(day, word)}
    if not kept:
        return history.forget(is_unwanted)
    with store.changing(history.journal_path()) as entries:
        gone = history.forget(is_unwanted)
        entries[:] = [
            replace(entry, gives_answer=False) if entry.date in kept else entry for entry in entries
        ]
    return replace(gone, dated={**kept, **gone.dated})
