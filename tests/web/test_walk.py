"""Seeded random walks. After every step the screen, the address and the settings agree, whatever
was typed is on screen or one Undo away, and no colour is stored that the player did not see."""

import random
import re
from collections import defaultdict

import pytest
from phone import SHOWN, address, best, button, choose, import_text, pause, places, rows
from playwright.sync_api import expect
from support import after

from wordsieve import Game, score

WALKS = {
    "hard": "game=classic&mode=hard",
    "four boards": "game=classic&boards=4",
    "absurdle": "game=absurdle",
    "practice": "game=classic&practice=7",
}
PRACTICE_WORD = "green"
STEPS = 50


def split(clue):
    word, _, colours = clue.partition("=")
    return word, colours.split(",")


def work(page):
    """Every word that has been typed, with the colours that it has been given."""
    state = address(page)
    return [
        split(clue) for clue in (*rows(page), *filter(None, map(state.get, ["draft", "aside"])))
    ]


def holds(later, earlier):
    """Whether each of those words is still there, perhaps with more letters."""
    return all(any(word.startswith(old) for word, _ in later) for old, _ in earlier)


class Walker:
    def __init__(self, page, rng, name):
        self.page, self.rng, self.name = page, rng, name
        self.seen = defaultdict(set)
        """For a word and a board, the colours that the draft has shown."""

    def tap_any(self, selector):
        if count := self.page.locator(selector).count():
            self.page.locator(selector).nth(self.rng.randrange(count)).tap()

    def enter(self):
        pause(self.page)
        self.tap_any(".key.wide.primary")

    def skip_ahead(self):
        self.tap_any(".tab:last-child")
        self.check_colours()
        self.enter()

    def type(self):
        self.page.keyboard.type(self.rng.choice(["moist", "cr", "2", "lucky1"]))

    def escape(self):
        self.page.keyboard.press("Escape")

    def reload(self):
        before = address(self.page)
        self.page.reload()
        assert address(self.page) == before

    def paste(self):
        if self.name in ("hard", "practice"):
            self.seen["blink", 0].add("..g..")
            import_text(self.page, "blink=..g..")
            expect(self.page.locator("#import")).to_be_hidden()

    def bookmark(self):
        tab = self.page.context.new_page()
        tab.goto(self.page.url.partition("#")[0] + "#rows=")
        expect(tab.locator("#count")).not_to_be_empty()
        assert work(tab) == work(self.page)
        tab.close()

    def fix(self):
        """The question names the colours."""
        before = work(self.page)
        self.tap_any(".fix button")
        if [word for word, _ in before] == [word for word, _ in work(self.page)]:
            for word, colours in work(self.page):
                for board, own in enumerate(colours):
                    self.seen[word, board].add(own)

    def keeping_steps(self):
        return [
            *[lambda: self.tap_any(".guess")] * 3,
            *[lambda: self.tap_any("#draft button")] * 3,
            *[self.enter] * 6,
            *[self.type] * 2,
            lambda: self.tap_any(".key:not(.wide)"),
            lambda: self.tap_any(".shown .row:not([aria-disabled])"),
            lambda: self.tap_any(".tab"),
            *[self.skip_ahead] * (4 if self.name == "four boards" else 0),
            lambda: self.tap_any("#advice .buttons button:not(.primary)"),
            *(self.escape, self.reload, self.paste, self.bookmark, self.fix),
        ]

    def taking_back(self):
        """These lose work because the player says so."""

        def back():
            if button(self.page, "Undo", "nav").is_enabled():
                self.page.go_back()

        return [back, self.page.go_forward, lambda: self.page.keyboard.press("Backspace")]

    def settle(self):
        self.page.wait_for_load_state("networkidle")
        self.page.wait_for_timeout(60)
        if self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def step(self):
        page, is_keeping = self.page, self.rng.random() > 0.12
        before, was_editing = work(page), "edit" in address(page)
        self.rng.choice(self.keeping_steps() if is_keeping else self.taking_back())()
        self.settle()
        if is_keeping and not was_editing and not holds(work(page), before):
            now = page.url
            button(page, "Undo", "nav").tap()
            expect(page).not_to_have_url(now)
            assert work(page) == before
            page.go_forward()
            self.settle()

    def check_colours(self):
        page, state = self.page, address(self.page)
        board = [tab.get_attribute("aria-pressed") for tab in page.locator(".tab").all()]
        ((letters, colours),) = page.evaluate(SHOWN, "#draft")
        assert letters == split(state.get("draft", ""))[0] or page.locator("#draft.closed").count()
        if not page.locator("#draft .typed").count():
            self.seen[letters, board.index("true") if board else 0].add(colours)
        for row, clue in enumerate(rows(page)):
            word, stored = split(clue)
            if "practice" in state:
                assert state["practice"] != "7" or stored == [score(word, PRACTICE_WORD)]
            elif self.name == "absurdle" and stored[0] not in self.seen[word, 0]:
                earlier = after(Game.named("absurdle").start(), " ".join(rows(page)[:row]))
                assert stored == [earlier.adversarys_reply(word)]
                self.seen[word, 0].add(stored[0])
            else:
                assert all(own in self.seen[word, n] for n, own in enumerate(stored) if own), clue

    def check_advice(self):
        page, state, played = self.page, address(self.page), rows(self.page)
        shown = ["=".join(row) for row in page.evaluate(SHOWN, "#boards .row")]
        assert shown == played[: len(shown)]
        start = Game.classic(mode="hard").start()
        position = after(start, " ".join(shown)).without(*state.get("exclude", "").split())
        if "edit" in state:
            expect(page.locator("#count")).to_contain_text("Changing row")
        elif position.solved or not position.turns_left:
            expect(page.locator("#count")).to_have_text(re.compile("Solved!|Out of turns"))
        elif count := len(position.candidates()):
            expect(page.locator("#count")).to_have_text(re.compile(f"^{count:,} words? left$"))
            expect(best(page)).to_be_visible()
            legal = set(position.legal_guesses()) - set(state.get("avoid", "").split())
            assert best(page).inner_text().lower() in legal
        else:
            expect(page.locator("#count")).to_have_text("No word fits")


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("hard", 0),
        *(pytest.param(name, 1, marks=pytest.mark.thorough) for name in WALKS),
    ],
)
def test_a_random_walk(page, server, name, seed):
    page.goto(f"{server}#rows=&{WALKS[name]}")
    walker, start = Walker(page, random.Random(seed), name), places(page)
    for _ in range(STEPS):
        walker.step()
        walker.check_colours()
        if name == "hard":
            walker.check_advice()
        assert places(page) == start


@pytest.mark.thorough
def test_after_any_choices_the_settings_shown_are_those_in_force(page, server):
    choices = {
        "game": ["nyt", "classic", "nerdle", "absurdle", "Quordle"],
        "length": ["5", "6", "8"],
        "boards": ["1", "2"],
        "mode": ["normal", "hard"],
    }
    rng, games = random.Random(0), []
    page.on("response", lambda got: got.url.endswith("/api/game") and got.ok and games.append(got))
    page.goto(server)
    for _ in range(25):
        name = rng.choice([*choices])
        choose(page, **{name: rng.choice(choices[name])})
        page.keyboard.type("1a")
        if rng.random() < 0.3:
            button(page, "Undo", "nav").tap()
        games.clear()
        page.reload()
        expect(page.locator("#count")).to_contain_text(re.compile("left|to go"))
        in_force = games[-1].json()
        for name in ("length", "boards", "mode"):
            is_flagged = page.locator(f"#{name}-note").text_content()
            assert is_flagged or page.locator(f"[name={name}]").input_value() == str(in_force[name])
        label = page.locator("[name=game] :checked").text_content()
        assert page.locator("#playing").inner_text().startswith(label)
        assert label in (in_force["page"]["variant"]["label"], "Dordle", "Quordle") or (
            label == "NYT" and in_force["game"] == "nyt-no-history"
        )
