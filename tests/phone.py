"""These helpers serve the page, and use it through Playwright as a player on a phone would."""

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
"""These Playwright options give a browser a phone's screen size and touch input."""
RUN_WITHOUT_CLOCK = """import runpy, types, wordsieve.engine.budget as budget
budget.time = types.SimpleNamespace(monotonic=lambda: 0)
runpy.run_module("wordsieve", run_name="__main__")"""
"""This program runs wordsieve with the search's clock stopped, so that every search finishes."""
RUN_WITH_STALE_HISTORY = """import runpy, wordsieve.variants.nyt.history as history
history.STALE_DAYS = 0
runpy.run_module("wordsieve", run_name="__main__")"""
"""This program runs wordsieve so that a single missing past answer makes the history stale."""
READ_TILES = """(selector) => [...document.querySelectorAll(selector)].map((row) => {
  const tiles = [...row.querySelectorAll(".tile")].filter((tile) => tile.textContent);
  const code = (tile) => (tile.matches(".green") ? "g" : tile.matches(".yellow") ? "y" : ".");
  return [tiles.map((tile) => tile.textContent).join("").toLowerCase(), tiles.map(code).join("")];
})"""
"""This script returns the letters and colour codes of each row of tiles that matches a selector."""
READ_BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
"""This script returns the bounding box of each of some elements."""


@contextmanager
def static_host(folder, asked=None):
    """Serve a folder's files on loopback, and yield the URL.

    Requested paths are added to `asked`.
    """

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
def running_server(home, *flags, past_answers="nowhere", clock=True):
    """Run a real `wordsieve web` on loopback, and yield its URL.

    The server can fetch past answers only from the URL `past_answers`. If `clock` is false, its
    searches never run out of time.
    """
    program = ["-m", "wordsieve"] if clock else ["-c", RUN_WITHOUT_CLOCK]
    if past_answers != "nowhere":  # the server should then offer to fetch them
        program = ["-c", RUN_WITH_STALE_HISTORY]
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
    """Return the locator of the button with this name, inside the element that `within` selects."""
    return page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str))


def best_guess(page):
    """Return the locator of the advised word."""
    return page.locator(".guess.best b")


def avoid_double_tap(page):
    """Wait for long enough that the page will not ignore the next tap as half of a double tap."""
    page.wait_for_timeout(360)


def tap_advice_button(page, name):
    """Tap the button with this name under the board or in the advice."""
    avoid_double_tap(page)
    button(page, name, "#tools, #advice").tap()


def open_from_menu(page, name):
    """Open the menu, and tap the item whose name begins with this."""
    avoid_double_tap(page)
    button(page, "Menu", "nav").tap()
    button(page, re.compile(f"^{name}"), "#menu").tap()


def type_word(page, word):
    """Type a word by tapping the on-screen keyboard."""
    for letter in word.upper():
        button(
            page, re.compile(f"^{re.escape(letter).replace('/', '[/]')}(,|$)"), "#keyboard"
        ).tap()


def colour_draft(page, colours):
    """Tap the tiles of the row being entered until they show these colours, without any pauses."""
    tiles = page.locator("#draft .tile").evaluate_all(READ_BOXES)
    ((_, shown),) = page.evaluate(READ_TILES, "#draft")
    for box, start, end in zip(tiles, shown, colours, strict=False):
        taps = (".yg".index(end) - ".yg".index(start)) % 3
        for _ in range(taps):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_enter(page):
    """Tap the on-screen keyboard's Enter key."""
    if page.locator(".tab").count():
        avoid_double_tap(page)
    page.locator(".key.wide").first.tap()


def change_settings(page, **settings):
    """Open the Settings dialog, change these settings, and close it."""
    open_from_menu(page, "Settings")
    for name, value in settings.items():
        field = page.locator(f"[name={name}]")
        if name in ("opener", "target"):
            field.fill(value)
        else:
            field.select_option(value)
    button(page, "Done").tap()
    avoid_double_tap(page)


def draft_word(page):
    """Return the letters in the row being entered."""
    return "".join(page.locator("#draft .tile").all_inner_texts()).lower()


def final_best_guess(page):
    """Wait until the search has ended, and return the advised word."""
    expect(best_guess(page)).to_be_visible()
    expect(page.locator(".thinking")).to_have_count(0)
    return best_guess(page).inner_text()


def import_text(page, text):
    """Paste text into the Import dialog, and have the page read it."""
    open_from_menu(page, "Import")
    page.locator("#pasted").fill(text)
    button(page, "Read the text").tap()


def url_fields(page):
    """Return the fields in the hash of the page's URL, by name."""
    query = parse_qs(page.evaluate("location.hash")[1:])
    return {name: values[0] for name, values in query.items()}


def played_rows(page):
    """Return the rows that the page's URL records, as clues such as `crane=..y.g`."""
    return url_fields(page).get("rows", "").split()


def control_boxes(page):
    """Return the bounding boxes of the advice and keyboard. They and any draft must be in view."""
    boxes = page.locator("#advice, #keyboard").evaluate_all(READ_BOXES)
    assert len(boxes) == 2
    assert all(0 <= box["y"] < box["bottom"] <= 640.5 and box["width"] <= 360 for box in boxes)
    for draft in page.locator("#draft").all():
        expect(draft).to_be_in_viewport(ratio=0.98)
    return boxes


def play_to_the_end(page, *answers):
    """Follow the page's advice until every answer is found, and return the number of guesses."""
    unsolved = list(answers)
    start = control_boxes(page)
    for turn in range(1, 14):
        expect(best_guess(page)).to_be_visible()
        avoid_double_tap(page)
        best_guess(page).tap()
        guess = draft_word(page)
        for answer in unsolved:
            colour_draft(page, score(guess, answer))
            assert control_boxes(page) == start
            tap_enter(page)
        unsolved = [answer for answer in unsolved if answer != guess]
        if not unsolved:
            expect(page.locator("#count")).to_have_text("Solved!")
            return turn
    raise AssertionError("the game did not end")
