"""Bringing the stored history up to date. Each answer is stored as it arrives."""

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
from wordsieve.variants.nyt.history import in_the_file, kept_answers, store, with_bundled

_WINDOW = timedelta(31)
_BAD_RUN, _MOST_BAD_DAYS = 3, 20


def update(feed: Feed, today: date, since: date | None, progress: OnProgress, later: str) -> int:
    """Fetch the missing days before `today`, and check others once. Returns how many were new.

    A day that only a saved game fills counts as missing. `later` is what to advise after a fault
    that may pass.
    """
    own, confirmed = in_the_file().before(today), consent.remembered().confirmed
    missing = with_bundled(own).missing_days(today, since and max(since, FIRST_DAY))
    unchecked = [d for d in own.dated if str(d) not in confirmed and d >= (since or d)]
    run = _Run(feed, set(missing), kept_answers(), len(missing), progress)
    if missing:
        message = f"Fetching {counted(len(missing), 'day')}. Ctrl-C keeps what has arrived."
        progress(Progress("starting", message=message))
    try:
        if feed.has_archive:
            run.by_month(sorted([*missing, *unchecked]))
        run.by_day()
    except NetworkError as error:
        kept = f"Kept {len(missing) - len(run.missing):,} of {len(missing):,} days."
        later = "" if error.option else f" {later}"
        raise NetworkError(f"Could not fetch {run.day}: {error}. {kept}{later}") from None
    return len(missing)


def in_the_background(today: date) -> list[str]:
    """An update that the player has agreed to. It raises nothing, and returns what to tell them."""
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
class _Run:
    feed: Feed
    missing: set[date]
    saved: dict[date, str]
    """The answers of the user's saved games."""
    total: int
    """How many days were missing at the start."""
    progress: OnProgress
    day: date | None = None
    """The latest that was asked for, or that failed."""

    def by_month(self, days: list[date]) -> None:
        """Whatever this route does not give is left for the other."""
        while days:
            window = [day for day in days if day < days[0] + _WINDOW]
            self.day, days = days[0], days[len(window) :]
            try:
                self._keep(self.feed.archive(window))
            except NetworkError as error:
                if error.option:
                    raise
                return

    def by_day(self) -> None:
        days, failures, wanted = (
            sorted(self.missing),
            list[tuple[date, NetworkError]](),
            len(self.missing),
        )
        while days:
            self.day = days.pop(0)
            try:
                self._keep({self.day: self.feed.one_day(self.day)})
            except BadReplyError as error:
                failures.append((self.day, error))
                if len(failures) == _BAD_RUN:  # it may be a long gap, so try days from all over
                    random.shuffle(days)
                if len(failures) == _MOST_BAD_DAYS and len(self.missing) == wanted:
                    break
        if failures:
            self.day, first = failures[0]
            raise first

    def _keep(self, answers: dict[date, str]) -> None:
        before = self.saved | store(History(answers), overwrite=True).clashes
        for day, word in sorted(answers.items()):
            if (old := before.get(day, word)) != word:
                message = (
                    f"Corrected {day}: the NYT has {capitals(word)}, "
                    f"and your history had {capitals(old)}."
                )
                self.progress(Progress("correcting", message=message))
        consent.remember(confirmed=answers)
        self.missing -= answers.keys()
        self.progress(Progress("fetching", self.total - len(self.missing), self.total))
