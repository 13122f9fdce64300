"""How large is the static site, how soon does it advise, and how often is that advice proved?

Given the folder of another build, such as a release's, it measures only the visits to that.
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

from common import print_table, reference, reference_rows
from playwright.sync_api import Page, sync_playwright

sys.path += [str(Path(__file__).resolve().parent.parent / name) for name in ("tools", "tests")]
import build_site
import other_browsers
from phone import PHONE, hosting

ASK = """async ([app, clue]) => {
  const { slices } = await import(new URL(`${app}/thinking.js`, document.baseURI));
  const began = performance.now();
  for await (const advice of slices("suggest", { game: "classic", clues: [clue], limit: 0 })) {
    if (advice.proved) return (performance.now() - began) / 1000;
  }
}"""
WATCH = """const note = () => document.querySelector(".guess") && (window.at ??= performance.now());
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  note();"""
RESTING_SECONDS = 4
"""Between visits, for the last one's worker to end."""


@contextmanager
def phone() -> Iterator[Page]:
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page(**PHONE)


@contextmanager
def chromium(_: str) -> Iterator[other_browsers.Tab]:
    def send(name: str, given: dict) -> object:
        if name == "Navigate":
            return page.goto(given["url"])
        script = f"(given) => (function () {{ {given['script']} }})(...given)"
        return page.evaluate(script, given["args"])

    with phone() as page:
        yield other_browsers.Tab(send)


def until_advice(tab: other_browsers.Tab, url: str) -> float:
    """By the page's own clock, from when it was asked for."""
    tab.goto("about:blank")
    time.sleep(RESTING_SECONDS)
    tab.goto(url)
    tab.run(WATCH)
    time.sleep(1)
    return other_browsers.eventually(lambda: tab.run("return window.at"), "advice") / 1000


def visits(folder: Path) -> Iterator[list[str]]:
    rows = list(dict.fromkeys(row["clues"].split()[0] for row in reference_rows("real-games.tsv")))
    for name, start in ({"Chromium": chromium} | other_browsers.installed()).items():
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            hosting(folder, asked := []) as url,
            start(profile) as tab,
        ):
            first = until_advice(tab, f"{url}#rows=crane=..y.g")
            other_browsers.eventually(
                lambda: tab.run("return !!navigator.serviceWorker.controller"), "offline use"
            )
            paths = [folder / (path[1:] or "index.html") for path in set(asked)]
            files = [path.read_bytes() for path in paths if path.exists()]
            same = until_advice(tab, f"{url}#rows=crane=..y.g")
            times = [until_advice(tab, f"{url}#rows={row}") for row in rows[:9]]
        zipped, plain = sum(len(gzip.compress(data)) for data in files), sum(map(len, files))
        yield [
            f"{name}: all that a first visit fetches",
            f"{zipped / 1e6:.2f} MB; {plain / 1e6:.2f} MB from a host that does not compress",
        ]
        yield [f"{name}: first visit; the position as it was left", f"{first:.1f} s; {same:.1f} s"]
        yield [
            f"{name}: return visit, a real first row not seen before",
            f"median {statistics.median(times):.1f} s, worst {max(times):.1f} s",
        ]


def first_rows(folder: Path) -> Iterator[list[str]]:
    """On a site whose classic game has the wordlebot lists."""
    theirs, ours = build_site.files_for_the_browser()
    for name, source in {
        "classic-guesses": "nyt-guesses",
        "original-answers": "wordlebot-answers",
    }.items():
        ours[f"wordsieve/data/{name}.txt"] = reference(f"lists/{source}.txt").read_bytes()
    build_site.files_for_the_browser = lambda: (theirs, ours)
    folders, about = build_site.parts_of_site(codes=())
    build_site.write_site(folder, folders, about)
    clues = sorted({row["clues"].split()[0] for row in reference_rows("real-games.tsv")})
    with hosting(folder) as url, phone() as page:
        page.goto(f"{url}#rows=crane=..y.g")
        page.wait_for_selector(".guess")
        times = [page.evaluate(ASK, [about["app"], clue]) for clue in clues]
    proved = [seconds for seconds in times if seconds is not None]
    spread = f"median {statistics.median(proved):.2f} s, worst {max(proved):.1f} s"
    yield [f"{len(clues)} real first rows, wordlebot lists", f"{len(proved)} proved; {spread}"]


def measures() -> Iterator[list[str]]:
    if sys.argv[1:]:
        yield from visits(Path(sys.argv[1]))
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_site.write_site(Path(scratch), *build_site.parts_of_site())
        yield from visits(Path(scratch))
        yield from first_rows(Path(scratch))


if __name__ == "__main__":
    print_table(["measure", "result"], measures())
