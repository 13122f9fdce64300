"""Removing kept games, so that it can be undone and no failure loses any."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from wordsieve.errors import WordsieveError
from wordsieve.files.storage import write_bytes, write_text
from wordsieve.journal import answers, store
from wordsieve.journal.entry import Entry, as_text
from wordsieve.journal.record import find_player
from wordsieve.phrases import counted


def removed_from(
    path: Path, player: str, choose: Callable[[list[Entry]], list[Entry]]
) -> list[Entry]:
    """Remove the games that are chosen from a player's, and keep them in a file beside it."""
    is_own, bin_path = answers.is_read_by_the_history(path), bin_of(path)
    with ExitStack() as unless_removed:
        with store.changing(path) as entries:
            name = find_player(entries, player)
            chosen = {id(entry) for entry in choose([e for e in entries if e.player == name])}
            gone, before = [entry for entry in entries if id(entry) in chosen], [*entries]
            binned = bin_path.read_bytes() if bin_path.is_file() else None
            unless_removed.callback(_restore, bin_path, binned, path, before)
            write_text(bin_path, as_text(gone))
            if is_own:  # this changes no answer, while the journal still has them
                answers.drop_copies(gone)
            entries[:] = [entry for entry in entries if id(entry) not in chosen]
        unless_removed.pop_all()
    if not is_own:
        answers.drop_copies(gone)
    return gone


def _restore(bin_path: Path, binned: bytes | None, path: Path, before: list[Entry]) -> None:
    """After a removal that failed, the one before it can still be undone."""
    with suppress(WordsieveError, OSError):
        if store.read(path) != before:  # it failed only after the games had gone
            return
        if binned is None:
            bin_path.unlink()
        else:
            write_bytes(bin_path, binned)


def removal_of(gone: list[Entry]) -> str:
    return f"Removed {gone[0] if len(gone) == 1 else counted(len(gone), 'game')}."


def bin_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-removed.json")
