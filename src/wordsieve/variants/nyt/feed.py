"""Asking the New York Times for past answers. Only this and a cluster use the network."""

import http.client
import json
import os
import queue
import re
import ssl
import threading
import time
import urllib.error
import urllib.request
from collections import defaultdict
from collections.abc import Collection
from datetime import date

from wordsieve.errors import InputError, NetworkError, quoted
from wordsieve.formats.history_columns import ANSWER
from wordsieve.game.days import puzzle_number

NYT_URL = "https://www.nytimes.com/svc/wordle/v2/YYYY-MM-DD.json"
_DAILY_PATH, _ARCHIVE_PATH = "/svc/wordle/v2", "/svc/games/v1/archive/wordle"
PAUSE, TIMEOUT, BACKOFF = 0.1, 10.0, (0.5, 2.0, 6.0)
"""Seconds between requests, allowed for the whole of each, and before each retry."""
_LONGEST_WAIT, _REPLY_BYTES = 60, 100_000


class BadReplyError(NetworkError):
    """The server answered, but not with what was asked for."""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        """Stay with the address that the user chose."""


class Feed:
    """An address with the day in it. If its path is the NYT's, the archive route is beside it."""

    def __init__(self, url: str | None = None) -> None:
        self.url = url or os.environ.get("WORDSIEVE_HISTORY_URL") or NYT_URL
        if not re.match(r"https?://[^/\s]", self.url):
            raise InputError(f"{quoted(self.url)} is not a web address. Give one like {NYT_URL}")
        self.has_archive, self._has_asked = _DAILY_PATH in self.url, False

    def one_day(self, day: date) -> str:
        address, places = re.subn(r"YYYY-MM-DD|\{date\}|\{\}", str(day), self.url)
        reply = self._ask(address if places else f"{self.url.rstrip('/')}/{day}.json")
        if not (found := _answers([reply], [day])):
            raise BadReplyError("the reply was not that day's five-letter answer")
        return found[day]

    def archive(self, days: Collection[date]) -> dict[date, str]:
        """As many of these days as one request gives. They must lie within 31."""
        root = self.url.partition(_DAILY_PATH)[0]
        reply = self._ask(f"{root}{_ARCHIVE_PATH}/{min(days)}/{max(days)}")
        if not isinstance(reply, list):
            raise BadReplyError("the reply was not a list of puzzles")
        return _answers(reply, days)

    def _ask(self, address: str) -> object:
        time.sleep(PAUSE * self._has_asked)
        self._has_asked = True
        try:
            return json.loads(_with_retries(address))
        except (ValueError, RecursionError):
            raise BadReplyError("the reply was not JSON") from None


def _answers(puzzles: list[object], days: Collection[date]) -> dict[date, str]:
    """Only for days that were asked for. Of two puzzles on one, the daily one has its number."""
    words = defaultdict[tuple[str, object], set[str]](set)
    for puzzle in puzzles:
        match puzzle:
            case {"solution": str(word), "print_date": str(day), **rest}:
                if ANSWER.fullmatch(word):
                    for number in (str(rest.get("days_since_launch")), "any"):
                        words[day, number].add(word.lower())
    found = {d: words[str(d), str(puzzle_number(d))] or words[str(d), "any"] for d in days}
    return {day: min(choices) for day, choices in found.items() if len(choices) == 1}


def _with_retries(address: str) -> bytes:
    for backoff in (*BACKOFF, None):
        asked_wait = 0
        try:
            return _download(address)
        except urllib.error.HTTPError as error:
            cause = f"the server answered {error.code}"
            if error.code in (401, 403):  # so no other day will be given either
                break
            if error.code != 429 and error.code < 500:
                raise BadReplyError(cause) from None
            if re.fullmatch(r"[0-9]{1,9}", wait := error.headers.get("Retry-After", "")):
                asked_wait = int(wait)
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = error.reason if isinstance(error, urllib.error.URLError) else error
            _raise_if_lasting(reason)
            cause = f"the connection failed ({quoted(reason, 100)})"
        if backoff is None or asked_wait > _LONGEST_WAIT:
            break
        time.sleep(max(backoff, asked_wait))
    raise NetworkError(cause)


def _raise_if_lasting(reason: object) -> None:
    """These name the address as the fault, since trying again later will not help."""
    if isinstance(reason, ssl.SSLCertVerificationError):
        raise NetworkError(
            f"the server's certificate is not trusted ({quoted(reason.verify_message, 100)}). "
            "Check this computer's clock, and that Python has certificates: on macOS run Install "
            "Certificates.command, and behind a proxy set SSL_CERT_FILE",
            option="url",
        )
    if isinstance(reason, ValueError | http.client.InvalidURL):
        raise NetworkError(
            f"the address is not valid ({quoted(reason, 100)}). Check it", option="url"
        )


def _download(address: str) -> bytes:
    """On a thread, since a socket's time-out starts again with each byte that arrives."""
    outcome = queue.SimpleQueue[bytes | Exception]()

    def read() -> None:
        try:
            request = urllib.request.Request(address, headers={"User-Agent": "wordsieve"})
            with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT) as reply:
                outcome.put(reply.read(_REPLY_BYTES))
        except Exception as error:  # noqa: BLE001 - it is raised below
            outcome.put(error)

    threading.Thread(target=read, daemon=True).start()
    try:
        result = outcome.get(timeout=TIMEOUT)
    except queue.Empty:
        raise TimeoutError(f"no whole reply in {TIMEOUT:g} s") from None
    if isinstance(result, Exception):
        raise result
    return result
