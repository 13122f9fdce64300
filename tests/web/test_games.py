"""These tests play whole games on a phone's screen, against the server and the static site."""

import re

from drawing import saved, screenshot
from phone import (
    avoid_double_tap,
    best_guess,
    button,
    change_settings,
    colour_draft,
    control_boxes,
    open_from_menu,
    play_to_the_end,
    played_rows,
    tap_advice_button,
    tap_enter,
    type_word,
)
from playwright.sync_api import expect

from wordsieve import score


def test_a_game_and_its_review_and_then_four_boards(page, url):
    page.goto(f"{url}#rows=&game=classic")
    turns = play_to_the_end(page, "brick")
    tap_advice_button(page, "Review")
    expect(page.locator("#review .skill b")).to_have_text("100")
    expect(page.locator("#review .grades", has_text="Luck")).to_have_count(turns)
    grid = page.locator("#review pre").inner_text()
    assert grid.startswith(f"Wordle {turns}/6") and "brick" not in grid.lower()
    button(page, "Close").tap()
    change_settings(page, boards="4")
    assert play_to_the_end(page, "vigor", "crane", "jumpy", "light") <= 9


def test_dordle_has_the_classic_words_and_a_lost_game_is_reviewed_and_saved(page, url):
    page.goto(f"{url}#rows=&game=nyt&boards=2&history=on")
    expect(page.locator("#playing")).to_contain_text("Dordle")
    expect(page.locator(".tab").first).to_contain_text("12,972")
    words = ["crane", "fight", "light", "night", "sight", "tight", "wight"]
    rows = "+".join(f"{word}={score(word, 'might')},{score(word, 'brick')}" for word in words)
    page.goto(f"{url}#rows={rows}&boards=2")
    expect(page.locator("#advice")).to_contain_text("answer of board 1?")
    page.keyboard.type("brick\n")
    expect(page.locator("#messages")).to_contain_text("BRICK does not fit")
    page.keyboard.press("Escape")
    page.keyboard.type("might\n")
    expect(page.locator("#advice")).to_contain_text("answer of board 2?")
    page.keyboard.type("brick\n")
    expect(page.locator("#review table")).to_have_count(2)
    expect(page.locator("#review pre")).to_contain_text("Dordle X/7")
    button(page, "Close").tap()
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text("Dordle MIGHT, BRICK X/7")
    avoid_double_tap(page)
    button(page, "Journal", "#messages").tap()
    button(page, re.compile("Dordle MIGHT")).tap()
    expect(page.locator("#review table")).to_have_count(2)


def test_a_lost_game_asks_for_the_answer_and_is_reviewed(page, url_without_clock):
    played = "+".join(["salet=....g", "doubt=....g", *(f"{c}ight=.gggg" for c in "lmf")])
    page.goto(f"{url_without_clock}#rows={played}&game=classic&mode=hard")
    type_word(page, "tight")
    colour_draft(page, ".gggg")
    tap_enter(page)
    expect(page.locator("#advice")).to_contain_text("What was the answer?")
    page.keyboard.type("pizza\n")
    expect(page.locator("#messages")).to_contain_text("PIZZA does not fit")
    page.keyboard.press("Escape")
    type_word(page, "wight")
    tap_enter(page)
    review = page.locator("#review")
    expect(review.locator("h2")).to_contain_text("The game was lost with LIGHT on turn 3")
    expect(review).to_contain_text("Wordle X/6*")
    assert len(played_rows(page)) == 6


def test_a_review_leaves_out_the_words_that_the_game_refused(page, server):
    page.goto(f"{server}#rows=crane=.....+wight=ggggg&game=classic&mode=hard&exclude=sloth")
    tap_advice_button(page, "Review")
    expect(page.locator("#review")).to_contain_text("2,314 words down to 262")
    assert "SLOTH" not in page.locator("#review").inner_text()


def test_other_languages_and_lengths(page, url):
    page.goto(url)
    change_settings(page, language="ru", boards="2")
    expect(page.locator(".key").first).to_have_text("Й")
    assert play_to_the_end(page, "слово", "книга") <= 7
    change_settings(page, language="", boards="1", length="12", mode="strict")
    assert play_to_the_end(page, "championship") <= 6
    assert control_boxes(page)


def test_screenshots_and_pasted_text(page, url, file):
    page.goto(f"{url}#rows=crane=....g&game=classic")
    open_from_menu(page, "Import")
    for content, note in ((b"words", "not a PNG"), (saved(screenshot([])), "is empty")):
        page.locator("#file").set_input_files(file(content, "a.png"))
        expect(page.locator("#import-note")).to_contain_text(note)
    assert played_rows(page) == ["crane=....g"]
    page.locator("#file").set_input_files(file(saved(screenshot(["rigor=.gggg"])), "b.png"))
    expect(best_guess(page)).to_have_text("VIGOR")
    button(page, "Undo", "#messages").tap()
    expect(page).to_have_url(re.compile("crane"))
    for text, expected in (
        ("SALET ⬛⬛🟨⬛🟩\nflint 02000", ["salet=..y.g", "flint=.g..."]),
        ("Wordle 1,000 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩", []),
    ):
        open_from_menu(page, "Import")
        page.locator("#pasted").fill(text)
        button(page, "Read the text").tap()
        expect(page.locator("#import")).to_be_hidden()
        assert played_rows(page) == expected
    page.keyboard.type("salet\nflint\n")
    assert played_rows(page) == ["salet=..y.g", "flint=ggggg"]
    expect(page.locator("#playing")).to_contain_text("Hard")
    change_settings(page, game="nyt")
    tap_advice_button(page, "Review")
    expect(page.locator("#review pre")).to_contain_text("Wordle 1,000 2/6*")


def test_nerdle_has_its_own_keys_colours_and_terms(page, site):
    page.goto(f"{site}#rows=crane=..y.g")
    change_settings(page, game="nerdle")
    expect(page.locator("#count")).to_have_text("17,723 equations left")
    type_word(page, "12+35=47")
    page.reload()
    colour_draft(page, score("12+35=47", "9*8-7=65"))
    expect(page.locator("#draft .yellow").first).to_have_css("background-color", "rgb(130, 4, 88)")
    tap_enter(page)
    page.reload()
    assert played_rows(page) == ["12+35=47=....yg.y"] and play_to_the_end(page, "9*8-7=65") <= 3
    page.goto("about:blank")
    page.goto(f"{site}#rows=rigor=.gggg")
    expect(best_guess(page)).to_have_text("VIGOR")


def test_absurdle_fills_in_its_own_replies(page, site):
    page.goto(f"{site}#rows=&game=absurdle")
    for turn in range(4):
        expect(page.locator("#details")).to_contain_text(f"Expect {4 - turn}.00 more guesses")
        page.wait_for_timeout(360)
        best_guess(page).tap()
        tap_enter(page)
    expect(page.locator("#count")).to_have_text("Solved!")
