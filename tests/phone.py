"""Using the page as a player on a phone would."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from playwright.sync_api import expect

from wordsieve import score

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WITHOUT_CLOCK = """import runpy, types, wordsieve.engine.budget as budget
budget.time = types.SimpleNamespace(monotonic=lambda: 0)
runpy.run_module("wordsieve", run_name="__main__")"""
SOON_STALE = """import runpy, wordsieve.variants.nyt.history as store
store.STALE_DAYS = 0
runpy.run_module("wordsieve", run_name="__main__")"""
SHOWN = """(selector) => [...document.querySelectorAll(selector)].map((row) => {
  const tiles = [...row.querySelectorAll(".tile")].filter((tile) => tile.textContent);
  const code = (tile) => (tile.matches(".green") ? "g" : tile.matches(".yellow") ? "y" : ".");
  return [tiles.map((tile) => tile.textContent).join("").toLowerCase(), tiles.map(code).join("")];
})"""
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


@contextmanager
def hosting(folder, asked=None):
    """The plainest of static hosts, on loopback."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            if asked is not None:
                asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def serving(home, *flags, past_answers="nowhere", clock=True):
    """A real `wordsieve web` on loopback, which can fetch only from that address."""
    program = ["-m", "wordsieve"] if clock else ["-c", WITHOUT_CLOCK]
    if past_answers != "nowhere":  # then it is there to be asked
        program = ["-c", SOON_STALE]
    command = [sys.executable, *program, "web", "--no-browser", "--port", "0", *flags]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("WORDSIEVE_")}
    environment["WORDSIEVE_CACHE"] = os.environ["WORDSIEVE_CACHE"]
    environment |= {"WORDSIEVE_HOME": str(home), "WORDSIEVE_HISTORY_URL": past_answers}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str))


def best(page):
    return page.locator(".guess b")


def pause(page):
    """Two quick taps in one place are taken for a slip, if the first changed what is there."""
    page.wait_for_timeout(360)


def press(page, name):
    """A button of the advice panel."""
    pause(page)
    button(page, name, "#advice").tap()


def type_word(page, word):
    for letter in word.upper():
        button(
            page, re.compile(f"^{re.escape(letter).replace('/', '[/]')}(,|$)"), "#keyboard"
        ).tap()


def colour(page, colours):
    """As a thumb does it: on the glass, without waiting between taps."""
    tiles = page.locator("#draft .tile").evaluate_all(BOXES)
    ((_, shown),) = page.evaluate(SHOWN, "#draft")
    for box, start, end in zip(tiles, shown, colours, strict=False):
        taps = (".yg".index(end) - ".yg".index(start)) % 3
        for _ in range(taps):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def enter(page):
    if page.locator(".tab").count():
        pause(page)
    page.locator(".key.wide").first.tap()


def choose(page, **settings):
    button(page, "Settings", "nav").tap()
    for name, value in settings.items():
        field = page.locator(f"[name={name}]")
        field.fill(value) if name in ("opener", "target") else field.select_option(value)
    button(page, "Done").tap()
    pause(page)


def drafted(page):
    return "".join(page.locator("#draft .tile").all_inner_texts()).lower()


def settled(page):
    """The word on offer, once no more thinking will change it."""
    expect(best(page)).to_be_visible()
    expect(page.locator(".thinking")).to_have_count(0)
    return best(page).inner_text()


def import_text(page, text):
    pause(page)
    button(page, "Import", "nav").tap()
    page.locator("#pasted").fill(text)
    button(page, "Read the text").tap()


def address(page):
    query = parse_qs(page.evaluate("location.hash")[1:])
    return {name: values[0] for name, values in query.items()}


def rows(page):
    return address(page).get("rows", "").split()


def places(page):
    """Where the parts that a thumb uses are. They must all be in view."""
    boxes = page.locator("#advice, #draft, #keyboard").evaluate_all(BOXES)
    assert len(boxes) == 3
    assert all(0 <= box["y"] < box["bottom"] <= 640.5 and box["width"] <= 360 for box in boxes)
    return boxes


def play(page, *answers):
    """Follow the advice to the end, and return the number of guesses."""
    left, start = list(answers), places(page)
    for turn in range(1, 14):
        expect(best(page)).to_be_visible()
        pause(page)
        best(page).tap()
        guess = drafted(page)
        for answer in left:
            colour(page, score(guess, answer))
            assert places(page) == start
            enter(page)
        if not (left := [answer for answer in left if answer != guess]):
            expect(page.locator("#count")).to_have_text("Solved!")
            return turn
    raise AssertionError("the game did not end")
