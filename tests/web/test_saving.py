"""These tests cover saving games from the page: their days, corrections and statistics."""

import json
import re
from datetime import date, datetime

import pytest
from drawing import saved, screenshot
from phone import (
    avoid_double_tap,
    button,
    import_text,
    open_from_menu,
    tap_advice_button,
    tap_enter,
    type_word,
)
from playwright.sync_api import expect
from support import WIN

from wordsieve.game.days import puzzle_number

TODAY = date(2026, 12, 15)
LOCAL_TODAY = "Dec 15, 2026"
JOKER_GAME = "#rows=poker=.gggg+joker=ggggg"
WHICH_PUZZLE_QUESTION = "JOKER was also the answer on 25 April 2023. Which puzzle was this?"


@pytest.fixture(params=["new_server", pytest.param("site", marks=pytest.mark.thorough)])
def url(request, page):
    """Return the URL of a page whose journal is empty, with the browser's clock set to `TODAY`."""
    page.clock.install(time=datetime(TODAY.year, TODAY.month, TODAY.day, 12))
    return request.getfixturevalue(request.param)


def tap(page, name, within="#messages"):
    """Tap the button with this name, which by default is in the messages under the rows."""
    avoid_double_tap(page)
    button(page, name, within).tap()


def test_a_review_asks_about_a_repeat_and_saving_follows_the_reply(page, url):
    page.goto(url + JOKER_GAME)
    tap_advice_button(page, "Review")
    review = page.locator("#review")
    expect(review).to_contain_text(WHICH_PUZZLE_QUESTION)
    expect(review.locator("pre")).to_contain_text(f"Wordle {puzzle_number(TODAY):,}")
    tap(page, "The earlier one", "#review")
    expect(review.locator("pre")).to_contain_text("Wordle 675")
    expect(review).to_contain_text("guesses for JOKER")
    expect(review).not_to_contain_text(WHICH_PUZZLE_QUESTION)
    page.reload()
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text("Kept Apr 25, 2023 JOKER 2/6")


@pytest.mark.parametrize(
    ("reply", "day"), [("Today's", LOCAL_TODAY), ("The earlier one", "Apr 25, 2023")]
)
def test_saving_asks_about_a_repeat(page, url, reply, day):
    page.goto(url + JOKER_GAME)
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text(WHICH_PUZZLE_QUESTION)
    tap(page, reply)
    expect(page.locator("#messages")).to_contain_text(f"Kept {day} JOKER 2/6")


def test_share_text_settles_the_day(page, url):
    page.goto(url)
    import_text(page, f"Wordle {puzzle_number(TODAY):,} 1/6\n{WIN}")
    expect(page.locator("#messages")).to_contain_text("Share text has no words")
    type_word(page, "joker")
    tap_enter(page)
    tap_advice_button(page, "Save to journal")
    expect(page.locator("#messages")).to_contain_text(f"Kept {LOCAL_TODAY} JOKER 1/6")


@pytest.mark.parametrize(
    ("word", "reply", "kept"),
    [
        ("fluke", None, "Kept Mar 1, 2026 FLUKE 1/6."),
        ("brick", "An earlier one", "Kept BRICK 1/6."),
    ],
)
def test_an_old_screenshot_is_not_todays_game(page, url, file, word, reply, kept):
    page.goto(url)
    open_from_menu(page, "Import")
    page.locator("#file").set_input_files(file(saved(screenshot([f"{word}=ggggg"])), "old.png"))
    tap_advice_button(page, "Save to journal")
    if reply:
        tap(page, reply)
    expect(page.locator("#messages")).to_contain_text(kept)
    expect(page.locator("#messages")).not_to_contain_text("counts as a past one")


def test_a_corrected_game_replaces_the_first_until_that_is_undone(page, url):
    messages = page.locator("#messages")
    latest = page.locator("#journal .kept")
    page.goto(f"{url}#rows=brick=ggggg")
    tap_advice_button(page, "Save to journal")
    expect(messages).to_contain_text(f"Kept {LOCAL_TODAY} BRICK 1/6.")
    page.goto(f"{url}#rows=slate=.....+brick=ggggg")
    tap_advice_button(page, "Save to journal")
    expect(messages).to_contain_text(f"BRICK 2/6, in place of {LOCAL_TODAY} BRICK 1/6.")
    tap(page, "Undo")
    expect(messages).to_contain_text("Your first game is back")
    open_from_menu(page, "Journal")
    expect(latest).to_have_text([f"{LOCAL_TODAY} BRICK 1/6 ›"])


def test_each_game_has_its_own_record_and_is_removed_alone(page, url, file):
    games = [{"score": 3}, {"score": 5}, *[{"game": "nerdle", "score": 6}] * 3]
    text = json.dumps({"wordsieve": "journal", "format": 2, "games": games})
    page.goto(f"{url}#rows=&game=classic")
    page.set_input_files("#file", file(text, "journal.json"))
    figures = page.locator("#journal .figures")
    expect(figures).to_have_text(re.compile("2played4.00average"))
    tap(page, "Nerdle (3)", "#journal")
    expect(figures).to_have_text(re.compile("3played6.00average"))
    tap(page, "Remove all 3", "#journal")
    page.wait_for_timeout(650)
    button(page, "Sure?").tap()
    expect(page.locator("#journal")).to_contain_text("Removed 3 games.")
    expect(page.locator("#journal")).to_contain_text("No games are left here")
    tap(page, "NYT (2)", "#journal")
    expect(figures).to_have_text(re.compile("2played4.00average"))


def import_journal(page, url, file, games):
    """Open the page, and import a journal of these games."""
    page.goto(url)
    text = json.dumps({"wordsieve": "journal", "format": 2, "games": games})
    page.set_input_files("#file", file(text, "journal.json"))


def test_the_journal_reaches_every_saved_game(page, url, file):
    import_journal(page, url, file, [{"date": f"2025-01-{n:02}", "score": 3} for n in range(1, 24)])
    expect(button(page, "Remove")).to_have_count(10)
    tap(page, "Show earlier games", "#journal")
    expect(button(page, "Remove")).to_have_count(23)
    expect(page.locator("#journal")).to_contain_text("Jan 1, 2025")


def test_removing_a_players_last_game_shows_no_other_player(page, url, file):
    import_journal(page, url, file, [{"score": 3}, {"score": 5, "player": "Ann"}])
    tap(page, "Remove", "#journal")
    expect(page.locator("#journal")).to_contain_text("No games are left here")
    expect(button(page, "Remove")).to_have_count(0)


def test_a_name_in_a_chat_can_be_made_the_players_own_and_given_back(page, url, file):
    posted = [{"date": f"2025-01-0{n}", "score": 5, "player": "Ann"} for n in (1, 2, 3)]
    import_journal(page, url, file, [{"date": "2025-01-01", "score": 2}, *posted])
    figures = page.locator("#journal .figures")
    tap(page, re.compile("^Ann"), "#journal")
    tap(page, "This is me", "#journal")
    expect(figures).to_have_text(re.compile("3played4.00average"))
    page.reload()
    open_from_menu(page, "Journal")
    button(page, "Remove").first.tap()
    expect(figures).to_have_text(re.compile("2played3.50average"))
    tap(page, "Not me", "#journal")
    expect(figures).to_have_text(re.compile("1played2.00average"))
