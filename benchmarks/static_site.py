"""Measure the static site's size and storage, and how soon it lists words and advises.

Given the folder of another build, such as a release's, this script measures that build.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from common import PROJECT, print_table, real_first_clues
from playwright.sync_api import Page, sync_playwright

sys.path += [str(PROJECT / "tools"), str(PROJECT / "tests")]
import build_site
import other_browsers
from phone import PHONE, static_host

SLOW_LINK_BYTES_PER_SECOND = 1_600_000 / 8
SLOW_LINK_ROUND_TRIP_SECONDS = 0.15
DAILY_VISITS = 150
"""The site's storage is measured after a visit on each of this many days."""

WATCH_FOR_ADVICE_SCRIPT = """
  const note = () => {
    if (document.querySelector(".guess")) window.adviceShownAt ??= performance.now();
  };
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  note();"""
"""This JavaScript records in `window.adviceShownAt` when the page first shows a guess."""

WAIT_FOR_ELEMENT_SCRIPT = """(selector) => new Promise((resolve) => {
  setInterval(() => document.querySelector(selector) && resolve(performance.now()), 10);
})"""
"""This JavaScript returns the time, by the page's own clock, at which an element appears."""

SECONDS_BETWEEN_VISITS = 4
"""The benchmark waits this long before each visit, so that the last visit's worker has ended."""


@contextmanager
def open_phone_page() -> Iterator[Page]:
    """Start Chromium, and yield a Playwright page that has a phone's size and touch screen."""
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page(**PHONE)


@contextmanager
def open_chromium_tab(_profile_folder: str) -> Iterator[other_browsers.Tab]:
    """Start Chromium, and yield a tab that is driven in the same way as Firefox's and WebKit's."""

    def send_command(name: str, parameters: dict[str, Any]) -> object:
        if name == "Navigate":
            return page.goto(parameters["url"])
        script = f"(args) => (function () {{ {parameters['script']} }})(...args)"
        return page.evaluate(script, parameters["args"])

    with open_phone_page() as page:
        yield other_browsers.Tab(send_command)


def seconds_until_advice(tab: other_browsers.Tab, url: str) -> float:
    """Visit a URL, and return the seconds until advice is shown, by the page's own clock."""
    tab.goto("about:blank")
    time.sleep(SECONDS_BETWEEN_VISITS)
    tab.goto(url)
    tab.run(WATCH_FOR_ADVICE_SCRIPT)
    time.sleep(1)
    shown_at = other_browsers.eventually(lambda: tab.run("return window.adviceShownAt"), "advice")
    return float(shown_at) / 1000


def measure_visits(folder: Path) -> Iterator[list[str]]:
    """Yield table rows with a built site's download size and waiting times, in each browser."""
    clues = list(dict.fromkeys(real_first_clues()))
    for name, open_tab in ({"Chromium": open_chromium_tab} | other_browsers.installed()).items():
        requested: list[str] = []
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            static_host(folder, requested) as url,
            open_tab(profile) as tab,
        ):
            first = seconds_until_advice(tab, f"{url}#rows=crane=..y.g")
            other_browsers.eventually(
                lambda: tab.run("return !!navigator.serviceWorker.controller"), "offline use"
            )
            paths = [folder / (path[1:] or "index.html") for path in set(requested)]
            files = [path.read_bytes() for path in paths if path.exists()]
            again = seconds_until_advice(tab, f"{url}#rows=crane=..y.g")
            times = [seconds_until_advice(tab, f"{url}#rows={clue}") for clue in clues[:9]]
        zipped = sum(len(gzip.compress(data)) for data in files)
        plain = sum(map(len, files))
        yield [
            f"{name}: all that a first visit fetches",
            f"{zipped / 1e6:.2f} MB; {plain / 1e6:.2f} MB from a host that does not compress",
        ]
        yield [f"{name}: first visit; the position as it was left", f"{first:.1f} s; {again:.1f} s"]
        yield [
            f"{name}: return visit, a real first row not seen before",
            f"median {statistics.median(times):.1f} s, worst {max(times):.1f} s",
        ]


@contextmanager
def slow_host(folder: Path, sent: list[int]) -> Iterator[str]:
    """Serve a site over one simulated slow link, and note in `sent` the size of each part sent.

    Like most hosts, it compresses text. A new connection costs two round trips, as with TLS.
    """
    link = threading.Lock()

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def setup(self) -> None:
            time.sleep(2 * SLOW_LINK_ROUND_TRIP_SECONDS)
            super().setup()

        def do_GET(self) -> None:
            path = folder / (self.path[1:] or "index.html")
            body = path.read_bytes()
            time.sleep(SLOW_LINK_ROUND_TRIP_SECONDS)
            self.send_response_only(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Cache-Control", "max-age=600")
            if path.suffix != ".pack":
                body = gzip.compress(body, 6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            for start in range(0, len(body), 4000):
                part = body[start : start + 4000]
                with link:
                    time.sleep(len(part) / SLOW_LINK_BYTES_PER_SECOND)
                sent.append(len(part))
                with suppress(ConnectionError):  # the browser may have closed
                    self.wfile.write(part)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def measure_slow_link(folder: Path) -> Iterator[list[str]]:
    """Yield table rows for how soon a first visit on a slow link has the words, and then advice."""
    sent: list[int] = []
    with slow_host(folder, sent) as url, open_phone_page() as page:
        page.goto(f"{url}#rows=crane=..y.g", wait_until="commit")
        for name, selector in (("the words that fit", ".likeliest"), ("advice", ".guess")):
            seconds = page.evaluate(WAIT_FOR_ELEMENT_SCRIPT, selector) / 1000
            size = f"{sum(sent) / 1e3:,.0f} kB"
            yield [f"1.6 Mbit/s, first visit: {name}", f"{seconds:.1f} s, {size}"]


def measure_storage(folder: Path) -> Iterator[list[str]]:
    """Yield table rows for the site's storage, and the wait, over many daily visits."""
    clues = real_first_clues()
    sizes = []
    waits = []
    with static_host(folder) as url, open_phone_page() as page:
        for day in range(DAILY_VISITS):
            page.goto("about:blank")
            page.clock.set_system_time(datetime.now() + timedelta(day))
            began = time.monotonic()
            page.goto(f"{url}#rows={clues[day]}")
            page.wait_for_selector(".guess")
            waits.append(time.monotonic() - began)
            sizes.append(page.evaluate("navigator.storage.estimate()")["usage"] / 1e6)
    yield [f"storage over {DAILY_VISITS} daily visits", f"at most {max(sizes):.1f} MB"]
    yield ["the first visit of each of those days", f"median {statistics.median(waits):.1f} s"]


def measure_site(folder: Path) -> Iterator[list[str]]:
    """Yield the table rows of every measurement of a built site."""
    for measure in (measure_slow_link, measure_visits, measure_storage):
        yield from measure(folder)


def build_and_measure() -> Iterator[list[str]]:
    """Build the site in a temporary folder, and yield the table rows of every measurement."""
    with tempfile.TemporaryDirectory() as scratch:
        build_site.write_site(Path(scratch), *build_site.build_site_parts())
        yield from measure_site(Path(scratch))


if __name__ == "__main__":
    rows = measure_site(Path(sys.argv[1])) if sys.argv[1:] else build_and_measure()
    print_table(["measure", "result"], rows)
