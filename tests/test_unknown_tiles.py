"""Rows with a tile whose colour the player does not know."""

import random
import re
from collections import Counter
from itertools import product

import brute_force
import pytest
from support import after

import wordsieve
from wordsieve import Game, InputError, score

HARD = Game.classic(mode="hard")


def test_a_row_that_the_game_went_on_from_did_not_win(cli):
    clues = "--game classic --turns 3 'crane=gggg?' moist=....."
    assert cli(f"filter {clues}").out.split() == ["crank"]
    assert cli(f"suggest {clues} --json").json["guess"] == "crank"


@pytest.mark.parametrize("feedback", ["colours", "counts"])
def test_the_last_row_may_have_won_until_another_guess_is_asked_for(feedback):
    position = Game.classic(feedback=feedback).start().after("crane=ggg??")
    assert "crane" in position.candidates()
    advice = wordsieve.suggest(position)
    assert "crane" not in [advice.guess, *(each.word for each in advice.candidates)]
    assert "crane" not in position.after("moist", "?????").candidates()


def test_the_regexes_leave_out_a_word_that_did_not_win():
    position = after(Game.classic().start(), "crane=ggg?? moist=.....")
    pattern, known = position.constraints().regexes().combined, position.constraints()
    assert [w for w in position.game.answers if re.match(pattern, w)] == position.candidates()
    assert not known.allows("crane") and "The word is not CRANE." in known.facts()


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "first"])
def test_hard_mode_advice_is_accepted_whatever_the_unknown_colour(strategy):
    position = HARD.start().after("burst=..?g.")
    advice = wordsieve.suggest(position, strategy)
    assert len(position.candidates()) == 87 and not advice.proved and not advice.notes
    for guess, answer in product([advice, *advice.alternatives], position.candidates()):
        assert brute_force.is_legal("hard", guess.guess, "burst", score("burst", answer))


def test_nothing_is_promised_when_every_useful_word_may_be_refused():
    strict = Game.from_words(["abz", "acz", "dbz"], mode="strict").start().after("abz=??g")
    advice = wordsieve.suggest(strict, seconds=None)
    assert not (advice.guaranteed or advice.proved) and "may refuse" in advice.notes[0]


@pytest.mark.parametrize("task", [wordsieve.tree, wordsieve.prove])
def test_trees_and_proofs_need_to_know_which_guesses_are_legal(task):
    with pytest.raises(InputError, match="every colour"):
        task(after(HARD.start(), "burst=..?g. climb=....."))
    assert task(after(HARD.start(), "burst=..?g. horse=.gggg")).guess == "worse"


def test_an_unknown_tile_may_hide_the_lie(cli):
    clues = "snort=.y.y. trunk=.y..g 'rival=yy..?' derby=...y."
    found = cli(f"filter --json --game classic --feedback lie --turns 5 {clues}").json
    assert (found["words"][0], found["probabilities"]) == ("brick", pytest.approx([2 / 3, 1 / 3]))


def test_chances_under_lies_are_those_of_drawing_the_lie_evenly():
    rng, words = random.Random(0), ["".join(letters) for letters in product("abc", repeat=4)]
    start = Game.from_words(words, feedback="lie").start()
    for _ in range(40):
        guess, row, ways = rng.choice(words), "".join(rng.choices("gy..??", k=4)), Counter()
        for word, place, false in product(words, range(4), "gy."):
            true = score(guess, word)
            shown = true[:place] + false + true[place + 1 :]
            if (
                word != guess
                and shown != true
                and re.fullmatch(re.escape(row).replace("\\?", "."), shown)
            ):
                ways[word] += 1
        if row != "gggg":
            chances = start.after(guess, row).probabilities()
            assert chances == pytest.approx({word: n / ways.total() for word, n in ways.items()})
            assert [*chances.values()] == sorted(chances.values(), reverse=True)


def test_a_review_rates_what_the_player_knew():
    position = Game.classic().start().after("salet=?.?.g")
    advised = wordsieve.suggest(position, seconds=None).guess
    review = wordsieve.review(["salet=?.?.g", advised, "built"], "classic", seconds=None)
    first, second, _ = review.turns
    assert (first.colours, first.luck, first.remaining) == (
        "?.?.g",
        None,
        len(position.candidates()),
    )
    assert second.skill == 100 and not review.notes
