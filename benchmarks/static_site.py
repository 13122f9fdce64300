"""Measure the static site's size, how soon it advises, and how often its advice is proved best.

Given the folder of another build, such as a release's, this script only times visits to that build.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from common import PROJECT, print_table, real_first_clues, wordlebot_lists
from playwright.sync_api import Page, sync_playwright

sys.path += [str(PROJECT / "tools"), str(PROJECT / "tests")]
import build_site
import other_browsers
from phone import PHONE, static_host
from runtime import collect_browser_files

TIME_PROOF_SCRIPT = """async ([app, clue]) => {
  const { slices } = await import(new URL(`${app}/thinking.js`, document.baseURI));
  const began = performance.now();
  for await (const advice of slices("suggest", { game: "classic", clues: [clue], limit: 0 })) {
    if (advice.proved) return (performance.now() - began) / 1000;
  }
}"""
"""This JavaScript returns the seconds until the advice after a clue is proved, if it ever is."""

WATCH_FOR_ADVICE_SCRIPT = """
  const note = () => {
    if (document.querySelector(".guess")) window.adviceShownAt ??= performance.now();
  };
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  note();"""
"""This JavaScript records in `window.adviceShownAt` when the page first shows a guess."""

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


def measure_proofs(folder: Path) -> Iterator[list[str]]:
    """Yield a table row for how often and how soon the site proves its advice after a first clue.

    The site is built afresh in `folder`, with the WordleBot lists in place of the classic ones.
    """
    guesses, answers = wordlebot_lists()
    runtime_files, package_files = collect_browser_files()
    package_files["wordsieve/data/classic-guesses.txt"] = guesses.read_bytes()
    package_files["wordsieve/data/original-answers.txt"] = answers.read_bytes()
    with patch.object(build_site, "collect_browser_files", lambda: (runtime_files, package_files)):
        folders, site = build_site.build_site_parts(language_codes=())
    build_site.write_site(folder, folders, site)
    clues = sorted(set(real_first_clues()))
    with static_host(folder) as url, open_phone_page() as page:
        page.goto(f"{url}#rows=crane=..y.g")
        page.wait_for_selector(".guess")
        times = [page.evaluate(TIME_PROOF_SCRIPT, [site["app"], clue]) for clue in clues]
    proved = [seconds for seconds in times if seconds is not None]
    spread = f"median {statistics.median(proved):.2f} s, worst {max(proved):.1f} s"
    yield [f"{len(clues)} real first rows, wordlebot lists", f"{len(proved)} proved; {spread}"]


def build_and_measure() -> Iterator[list[str]]:
    """Build the site in a temporary folder, and yield the table rows of every measurement."""
    with tempfile.TemporaryDirectory() as scratch:
        build_site.write_site(Path(scratch), *build_site.build_site_parts())
        yield from measure_visits(Path(scratch))
        yield from measure_proofs(Path(scratch))


if __name__ == "__main__":
    rows = measure_visits(Path(sys.argv[1])) if sys.argv[1:] else build_and_measure()
    print_table(["measure", "result"], rows)
