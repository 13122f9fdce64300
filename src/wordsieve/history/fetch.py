"""Fetching past answers from the New York Times. No other part of wordsieve uses the network."""

import http.client
import json
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from datetime import date

from wordsieve.errors import InputError, NetworkError, quoted
from wordsieve.files.dates import FIRST_DAY
from wordsieve.history.store import History, store, stored

NYT_URL = "https://www.nytimes.com/svc/wordle/v2/YYYY-MM-DD.json"
PAUSE, TIMEOUT, BACKOFF = 0.1, 10.0, (0.5, 2.0, 6.0)
"""Seconds between requests, allowed for each, and before each retry."""
_LONGEST_WAIT, _REPLY_BYTES, _MOST_BAD_DAYS = 60, 10_000, 3


class _BadDayError(NetworkError):
    """The server answered, but not with that day's word."""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        """Stay with the address that the user chose."""


def update(url: str, today: date, since: date | None, report: Callable[[int, int], None]) -> int:
    """Store each missing day before `today` as it arrives, and return how many there were."""
    if not re.match(r"https?://[^/\s]", url):
        raise InputError(f"{quoted(url)} is not a web address. Give one like {NYT_URL}")
    days = stored().missing_days(today, since and max(since, FIRST_DAY))
    fetched, bad_in_a_row, failures = 0, 0, []
    for done, day in enumerate(days):
        report(done, len(days))
        time.sleep(PAUSE * bool(done))
        try:
            store(History({day: _answer(_address(url, day), day)}))
        except NetworkError as error:
            failures.append(f"{day}: {error}")
            bad_in_a_row += 1
            if not isinstance(error, _BadDayError) or bad_in_a_row == _MOST_BAD_DAYS:
                break
        else:
            fetched, bad_in_a_row = fetched + 1, 0
    if failures:
        raise NetworkError(
            f"Could not fetch {failures[-1]}. Kept {fetched:,} of {len(days):,} days. "
            "Run history update again later, or use history import."
        )
    return fetched


def _address(url: str, day: date) -> str:
    address, places = re.subn(r"YYYY-MM-DD|\{date\}|\{\}", str(day), url)
    return address if places else f"{url.rstrip('/')}/{day}.json"


def _answer(address: str, day: date) -> str:
    try:
        reply = json.loads(_download(address))
        word, stated_day = reply["solution"], reply["print_date"]
        if stated_day == str(day) and re.fullmatch(r"[A-Za-z]{5}", word):
            return str(word.lower())
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    raise _BadDayError("the reply was not that day's five-letter answer")


def _download(address: str) -> bytes:
    for backoff in (*BACKOFF, None):
        asked_wait = 0
        try:
            request = urllib.request.Request(address, headers={"User-Agent": "wordsieve"})
            with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT) as reply:
                return bytes(reply.read(_REPLY_BYTES))
        except urllib.error.HTTPError as error:
            cause = f"the server answered {error.code}"
            if error.code != 429 and error.code < 500:
                raise _BadDayError(cause) from None
            if re.fullmatch(r"[0-9]{1,9}", wait := error.headers.get("Retry-After", "")):
                asked_wait = int(wait)
        except (ValueError, http.client.InvalidURL) as error:
            raise NetworkError(f"the address is not valid ({error})") from None
        except (OSError, http.client.HTTPException) as error:
            cause = f"the connection failed ({getattr(error, 'reason', error)})"
        if backoff is None or asked_wait > _LONGEST_WAIT:
            break
        time.sleep(max(backoff, asked_wait))
    raise NetworkError(cause)
