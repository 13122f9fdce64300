"""These tests cover the page's own behaviour, which is the same on the server and the site."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from drawing import saved, screenshot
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
    url_fields,
)
from playwright.sync_api import expect


def test_a_row_is_not_judged_until_it_is_confirmed(page, server):
    page.goto(f"{server}#rows=salet=..y.g&game=classic")
    expect(best_guess(page)).to_have_text("CLUNG")
    asked = []
    steps = page.evaluate("history.length")
    page.on("request", lambda request: "/api/" in request.url and asked.append(request))
    type_word(page, "flint")
    colour_draft(page, ".g..g")
    expect(page.locator("#count")).to_have_text("13 words left")
    assert all("flint" not in request.post_data for request in asked)
    tap_enter(page)
    assert played_rows(page)[1] == "flint=.g..g"
    # One history entry is the row's, and the other lets Back close a dialog.
    assert page.evaluate("history.length") == steps + 2


def test_a_correction_takes_one_tap(page, server):
    page.goto(f"{server}#rows=rigor=ygggg")
    expect(page.locator(".row")).to_have_accessible_name(re.compile("Letter 1 may be wrong"))
    button(page, re.compile("Fix it")).first.tap()
    expect(best_guess(page)).to_have_text("VIGOR")


def test_a_row_typed_on_a_real_keyboard_survives_a_reload_and_back_undoes_it(page, server):
    page.goto(f"{server}#rows=&game=classic")
    page.keyboard.type("cranw")
    for key in ["Backspace", "e", "Shift+Tab", "Space", "5", "Enter", "m", "o"]:
        page.keyboard.press(key)
    page.reload()
    assert (played_rows(page), url_fields(page)["draft"]) == (["crane=....g"], "mo")
    expect(page.locator("#draft button")).to_have_text(["M", "O"])
    page.go_back()
    assert url_fields(page) == {"rows": "crane=....g", "game": "classic"}
    page.go_back()
    assert url_fields(page) == {"game": "classic"}


def test_hard_mode_outlasts_back_a_bookmark_and_a_second_tab(page, server):
    other = page.context.new_page()
    other.goto(server)
    page.goto(server)
    page.keyboard.type("crane\n")
    change_settings(page, mode="hard")
    change_settings(other, theme="dark")
    for move in (page.go_back, lambda: page.goto(f"{server}#rows=salet=..y.g"), page.reload):
        move()
        expect(page.locator("#playing")).to_contain_text("Hard")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_released_settings_and_addresses_open(page, server):
    saved = (
        '{"game":"classic","length":"","boards":"2","language":"","mode":"normal","history":"on",'
        '"opener":"adieu","theme":"contrast","spoilers":"word"}'
    )
    page.add_init_script(f"localStorage.wordsieve ??= '{saved}'")
    page.goto(server)
    expect(best_guess(page)).to_have_text("ADIEU")
    expect(page.locator(".tab")).to_have_count(2)
    page.goto(f"{server}#rows=salet=..y.g&draft=fl&avoid=clung&exclude=flung&mode=normal")
    expect(best_guess(page)).to_have_text("BLING")
    expect(page.locator("#draft button")).to_have_text(["F", "L"])


def test_every_change_can_be_taken_back(page, server):
    page.goto(f"{server}#rows=crane=....g+moist=.....&game=classic")
    before = url_fields(page)
    first = button(page, re.compile("Edit row 1"))

    def edit():
        first.tap()
        colour_draft(page, "y")
        tap_enter(page)

    def delete_with_a_double_tap():
        first.tap()
        page.wait_for_timeout(360)
        button(page, "Delete this row").dblclick()
        assert url_fields(page) == before | {"rows": "moist=....."}

    for change in (
        edit,
        delete_with_a_double_tap,
        lambda: change_settings(page, length="6"),
        button(page, "New game").tap,
    ):
        change()
        assert url_fields(page) != before
        avoid_double_tap(page)
        button(page, "Undo", "#messages").tap()
        expect(page.locator("#messages")).to_be_empty()
        assert url_fields(page) == before
    first.tap()
    tap_advice_button(page, "Cancel")
    assert url_fields(page) == before
    best_guess(page).tap()
    before = url_fields(page)
    for name in ("Another word", "Not accepted?"):
        tap_advice_button(page, name)
        assert url_fields(page) != before
        avoid_double_tap(page)
        button(page, "Undo", "#messages").tap()
        expect(page.locator("#messages")).to_be_empty()
        assert url_fields(page) == before


def test_spoilers_come_a_step_at_a_time_and_typing_does_not_reveal_them(page, server):
    page.goto(server)
    change_settings(page, spoilers="count", game="classic")
    page.keyboard.type("the")
    assert url_fields(page)["draft"] == "the"
    page.reload()
    expect(page.locator("#count")).to_have_text("2,315 words left")
    tap_advice_button(page, "Hint")
    expect(page.locator("#advice")).to_contain_text("most worth trying")
    assert "salet" not in page.content().lower()
    tap_advice_button(page, "Best guess")
    best_guess(page).tap()
    tap_advice_button(page, "Another word")
    expect(best_guess(page)).to_have_text("REAST")


@pytest.mark.parametrize(
    ("name", "query", "settings"),
    [
        ("opener", "", {"opener": "planet"}),
        ("opener", "", {"opener": "<img src=x>"}),
        ("mode", "&boards=4", {"mode": "hard"}),
        ("mode", "&mode=banana", {}),
        ("length", "&length=99", {}),
    ],
)
def test_a_setting_that_does_not_fit_gets_a_note_and_play_goes_on(
    page, server, name, query, settings
):
    page.goto(f"{server}#rows={query}")
    change_settings(page, **settings)
    button(page, "See why").tap()
    expect(page.locator(f"#{name}-note")).to_contain_text("“")
    assert not re.search("--|`", page.locator("#settings").inner_text())
    expect(best_guess(page)).to_be_visible()
    assert page.locator("main img, dialog img").count() == 0


def test_editing_retypes_a_row_and_cancel_gives_the_draft_back(page, server):
    page.goto(f"{server}#rows=crane=....g&draft=mou&game=classic")
    page.locator(".row").tap()
    tap_advice_button(page, "Cancel")
    assert url_fields(page)["draft"] == "mou"
    page.locator(".row").tap()
    page.keyboard.type("slate1\n")
    assert (played_rows(page), url_fields(page)["draft"]) == (["slate=y...g"], "mou")


def test_back_only_closes_an_open_sheet(page, server):
    page.goto(server)
    page.keyboard.type("crane\n")
    open_from_menu(page, "Settings")
    page.evaluate("history.back()")
    expect(page.locator("#settings")).to_be_hidden()
    expect(page).to_have_url(re.compile("crane"))


def test_a_letter_that_the_keyboard_lacks_is_respelled(page, server):
    page.goto(f"{server}#rows=&language=de&length=6")
    expect(page.locator("#keyboard")).to_contain_text("Ö")
    page.keyboard.type("größe")
    assert url_fields(page)["draft"] == "grösse"


def test_markup_in_the_address_stays_text(page, server):
    page.goto(f"{server}#rows=<img/src/onerror=alert(1)>&draft=<b>")
    expect(page.locator("#messages")).to_contain_text("<img/src/onerror")
    assert page.locator("main img").count() == 0


def test_a_failure_marks_old_figures_and_offers_retry(page, server):
    page.goto(f"{server}#rows=salet=..y.g&game=classic")
    expect(best_guess(page)).to_be_visible()
    page.route("**/api/*", lambda route: route.abort())
    page.keyboard.type("clung22\n")
    expect(page.locator("#count")).to_have_text("13 words left (out of date)")
    expect(best_guess(page)).to_have_count(0)
    page.unroute("**/api/*")
    tap_advice_button(page, "Retry")
    expect(best_guess(page)).to_have_text("FLIRT")
    expect(page.locator("#messages")).to_be_empty()


def test_a_failed_review_can_be_asked_for_again(page, server):
    page.goto(f"{server}#rows=salet=..y.g+flint=ggggg&game=classic")
    page.route("**/api/review", lambda route: route.abort(), times=1)
    tap_advice_button(page, "Review")
    expect(page.locator("#review")).to_contain_text("Cannot reach")
    button(page, "Close").tap()
    tap_advice_button(page, "Review")
    expect(page.locator("#review")).to_contain_text("You played well")


def test_a_late_reply_is_dropped(page, server):
    held = []
    page.route("**/api/suggest", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/suggest"):
        page.goto(f"{server}#rows=&game=classic")
    page.keyboard.type("rigor22334455\n")
    expect(best_guess(page)).to_have_text("VIGOR")
    held[0].fulfill(json={"guess": "stale", "corrections": [], "notes": []})
    page.wait_for_timeout(200)
    expect(best_guess(page)).to_have_text("VIGOR")


def test_the_day_turns_at_the_players_own_midnight(browser, server):
    page = browser.new_page(timezone_id="Pacific/Auckland")
    page.clock.install(time="2026-03-01T10:59:00Z")  # a minute to midnight there
    with page.expect_request("**/api/suggest") as first:
        page.goto(server)
    with page.expect_request("**/api/suggest") as second:
        page.clock.fast_forward("02:00")
    days = [request.value.post_data_json["today"] for request in (first, second)]
    assert days == ["2026-03-01", "2026-03-02"]
    page.keyboard.type("crane\n")
    page.clock.fast_forward("24:00:00")
    expect(page.locator("#messages")).to_contain_text("the puzzle of Mar 2, 2026")
    page.close()


def test_no_runner_up_is_said_to_be_quicker(page, server):
    page.goto(f"{server}#rows=tiger=....y+crane=.y...&game=classic&mode=hard")
    risky = {"guess": "mound", "expected": 0.5, "win_probability": 0.5}

    def with_a_risky_one(route):
        route.fulfill(json=route.fetch().json() | {"alternatives": [risky]})

    page.route("**/api/suggest", with_a_risky_one)
    page.reload()
    page.locator(".claim").tap()
    expect(page.locator("#details")).to_contain_text("MOUNDloses 50 more games in 100")


FIND_SMALL_CONTROLS = """() => [...document.querySelectorAll("button, select, summary")]
  .map((target) => [target, target.getBoundingClientRect()])
  .filter(([target, box]) => box.height < 44 || (box.width < 44 && !target.matches(".key")))
  .filter(([, box]) => box.height)
  .map(([target]) => target.outerHTML)"""
"""This script returns the HTML of each control that is too small to tap."""


@pytest.mark.parametrize(
    ("theme", "width", "text"),
    [("light", 360, 100), ("dark", 360, 100), ("contrast", 360, 200), ("light", 1200, 100)],
)
def test_accessibility(page, server, theme, width, text):
    def check():
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        found = Axe().run(page).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(FIND_SMALL_CONTROLS) == []

    page.set_viewport_size({"width": width, "height": 640})
    page.goto(f"{server}#rows=salet=..y.g,.....&draft=clung=y.g..&game=classic&boards=2")
    open_from_menu(page, "Settings")
    page.get_by_label("Theme").select_option(theme)
    check()
    button(page, "Done").tap()
    expect(best_guess(page)).to_be_visible()
    check()
    page.goto(f"{server}#rows=salet=..y.g+flint=ggggg&game=classic")
    tap_advice_button(page, "Review")
    expect(page.locator("#review .turn").first).to_be_visible()
    check()


def test_the_words_alone_can_be_asked_for_from_the_first_screen_on(page, server):
    page.goto(f"{server}#rows=&game=classic")
    expect(page.locator("#prompt")).to_contain_text("your own game")
    tap_advice_button(page, "Words that fit")
    page.keyboard.type("salet355\n")
    expect(page.locator("#advice")).to_contain_text(re.compile("13 words left.*BLUNT BLURT"))
    assert "clung" not in page.content().lower()
    page.locator(".brief").tap()
    expect(page.locator("#words .words button")).to_have_count(13)
    assert "ikeliest" not in page.locator("body").inner_text()
    button(page, "FLINT").tap()
    assert url_fields(page)["draft"] == "flint"


def test_high_contrast_names_its_own_colours(page, server):
    page.goto(f"{server}#rows=rigor=ygggg&game=classic")
    change_settings(page, theme="contrast")
    expect(page.locator(".row")).to_have_accessible_name(re.compile("blue orange"))
    page.goto(f"{server}#rows=crane=.y..y+tired=..yy.+reply=yy..y&game=classic")
    expect(page.locator(".fix")).to_contain_text("orange")


FIND_CLIPPED_ELEMENTS = """() =>
  [...document.querySelectorAll("header *, :is(#advice, #messages, #draft, #tools) *")]
  .filter((part) => {
    const box = part.getBoundingClientRect();
    const spills =
      part.scrollWidth > part.clientWidth + 3 || part.scrollHeight > part.clientHeight + 3;
    return box.width && (box.left < 0 || box.right > 360 || (part.clientWidth && spills));
  })
  .map((part) => part.outerHTML)"""
"""This script returns the HTML of each element that overflows its box or the screen."""


@pytest.mark.parametrize(
    "query",
    [
        "crane=.y..y+tired=..yy.+reply=yy..y&mode=strict&history=off",
        "&length=15&draft=characteristics&mode=strict",
        "12%2B35=47=....yg.y&game=nerdle&draft=9*8-7%3D65=",
        "&boards=8&draft=crane",
    ],
)
def test_nothing_is_cut_off(page, server, query):
    page.goto(f"{server}#rows={query}")
    final_best_guess(page)
    assert page.evaluate(FIND_CLIPPED_ELEMENTS) == [] and control_boxes(page)


def test_a_win_that_the_earlier_rows_rule_out_is_questioned(page, server):
    page.goto(f"{server}#rows=tares=.....+stare=ggggg&game=classic")
    expect(page.locator("#messages")).to_contain_text("No listed word gives all these colours")
    expect(page.locator("#announcer")).to_have_text("Solved! You won in 2 guesses.")
    # The regexes are asked for only once the count has been drawn.
    with page.expect_request(lambda asked: "regex" in asked.url and "yyyyy" in asked.post_data):
        page.goto(f"{server}#rows=tares=yyyyy+stare=ggggg&game=classic")
    expect(page.locator("#messages")).to_be_empty()


def test_many_doubts_about_a_picture_are_counted_and_leave_undo_in_view(page, server, file):
    picture = screenshot(["crane=.....", "doubt=....g"], toast=(1.1, -0.5, 2.8, 0.72))
    page.goto(f"{server}#rows=&game=classic")
    open_from_menu(page, "Import")
    page.locator("#file").set_input_files(file(saved(picture), "a.png"))
    expect(page.locator("#messages")).to_contain_text("2 more marked tiles need a look")
    expect(button(page, "Undo", "#messages")).to_be_in_viewport()


def test_an_offensive_word_is_masked_and_not_on_offer(page, url):
    page.goto(f"{url}#rows=sater=.y...+ninja=gg..g")
    expect(page.locator(".guess.best b")).to_have_text("NIGUA")
    tap_advice_button(page, "Words that fit")
    page.locator(".brief").tap()
    expect(page.locator("#word-list b")).to_have_text(["NIGUA", "NIOZA", "N***A"])
    assert "NIGGA" not in page.locator("body").inner_text().upper()


def test_a_key_is_not_greyed_while_an_unknown_tile_may_be_its_letter(page, server):
    page.goto(f"{server}#rows=canny=g.?.y&game=classic")
    expect(page.locator("#keyboard .grey")).to_have_text(["A"])
