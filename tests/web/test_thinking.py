"""These tests check that the page keeps searching, and shows nothing as settled until it is."""

import re
from itertools import pairwise

import pytest
from phone import (
    best_guess,
    button,
    draft_word,
    open_from_menu,
    tap_advice_button,
    type_word,
)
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
    expect(page.locator(".claim")).to_have_text("Best found so far. Still thinking…")
    return searches


def test_a_word_on_offer_stays_where_it_is_and_a_better_one_comes_beside_it(page, stalled):
    offer = page.locator(".guess b")
    shown = offer.all_inner_texts()
    places = [each.bounding_box() for each in offer.all()]
    stalled.release()
    expect(best_guess(page)).to_have_text(PROVED_GUESS)
    assert offer.all_inner_texts() == [*shown, PROVED_GUESS]
    assert [each.bounding_box() for each in offer.all()[:-1]] == places
    expect(page.locator("#details")).to_contain_text(f"Why {PROVED_GUESS}?Best possible")
    page.reload()  # as when a phone closes the page while its owner plays the word
    expect(offer).to_have_text([*shown, PROVED_GUESS])
    best_guess(page).tap()
    assert draft_word(page) == PROVED_GUESS.lower()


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
    expect(page.locator("#details")).not_to_contain_text("Still thinking")
    assert slices[-1] == 30
    assert all(0 < later - earlier <= 1.501 for earlier, later in pairwise([0, *slices]))


def test_a_rating_goes_on_too_and_agrees_with_the_advice(page, stalled):
    messages = page.locator("#messages")
    type_word(page, "light")
    tap_advice_button(page, "Rate it")
    stalled.held.pop().abort()  # the page has cancelled this request in favour of the rating
    expect(messages).to_contain_text(re.compile("Rating LIGHT….*Careful.*IGHT"))
    assert not re.search("is safer|skill|risky", messages.inner_text())
    stalled.release()
    expect(messages).to_contain_text(re.compile(f"LIGHT: risky.*MIGHT.*{PROVED_GUESS} is safer"))
    expect(best_guess(page)).to_have_text(PROVED_GUESS)


def test_a_review_has_no_scores_and_cannot_be_shared_until_it_is_settled(page, new_server):
    searches = StalledSearches(page, "review")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{new_server}#rows=crane=.....+sloth=ggggg&game=classic")
    tap_advice_button(page, "Review")
    review = page.locator("#review")
    expect(button(page, "Share")).to_be_disabled()
    assert not re.search(
        r"Skill \d|\d\s+Skill|guess\b[.,]", review.inner_text().split("Skill is")[0]
    )
    searches.release()
    button(page, "Share").tap()
    page.wait_for_timeout(1000)
    page.evaluate(SET_HIDDEN, False)  # this redraws the page
    expect(button(page, "Copied")).to_be_visible()
    skill = review.locator(".skill b").inner_text()
    assert f"Skill {skill}," in page.evaluate("navigator.clipboard.readText()")


def test_the_cheat_sheet_marks_unproved_rows_until_they_are_proved(page, new_server):
    searches = StalledSearches(page, "page/cheats")
    page.goto(f"{new_server}#rows=&game=classic&mode=hard")
    open_from_menu(page, "Cheat sheet")
    sheet = page.locator("#cheats")
    expect(sheet).to_contain_text("Classic · Hard mode")
    expect(sheet.locator("li b").first).to_contain_text("~")
    expect(sheet).to_contain_text("Working it out")
    expect(button(page, "Print")).to_be_disabled()
    assert all("~" in row for row in sheet.locator("li").all_inner_texts())
    searches.release()
    expect(button(page, "Print")).to_be_enabled()
    expect(sheet.get_by_role("status")).to_be_empty()
    assert "~" not in sheet.inner_text()
    page.get_by_label("First guess").fill("fuzzy")
    page.keyboard.press("Enter")
    expect(sheet.locator("h2")).to_have_text("After FUZZY, play…")
