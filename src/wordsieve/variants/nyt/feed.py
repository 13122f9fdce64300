"""This module downloads past answers from the New York Times.

Apart from a cluster, no other part of wordsieve uses the network.
"""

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
from wordsieve.game.days import ANSWER_PATTERN, puzzle_number

NYT_URL = "https://www.nytimes.com/svc/wordle/v2/YYYY-MM-DD.json"
_DAILY_PATH = "/svc/wordle/v2"
"""The NYT serves one day's puzzle under this URL path."""
_ARCHIVE_PATH = "/svc/games/v1/archive/wordle"
"""The NYT serves up to 31 days of puzzles at once under this URL path."""
PAUSE = 0.1
"""The client waits this many seconds between requests."""
TIMEOUT = 10.0
"""One request may take this many seconds in all."""
BACKOFF = (0.5, 2.0, 6.0)
"""The client waits these numbers of seconds before the successive retries of a request."""
_MAX_RETRY_WAIT = 60
"""The client gives up if the server asks it to wait more than this many seconds to retry."""
_MAX_REPLY_BYTES = 100_000
"""The client reads at most this many bytes of a server's reply."""


class BadReplyError(NetworkError):
    """The server answered, but not with what was asked for."""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """This handler refuses HTTP redirects, so requests go only to the user's chosen address."""

    def redirect_request(self, *_: object, **__: object) -> None:
        """Return None, which tells urllib not to follow the redirect."""


class Feed:
    """A feed downloads past answers from a URL that has a placeholder for the date.

    If the URL has the NYT's path, the same server is assumed to have the NYT's archive route too.
    """

    def __init__(self, url: str | None = None) -> None:
        self.url = url or os.environ.get("WORDSIEVE_HISTORY_URL") or NYT_URL
        if not re.match(r"https?://[^/\s]", self.url):
            raise InputError(f"{quoted(self.url)} is not a web address. Give one like {NYT_URL}")
        self.has_archive = _DAILY_PATH in self.url
        self._has_requested = False

    def fetch_day(self, day: date) -> str:
        """Download and return the answer of one day's puzzle."""
        address, places = re.subn(r"YYYY-MM-DD|\{date\}|\{\}", str(day), self.url)
        reply = self._get_json(address if places else f"{self.url.rstrip('/')}/{day}.json")
        found = _extract_answers([reply], [day])
        if not found:
            raise BadReplyError("the reply was not that day's five-letter answer")
        return found[day]

    def fetch_archive(self, days: Collection[date]) -> dict[date, str]:
        """Return the answers that one archive request gives for these days.

        The days must all lie within a span of 31 days.
        """
        root = self.url.partition(_DAILY_PATH)[0]
        reply = self._get_json(f"{root}{_ARCHIVE_PATH}/{min(days)}/{max(days)}")
        if not isinstance(reply, list):
            raise BadReplyError("the reply was not a list of puzzles")
        return _extract_answers(reply, days)

    def _get_json(self, address: str) -> object:
        """Download an address and return its parsed JSON, with a pause between requests."""
        if self._has_requested:
            time.sleep(PAUSE)
        self._has_requested = True
        try:
            return json.loads(_download_with_retries(address))
        except (ValueError, RecursionError):
            raise BadReplyError("the reply was not JSON") from None


def _extract_answers(puzzles: list[object], days: Collection[date]) -> dict[date, str]:
    """Return the answer for each requested day that the server's puzzle records make clear.

    If a day has two puzzles, the one that has the day's puzzle number is used.
    """
    words = defaultdict[tuple[str, object], set[str]](set)
    for puzzle in puzzles:
        match puzzle:
            case {"solution": str(word), "print_date": str(day), **rest}:
                if ANSWER_PATTERN.fullmatch(word):
                    for number in (str(rest.get("days_since_launch")), "any"):
                        words[day, number].add(word.lower())
    found = {d: words[str(d), str(puzzle_number(d))] or words[str(d), "any"] for d in days}
    return {day: min(choices) for day, choices in found.items() if len(choices) == 1}


def _download_with_retries(address: str) -> bytes:
    """Return the bytes at an address, retrying after connection faults and HTTP 429 or 5xx."""
    for backoff in (*BACKOFF, None):
        asked_wait = 0
        try:
            return _download(address)
        except urllib.error.HTTPError as error:
            cause = f"the server answered {error.code}"
            if error.code in (401, 403):  # the server will refuse every other day too
                break
            if error.code != 429 and error.code < 500:
                raise BadReplyError(cause) from None
            retry_after = error.headers.get("Retry-After", "")
            if re.fullmatch(r"[0-9]{1,9}", retry_after):
                asked_wait = int(retry_after)
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = error.reason if isinstance(error, urllib.error.URLError) else error
            _raise_if_permanent(reason)
            cause = f"the connection failed ({quoted(reason, 100)})"
        if backoff is None or asked_wait > _MAX_RETRY_WAIT:
            break
        time.sleep(max(backoff, asked_wait))
    raise NetworkError(cause)


def _raise_if_permanent(reason: object) -> None:
    """Raise NetworkError if a connection failed for a reason that retrying cannot fix.

    Such reasons are an untrusted certificate and an invalid address. The error blames `url`.
    """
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
    """Return the bytes at an address, or raise TimeoutError if the whole reply takes too long.

    The request runs on a thread, because a socket's own time-out restarts with each byte received.
    """
    outcome = queue.SimpleQueue[bytes | Exception]()

    def read() -> None:
        try:
            request = urllib.request.Request(address, headers={"User-Agent": "wordsieve"})
            with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT) as reply:
                outcome.put(reply.read(_MAX_REPLY_BYTES))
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
