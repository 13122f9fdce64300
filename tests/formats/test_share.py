"""These tests check parsing the text that Wordle's Share button copies."""

from datetime import date

import pytest
from support import CASES

from wordsieve import InputError
from wordsieve.formats.share import ShareText, complete_shares_in, parse_share

GRID = "⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
ROWS = [".y...", "ggggg"]


@pytest.mark.parametrize(
    "number",
    ["1,234", "1.234", "1 234", "1\xa0234", "1\u202f234", "1234", "#1234", "1,234 🎉", "🎉 1,234"],
)
def test_the_puzzle_number_is_read_in_any_style(number):
    share = parse_share(f"Wordle {number} 2/6*\n\n{GRID}")
    assert (share, share.day) == (ShareText(ROWS, 1234, hard=True), date(2024, 11, 4))


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 200 2/6\r\n⬜\ufe0f🟦⬜\ufe0f⬜\ufe0f⬜\ufe0f\r\n🟧🟧🟧🟧🟧",
        "> Wordle 200 2/6\n> \n> ⬛🟨⬛⬛⬛ ||SALET|| 102 left\n> 🟩🟩🟩🟩🟩 phew!",
        f"**Wordle 200 2/6**\n{GRID}\n\nWordleBot\nSkill 99/99\nLuck 50/99",
        "Wordle 200 2/6 ⬛🟨⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "Wordle 200 2/6\n:white_large_square::blue_square:"
        + ":black_large_square:" * 3
        + "\n"
        + ":large_green_square: " * 5,
    ],
)
def test_share_text_altered_by_chat_apps_is_read(text):
    assert parse_share(text) == ShareText(ROWS, 200)


@pytest.mark.parametrize(
    "text", ["hello", f"Wordle 200 3/6\n{GRID}", f"Wordle 200 2/6\n{GRID}\n" * 2, f"⬛⬛\n{GRID}"]
)
def test_malformed_share_text_is_refused(text):
    with pytest.raises(InputError):
        parse_share(text)


@pytest.mark.parametrize("name", ["Not Wordle", "Crosswordle", "Wordle 🇫🇷"])
def test_a_clones_number_is_not_the_nyts(name):
    text = f"{name} 61 2/6\n{GRID}"
    assert parse_share(text) == ShareText(ROWS, is_clone=True)
    assert [
        share.number for share in complete_shares_in(f"{text}\nphew Wordle 1,234 2/6\n{GRID}")
    ] == [1234]


def test_reviews_of_a_clone_a_chat_and_nerdle(cli):
    def review(name, words="plumb tulip"):
        return cli(f"review {words} --seconds 0.1 --share --grid", CASES / f"share-{name}.txt")

    assert review("clone").out.startswith("Wordle 2/6")
    assert review("chat").out.startswith("Wordle 1,717 2/6")
    assert "2 games, and none of them fit" in review("chat", "crane tulip").err
    assert "8 tiles" in review("nerdle").err
