"""These tests check the unusual feedback rules, and unknown tiles, against their definitions."""

import random
import re
from itertools import product

import brute_force
import pytest

from wordsieve import AmbiguousInputError, Constraints, Game, InputError, score
from wordsieve.game.rules import COUNTS

WORDS = ["".join(letters) for letters in product("abc", repeat=5)]


def hide_some_tiles(rng, colours):
    """Return the colours with about three tiles in ten replaced by `?`."""
    return "".join("?" if rng.random() < 0.3 else colour for colour in colours)


def possible_rows(row):
    """Return every row that can be made by giving each `?` tile a colour."""
    return map("".join, product(*("gy." if colour == "?" else colour for colour in row)))


def count_lies(row, true):
    """Return the number of tiles in which a shown row differs from the true one."""
    return sum(map(str.__ne__, row, true))


@pytest.mark.parametrize("seed", range(4))
def test_an_unknown_tile_may_have_any_colour_in_the_words_the_facts_and_every_regex(seed):
    rng, start = random.Random(seed), Game.from_words(WORDS, mode="strict").start()
    for _ in range(60):
        guess = rng.choice(WORDS)
        row = hide_some_tiles(
            rng, rng.choice([score(guess, rng.choice(WORDS)), rng.choices("gy.", k=5)])
        )
        expected = [word for word in WORDS if score(guess, word) in set(possible_rows(row))]
        position = start.after(guess, row)
        known, regexes = position.constraints(), position.constraints().regexes()
        four = regexes.required, regexes.absent, regexes.green, regexes.misplaced
        assert position.candidates() == position.legal_guesses() == expected, (guess, row)
        assert [*filter(known.allows, WORDS)] == expected
        assert [w for w in WORDS if all(re.match(pattern, w) for pattern in four)] == expected
        chain = known.grep_chain()
        assert [w for w in WORDS if all(bool(re.search(p, w)) == must for p, must in chain)] == (
            expected
        )


def test_what_a_row_says_beside_an_unknown_copy_is_put_in_words():
    assert Constraints.from_clues(["geese=.y..?"]).facts()[-2:] == [
        "The word has at least one E, not counting place 5.",
        "The word has at most one E, not counting place 5.",
    ]


def test_a_player_is_held_only_to_the_known_colours_in_hard_mode():
    position = Game.classic(mode="hard").start().after("crane=.?y.g")
    assert {"abide", "raise"} <= {*position.legal_guesses()}
    assert "moist" not in position.legal_guesses()


def test_counts_are_those_of_mastermind():
    assert all(COUNTS(a, b) == brute_force.counts(a, b) for a in WORDS[::7] for b in WORDS)


@pytest.mark.parametrize(
    "typed",
    [
        "gyy..",
        ".y.gy",
        "122",
        "12",
        "1 2 2",
        "1,2,2",
        "1/2",
        "21100",
        "GYYRR",
        "🟥🟩🟨🟥🟨",
        "gyybb",
    ],
)
def test_counts_may_be_typed_in_any_order_or_as_numbers(typed):
    assert str(Game.named("word500").start().after("crane", typed).clues[0]) == "crane=gyy.."


@pytest.mark.parametrize(
    ("typed", "length", "error", "cause"),
    [
        ("123", 5, InputError, "do not fit a row of 5"),
        ("42", 5, InputError, "do not fit a row of 5"),
        ("gy.", 5, InputError, "not a reply for 5"),
        ("b...", 4, AmbiguousInputError, "black peg or no peg"),
        ("bbbb", 4, AmbiguousInputError, "black peg or no peg"),
        ("00005", 5, InputError, "how many are green"),
        ("bww.", 4, AmbiguousInputError, "black peg or no peg"),
        ("120", 3, AmbiguousInputError, "Type gyy or gy. instead"),
    ],
)
def test_counts_that_cannot_be_read_are_refused(typed, length, error, cause):
    with pytest.raises(error, match=cause):
        COUNTS.read(typed, length)


@pytest.mark.parametrize("feedback", ["counts", "lie"])
def test_the_words_that_fit_are_those_of_the_definition(feedback):
    rng, start = random.Random(0), Game.from_words(WORDS, feedback=feedback).start()

    def fits(guess, row, word):
        true = score(guess, word)
        if feedback == "counts":
            return any(sorted(each) == sorted(true) for each in possible_rows(row))
        return word != guess and any(count_lies(each, true) == 1 for each in possible_rows(row))

    for _ in range(80):
        guess, row = rng.choice(WORDS), "".join(rng.choices("gyy...?", k=5))
        found = start.after(guess, row).candidates()
        assert sorted(found) == sorted(w for w in WORDS if fits(guess, row, w))


def test_a_row_of_greens_wins_unless_the_game_goes_on():
    won = Game.classic(feedback="lie").start().after("light=ggggg")
    assert won.solved and won.candidates() == ["light"]
    for typed in ("crane=gggg!", "crane=ggggg!"):
        lied = won.game.start().after(typed)
        assert lied.candidates() == ["crank", "crate", "crave", "craze", "crone"]
    with pytest.raises(InputError, match="always wins"):
        Game.classic().start().after("crane=gggg!")
    later = won.after("night=.gggy")
    assert not later.solved and "fight" in later.candidates() and "light" not in later.candidates()


def test_a_tile_is_named_as_the_lie_just_when_every_word_agrees():
    rng, named = random.Random(1), 0
    for _ in range(20):
        position = Game.from_words(WORDS, feedback="lie").start()
        for guess in rng.sample(WORDS, 2):
            position = rng.choice(
                [p for p in position.split(guess).values() if not p.solved] or [position]
            )
        expected = [
            (row, place)
            for row, clue in enumerate(position.clues)
            for place in range(5)
            if all(score(clue.word, w)[place] != clue.colours[place] for w in position.candidates())
        ]
        assert position.certain_lies() == expected and len(position.notes()) == len(expected)
        named += len(expected)
    assert 0 < named < 40
