"""Measure how soon the page responds to a new clue, and how the server copes with 20 clients."""

import json
import re
import shutil
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, product
from pathlib import Path
from typing import Any

from common import WORDSIEVE_COMMAND, print_table, real_first_clues
from playwright.sync_api import sync_playwright

from wordsieve.variants.language import NAMES

PRESS_ENTER_SCRIPT = """async () => {
  const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go, 1)); };
  const start = performance.now();
  document.querySelector(".key.primary").click();
  await until(() => !document.querySelector("#count.stale"));
  const candidates = performance.now() - start;
  await until(() => document.querySelector("button.guess, .fix"));
  return [candidates, performance.now() - start];
}"""
"""This JavaScript presses Enter, and returns the milliseconds until candidates and advice show."""

FIRST_CLUES = real_first_clues()[:60]
"""The page and the server are asked about these first clues of real games."""


def post_json(url: str, body: dict[str, object]) -> Any:
    """Send a request to the web API, and return its parsed reply. An HTTP error is raised."""
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request, timeout=60) as reply:
        return json.load(reply)


def measure_response_times(url: str) -> Iterator[list[str]]:
    """Yield table rows with the time from pressing Enter to seeing the candidates and advice."""
    times = []
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell")
        page = playwright.chromium.launch(executable_path=program).new_page()
        for clue in FIRST_CLUES[:30]:
            page.goto("about:blank")
            page.goto(f"{url}#rows=&draft={clue}")
            page.wait_for_selector("button.guess", timeout=90_000)
            times.append(page.evaluate(PRESS_ENTER_SCRIPT))
    for name, column in zip(("candidates", "advice"), zip(*times, strict=True), strict=True):
        yield [
            f"Enter to {name}, 30 first rows",
            f"median {statistics.median(column):.0f} ms, worst {max(column):.0f} ms",
        ]


def resident_megabytes(process_id: int) -> float:
    """Return the memory that a running process occupies. This function needs Linux."""
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def measure_language_memory(url: str, server_process_id: int) -> Iterator[list[str]]:
    """Yield a table row with the server's memory before and after it has loaded every language."""
    before = resident_megabytes(server_process_id)
    for code, length in product(NAMES, (5, 6)):
        post_json(f"{url}api/game", {"language": code, "length": length})
    after = resident_megabytes(server_process_id)
    yield [
        "the server's memory, before and after every language",
        f"{before:.0f} and {after:.0f} MB",
    ]


def measure_concurrent_clients(url: str) -> Iterator[list[str]]:
    """Yield a table row with the slowest reply when 20 clients ask for advice at once."""

    def time_suggestion(clue: str) -> float:
        began = time.perf_counter()
        assert post_json(f"{url}api/suggest", {"clues": [clue]})["guess"]
        return time.perf_counter() - began

    with ThreadPoolExecutor(20) as pool:
        times = list(pool.map(time_suggestion, FIRST_CLUES))
    yield ["20 clients, 60 suggestions", f"no errors; slowest reply {max(times):.1f} s"]


if __name__ == "__main__":
    command = [*WORDSIEVE_COMMAND, "web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            rows = chain(
                measure_response_times(url),
                measure_language_memory(url, server.pid),
                measure_concurrent_clients(url),
            )
            print_table(["measure", "result"], rows)
        finally:
            server.kill()
