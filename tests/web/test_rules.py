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
    tap_advice_button,
    tap_enter,
    type_word,
    url_fields,
)
from playwright.sync_api import expect

from wordsieve import Game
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


def test_counts_that_do_not_add_up_are_refused(page, server):
    page.goto(f"{server}#rows=&game=word500")
    expect(best_guess(page)).to_be_visible()
    page.keyboard.type("crane")
    for digits in ("123", "330", "111"):
        page.keyboard.type(digits)
        expect(page.locator("#prompt")).to_contain_text("does not make 5")
        page.keyboard.press("Enter")
        assert not played_rows(page)
    button(page, "3 green").tap()
    button(page, "4 yellow").tap()
    expect(page.locator("#prompt")).to_contain_text("3 + 4 does not make 5")
    page.keyboard.type("122\n")
    assert played_rows(page) == ["crane=gyy.."]


def test_fibble_practice_gives_a_row_and_its_review_marks_the_lies(page, server):
    page.goto(f"{server}#rows=&game=fibble&practice=3")
    expect(page.locator("#boards .row")).to_have_count(1)
    expect(page.locator("#prompt")).to_contain_text("The game gave row 1")
    assert "skill" not in page.locator("#messages").inner_text()
    page.keyboard.type("chair\n")
    tap_advice_button(page, "Review")
    expect(page.locator("#review .turn").first).to_contain_text("Given by the game")
    expect(page.locator("#review .turn .lie")).to_have_count(1)


def test_fibbles_first_row_still_comes_if_the_player_types_before_it(page, server):
    held = []
    page.route("**/page/practice/start", lambda route: held.append(route), times=1)
    with page.expect_request("**/page/practice/start"):
        page.goto(f"{server}#rows=&game=fibble&practice=3")
    page.keyboard.type("ch")
    expect(page.locator("#boards")).to_contain_text("H")
    held[0].continue_()
    expect(page.locator("#boards .row")).to_have_count(1)


def test_absurdles_later_replies_follow_a_change_to_an_earlier_row(page, server):
    def expect_replies(first, *later):
        position = Game.named("absurdle").start().after(first)
        for word in later:
            position = position.after(word, position.adversarys_reply(word))
        expect(page.locator("#messages")).not_to_contain_text("Getting ready")
        rows = [str(clue) for clue in position.clues]
        page.wait_for_function(
            "rows => decodeURIComponent(location.hash).includes(rows)", arg="+".join(rows)
        )

    page.goto(f"{server}#rows=train=.....+dhole=...y.+bumpy=.g..g&game=absurdle")
    expect(best_guess(page)).to_be_visible()
    button(page, re.compile("Edit row 1")).tap()
    page.keyboard.type("terns\n")
    expect(page.locator("#messages")).to_contain_text("later replies were worked out again")
    expect_replies("terns=.....", "dhole", "bumpy")
    avoid_double_tap(page)
    button(page, re.compile("Edit row 1")).tap()
    colour_draft(page, "y....")
    tap_enter(page)
    expect_replies("terns=y....", "dhole", "bumpy")
    avoid_double_tap(page)
    button(page, re.compile("Edit row 2")).tap()
    tap_advice_button(page, "Delete this row")
    expect_replies("terns=y....", "bumpy")


def test_a_rearranged_nerdle_win_is_not_questioned(page, server):
    page.goto(f"{server}#game=nerdle&rows=48-32=16=y..gygy.+35%2B12=47=gggggggg")
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text("12+35=47 2/6")
    assert "colour" not in page.locator("#messages").inner_text()
