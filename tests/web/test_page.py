import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from drawing import saved, screenshot
from playwright.sync_api import expect

from wordsieve import score


def colour(page, row, colours):
    for place, taps in enumerate(map(".yg".index, colours), 1):
        for _ in range(taps):
            page.get_by_role("button", name=f"Row {row}, letter {place}:").click()


def best(page):
    return page.locator("button.guess b")


def test_a_whole_game_and_its_review(page, url):
    page.goto(f"{url}#rows=&game=classic")
    for row in range(1, 7):
        expect(best(page)).to_be_visible()
        guess = best(page).inner_text().lower()
        best(page).click()
        colour(page, row, score(guess, "brick"))
        if guess == "brick":
            break
    expect(page.locator("#count")).to_have_text("Solved!")
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("#review h2")).to_contain_text("skill 100")
    expect(page.locator("#review .bar.luck")).to_have_count(row)


def test_a_correction_takes_one_tap(page, url):
    page.goto(f"{url}#rows=rigor=ygggg")
    expect(page.locator(".suspect")).to_have_accessible_name(
        re.compile("letter 1: R, yellow, may be wrong")
    )
    page.get_by_role("button", name="Fix it").first.click()
    expect(best(page)).to_have_text("VIGOR")


def test_the_keyboard_alone_then_reload_and_back(page, url):
    page.goto(f"{url}#rows=&game=classic")
    expect(best(page)).to_have_text("SALET")
    page.keyboard.type("cranw")
    for key in ["Backspace", "e", "Enter", "Shift+Tab", "Shift+Tab", "Space", "Space"]:
        page.keyboard.press(key)
    page.keyboard.type("mo")
    page.reload()
    expect(page.get_by_role("button", name="letter 5: E, green")).to_be_visible()
    expect(page.locator(".tile.typed")).to_have_text(["M", "O"])
    page.go_back()
    expect(page.get_by_role("button", name="letter 5: E, yellow")).to_be_visible()


def test_editing_and_deleting_rows(page, url):
    page.goto(f"{url}#rows=crane=....g+moist=.....")
    page.get_by_role("button", name="Edit row 1").click()
    for letter in "BLAZE":
        page.locator("#keyboard").get_by_role("button", name=re.compile(f"^{letter}(,|$)")).click()
    page.get_by_role("button", name="Delete row 2").click()
    expect(page).to_have_url(f"{url}#rows=blaze=....g")


def test_spoilers_come_a_step_at_a_time_and_settings_are_remembered(page, url):
    page.goto(url)
    page.get_by_label("Show").select_option("count")
    page.get_by_role("button", name="Settings").click()
    page.locator("[name=game]").select_option("classic")
    page.goto("about:blank")
    page.goto(url)
    expect(page.locator("#count")).to_have_text("2,315 words left")
    page.get_by_role("button", name="Give me a hint").click()
    expect(page.locator("#best")).to_contain_text("starts with S")
    assert "SALET" not in page.locator("body").inner_text()
    page.get_by_role("button", name="Show the word").click()
    page.get_by_role("button", name="Another word").click()
    expect(best(page)).to_have_text("REAST")


def test_markup_stays_text(page, url):
    page.goto(f"{url}#rows=<img/src/onerror=alert(1)>&draft=<b>")
    expect(page.locator("#messages")).to_contain_text("<img/src/onerror")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("My first word").fill("<img src=x>")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#messages")).to_contain_text("<img src=x>")
    assert page.locator("main img").count() == 0


def test_a_late_reply_is_dropped(page, url):
    held = []
    page.route("**/api/suggest", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/suggest"):
        page.goto(f"{url}#rows=rigor=.ggg.&game=classic")
    colour(page, 1, "....g")
    expect(best(page)).to_have_text("VIGOR")
    held[0].fulfill(json={"guess": "stale", "corrections": [], "notes": []})
    page.wait_for_timeout(200)
    expect(best(page)).to_have_text("VIGOR")


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
@pytest.mark.parametrize("width", [360, 1200])
def test_accessibility(page, url, theme, width):
    def check():
        found = Axe().run(page).response["violations"]
        assert [
            (v["id"], v["nodes"][0]["html"])
            for v in found
            if v["impact"] in ("serious", "critical")
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{url}#rows=salet=..y.g&game=classic")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Theme").select_option(theme)
    check()
    page.get_by_role("button", name="Done").click()
    page.get_by_text("What is known").click()
    expect(best(page)).to_be_visible()
    check()
    page.goto(f"{url}#rows=salet=..y.g+flint=ggggg&game=classic")
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("#review .turn").first).to_be_visible()
    check()


def test_several_boards_in_another_language(page, url):
    page.goto(url)
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Boards").select_option("2")
    page.get_by_label("Language").select_option("ru")
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".key").first).to_have_text("Й")
    best(page).click()
    page.get_by_role("button", name="Board 2, row 1, letter 1:").click()
    expect(page).to_have_url(re.compile(r"=\.\.\.\.\.,y\.\.\.\.&boards=2"))
    expect(page.locator("#count")).to_contain_text("+")


def test_a_chosen_screenshot_fills_the_board(page, url, file):
    page.goto(url)
    expect(best(page)).to_be_visible()
    page.locator("#picture").set_input_files(file(b"not a picture", "a.png"))
    expect(page.locator("#messages")).to_contain_text("not a PNG")
    page.locator("#picture").set_input_files(file(saved(screenshot(["rigor=.gggg"])), "b.png"))
    expect(best(page)).to_have_text("VIGOR")
    expect(page.locator("#messages")).to_contain_text("Read 1 row")
