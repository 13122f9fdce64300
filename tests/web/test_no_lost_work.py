"""These tests check that the page loses nothing that was entered, and stores nothing else."""

import json
import re

import pytest
from phone import (
    avoid_double_tap,
    best_guess,
    button,
    change_settings,
    draft_word,
    import_text,
    open_from_menu,
    played_rows,
    running_server,
    tap_advice_button,
    tap_enter,
    type_word,
    url_fields,
)
from playwright.sync_api import expect

from wordsieve import Game, Journal

THREE_ROWS = "#rows=crane=.....+moist=..y.g+built=.y..g&game=classic"


def undo(page):
    """Tap Undo, and wait until the URL has changed."""
    avoid_double_tap(page)
    before = page.url
    button(page, "Undo", "nav").tap()
    expect(page).not_to_have_url(before)


@pytest.mark.parametrize("meanwhile", ["nothing", "a reload", "Escape", "Back"])
def test_the_next_row_outlasts_an_edit_of_an_earlier_one(page, server, meanwhile):
    page.goto(server + THREE_ROWS)
    page.keyboard.type("light2")
    page.locator(".row").first.tap()
    if meanwhile == "a reload":
        page.reload()
    if meanwhile == "Back":
        page.go_back()
    else:
        page.keyboard.press("Escape" if meanwhile == "Escape" else "Enter")
    assert (url_fields(page)["draft"], len(played_rows(page))) == ("light=.y..g", 3)


def test_an_edit_is_not_dropped_by_a_tap_on_another_row(page, server):
    page.goto(server + THREE_ROWS)
    page.locator(".row").first.tap()
    page.keyboard.type("1")
    page.locator(".row").last.tap()
    expect(page.locator("#prompt")).to_contain_text("First enter row 1")
    assert url_fields(page)["draft"] == "crane=y...."


def test_with_eight_boards_undo_goes_back_one_board(page, server):
    page.goto(f"{server}#rows=salet={','.join(['.....'] * 8)}&boards=8")
    page.keyboard.type("crony1\n2\n3\n4")
    undo(page)
    assert (url_fields(page)["draft"], url_fields(page)["board"]) == (
        "crony=y....,.y...,..y..,,,,,",
        "3",
    )
    assert len(played_rows(page)) == 1


def test_every_board_is_seen_before_a_row_is_stored(page, server):
    page.goto(f"{server}#rows=&boards=4")
    type_word(page, "crane")
    page.locator(".tab").last.tap()
    tap_advice_button(page, "All green")
    tap_enter(page)
    avoid_double_tap(page)
    page.locator(".key.wide").first.dblclick()
    assert (played_rows(page), url_fields(page)["draft"]) == ([], "crane=.....,,,ggggg")
    expect(page.locator("#prompt")).to_contain_text("board 2")


def test_a_board_wrongly_marked_solved_asks_for_its_later_colours(page, server):
    page.goto(f"{server}#rows=crane=ggggg,.....+moist=,..y..&boards=2&game=classic")
    page.locator(".tab").first.tap()
    page.locator(".shown .row").tap()
    page.keyboard.type("4\n")
    expect(page.locator("#count")).to_have_text("Changing row 2")
    page.keyboard.press("Enter")
    assert played_rows(page) == ["crane=ggg.g,.....", "moist=.....,..y.."]
    expect(page.locator("#count")).to_have_text("2 boards to go")
    page.locator(".tab").last.tap()
    expect(page.locator("#facts")).to_contain_text(re.compile("Board 2.*has I"))


def test_absurdle_replies_to_a_typed_word(page, server):
    page.goto(f"{server}#rows=&game=absurdle")
    page.keyboard.type("arose\n")
    expect(page.locator(".row")).to_have_count(1)
    page.keyboard.type("unity\n")
    expect(page.locator(".row")).to_have_count(2)
    assert played_rows(page)[1] != "unity=....."
    expect(best_guess(page)).to_be_visible()
    assert "would answer" not in page.locator("#messages").inner_text()


def test_no_bookmark_or_link_overwrites_todays_game(page, server):
    def visit(hash_):
        tab = page.context.new_page()
        tab.goto(server + hash_)
        expect(tab.locator("#count")).to_contain_text("left")
        return tab

    page.goto(server)
    page.keyboard.type("crane1\n")
    assert played_rows(visit("#rows=")) == ["crane=y...."]
    link = visit("#rows=moist=.....")
    link.reload()
    assert (played_rows(link), played_rows(visit(""))) == (["moist=....."], ["crane=y...."])
    undo(link)
    assert played_rows(link) == ["crane=y...."]
    open_from_menu(link, "Practise")
    link.keyboard.type("moist")
    later = visit("")
    assert draft_word(later) == "moist"
    undo(later)
    assert played_rows(later) == ["crane=y...."]


def test_redo_outlasts_a_sheet_and_a_game_of_the_same_shape_keeps_the_rows(page, server):
    page.goto(server)
    page.keyboard.type("crane1\n")
    undo(page)
    change_settings(page, length="5")
    page.go_forward()
    change_settings(page, game="classic")
    assert played_rows(page) == ["crane=y...."]


def test_an_uncoloured_row_is_asked_about_before_any_fix(page, server):
    page.goto(f"{server}#rows=salet=y...g&game=classic")
    type_word(page, "moist")
    assert page.locator("#draft .green").all_inner_texts() == ["T"]
    tap_enter(page)
    messages = page.locator("#messages")
    expect(messages).to_contain_text("Did you colour row 2?")
    assert not button(page, re.compile("Fix it")).count()
    button(page, "It's right").tap()
    expect(button(page, re.compile("Fix it"))).to_be_in_viewport(ratio=1)


def test_colours_stay_with_their_own_word(page, server):
    page.goto(f"{server}#rows=&game=classic")
    page.keyboard.type("crane115")
    best_guess(page).tap()
    assert url_fields(page)["draft"] == "salet"
    undo(page)
    assert url_fields(page)["draft"] == "crane=g...y"


def test_not_accepted_leaves_out_the_typed_word_and_goes_on_saying_so(page, server):
    page.goto(f"{server}#rows=salet=..y.g&game=classic")
    type_word(page, "flint")
    tap_advice_button(page, "Not accepted?")
    page.reload()
    expect(page.locator("#messages")).to_contain_text("Left out: FLINT.")
    expect(page.locator("#count")).to_have_text("12 words left")
    button(page, "Put back").tap()
    expect(page.locator("#count")).to_have_text("13 words left")


def test_the_journal_replays_reviews_and_removes_without_harm(page, home):
    Journal().add(["salet", "fuzzy", "brick"], game="classic", date="2026-01-04")
    Journal().add(["crane", "brick"], game="classic", date="2026-01-05")
    with running_server(home) as url:
        page.goto(url)
        change_settings(page, mode="hard")
        open_from_menu(page, "Journal")
        button(page, re.compile("BRICK 2")).tap()
        expect(page.locator("#review .turn")).to_have_count(2)
        page.go_back()
        avoid_double_tap(page)
        button(page, "Remove").first.tap()
        expect(button(page, "Remove")).to_have_count(1)
        assert [game["guesses"][0] for game in json.loads(Journal().export())["games"]] == ["salet"]
        avoid_double_tap(page)
        button(page, "Undo", "#journal").tap()
        expect(button(page, "Remove")).to_have_count(2)
        for leave in (undo, lambda page: button(page, "New game").tap()):
            button(page, "Replay").first.tap()
            expect(page.locator("#playing")).to_have_text("Practice · Normal")
            leave(page)
            expect(page.locator("#playing")).to_have_text("NYT · Hard")
            open_from_menu(page, "Journal")


def test_a_pasted_row_cannot_win_a_practice_game(page, server):
    page.goto(f"{server}#rows=&practice=7")
    import_text(page, "moist=ggggg")
    expect(page.locator("#draft .typed")).to_have_count(5)
    assert (played_rows(page), draft_word(page)) == ([], "moist")


def test_the_servers_own_words_beat_a_game_that_was_once_chosen(page, home, file):
    page.add_init_script("""localStorage.wordsieve ??= '{"game":"classic","length":"6"}'""")
    with running_server(home, "--words", file("bat cat hat mat")) as url:
        page.goto(url)
        expect(page.locator("#count")).to_have_text("4 words left")
        expect(page.locator("[name=game] :checked")).to_have_text("As started")


def test_settings_show_the_game_in_force(page, server):
    def in_force():
        names = "game", "length", "boards"
        return [page.locator(f"[name={name}] :checked").text_content() for name in names]

    page.goto(f"{server}#rows=&game=nerdle&length=6")
    expect(page.locator("#count")).to_have_text(f"{len(Game.english(6).answers):,} words left")
    assert in_force() == ["English", "6", "1"]
    change_settings(page, game="Octordle")
    expect(page.locator("#playing")).to_have_text("Octordle · Normal")
    assert in_force() == ["Octordle", "5", "8"]
    for tab in page.locator(".tab").all():
        expect(tab).to_be_in_viewport(ratio=1)
    change_settings(page, game="classic")
    assert in_force() == ["Classic", "5", "1"]


def test_back_closes_a_sheet_on_the_first_screen_and_a_double_tap_does_not_fall_through(
    page, server
):
    page.goto(server)
    open_from_menu(page, "Settings")
    page.go_back()
    expect(page.locator("#settings")).to_be_hidden()
    avoid_double_tap(page)
    open_from_menu(page, "Settings")
    button(page, "Done").dblclick()
    assert (page.url.startswith(server), draft_word(page)) == (True, "")
    page.evaluate("history.back()")
    expect(page).to_have_url("about:blank")


@pytest.mark.parametrize(
    ("name", "content", "shown"),
    [
        ("clues.txt", "crane=..y.g\nmoist=.....", "Read 2 rows"),
        ("share.txt", "Wordle 1,000 2/6\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩", "Type your 2 guesses"),
        ("chat.txt", "01/02/2024, 21:15 - Ann: Wordle 1,000 1/6\n🟩🟩🟩🟩🟩", "Read 1 game"),
        ("games.csv", "date,guesses\n2024-02-21,salet vigor", "Read 1 game"),
    ],
)
@pytest.mark.parametrize("way", ["dropped on Settings", "pasted"])
def test_one_import_takes_anything_anywhere(page, server, name, content, shown, way):
    page.goto(f"{server}#rows=&game=classic")
    if way == "pasted":
        import_text(page, content)
    else:
        open_from_menu(page, "Settings")
        data = page.evaluate_handle(
            """([name, content]) => {
              const data = new DataTransfer();
              data.items.add(new File([content], name));
              return data;
            }""",
            [name, content],
        )
        page.locator("#settings-title").dispatch_event("drop", {"dataTransfer": data})
    expect(page.get_by_text(shown)).to_be_visible()
