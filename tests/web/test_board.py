"""These tests cover the board and the advice strip, as a newcomer meets them."""

import re

from phone import (
    avoid_double_tap,
    best_guess,
    button,
    change_settings,
    draft_word,
    final_best_guess,
    played_rows,
    tap_advice_button,
)
from playwright.sync_api import expect

from wordsieve.web.catalogue import STATIC
from wordsieve.web.wording import PAGE_WORDING

SCRIPTS = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}
MARK_OF_GREEN = "getComputedStyle(document.querySelector('.row .green'), '::after').content"
"""This script returns the content of the mark in a green tile's corner, or "none"."""


def test_the_opening_screen_has_six_rows_and_few_controls(page, server):
    page.goto(server)
    final_best_guess(page)
    rows = page.locator(".board > *")
    expect(rows).to_have_count(6)
    assert rows.first.get_attribute("id") == "draft"
    expect(rows.last).to_be_in_viewport(ratio=1)
    assert page.locator(":is(button, select, a, summary):not(.key):visible").count() <= 7
    page.keyboard.type("crane\nmo")
    assert rows.nth(1).get_attribute("id") == "draft" and rows.count() == 6


def test_the_familiar_word_leads_and_both_words_can_be_tapped(page, server_without_clock):
    page.goto(f"{server_without_clock}#rows=salet=.....&game=classic")
    expect(page.locator(".guess b")).to_have_text(["ROUND", "COURD"])
    expect(page.locator(".guess.lead")).to_contain_text("ROUND")
    expect(page.locator(".claim")).to_contain_text("COURD: Best possible")
    for word in ("ROUND", "COURD"):
        tap_advice_button(page, re.compile(f"^{word} "))
        assert draft_word(page) == word.lower()


def test_a_word_that_may_have_been_meant_can_be_tapped(page, server):
    page.goto(f"{server}#rows=lowre=.y...&game=classic")
    button(page, "LOWER", "#messages").tap()
    assert played_rows(page) == ["lower=.y..."]
    page.goto(f"{server}#rows=&game=classic&practice=7")
    page.keyboard.type("lowre\n")
    avoid_double_tap(page)
    button(page, "LOWER", "#messages").tap()
    assert draft_word(page) == "lower"


def test_retyping_a_rows_word_keeps_its_colours(page, server):
    page.goto(f"{server}#rows=crame=..y.g&game=classic")
    page.locator(".row").tap()
    page.keyboard.type("cranw")
    page.keyboard.press("Backspace")
    page.keyboard.type("e\n")
    assert played_rows(page) == ["crane=..y.g"]


def test_an_honest_row_is_not_questioned_and_a_no_is_remembered(page, server):
    page.goto(f"{server}#rows=&game=classic")
    for rows in ("fuzzy\n", "crane55\nmouse\n"):
        page.keyboard.type(rows)
        final_best_guess(page)
        expect(page.locator("#messages")).to_be_empty()
    page.goto(f"{server}#rows=jumpy=.....+rigor=ygggg&game=classic")
    question = page.locator(".fix p")
    expect(question).to_contain_text("Row 2: was the first R")
    asked = question.inner_text()
    button(page, "No").tap()
    page.reload()
    expect(page.locator("#advice")).to_contain_text("may be wrong")
    expect(page.locator("#messages")).not_to_contain_text(asked)


def test_the_last_word_left_wins_with_one_tap(page, server):
    page.goto(f"{server}#rows=rigor=.gggg&game=classic")
    expect(page.locator("#advice .primary")).to_have_text("That was it")
    tap_advice_button(page, "That was it")
    assert played_rows(page) == ["rigor=.gggg", "vigor=ggggg"]
    expect(page.locator("#advice.won")).to_contain_text("You won in 2 guesses.")


def test_only_high_contrast_has_marks_and_it_names_its_colours(page, server):
    page.goto(f"{server}#rows=crane=..y.g&game=classic&draft=salve")
    expect(best_guess(page)).to_be_visible()
    assert page.evaluate(MARK_OF_GREEN) == "none"
    expect(page.locator(".key.grey").first).to_have_css("text-decoration-line", "none")
    change_settings(page, theme="contrast")
    assert page.evaluate(MARK_OF_GREEN) != "none"
    expect(button(page, "All orange")).to_be_visible()
    assert not re.search("green|yellow", page.locator("body").inner_text())


def test_enter_works_after_all_green_and_backspace_deletes_the_counts_first(page, server):
    page.goto(f"{server}#rows=&game=classic&draft=crane")
    button(page, "All green").click()
    page.keyboard.press("Enter")
    assert played_rows(page) == ["crane=ggggg"]
    page.goto(f"{server}#rows=&game=word500")
    page.keyboard.type("crane3")
    page.keyboard.press("Backspace")
    page.keyboard.type("12\n")
    assert played_rows(page) == ["crane=gyy.."]


def test_a_review_lists_the_words_left_and_has_no_regex(page, server):
    page.goto(f"{server}#rows=salet=..y.g+flint=ggggg&game=classic")
    tap_advice_button(page, "Review")
    expect(page.locator(".grids h3")).to_have_text(["You", "The solver"])
    page.get_by_text("2,315 words down to 13").tap()
    expect(page.locator("#review .left")).to_contain_text("BLUNT, BLURT")
    assert "regex" not in page.locator("#review").inner_text()


def test_only_the_store_holds_state():
    assert not [name for name, text in SCRIPTS.items() if re.search(r"^(export )?let ", text, re.M)]


def test_the_scripts_have_no_sentences_and_every_sentence_of_the_service_is_used():
    source = "".join(text for path, text in SCRIPTS.items() if path.name != "support.js")
    code = re.sub(r"/\*.*?\*/|// [^\n]*", "", source, flags=re.S)
    assert not re.findall(r"""["`][A-Z][^"`\n]* [^"`\n]*\.["`]""", code)
    assert set(re.findall(r'wording\("(\w+)"', code)) <= PAGE_WORDING.keys()
    assert {key for key in PAGE_WORDING if f'"{key}"' not in code} <= {"which_puzzle"}


def test_a_note_can_be_closed_and_a_key_does_not_move_when_a_word_is_whole(page, server):
    page.goto(f"{server}#rows=crane=..y..+moist=.....&game=classic&mode=hard")
    expect(page.locator("#messages")).to_contain_text("it ignores that the word has A")
    place = button(page, "L").bounding_box()
    page.keyboard.type("bulky")
    assert button(page, "L").bounding_box() == place
    button(page, "Dismiss").tap()
    expect(page.locator("#messages")).to_be_empty()
