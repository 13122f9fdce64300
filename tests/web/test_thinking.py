"""These tests check that the page keeps searching, and never swaps the word under a finger."""

import re
from itertools import pairwise

import pytest
from phone import avoid_double_tap, best_guess, button, draft_word, tap_advice_button, type_word
from playwright.sync_api import expect

AFTER_CRANE = "#rows=crane=.....&game=classic&mode=hard"
HURRIED_GUESS = "SLIPT"
"""This word is advised after CRANE if the search has had no time."""
PROVED_GUESS = "SLOTH"
"""This word is advised after CRANE once the search has finished."""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
"""This script tells the page that it has been hidden, or shown again."""


class StalledSearches:
    """This simulates a slow phone: each search gets a hurried reply, then stalls until released."""

    def __init__(self, page, routes):
        self.is_slow = True
        self.asked = []
        self.held = []
        page.route(re.compile(f"/api/({routes})$"), self.answer)

    def answer(self, route):
        """Answer a search's first request with no search time, and hold back its later requests."""
        fields = route.request.post_data_json
        if not (self.is_slow and fields.keys() & {"clues", "colours"}):
            return route.continue_()
        question = fields | {"seconds": 0}
        if question in self.asked:
            return self.held.append(route)
        self.asked.append(question)
        reply = route.fetch(post_data=question).json()
        return route.fulfill(json=reply | {"page": reply["page"] | {"unfinished": True}})

    def release(self):
        """Let the held requests, and all later ones, reach the server."""
        self.is_slow = False
        for route in self.held:
            route.continue_()


@pytest.fixture
def stalled(page, new_server):
    """Open the page after CRANE with its search stalled, and return the `StalledSearches`."""
    searches = StalledSearches(page, "suggest|rate")
    page.goto(new_server + AFTER_CRANE)
    expect(best_guess(page)).to_have_text(HURRIED_GUESS)
    expect(page.locator(".claim")).to_have_text("Best found so far Still thinking…")
    return searches


def test_the_best_so_far_shows_at_once_and_gives_way_to_the_proved_word(page, stalled):
    stalled.release()
    expect(best_guess(page)).to_have_text(PROVED_GUESS)
    expect(page.locator(".claim")).to_contain_text("Best possible")


@pytest.mark.parametrize("player", ["taps it", "goes to play it"])
def test_a_word_that_may_have_been_played_stays(page, stalled, player):
    if player == "taps it":
        best_guess(page).tap()
    else:
        page.evaluate(SET_HIDDEN, True)
        page.evaluate(SET_HIDDEN, False)
    stalled.release()
    expect(page.locator(".better b")).to_have_text(PROVED_GUESS)
    expect(best_guess(page)).to_have_text(HURRIED_GUESS)
    avoid_double_tap(page)
    page.locator(".better").tap()
    assert draft_word(page) == PROVED_GUESS.lower() == best_guess(page).inner_text().lower()


def test_the_word_that_was_on_screen_outlasts_the_closing_of_the_page(page, site):
    page.goto(site + AFTER_CRANE)
    expect(best_guess(page)).to_have_text(PROVED_GUESS)
    page.evaluate(SET_HIDDEN, True)
    page.add_init_script("""const left = JSON.parse(localStorage["wordsieve-offer"]);
      left.advice.guess = "slipt";  // as if the page had been hidden sooner
      localStorage["wordsieve-offer"] = JSON.stringify(left);""")
    page.reload()
    expect(page.locator(".better b")).to_have_text(PROVED_GUESS)
    expect(best_guess(page)).to_have_text(HURRIED_GUESS)


def test_a_tap_just_after_a_swap_takes_the_word_that_was_seen(page, stalled):
    page.evaluate("""() => new MutationObserver((_, observer) => {
      observer.disconnect();
      document.querySelector(".guess").click();
    }).observe(document.querySelector(".guess b"), { subtree: true, characterData: true })""")
    stalled.release()
    expect(page.locator(".better b")).to_have_text(PROVED_GUESS)
    assert draft_word(page) == HURRIED_GUESS.lower()


def test_a_hidden_page_rests_and_a_shown_one_stops_after_about_thirty_seconds(page, server):
    slices = []

    def never_finished(route):
        slices.append(route.request.post_data_json["seconds"])
        if len(slices) == 3:
            page.evaluate(SET_HIDDEN, True)
        reply = route.fetch().json()
        route.fulfill(json=reply | {"proved": False, "page": reply["page"] | {"unfinished": True}})

    page.route("**/api/suggest", never_finished)
    page.goto(f"{server}#rows=rigor=.gggg&game=classic")
    page.wait_for_function("() => document.hidden")
    page.wait_for_timeout(500)
    assert len(slices) == 3
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator(".thinking")).to_have_count(0)
    assert slices[-1] == 30
    assert all(0 < later - earlier <= 1.501 for earlier, later in pairwise([0, *slices]))


def test_a_rating_goes_on_too_and_agrees_with_the_advice(page, stalled):
    messages = page.locator("#messages")
    type_word(page, "light")
    tap_advice_button(page, "Rate it")
    stalled.held.pop().abort()  # the page has cancelled this request in favour of the rating
    expect(messages).to_contain_text(re.compile("IGHT.*Still thinking"))
    assert "is safer" not in messages.inner_text()
    stalled.release()
    expect(messages).to_contain_text(re.compile(f"LIGHT: risky.*MIGHT.*{PROVED_GUESS} is safer"))
    expect(page.locator(".better b")).to_have_text(PROVED_GUESS)


def test_the_cheat_sheet_marks_unproved_rows_until_they_are_proved(page, new_server):
    searches = StalledSearches(page, "page/cheats")
    page.goto(f"{new_server}#rows=&game=classic&mode=hard")
    button(page, "Coach").tap()
    button(page, "Cheat sheet").tap()
    sheet = page.locator("#cheats")
    expect(sheet).to_contain_text("Classic · Hard mode")
    expect(sheet.locator("li b").first).to_contain_text("~")
    searches.release()
    expect(button(page, "Print")).to_be_enabled()
    expect(sheet.get_by_role("status")).to_be_empty()
    assert "~" not in sheet.inner_text()
    page.get_by_label("First guess").fill("fuzzy")
    page.keyboard.press("Enter")
    expect(sheet.locator("h2")).to_have_text("After FUZZY, play…")
