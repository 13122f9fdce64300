"""These tests check that the page's Import reads every file that `journal import` reads."""

import json
import zipfile
from io import BytesIO

import pytest
from phone import button, open_from_menu
from playwright.sync_api import expect
from support import CASES

SHARE = "Wordle 1,500 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"


@pytest.fixture(params=["new_server", pytest.param("site", marks=pytest.mark.thorough)])
def url(request):
    """Return the URL of a page whose journal is empty."""
    return request.getfixturevalue(request.param)


def slack_export():
    """Return a zipped Slack export whose bytes contain an equals sign, as a file of clues does."""
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("users.json", json.dumps([{"id": "U1", "real_name": "Zoë"}]))
        archive.writestr("a=b/2025-07-28.json", json.dumps([{"user": "U1", "text": SHARE}]))
    return data.getvalue()


def export_games(page):
    """Export the journal from the page, and return its games."""
    with page.expect_download() as download:
        button(page, "Export").tap()
    return json.loads(download.value.path().read_text("utf-8"))["games"]


def test_archives_and_tables_go_to_the_journal(page, url, file):
    files = [
        (CASES / "small-chat.zip", "Added 2"),
        (file(slack_export(), "slack.zip"), "Added 1"),
        (file("guesses\nslate=..... crony=ggggg\nirate=ggggg\n", "clues.csv"), "Added 2"),
        (CASES / "semicolons-and-line-break.csv", "Added 1"),
    ]
    page.goto(f"{url}#rows=&game=classic")
    for path, added in files:
        page.set_input_files("#file", path)
        expect(page.locator("#journal")).to_contain_text(added)
    games = export_games(page)
    scores = {game["player"]: len(game["grid"]) for game in games if "grid" in game}
    assert scores == {"Ida": 3, "Omar": 2, "Zoë": 2}
    words = sorted(game["guesses"] for game in games if "guesses" in game)
    assert words == [["irate"], ["slate", "crony"], ["stare", "cloud", "vouch"]]


@pytest.mark.parametrize(
    "text", ["guesses\nslate=..... crony=ggggg\nirate=ggggg", "slate\ncrony\n\nirate"]
)
def test_a_pasted_list_of_games_needs_no_dates(page, url, text):
    page.goto(f"{url}#rows=&game=classic")
    open_from_menu(page, "Import")
    page.locator("#pasted").fill(text)
    page.locator("#read-text").tap()
    expect(page.locator("#journal")).to_contain_text("Added 2")
    assert sorted(game["guesses"] for game in export_games(page)) == [["irate"], ["slate", "crony"]]
