"""These tests check reading clues from screenshots in the NYT's themes."""

import re

import pytest
from drawing import THEMES, saved, screenshot
from PIL import Image
from support import reference, reference_rows

from wordsieve import FileError, Game, LimitError, read_screenshot

EVERY_LETTER = [
    "brick=..g..",
    "glent=y...g",
    "jumpy=.....",
    "vozhd=.y...",
    "waqfs=gg..y",
    "taxes=ggggg",
]
"""These clues use every letter from A to Z between them."""
GAME = Game.nyt(history=False)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("size", "form", "scale"),
    [((1170, 2100), "PNG", 1), ((1170, 2100), "JPEG", 0.25), ((3840, 2160), "WEBP", 0.5)],
)
def test_themes_formats_and_scales(theme, size, form, scale):
    picture = saved(screenshot(EVERY_LETTER, theme, size=size), form, scale)
    assert read_screenshot(picture, GAME).clues == EVERY_LETTER


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("rows", [0, 2])
def test_empty_and_unsubmitted_rows_are_not_clues(theme, rows):
    reading = read_screenshot(saved(screenshot(EVERY_LETTER[:rows], theme, typed="crane")), GAME)
    assert (reading.clues, reading.complete, reading.notes) == (EVERY_LETTER[:rows], True, [])


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_hidden_tiles_are_named_and_not_guessed(cli, file, theme):
    ran = cli(
        "filter --image",
        file(saved(screenshot(EVERY_LETTER[:3], theme, toast=(1.1, -0.1, 2.8, 1)))),
    )
    assert ran.status == 0 and re.search(r": \w{5}=.\?\?\?\S ", ran.err)
    covered = [place for place in range(1, 6) if f"Row 1, tile {place} is covered" in ran.err]
    assert covered == [2, 3, 4]


def test_partly_covered_tiles_are_read_and_named():
    reading = read_screenshot(
        saved(screenshot(EVERY_LETTER[:3], toast=(1.1, -0.5, 2.8, 0.72))), GAME
    )
    assert reading.clues == EVERY_LETTER[:3]
    assert [(doubt.row, doubt.place) for doubt in reading.doubts] == [(1, 2), (1, 3), (1, 4)]


def test_a_word_that_is_not_in_the_list_is_reported_as_doubtful():
    reading = read_screenshot(saved(screenshot(["crxne=....."])), GAME)
    assert [(doubt.row, doubt.place) for doubt in reading.doubts] == [(1, 3)]


def test_a_board_of_six_columns_needs_a_six_letter_game():
    picture = saved(screenshot(["planet=g....y", "potato=gg..y."], length=6))
    with pytest.raises(FileError, match="6 columns"):
        read_screenshot(picture, GAME)
    assert read_screenshot(picture, Game.english(6)).clues[0] == "planet=g....y"


@pytest.mark.parametrize("command", ["filter", "regex", "suggest", "solve", "review"])
def test_commands_show_what_was_read(cli, file, command):
    ran = cli(
        f"{command} --game classic --image",
        file(saved(screenshot(["salet=..y.g"])), "misnamed.jpg"),
    )
    assert ran.status == 0 and "salet=..y.g" in ran.err


def test_damaged_boardless_and_oversized_pictures_are_refused():
    whole = saved(screenshot([]))
    blank = Image.new("RGB", (300, 300))
    share_grid = saved(screenshot(["     =gy...", "     =ggggg"]))
    for data in (b"", b"words", whole[:500], saved(blank), saved(blank, "GIF"), share_grid):
        with pytest.raises(FileError):
            read_screenshot(data, GAME)
    for data in (saved(Image.new("1", (7000, 6000))), b"0" * 20_000_001):
        with pytest.raises(LimitError):
            read_screenshot(data, GAME)


def test_real_screenshots():
    for label in reference_rows("screenshots/labels.tsv"):
        try:
            read = " ".join(read_screenshot(reference(f"screenshots/{label['file']}"), GAME).clues)
        except FileError:
            read = "no board"
        assert read == label["clues"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("grey", ["#a4aec4", "#94a3b8", "#334155"])
def test_bluish_grey_tiles_are_read_as_grey(theme, grey):
    for rows in (EVERY_LETTER[:3], ["jumpy=....."]):
        picture = saved(screenshot(rows, theme, **{".": grey}), "JPEG", 0.5)
        assert read_screenshot(picture, GAME).clues == rows


@pytest.mark.parametrize(
    ("theme", "own"),
    [
        ("light", {"plain": "#ffffff"}),
        ("dark", {"plain": "#121213"}),
        ("dark", {"plain": "#3a3a3c"}),
        ("light", {"y": "#f97316"}),
        ("light", {".": "#3b82f6"}),
        ("dark", {"y": "#820458"}),
        ("dark", {"y": "#a0a0a0"}),
    ],
)
def test_colours_that_could_be_mistaken_are_refused(theme, own):
    with pytest.raises(FileError, match=r"(?i)type the rows"):
        read_screenshot(saved(screenshot(EVERY_LETTER[1:2], theme, **own)), GAME)
