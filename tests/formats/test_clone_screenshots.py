"""These tests check that screenshots in other games' styles are read correctly or refused."""

from itertools import product

import pytest
from drawing import plain_board, saved, screenshot
from PIL import ImageDraw, ImageFont
from support import CASES

from wordsieve import FileError, Game, read_screenshot

GAME = Game.named("absurdle")
ROWS = ["train=.....", "close=..y..", "dumpy=.g..g", "swamp=....."]
UPPER_CASE_ROWS = [row[:5].upper() + row[5:] for row in ROWS]
FONTS = [
    "DejaVuSansMono-Bold.ttf",
    "DejaVuSerif-Bold.ttf",
    "LiberationSerif-Regular.ttf",
    "NotoSansMono-Regular.ttf",
]


def load_font_or_skip(name, size):
    """Return the installed font with this name and size, or skip the test if it is missing."""
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        pytest.skip(f"the font {name} is not installed")


def clues_or_refusal(picture):
    """Return the clues that are read from a picture, or `refused` if it cannot be read."""
    try:
        return read_screenshot(picture, GAME).clues
    except FileError:
        return "refused"


def test_wide_pale_tiles_with_monospaced_letters(cli):
    ran = cli("filter --game absurdle --image", CASES / "adversary-light.png")
    assert ran.out.split() == ["buggy", "fuzzy"]
    reading = read_screenshot(CASES / "adversary-light.png", GAME)
    assert reading.clues == ["train=.....", "close=.....", "dumpy=.g..g"]
    assert (reading.doubts, reading.notes, reading.complete) == ([], [], True)


@pytest.mark.parametrize("page", ["white", "#121213"])
@pytest.mark.parametrize(("grey", "ink"), [("#d3d3d3", "black"), ("#787c7e", "white")])
@pytest.mark.parametrize("width", [59, 68, 77, 88])
def test_tiles_may_be_wide_or_pale(page, grey, ink, width):
    font = ImageFont.load_default(32)
    picture = plain_board(UPPER_CASE_ROWS, font, width=width, grey=grey, ink=ink, page=page)
    assert clues_or_refusal(saved(picture)) == ROWS


@pytest.mark.parametrize("name", [None, *FONTS])
def test_any_lettering_is_read_rightly_or_refused(name):
    outcomes = []
    for size, ink, (form, scale) in product(
        (17, 30), ("black", "white"), (("PNG", 1), ("JPEG", 1), ("JPEG", 0.6))
    ):
        font = load_font_or_skip(name, size) if name else ImageFont.load_default(size)
        outcomes.append(
            clues_or_refusal(saved(plain_board(UPPER_CASE_ROWS, font, ink=ink), form, scale))
        )
    assert [outcome for outcome in outcomes if outcome not in (ROWS, "refused")] == []
    assert "Serif" in str(name) or ROWS in outcomes


@pytest.mark.parametrize(
    ("rows", "style"),
    [
        (UPPER_CASE_ROWS, {"grey": "#e4e4e4", "ink": "white"}),
        (UPPER_CASE_ROWS[:1], {"grey": "#e4e4e4", "ink": "white", "page": "#121213"}),
        (ROWS, {}),
    ],
    ids=["faint", "faint on a dark page", "lower case"],
)
def test_the_word_list_does_not_make_up_letters_that_are_in_plain_view(rows, style):
    picture = saved(plain_board(rows, ImageFont.load_default(30), **style))
    with pytest.raises(FileError, match=r"cannot all be made out|no letters to read"):
        read_screenshot(picture, GAME)


def test_a_row_that_could_be_either_of_two_words_is_refused():
    font = ImageFont.load_default(32)
    picture = plain_board(["CRANE=.....", "PAINT=.g..."], font)
    other = plain_board(["CRANE=.....", "FAINT=.g..."], font)
    picture.paste(other, mask=picture.convert("L").point(lambda _: 128))
    with pytest.raises(FileError, match=r"Row 2 .* could be [FP]AINT or [FP]AINT"):
        read_screenshot(saved(picture), GAME)


def test_grey_tiles_that_look_like_the_page_are_read_correctly_or_refused():
    font = ImageFont.load_default(32)
    picture = plain_board(UPPER_CASE_ROWS, font, grey="#e4e4e4", page="#121213")
    assert clues_or_refusal(saved(picture)) in (ROWS, "refused")


def test_a_board_that_is_mostly_covered_is_refused():
    picture = screenshot(["crane=....y"], toast=(1.1, -0.1, 2.8, 1))
    with pytest.raises(FileError, match="nothing over the tiles"):
        read_screenshot(saved(picture), GAME)


def test_filled_tiles_that_are_empty_are_not_a_row():
    picture = plain_board(UPPER_CASE_ROWS, ImageFont.load_default(32), grey="#787c7e", ink="white")
    for place in range(2, 7):
        box = (80 * place, 62 * 6, 80 * place + 76, 62 * 6 + 58)
        ImageDraw.Draw(picture).rectangle(box, "#d3d3d3")
    assert clues_or_refusal(saved(picture)) == ROWS
