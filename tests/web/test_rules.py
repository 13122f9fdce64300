"""These tests cover games of counts, games with lies, and unknown tiles on the page."""

import re

from phone import (
    avoid_double_tap,
    best_guess,
    button,
    colour_draft,
    control_boxes,
    draft_word,
    played_rows,
    tap_enter,
    type_word,
    url_fields,
)
from playwright.sync_api import expect

from wordsieve.game.rules import COUNTS


def test_counts_are_tapped_where_the_letters_were(page, url):
    page.goto(f"{url}#rows=&game=mastermind")
    expect(best_guess(page)).to_have_text("1123")
    start = control_boxes(page)
    guess = ""
    while guess != "6214":
        expect(best_guess(page)).to_be_visible()
        avoid_double_tap(page)
        best_guess(page).tap()
        guess = draft_word(page)
        tap_enter(page)
        expect(page.locator("#prompt")).to_contain_text("First tap how many")
        reply = COUNTS(guess, "6214")
        button(page, f"{reply.count('g')} green").tap()
        button(page, f"{reply.count('y')} yellow").tap()
        assert control_boxes(page) == start
        assert min(key.bounding_box()["width"] for key in page.locator(".number").all()) >= 44
        tap_enter(page)
    expect(page.locator("#count")).to_have_text("Solved!")
    assert played_rows(page)[0] == "1123=yy.."
    assert page.locator("#boards .row").first.locator(".count").all_inner_texts() == [*"022"]
    avoid_double_tap(page)
    button(page, "Save to journal").tap()
    expect(page.locator("#messages")).to_contain_text("Kept")


def test_counts_can_be_typed_and_one_left_unknown(page, url):
    page.goto(f"{url}#rows=&game=word500")
    expect(best_guess(page)).to_be_visible()
    page.keyboard.type("crane122\nsloth11?\n")
    assert played_rows(page) == ["crane=gyy..", "sloth=gy..?"]


def test_a_sure_lie_is_marked_and_a_false_win_can_be_denied(page, url):
    page.goto(f"{url}#rows=light=ggggg&game=fibble")
    button(page, "Not won?").tap()
    expect(page.locator("#advice .claim")).to_contain_text("estimate")
    assert played_rows(page) == ["light=gggg!"]
    page.goto(f"{url}#rows=crane=.y..g vigor=ggggg&game=fibble")
    expect(page.locator("#boards .lie")).to_have_text("E")
    expect(button(page, re.compile("row 1.*Letter 5 is the lie"))).to_be_visible()


def test_a_tile_can_be_marked_unknown_and_coloured_later(page, url):
    page.goto(f"{url}#rows=&game=classic")
    expect(best_guess(page)).to_be_visible()
    type_word(page, "crane")
    colour_draft(page, "..y.g")
    button(page, "Mark a colour as unknown").tap()
    button(page, "Letter 2: R, grey").tap()
    tap_enter(page)
    expect(page.locator("#count")).to_have_text("60 words left")
    assert played_rows(page) == ["crane=.?y.g"]
    button(page, re.compile("Edit row 1: CRANE, grey unknown")).tap()
    button(page, "Letter 2: R, unknown").tap()
    assert url_fields(page)["draft"] == "crane=..y.g"
