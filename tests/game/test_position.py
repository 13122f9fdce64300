"""These tests cover the bundled word lists, and how positions follow from clues and hints."""

import hashlib

import pytest
from support import reference_rows

from wordsieve import Constraints, Game, InputError, LimitError


@pytest.mark.parametrize(
    ("words", "checksum"),
    [
        (
            lambda: Game.nyt().guesses,
            "ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320",
        ),
        (
            lambda: Game.classic().answers,
            "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee",
        ),
        (
            lambda: Game.classic().guesses,
            "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579",
        ),
    ],
)
def test_bundled_lists(words, checksum):
    text = "".join(f"{word}\n" for word in sorted(words()))
    assert hashlib.sha256(text.encode()).hexdigest() == checksum


@pytest.mark.parametrize("length", [2, 6, 15])
def test_the_dictionary_has_every_length(length):
    assert {len(word) for word in Game.english(length).guesses} == {length}


@pytest.mark.parametrize("make", [lambda: Game.english(16), lambda: Game.classic(turns=0)])
def test_limits(make):
    with pytest.raises(LimitError):
        make()


def test_games_and_positions_are_values():
    start = Game.classic().start()
    assert start.after("salet", "..y.g") == Game.classic().start().after("SALET=00102")
    assert len(start.candidates()) == 2315
    assert Game.classic() != Game.classic(mode="hard")


@pytest.mark.parametrize(
    ("mode", "clue", "word", "legal"),
    [
        ("hard", "cecum=g.y..", "candy", False),
        ("hard", "tarse=.g..y", "pagle", True),
        ("hard", "tarse=.g..y", "taste", True),
        ("strict", "tarse=.g..y", "pagle", False),
        ("normal", "cecum=g.y..", "jumpy", True),
    ],
)
def test_modes(mode, clue, word, legal):
    position = Game.nyt(mode=mode).start().after(clue)
    assert (word in position.legal_guesses()) == legal
    assert bool(position.after(word, ".....").notes()) != legal


def test_other_guesses_take_over_when_no_answer_fits():
    position = Game.classic().start().after("guans=gggg.")
    assert position.candidates() == ["guana", "guano"]
    assert position.off_list
    assert "No listed answer fits" in position.notes()[0]


def test_a_grey_hint_allows_the_copies_that_clues_show():
    position = Game.classic().start().after("threw=gggg.")
    assert position.candidates() == ["three"]
    assert "three" not in position.given(Constraints.from_hints(grey="e")).candidates()
    narrowed = Game.classic().start().after("thren=gggg.").given(Constraints.from_hints(grey="e"))
    assert narrowed.candidates() == ["threw"]


def test_a_guess_of_the_wrong_length_is_refused():
    with pytest.raises(InputError, match="6 letters"):
        Game.classic().start().after("planet", "......")


def test_real_games_keep_their_answer():
    games, start = reference_rows("real-games.tsv"), Game.nyt().start()
    assert len(games) == 364
    for game in games:
        position = start
        for clue in game["clues"].split():
            position = position.after(clue)
        assert game["answer"] in position.candidates()
