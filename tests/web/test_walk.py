"""These tests use the page in seeded random ways.

After every step, the screen, the URL and the settings must agree, whatever was typed must be on
screen or one Undo away, and no colour may be stored that the player did not see.
"""

import random
import re
from collections import defaultdict

import pytest
from phone import (
    READ_TILES,
    avoid_double_tap,
    best_guess,
    button,
    change_settings,
    control_boxes,
    import_text,
    played_rows,
    url_fields,
)
from playwright.sync_api import expect
from support import after

from wordsieve import Game, score

WALKS = {
    "hard": "game=classic&mode=hard",
    "four boards": "game=classic&boards=4",
    "absurdle": "game=absurdle",
    "practice": "game=classic&practice=7",
}
"""This maps the name of each random walk to the URL fields of the game that it plays."""
PRACTICE_WORD = "green"
"""This is the hidden word of the practice game with seed 7."""
STEPS = 50


def split_clue(clue):
    """Split a clue into its word and a list of its colours on each board."""
    word, _, colours = clue.partition("=")
    return word, colours.split(",")


def typed_rows(page):
    """Return every word that has been typed, with the colours that it has been given."""
    state = url_fields(page)
    return [
        split_clue(clue)
        for clue in (*played_rows(page), *filter(None, map(state.get, ["draft", "aside"])))
    ]


def keeps_every_word(later, earlier):
    """Return whether every word in the `earlier` rows begins some word in the `later` rows."""
    return all(any(word.startswith(old) for word, _ in later) for old, _ in earlier)


class RandomPlayer:
    """This player takes random actions on the page, and checks the page after each."""

    def __init__(self, page, rng, name):
        self.page = page
        self.rng = rng
        self.name = name
        self.seen = defaultdict(set)
        """This maps a word and a board to every set of colours that the draft has shown."""

    def tap_any(self, selector):
        """Tap a random element that matches a selector, if there is one."""
        if count := self.page.locator(selector).count():
            self.page.locator(selector).nth(self.rng.randrange(count)).tap()

    def tap_enter(self):
        avoid_double_tap(self.page)
        self.tap_any(".key.wide.primary")

    def skip_ahead(self):
        """Switch to the last board and press Enter, skipping the boards between."""
        self.tap_any(".tab:last-child")
        self.check_colours()
        self.tap_enter()

    def type(self):
        self.page.keyboard.type(self.rng.choice(["moist", "cr", "2", "lucky1"]))

    def escape(self):
        self.page.keyboard.press("Escape")

    def reload(self):
        before = url_fields(self.page)
        self.page.reload()
        assert url_fields(self.page) == before

    def paste(self):
        if self.name in ("hard", "practice"):
            self.seen["blink", 0].add("..g..")
            import_text(self.page, "blink=..g..")
            expect(self.page.locator("#import")).to_be_hidden()

    def bookmark(self):
        """Open a bookmark of the opening screen in a new tab, and check its game."""
        tab = self.page.context.new_page()
        tab.goto(self.page.url.partition("#")[0] + "#rows=")
        expect(tab.locator("#count")).not_to_be_empty()
        assert typed_rows(tab) == typed_rows(self.page)
        tab.close()

    def answer_warning(self):
        """Answer any warning about a wrong colour, and count the colours that it named as seen."""
        before = typed_rows(self.page)
        self.tap_any(".fix button")
        if [word for word, _ in before] == [word for word, _ in typed_rows(self.page)]:
            for word, colours in typed_rows(self.page):
                for board, board_colours in enumerate(colours):
                    self.seen[word, board].add(board_colours)

    def harmless_actions(self):
        """Return the actions that must not lose anything typed, repeated to weight the choice."""
        return [
            *[lambda: self.tap_any(".guess")] * 3,
            *[lambda: self.tap_any("#draft button")] * 3,
            *[self.tap_enter] * 6,
            *[self.type] * 2,
            lambda: self.tap_any(".key:not(.wide)"),
            lambda: self.tap_any(".shown .row:not([aria-disabled])"),
            lambda: self.tap_any(".tab"),
            *[self.skip_ahead] * (4 if self.name == "four boards" else 0),
            lambda: self.tap_any("#tools button:not(.primary)"),
            *(self.escape, self.reload, self.paste, self.bookmark, self.answer_warning),
        ]

    def discarding_actions(self):
        """Return the actions by which the player discards work on purpose."""

        def back():
            if button(self.page, "Undo", "nav").count():
                self.page.go_back()

        return [back, self.page.go_forward, lambda: self.page.keyboard.press("Backspace")]

    def settle(self):
        """Wait for the page's requests to end, and close any dialog."""
        self.page.wait_for_load_state("networkidle")
        self.page.wait_for_timeout(60)
        if self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def step(self):
        """Take one random action, and check that Undo restores any typed word that it removed."""
        page = self.page
        is_harmless = self.rng.random() > 0.12
        before = typed_rows(page)
        was_editing = "edit" in url_fields(page)
        self.rng.choice(self.harmless_actions() if is_harmless else self.discarding_actions())()
        self.settle()
        if is_harmless and not was_editing and not keeps_every_word(typed_rows(page), before):
            now = page.url
            button(page, "Undo", "nav").tap()
            expect(page).not_to_have_url(now)
            assert typed_rows(page) == before
            page.go_forward()
            self.settle()

    def check_colours(self):
        """Check that the draft matches the URL, and that the player saw every stored colour."""
        page = self.page
        state = url_fields(self.page)
        board = [tab.get_attribute("aria-pressed") for tab in page.locator(".tab").all()]
        ((letters, colours),) = page.evaluate(READ_TILES, "#draft") or [("", "")]
        assert (
            letters == split_clue(state.get("draft", ""))[0] or not page.locator("#draft").count()
        )
        if not page.locator("#draft .typed").count():
            self.seen[letters, board.index("true") if board else 0].add(colours)
        for row, clue in enumerate(played_rows(page)):
            word, stored = split_clue(clue)
            if "practice" in state:
                assert state["practice"] != "7" or stored == [score(word, PRACTICE_WORD)]
            elif self.name == "absurdle" and stored[0] not in self.seen[word, 0]:
                earlier = after(Game.named("absurdle").start(), " ".join(played_rows(page)[:row]))
                assert stored == [earlier.adversarys_reply(word)]
                self.seen[word, 0].add(stored[0])
            else:
                assert all(
                    board_colours in self.seen[word, n]
                    for n, board_colours in enumerate(stored)
                    if board_colours
                ), clue

    def check_advice(self):
        """Check the rows, the count and the advised word against the library's own results."""
        page = self.page
        state = url_fields(self.page)
        played = played_rows(self.page)
        shown = ["=".join(row) for row in page.evaluate(READ_TILES, "#boards .row")]
        if "edit" in state:  # the row being changed is drawn as the draft
            shown.insert(int(state["edit"]) - 1, played[int(state["edit"]) - 1])
        assert shown == played[: len(shown)]
        start = Game.classic(mode="hard").start()
        position = after(start, " ".join(shown)).without(*state.get("exclude", "").split())
        if "edit" in state:
            expect(page.locator("#count")).to_contain_text("Changing row")
        elif position.solved or not position.turns_left:
            expect(page.locator("#count")).to_have_text(re.compile("Solved!|Out of turns"))
        elif count := len(position.candidates()):
            expect(page.locator("#count")).to_have_text(re.compile(f"^{count:,} words? left$"))
            expect(best_guess(page)).to_be_visible()
            legal = set(position.legal_guesses()) - set(state.get("avoid", "").split())
            assert best_guess(page).inner_text().lower() in legal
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
    player = RandomPlayer(page, random.Random(seed), name)
    start = control_boxes(page)
    for _ in range(STEPS):
        player.step()
        player.check_colours()
        if name == "hard":
            player.check_advice()
        assert control_boxes(page) == start


@pytest.mark.thorough
def test_after_any_choices_the_settings_shown_are_those_in_force(page, server):
    choices = {
        "game": ["nyt", "classic", "nerdle", "absurdle", "Quordle"],
        "length": ["5", "6", "8"],
        "boards": ["1", "2"],
        "mode": ["normal", "hard"],
    }
    rng = random.Random(0)
    games = []
    page.on("response", lambda got: got.url.endswith("/api/game") and got.ok and games.append(got))
    page.goto(server)
    for _ in range(25):
        name = rng.choice([*choices])
        change_settings(page, **{name: rng.choice(choices[name])})
        page.keyboard.type("1a")
        if rng.random() < 0.3 and button(page, "Undo", "nav").count():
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
