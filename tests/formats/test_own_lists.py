"""These tests check how a user's word list decides the word length and whether accents matter."""

import pytest
from support import CASES, reference

from wordsieve import Game

MOSTLY_SIX_LETTERS = CASES / "mostly-six-letters.txt"
UNACCENTED_PORTUGUESE = CASES / "plain-pt.txt"


def test_a_list_mostly_of_one_length_is_a_game_of_that_length():
    game = Game.from_files(MOSTLY_SIX_LETTERS)
    assert game.answers == tuple(MOSTLY_SIX_LETTERS.read_text().split()[:12])
    assert game.notes == (
        f"2 words in {MOSTLY_SIX_LETTERS}, such as APPLE, are left out, for not having 6 letters.",
    )


def test_a_length_that_is_given_wins():
    game = Game.from_files(MOSTLY_SIX_LETTERS, length=5)
    assert (game.answers, game.notes) == (("apple", "lemon"), ())


def test_the_answers_main_length_selects_words_from_a_dictionary(cli, file):
    words = file("cat\ndog\napple\nlemon\nplanet\nsilver\nbalance\n", "words.txt")
    game = Game.from_files(words, MOSTLY_SIX_LETTERS)
    assert (game.length, len(game.answers)) == (6, 12)
    ran = cli("filter --answers", MOSTLY_SIX_LETTERS)
    assert len(ran.out.split()) == 12 and ran.err.count("such as APPLE") == 1


def test_a_dictionary_of_many_lengths_is_cut_to_five(file):
    others = [word for length in (6, 7, 8) for word in Game.english(length).guesses[:400]]
    game = Game.from_files(file("\n".join(["apple", *others])))
    assert (game.answers, game.notes) == (("apple",), ())


@pytest.mark.parametrize(("name", "count"), [("scrabble.txt", 9330), ("20k.txt", 2570)])
def test_real_dictionaries_are_cut_to_five(name, count):
    game = Game.from_files(reference(f"lists/{name}"))
    assert (game.length, len(game.answers)) == (5, count)


@pytest.mark.parametrize("options", ["--words", "--language pt --words", "--language pt --answers"])
def test_a_list_with_no_accents_ignores_them(cli, options):
    ran = cli(f"filter limão=...gg {options}", UNACCENTED_PORTUGUESE)
    assert (ran.out.split(), ran.err) == (["pavao"], "")


def test_a_list_in_memory_with_no_accents_ignores_them():
    start = Game.from_words(UNACCENTED_PORTUGUESE.read_text().split()).start()
    assert start.after("limão=...gg").candidates() == ["pavao"]


def test_accents_that_are_asked_for_are_kept():
    start = Game.from_files(UNACCENTED_PORTUGUESE, accents="keep").start()
    assert start.after("limão=...gg").candidates() == []


def test_one_accent_in_either_file_keeps_them_all(file):
    game = Game.from_files(file("avião\nporta\n"), UNACCENTED_PORTUGUESE)
    assert game.spelling.word("limão") == "limão"


def test_a_letter_of_the_languages_alphabet_is_not_folded_like_an_accent(file):
    start = Game.from_files(file("señal\narbol\nsenos\n"), language="es").start()
    assert start.after("árbol=ggggg").candidates() == ["arbol"]
    assert start.after("señor=ggg..").candidates() == ["señal"]


def test_a_short_list_of_mixed_lengths_says_which_words_are_left_out(file):
    game = Game.from_files(file("fig pear plum apple mango banana cherry"))
    assert game.answers == ("apple", "mango") and "5 words in" in game.notes[0]
