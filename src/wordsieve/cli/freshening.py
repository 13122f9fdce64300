"""Keeping past answers current while someone plays at the prompt, if they have agreed."""

import threading
from datetime import date

import click

from wordsieve.cli import prompt, screen
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Game
from wordsieve.variants.loading import uses_the_store
from wordsieve.variants.nyt import consent
from wordsieve.variants.nyt import history as store

_HINT = "Past answers are months out of date. For better guesses, run: wordsieve history update"


class HistoryRefresh:
    """The fetch runs beside the game, which never waits for it."""

    def __init__(self, game: Game) -> None:
        self.notes, self.done = list[str](), threading.Event()
        self.remark = ""
        """A quiet word on how far the answers go, if a few are missing."""
        if not uses_the_store(game):
            return
        known = store.known().before(date.today())
        missing = len(known.missing_days(date.today()))
        if _is_wanted(missing):
            threading.Thread(target=self._fetch, daemon=True).start()
        elif 0 < missing <= store.STALE_DAYS:
            self.remark = f"It knows past answers up to {max(known.dated)}."

    def _fetch(self) -> None:
        from wordsieve.variants.nyt import fetch  # its HTTP library is slow to import

        self.notes = fetch.in_the_background(date.today())
        self.done.set()


def _is_wanted(missing: int) -> bool:
    automatic, is_stale = consent.remembered().automatic, missing > store.STALE_DAYS
    if not screen.is_interactive():
        if is_stale and automatic is not False:
            screen.notes(_HINT)
        return False
    return _ask(missing) if automatic is None and is_stale else bool(automatic and missing)


def _ask(missing: int) -> bool:
    screen.say(consent.OFFER.format(days=missing))
    reply: str | None = "?"
    while reply is not None and reply.lower() not in ("y", "yes", "n", "no", ""):
        if (reply := prompt.read_line("Type y or n [n]: ")) in ("q", "quit"):
            raise click.exceptions.Exit
    if reply is None:
        return False
    agreed = reply.lower().startswith("y")
    try:
        consent.remember(automatic=agreed)
    except WordsieveError as error:
        screen.notes(str(error))
    screen.say(
        f"To change that: wordsieve history update {'--no-auto' if agreed else '--auto'}", ""
    )
    return agreed
