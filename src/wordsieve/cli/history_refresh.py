"""This module fetches recent past answers during an interactive game, if the user has agreed."""

import threading
from datetime import date

import click

from wordsieve.cli import prompt, screen
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Game
from wordsieve.game.phrases import wording
from wordsieve.variants.loading import uses_stored_history
from wordsieve.variants.nyt import consent, history

_STALE_HISTORY_MESSAGE = (
    "Past answers are months out of date. For better guesses, run: wordsieve history update"
)


class HistoryRefresh:
    """A history refresh downloads missing past answers in a background thread.

    Creating one starts the download, if the user agrees to it. The game never waits for it.
    """

    def __init__(self, game: Game) -> None:
        self.notes: list[str] = []
        """These are the fetch's messages for the player, to be shown when the game ends."""
        self.done = threading.Event()
        """This event is set when the fetch has finished."""
        self.remark = ""
        """This line gives the date of the last known answer, if a few days are missing."""
        if not uses_stored_history(game):
            return
        known = history.known().before(date.today())
        missing_days = len(known.missing_days(date.today()))
        if _should_fetch(missing_days):
            threading.Thread(target=self._fetch, daemon=True).start()
        elif 0 < missing_days <= history.STALE_DAYS:
            self.remark = wording("answers_known", day=max(known.dated))

    def _fetch(self) -> None:
        """Download the missing past answers, and then set the `done` event."""
        from wordsieve.variants.nyt import fetch  # its HTTP library is slow to import

        self.notes = fetch.update_quietly(date.today())
        self.done.set()


def _should_fetch(missing_days: int) -> bool:
    """Return whether to download the missing past answers.

    If many days are missing and the user has not yet decided, ask. Outside a terminal nothing is
    downloaded, and a reminder may be printed instead.
    """
    automatic = consent.load_fetch_settings().automatic
    is_stale = missing_days > history.STALE_DAYS
    if not screen.is_interactive():
        if is_stale and automatic is not False:
            screen.print_notes(_STALE_HISTORY_MESSAGE)
        return False
    if automatic is None and is_stale:
        return _ask_consent(missing_days)
    return bool(automatic and missing_days)


def _ask_consent(missing_days: int) -> bool:
    """Ask whether past answers may be fetched automatically, and save and return the reply."""
    screen.print_blocks(consent.CONSENT_QUESTION.format(days=missing_days))
    reply: str | None = "?"
    while reply is not None and reply.lower() not in ("y", "yes", "n", "no", ""):
        reply = prompt.read_line("Type y or n [n]: ")
        if reply in ("q", "quit"):
            raise click.exceptions.Exit
    if reply is None:
        return False
    agreed = reply.lower().startswith("y")
    try:
        consent.save_fetch_settings(automatic=agreed)
    except WordsieveError as error:
        screen.print_notes(str(error))
    screen.print_blocks(
        f"To change that: wordsieve history update {'--no-auto' if agreed else '--auto'}", ""
    )
    return agreed
