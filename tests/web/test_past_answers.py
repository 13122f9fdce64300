"""These tests cover fetching past answers for the page, from a fake NYT server on loopback."""

from datetime import date, timedelta

from phone import (
    best_guess,
    button,
    colour_draft,
    control_boxes,
    open_from_menu,
    running_server,
    tap_advice_button,
    tap_enter,
    type_word,
)
from playwright.sync_api import expect
from stand_in import standing_in

from wordsieve.game.days import History
from wordsieve.variants.nyt import consent, history


def test_the_page_offers_to_fetch_once_and_a_failed_fetch_leaves_the_advice(page, home):
    messages = page.locator("#messages")
    with standing_in() as nyt, running_server(home, past_answers=nyt.both) as url:
        page.goto(url)
        expect(best_guess(page)).to_be_visible()
        assert control_boxes(page)
        expect(button(page, "No")).to_be_visible()
        type_word(page, "adieu")
        tap_advice_button(page, "Rate it")
        expect(messages).to_contain_text("ADIEU")
        assert not button(page, "No").count()  # there is no room for both
        page.keyboard.press("Backspace")
        with page.expect_response("**/page/history"):
            button(page, "No").tap()
        with page.expect_response("**/page/history") as reply:
            page.reload()
        assert not reply.value.json()["offer"] and nyt.asked == []

        nyt.script[:] = [404] * 21
        open_from_menu(page, "Settings")
        page.locator("#automatic").tap()
        expect(page.locator("#fetch-status")).to_contain_text("answered 404")
        button(page, "Done").tap()
        expect(messages).to_contain_text("answered 404")
        expect(best_guess(page)).to_be_visible()
        button(page, "Dismiss").tap()
        expect(messages).to_be_empty()

        with page.expect_response(lambda reply: '"now"' in (reply.request.post_data or "")):
            page.reload()
        assert consent.load_fetch_settings().automatic and not history.known().missing_days(
            date.today()
        )
        expect(messages).to_be_empty()


def test_a_game_under_way_keeps_the_weights_that_it_began_with(page, home):
    def likeliest():
        with page.expect_response("**/api/filter") as reply:
            page.reload()
        return reply.value.json()["words"][0]

    def first_row():
        expect(best_guess(page)).to_be_visible()
        type_word(page, "crane")
        colour_draft(page, "..y.g")
        tap_enter(page)
        expect(page.locator(".likeliest")).to_be_visible()

    with running_server(home) as url:
        page.goto(url)
        first_row()
        favourite = likeliest()
        history.store(History({date.today() - timedelta(2): favourite}))  # as a fetch would
        assert likeliest() == favourite
        button(page, "New game").tap()
        first_row()
        assert likeliest() != favourite


def test_the_switch_says_when_a_game_has_nothing_to_fetch(page, new_server):
    page.goto(f"{new_server}#rows=&game=classic")
    open_from_menu(page, "Settings")
    page.locator("#automatic").tap()
    expect(page.locator("#automatic")).to_be_checked()
    expect(page.locator("#fetch-status")).to_contain_text("Nothing is fetched now")
