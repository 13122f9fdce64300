"""How quickly does the page answer an edit, and does the server stand 20 clients at once?"""

import json
import re
import shutil
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from common import WORDSIEVE, print_table, reference_rows
from playwright.sync_api import sync_playwright

from wordsieve.variants.language import NAMES

# Confirms the row, and times the candidates and the advice from inside the page.
TAP = """async () => {
  const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go, 1)); };
  const start = performance.now();
  document.querySelector(".key.primary").click();
  await until(() => !document.querySelector("#count.stale"));
  const candidates = performance.now() - start;
  await until(() => document.querySelector("button.guess, .fix"));
  return [candidates, performance.now() - start];
}"""
CLUES = [row["clues"].split()[0] for row in reference_rows("real-games.tsv")][:60]


def edits(url: str) -> Iterator[list[str]]:
    with sync_playwright() as playwright:
        page, times = (
            playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell")
            ).new_page(),
            [],
        )
        for clue in CLUES[:30]:
            page.goto("about:blank")
            page.goto(f"{url}#rows=&draft={clue}")
            page.wait_for_selector("button.guess", timeout=90_000)
            times.append(page.evaluate(TAP))
    for name, column in zip(("candidates", "advice"), zip(*times, strict=True), strict=True):
        yield [
            f"Enter to {name}, 30 first rows",
            f"median {statistics.median(column):.0f} ms, worst {max(column):.0f} ms",
        ]


def languages(url: str, server: int) -> Iterator[list[str]]:
    def megabytes() -> str:
        return f"{int(status.read_text().split('VmRSS:')[1].split()[0]) / 1024:.0f}"

    status = Path(f"/proc/{server}/status")
    before = megabytes()
    for code, length in product(NAMES, (5, 6)):
        body = json.dumps({"language": code, "length": length}).encode()
        urllib.request.urlopen(f"{url}api/game", body, timeout=60).close()
    yield ["the server's memory, before and after every language", f"{before} and {megabytes()} MB"]


def crowd(url: str) -> Iterator[list[str]]:
    def ask(clue: str) -> float:
        body, began = json.dumps({"clues": [clue]}).encode(), time.perf_counter()
        request = urllib.request.Request(
            f"{url}api/suggest", body, {"Content-Type": "application/json"}
        )
        with urllib.request.urlopen(request, timeout=60) as reply:  # raises on any error
            assert json.load(reply)["guess"]
        return time.perf_counter() - began

    with ThreadPoolExecutor(20) as pool:
        times = list(pool.map(ask, CLUES))
    yield ["20 clients, 60 suggestions", f"no errors; slowest reply {max(times):.1f} s"]


if __name__ == "__main__":
    command = [*WORDSIEVE, "web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            jobs = edits(url), languages(url, server.pid), crowd(url)
            print_table(["measure", "result"], (row for job in jobs for row in job))
        finally:
            server.kill()
