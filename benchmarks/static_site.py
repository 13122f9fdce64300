"""How large is the static site, how soon does it advise, and how often is that advice proved?"""

import gzip
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from common import print_table, reference, reference_rows
from playwright.sync_api import Page, sync_playwright

sys.path += [str(Path(__file__).resolve().parent.parent / name) for name in ("tools", "tests")]
import build_site
from phone import PHONE, hosting

ASK = """async ([app, clue]) => {
  const { post } = await import(new URL(`${app}/api.js`, document.baseURI));
  const began = performance.now();
  const advice = await post("suggest", { game: "classic", clues: [clue], limit: 0 });
  return [advice.proved, (performance.now() - began) / 1000];
}"""


def until_advice(page: Page, url: str) -> float:
    page.goto("about:blank")
    began = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(".guess")
    return time.perf_counter() - began


def visits(page: Page, folder: Path) -> Iterator[list[str]]:
    build_site.write_site(folder, *build_site.parts_of_site())
    with hosting(folder, asked := []) as url:
        first = until_advice(page, f"{url}#rows=crane=..y.g")
        files = [(folder / (path[1:] or "index.html")).read_bytes() for path in set(asked)]
        sizes = sum(len(gzip.compress(data)) for data in files), sum(map(len, files))
        yield [
            "fetched before the first advice",
            "{:.1f} MB gzipped; {:.1f} MB from a host that does not compress".format(
                *(n / 1e6 for n in sizes)
            ),
        ]
        yield ["first visit, to advice after `crane=..y.g`", f"{first:.1f} s, on loopback"]
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        others = [row["clues"].split()[0] for row in reference_rows("real-games.tsv")[:9]]
        for name, rows in (
            ("the position as it was left", ["crane=..y.g"] * 5),
            ("a real first row, not seen before", others),
            ("the opening word", [""] * 5),
        ):
            times = [until_advice(page, f"{url}#rows={row}") for row in rows]
            yield [
                f"repeat visit, {name}",
                f"median {statistics.median(times):.1f} s, worst {max(times):.1f} s",
            ]


def first_rows(page: Page, folder: Path) -> Iterator[list[str]]:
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
    with hosting(folder) as url:
        until_advice(page, f"{url}#rows=crane=..y.g")
        proved, times = zip(
            *(page.evaluate(ASK, [about["app"], clue]) for clue in clues), strict=True
        )
    spread = f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
    yield [
        f"{len(clues)} real first rows, wordlebot lists",
        f"{statistics.mean(proved):.1%} proved in the default second; {spread}",
    ]


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        jobs = (job(browser.new_page(**PHONE), Path(scratch)) for job in (visits, first_rows))
        print_table(["measure", "result"], (row for job in jobs for row in job))
