"""This module brings the stored past answers up to date, saving each answer as it arrives."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from wordsieve.engine import OnProgress, Progress
from wordsieve.errors import NetworkError, WordsieveError
from wordsieve.game.days import FIRST_DAY, History
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import capitals
from wordsieve.variants.nyt import consent
from wordsieve.variants.nyt.feed import BadReplyError, Feed
from wordsieve.variants.nyt.history import read_stored_file, saved_game_answers, store, with_bundled

_ARCHIVE_SPAN = timedelta(31)
"""One request to the NYT's archive covers at most this span of days."""
_FAILURES_BEFORE_SHUFFLE = 3
"""After this many days fail to download, the remaining days are tried in random order."""
_FAILURES_BEFORE_GIVING_UP = 20
"""Fetching day by day stops if this many days fail to download before any succeeds."""


def update(
    feed: Feed, today: date, since: date | None, progress: OnProgress, retry_advice: str
) -> int:
    """Fetch and store the answers missing before `today`, and return how many were missing.

    Stored answers that were never checked against the NYT are checked too. A day that only a saved
    game fills counts as missing. `retry_advice` ends the message of an error that may be temporary.
    """
    own = read_stored_file().before(today)
    confirmed = consent.load_fetch_settings().confirmed
    missing = with_bundled(own).missing_days(today, since and max(since, FIRST_DAY))
    unchecked = [day for day in own.dated if str(day) not in confirmed and day >= (since or day)]
    run = _HistoryUpdate(
        feed=feed,
        missing=set(missing),
        saved=saved_game_answers(),
        total=len(missing),
        progress=progress,
    )
    if missing:
        message = f"Fetching {counted(len(missing), 'day')}. Ctrl-C keeps what has arrived."
        progress(Progress("starting", message=message))
    try:
        if feed.has_archive:
            run.fetch_by_month(sorted([*missing, *unchecked]))
        run.fetch_by_day()
    except NetworkError as error:
        summary = f"Kept {len(missing) - len(run.missing):,} of {len(missing):,} days."
        retry_advice = "" if error.option else f" {retry_advice}"
        raise NetworkError(f"Could not fetch {run.day}: {error}. {summary}{retry_advice}") from None
    return len(missing)


def update_quietly(today: date) -> list[str]:
    """Fetch missing past answers, and return any errors and corrections as notes for the player.

    This is the automatic update that the player has agreed to.
    """
    notes = list[str]()

    def collect(progress: Progress) -> None:
        if progress.stage == "correcting":
            notes.append(progress.message)

    try:
        update(Feed(), today, None, collect, "It will be tried again next time.")
    except WordsieveError as error:
        notes.append(f"Past answers are not up to date. {error}")
    return notes


@dataclass
class _HistoryUpdate:
    """This class holds the state of one run of fetching past answers."""

    feed: Feed
    missing: set[date]
    """The answers of these days have yet to be fetched."""
    saved: dict[date, str]
    """This mapping gives the answers of the user's saved games, by day."""
    total: int
    """This many days were missing when the update began."""
    progress: OnProgress
    day: date | None = None
    """An error message names this day: the one requested last, or the first one that failed."""

    def fetch_by_month(self, days: list[date]) -> None:
        """Fetch these sorted days from the archive, a month at a time, until a request fails.

        The days that are still missing afterwards are left for `fetch_by_day`.
        """
        while days:
            window = [day for day in days if day < days[0] + _ARCHIVE_SPAN]
            self.day = days[0]
            days = days[len(window) :]
            try:
                self._save_answers(self.feed.fetch_archive(window))
            except NetworkError as error:
                if error.option:
                    raise
                return

    def fetch_by_day(self) -> None:
        """Fetch each missing day with its own request, and then raise the first failure, if any."""
        days = sorted(self.missing)
        failures: list[tuple[date, NetworkError]] = []
        wanted = len(self.missing)
        while days:
            self.day = days.pop(0)
            try:
                self._save_answers({self.day: self.feed.fetch_day(self.day)})
            except BadReplyError as error:
                failures.append((self.day, error))
                if len(failures) == _FAILURES_BEFORE_SHUFFLE:
                    # The server may lack a long run of days, so try days from the whole range.
                    random.shuffle(days)
                if len(failures) == _FAILURES_BEFORE_GIVING_UP and len(self.missing) == wanted:
                    break
        if failures:
            self.day, first = failures[0]
            raise first

    def _save_answers(self, answers: dict[date, str]) -> None:
        """Store fetched answers, and report progress and any of the user's answers they correct."""
        before = self.saved | store(History(answers), overwrite=True).clashes
        for day, word in sorted(answers.items()):
            old = before.get(day, word)
            if old != word:
                message = (
                    f"Corrected {day}: the NYT has {capitals(word)}, "
                    f"and your history had {capitals(old)}."
                )
                self.progress(Progress("correcting", message=message))
        consent.save_fetch_settings(confirmed=answers)
        self.missing -= answers.keys()
        self.progress(Progress("fetching", self.total - len(self.missing), self.total))
