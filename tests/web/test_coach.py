"""These tests cover rating, practice, the journal and the cheat sheet on the page."""

import json
import re

from phone import (
    avoid_double_tap,
    best_guess,
    button,
    change_settings,
    colour_draft,
    control_boxes,
    final_best_guess,
    open_from_menu,
    played_rows,
    tap_advice_button,
    tap_enter,
    type_word,
)
from playwright.sync_api import expect

from wordsieve import Match

GAMES_CSV = "date,guesses\n01/02/2024,salet fuzzy brick\n03/02/2024,salet vigor\n"


def confirm_removal(page):
    """Confirm "Remove all", after waiting for long enough that the tap counts as deliberate."""
    page.wait_for_timeout(650)
    button(page, "Sure?").tap()


def test_a_word_is_rated_before_it_is_played_and_hidden_spoilers_stay_hidden(
    page, url_without_clock
):
    page.goto(f"{url_without_clock}#rows=crane=.....&game=classic&mode=hard")
    word = final_best_guess(page)
    messages = page.locator("#messages")
    type_word(page, "light")
    tap_advice_button(page, "Rate it")
    expect(messages).to_contain_text(re.compile(f"LIGHT: risky.*Careful.*MIGHT.*{word} is safer"))
    change_settings(page, spoilers="count")
    expect(messages).to_contain_text("_IGHT")
    assert word not in page.locator("body").inner_text() and control_boxes(page)
    colour_draft(page, ".g...")
    expect(messages).to_contain_text("_IGHT")
    page.keyboard.press("Backspace")
    expect(messages).not_to_contain_text("_IGHT")


def test_a_stray_letter_does_not_cancel_a_practice_guess(page, server):
    held = []
    page.route("**/api/page/practice", lambda route: held.append(route))
    page.goto(f"{server}#rows=&practice=7&game=classic")
    type_word(page, "salet")
    tap_enter(page)
    type_word(page, "w")
    expect(page.locator("#messages")).to_contain_text("Getting ready")
    expect(page.locator("#prompt")).to_contain_text("Wait for the colours")
    held[0].continue_()
    expect(page.locator("#messages")).to_contain_text("SALET: perfect")


def test_practice_hides_the_seeds_word_and_the_game_can_be_kept(page, url):
    match = Match(seed=7)
    while not match.over:
        match.guess("fuzzy")
    page.goto(f"{url}#rows=&practice=7")
    type_word(page, "qqqqq")
    tap_enter(page)
    expect(page.locator("#messages")).to_contain_text("not in the word list")
    for _ in range(5):
        page.keyboard.press("Backspace")
    type_word(page, "fuzzy")
    tap_enter(page)
    expect(page.locator("#messages")).to_contain_text("FUZZY: costly")
    assert played_rows(page) == [str(match.position.clues[0])] and not best_guess(page).count()
    page.reload()
    type_word(page, match.answer)
    tap_enter(page)
    expect(page.locator("#count")).to_have_text("Solved!")
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text(f"{match.answer.upper()} 2/6")
    assert "history" not in page.locator("#messages").inner_text()
    page.reload()
    open_from_menu(page, "Journal")
    expect(page.locator("#journal")).to_contain_text("Opening with a weak word")
    expect(page.locator("#journal h2").last).to_have_text("Practice games")
    page.locator(".kept").tap()
    expect(page.locator("#review pre")).to_contain_text("Wordle practice 2/6")
    button(page, "Close", "#review").tap()
    avoid_double_tap(page)
    button(page, "Remove", "#journal").tap()
    expect(page.locator("#journal")).to_contain_text("No games yet")
    button(page, "Close").tap()
    open_from_menu(page, "Practise")
    tap_advice_button(page, "Give up")
    tap_advice_button(page, "Really give up?")
    expect(page.locator("#advice")).to_contain_text(re.compile("It was [A-Z]{5}"))


def test_games_are_imported_charted_exported_and_replayed(page, url, file):
    page.goto(f"{url}#rows=&game=classic")
    open_from_menu(page, "Journal")
    page.set_input_files("#file", file(GAMES_CSV.encode("utf-16"), "games.csv"))
    button(page, "Day first").tap()
    journal = page.locator("#journal")
    expect(journal).to_contain_text("from Feb 1, 2024 to Feb 3, 2024. Added 2.")
    expect(journal).to_contain_text("FUZZY gave away")
    expect(page.locator(".trend li")).to_have_attribute(
        "title", re.compile("2 games, average 2.50")
    )
    with page.expect_download() as download:
        button(page, "Export").tap()
    assert len(json.loads(download.value.path().read_text())["games"]) == 2
    page.set_input_files("#file", download.value.path())
    expect(journal).to_contain_text("Added none")
    button(page, "Replay").first.tap()
    expect(page.locator("#playing")).to_contain_text("Practice")
    assert played_rows(page) == ["salet=....."]
    open_from_menu(page, "Journal")
    button(page, "Remove all 2").evaluate("button => { button.click(); button.click(); }")
    confirm_removal(page)
    expect(journal).to_contain_text("No games yet")


def test_familiar_words_can_be_asked_for(page, server_without_clock):
    page.goto(f"{server_without_clock}#rows=salet=.....&game=classic")
    expect(best_guess(page)).to_have_text("COURD")
    open_from_menu(page, "Settings")
    page.locator("[name=common]").tap()
    button(page, "Done").tap()
    expect(page.locator("#advice .claim")).to_contain_text("familiar word")
    assert best_guess(page).inner_text() != "COURD"


def test_the_cheat_sheet_follows_the_players_opener(page, server):
    page.goto(f"{server}#rows=salet=.....&game=classic")
    open_from_menu(page, "Settings")
    page.locator("[name=common]").tap()
    page.locator("[name=opener]").fill("fuzzy")
    button(page, "Done").tap()
    open_from_menu(page, "Cheat sheet")
    expect(page.locator("#cheats h2")).to_have_text("After FUZZY, play…")
    expect(page.locator(".cheats li").first).to_contain_text("58%")
