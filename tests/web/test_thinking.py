"""The page keeps thinking while the player looks, and never swaps the word under a finger."""

import re
from itertools import pairwise

import pytest
from phone import best, button, drafted, pause, press, type_word
from playwright.sync_api import expect

AFTER_CRANE = "#rows=crane=.....&game=classic&mode=hard"
HURRIED, PROVED = "SLIPT", "SLOTH"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Slow:
    """A phone on which each slice gets nowhere, until it is let go."""

    def __init__(self, page, routes):
        self.is_slow, self.asked, self.held = True, [], []
        page.route(re.compile(f"/api/({routes})$"), self.answer)

    def answer(self, route):
        fields = route.request.post_data_json
        if not (self.is_slow and fields.keys() & {"clues", "colours"}):
            return route.continue_()
        if (question := fields | {"seconds": 0}) in self.asked:
            return self.held.append(route)
        self.asked.append(question)
        reply = route.fetch(post_data=question).json()
        return route.fulfill(json=reply | {"page": reply["page"] | {"unfinished": True}})

    def let_go(self):
        self.is_slow = False
        for route in self.held:
            route.continue_()


@pytest.fixture
def slow(page, new_server):
    phone = Slow(page, "suggest|rate")
    page.goto(new_server + AFTER_CRANE)
    expect(best(page)).to_have_text(HURRIED)
    expect(page.locator(".claim")).to_have_text("Best found so far Still thinking…")
    return phone


def test_the_best_so_far_shows_at_once_and_gives_way_to_the_proved_word(page, slow):
    slow.let_go()
    expect(best(page)).to_have_text(PROVED)
    expect(page.locator(".claim")).to_contain_text("Best possible")


@pytest.mark.parametrize("player", ["taps it", "goes to play it"])
def test_a_word_that_may_have_been_played_stays(page, slow, player):
    if player == "taps it":
        best(page).tap()
    else:
        page.evaluate(SET_HIDDEN, True)
        page.evaluate(SET_HIDDEN, False)
    slow.let_go()
    expect(page.locator(".better b")).to_have_text(PROVED)
    expect(best(page)).to_have_text(HURRIED)
    pause(page)
    page.locator(".better").tap()
    assert drafted(page) == PROVED.lower() == best(page).inner_text().lower()


def test_the_word_that_was_on_screen_outlasts_the_closing_of_the_page(page, site):
    page.goto(site + AFTER_CRANE)
    expect(best(page)).to_have_text(PROVED)
    page.evaluate(SET_HIDDEN, True)
    page.add_init_script("""const left = JSON.parse(localStorage["wordsieve-offer"]);
      left.advice.guess = "slipt";  // as if the page had been hidden sooner
      localStorage["wordsieve-offer"] = JSON.stringify(left);""")
    page.reload()
    expect(page.locator(".better b")).to_have_text(PROVED)
    expect(best(page)).to_have_text(HURRIED)


def test_a_tap_just_after_a_swap_takes_the_word_that_was_seen(page, slow):
    page.evaluate("""() => new MutationObserver((_, observer) => {
      observer.disconnect();
      document.querySelector(".guess").click();
    }).observe(document.querySelector(".guess b"), { subtree: true, characterData: true })""")
    slow.let_go()
    expect(page.locator(".better b")).to_have_text(PROVED)
    assert drafted(page) == HURRIED.lower()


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


def test_a_rating_goes_on_too_and_agrees_with_the_advice(page, slow):
    messages = page.locator("#messages")
    type_word(page, "light")
    press(page, "Rate it")
    slow.held.pop().abort()  # the page has dropped it for the new question
    expect(messages).to_contain_text(re.compile("_IGHT.*Still thinking"))
    assert "is better" not in messages.inner_text()
    slow.let_go()
    expect(messages).to_contain_text(re.compile(f"LIGHT: risky.*_IGHT.*{PROVED} is better"))
    expect(page.locator(".better b")).to_have_text(PROVED)


def test_the_cheat_sheet_marks_unproved_rows_until_they_are_proved(page, new_server):
    phone = Slow(page, "page/cheats")
    page.goto(f"{new_server}#rows=&game=classic&mode=hard")
    button(page, "Coach").tap()
    button(page, "Cheat sheet").tap()
    sheet = page.locator("#cheats")
    expect(sheet).to_contain_text("Classic · Hard mode")
    expect(sheet.locator("li b").first).to_contain_text("~")
    phone.let_go()
    expect(button(page, "Print")).to_be_enabled()
    expect(sheet.get_by_role("status")).to_be_empty()
    assert "~" not in sheet.inner_text()
    page.get_by_label("First guess").fill("fuzzy")
    page.keyboard.press("Enter")
    expect(sheet.locator("h2")).to_have_text("After FUZZY, play…")
