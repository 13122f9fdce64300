"""These tests run the static site in Firefox and WebKit, and in browsers that lack a feature."""

import re

import build_site
import other_browsers
import pytest
from phone import best_guess, button, open_from_menu, static_host, tap_advice_button
from playwright.sync_api import expect

from wordsieve import score
from wordsieve.web.catalogue import STATIC

HAS_SERVICE_WORKER = "return !!navigator.serviceWorker.controller"
"""This script returns whether a service worker controls the page, so that it works offline."""
CLICK_TILES = (
    "for (const place of arguments[0]) document.querySelector('#draft').children[place].click()"
)
"""This script clicks the draft's tile at each of a list of places."""
WHICH_ARE_GREEN = (
    "return [...document.querySelectorAll('#draft .tile')].map((t) => t.matches('.green'))"
)
"""This script returns whether each of the draft's tiles is green."""


def play_in_tab(tab, answer):
    """Follow the advice in a browser tab until the answer is found, and return the turns taken."""
    for turn in range(1, 7):
        tab.tap(".guess.best")
        guess = tab.text("#draft").lower()
        shown = [2 * is_green for is_green in tab.run(WHICH_ARE_GREEN)]
        taps = [
            (".yg".index(c) - at) % 3 for c, at in zip(score(guess, answer), shown, strict=True)
        ]
        tab.run(CLICK_TILES, [place for place, count in enumerate(taps) for _ in range(count)])
        tab.tap(".key.wide")
        if guess == answer:
            return turn
    raise AssertionError("the game was lost")


@pytest.mark.parametrize("engine", other_browsers.ENGINES)
def test_a_game_is_played_saved_and_there_again_offline(engine, site_parts, tmp_path):
    if not (start := other_browsers.installed().get(engine)):
        pytest.skip(f"{engine} is not installed")
    build_site.write_site(tmp_path / "host", *site_parts)
    (tmp_path / "profile").mkdir()
    with start(tmp_path / "profile") as tab:
        with static_host(tmp_path / "host") as url:
            tab.goto(url)
            assert ("iPhone" in tab.run("return navigator.userAgent")) == (engine == "WebKit")
            turns = play_in_tab(tab, "brick")
            tab.tap("[data-key='Save to journal']")
            tab.text("#messages", f"BRICK {turns}/6")
            other_browsers.eventually(lambda: tab.run(HAS_SERVICE_WORKER), "the service worker")
        tab.goto("about:blank")  # the host is now gone
        tab.goto(url)
        tab.text("#count", "Solved!")
        tab.tap("#open-menu")
        tab.tap("#open-journal")
        tab.text("#journal", f"BRICK {turns}/6")
        tab.tap("#journal form button")
        tab.tap("#new-game")
        assert play_in_tab(tab, "vigor") <= 6


@pytest.mark.parametrize(
    ("remove_feature", "message"),
    [
        ("delete window.WebAssembly", "Lockdown Mode"),
        ("WebAssembly.validate = () => false", "SIMD.*iOS 16.4"),
        ("delete window.DecompressionStream", "unpack.*iOS 16.4"),
        ("delete Array.prototype.toSorted", "too old.*iOS 16.4"),
    ],
)
def test_a_browser_is_told_what_it_lacks(page, site, remove_feature, message):
    page.add_init_script(remove_feature)
    page.goto(site)
    expect(page.get_by_role("alert")).to_have_text(re.compile(message))
    assert not page.workers


def test_no_style_needs_more_than_ios_16():
    styles = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.[cj]s*"))
    assert not re.search(r"light-dark\(.+,|color-mix|: safe ", styles)


def test_an_ipad_is_known_in_the_worker_and_the_journal_outlasts_a_closed_database(page, site):
    with page.expect_worker() as started:
        page.goto(f"{site}#rows=salet=..y.g+flint=ggggg&game=classic")
    worker = started.value
    worker.evaluate("""() => {
      const transaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = function (...given) {
        self.connection = this;
        return transaction.apply(this, given);
      };
    }""")
    open_from_menu(page, "Journal")
    expect(page.locator("#journal")).to_contain_text("No games yet")
    assert worker.evaluate("navigator.maxTouchPoints") == page.evaluate("navigator.maxTouchPoints")
    worker.evaluate("self.connection.close()")  # as iOS does to a page in the background
    button(page, "Close").tap()
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text("FLINT 2/6")


def test_a_return_starts_from_a_snapshot_and_a_damaged_one_is_made_again(page, site):
    def snapshot_size(change=""):
        """Run the script `change` on the cached snapshot, and return the snapshot's size."""
        return page.evaluate(f"""async () => {{
          const name = (await caches.keys()).find((name) => name.includes("/app-"));
          const [cache, url] = [await caches.open(name), name.split(" ")[1] + "snapshot"];
          const kept = await cache.match(url);
          {change}
          return (await (await cache.match(url))?.blob())?.size ?? 0;
        }}""")

    def visit(row, word):
        page.goto("about:blank")
        page.goto(f"{site}#rows={row}&game=classic")
        expect(best_guess(page)).to_have_text(word)
        return other_browsers.eventually(
            lambda: snapshot_size() > 1e6 and snapshot_size(), "a snapshot"
        )

    warnings = []
    page.on("console", lambda message: warnings.append(message.text))
    assert visit("rigor=.gggg", "VIGOR") == visit("salet=..y.g", "CLUNG") and not warnings
    snapshot_size("await cache.put(url, new Response('damaged!'.repeat(8), kept));")
    visit("rigor=.gggg", "VIGOR")
    assert "magic number" in warnings[0]
