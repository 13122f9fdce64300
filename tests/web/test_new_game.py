"""These tests check that adding a single file to a copy of the package adds a whole game."""

import shutil

import pytest
from phone import best_guess, button, change_settings, colour_draft, running_server, tap_enter
from playwright.sync_api import expect
from support import ROOT, process

from wordsieve import score
from wordsieve.engine import library

DICE = """
from itertools import combinations_with_replacement

from wordsieve.game.variant import Variant
from wordsieve.game.spelling import Shades, Spelling, Terms
from wordsieve.game.variant import Lists, equally_likely


def lists(_):
    return Lists(equally_likely(map("".join, combinations_with_replacement("123456", 4))))


SHADES = Shades(("#0000ff", "#0000ff"), ("#aa5500", "#aa5500"), ("#111111", "#111111"))
TERMS = Terms("throw", "die", "in rising order", "blue", "orange", "black", "🟦🟧⬛", SHADES)
GAMES = [
    Variant(
        name="dice",
        label="Four dice",
        title="Dicedle",
        about="four dice in rising order",
        lists=lists,
        length=4,
        turns=5,
        spelling=Spelling(terms=TERMS),
        keys=("123", "456"),
    )
]
"""
"""This is the source of a new game, in which the player guesses four dice."""


@pytest.fixture(autouse=True)
def package_with_dice(tmp_path, monkeypatch):
    """Make subprocesses import a copy of the package that also has the dice game."""
    copy = shutil.copytree(ROOT / "src" / "wordsieve", tmp_path / "src" / "wordsieve")
    (copy / "variants" / "dice.py").write_text(DICE, "utf-8")
    (copy / "engine" / "lib").mkdir(exist_ok=True)
    shutil.copy(library._path(library.build_in_use()), copy / "engine" / "lib")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))


def test_the_new_game_plays_in_the_terminal():
    typed = f"6611\n1234 {score('1234', '1256')}\n1256 gggg\nk\n"
    ran = process("--game", "dice", typed=typed.encode())
    shown = ran.stdout.decode()
    assert "g blue, y orange, . black" in shown and "126 throws left" in shown
    assert "Best possible, win guaranteed" in shown and "Solved in 2 guesses" in shown
    assert "6611 is not in rising order" in ran.stderr.decode() and "Kept" in shown
    shared = process("review", "--game", "dice", "--share", "1234", "1256").stdout.decode()
    assert shared.startswith("Dicedle 2/5\n\n🟦🟦⬛⬛")
    assert process("journal").stdout.startswith(b"Four dice\n1 game")


def test_the_new_game_plays_on_the_page(page, home):
    with running_server(home) as url:
        page.goto(url)
        change_settings(page, game="dice")
        expect(page.locator("#count")).to_have_text("126 throws left")
        expect(page.locator("#playing")).to_contain_text("Four dice")
        expect(button(page, "Throws that fit")).to_be_visible()
        assert page.locator(".key:not(.wide)").all_inner_texts() == [*"123456"]
        guess = ""
        while guess != "2356":
            expect(page.locator("#details")).to_contain_text("Best possible, win guaranteed")
            guess = best_guess(page).inner_text()
            page.wait_for_timeout(360)
            best_guess(page).tap()
            colour_draft(page, score(guess, "2356"))
            tap_enter(page)
        expect(page.locator("#count")).to_have_text("Solved!")
        expect(page.locator("#boards .green").last).to_have_css(
            "background-color", "rgb(0, 0, 255)"
        )
