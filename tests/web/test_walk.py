"""A seeded random walk, after every step of which the board, the address and the advice agree."""

import random
import re

import pytest
from phone import address, best, button, places, rows
from playwright.sync_api import expect
from support import after

from wordsieve import Game

HARD = Game.classic(mode="hard").start()
SHOWN = """(selector) => [...document.querySelectorAll(selector)].map((row) => {
  const tiles = [...row.querySelectorAll(".tile")].filter((tile) => tile.textContent);
  const code = (tile) => (tile.matches(".green") ? "g" : tile.matches(".yellow") ? "y" : ".");
  return [tiles.map((tile) => tile.textContent).join("").toLowerCase(), tiles.map(code).join("")];
})"""


def tap_any(page, rng, selector):
    if count := page.locator(selector).count():
        page.locator(selector).nth(rng.randrange(count)).tap()


def check(page):
    shown = ["=".join(row) for row in page.evaluate(SHOWN, "#boards .row")]
    state, played = address(page), rows(page)
    assert shown == played[: len(shown)]
    ((letters, colours),) = page.evaluate(SHOWN, "#draft")
    word, _, kept = state.get("draft", "").partition("=")
    assert (letters, colours) == (word, kept.ljust(5, ".")[: len(word)])
    position = after(HARD, " ".join(shown)).without(*state.get("exclude", "").split())
    if "edit" in state:
        expect(page.locator("#count")).to_contain_text("Changing row")
    elif position.solved or not position.turns_left:
        expect(page.locator("#count")).to_have_text(re.compile("Solved!|Out of turns"))
    elif count := len(position.candidates()):
        assert shown == played
        expect(page.locator("#count")).to_have_text(re.compile(f"^{count:,} words? left$"))
        expect(best(page)).to_be_visible()
        legal = set(position.legal_guesses()) - set(state.get("avoid", "").split())
        assert best(page).inner_text().lower() in legal
    else:
        expect(page.locator("#count")).to_have_text("No word fits")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in (1, 2))]
)
def test_a_random_walk(page, server, seed):
    rng = random.Random(seed)
    page.goto(f"{server}#rows=&game=classic&mode=hard")
    start = places(page)

    def reload():
        before = address(page)
        page.reload()
        assert address(page) == before

    def back():
        if button(page, "Undo", "nav").is_enabled():
            page.go_back()

    steps = [
        *[lambda: tap_any(page, rng, ".guess")] * 3,
        *[lambda: tap_any(page, rng, "#draft button")] * 3,
        *[lambda: tap_any(page, rng, ".key.wide.primary")] * 4,
        lambda: tap_any(page, rng, ".key"),
        lambda: tap_any(page, rng, "#boards .row"),
        lambda: tap_any(page, rng, "#advice .buttons button:enabled:not(.on-phone, .primary)"),
        lambda: tap_any(page, rng, ".fix button"),
        lambda: page.keyboard.type(rng.choice(["moist", "cr", "2", "lucky1"])),
        lambda: page.keyboard.press(rng.choice(["Backspace", "Escape"])),
        lambda: (page.keyboard.type("ab"), reload()),
        back,
        page.go_forward,
    ]
    for _ in range(60):
        rng.choice(steps)()
        if page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        check(page)
        assert places(page) == start
