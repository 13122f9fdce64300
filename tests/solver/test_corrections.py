"""These tests cover the corrections that advice offers for mistyped colours and words."""

import wordsieve
from wordsieve import Game


def advice_after(game, clues):
    """Return the advice of the `first` strategy after these space-separated clues."""
    position = game.start()
    for clue in clues.split():
        position = position.after(clue)
    return wordsieve.suggest(position, "first")


def test_a_miscoloured_repeated_letter_is_corrected(cli):
    ran = cli("suggest rigor=ygggg --json")
    assert (ran.status, ran.json["guess"]) == (1, None)
    assert ran.json["corrections"][0]["clues"] == ["rigor=.gggg"]
    assert ran.json["corrections"][0]["question"] == "Row 1: was the first R of RIGOR grey?"


def test_a_mistake_in_an_earlier_row_is_corrected():
    found = advice_after(Game.classic(), "salet=y.... crony=.yy.. rigor=.gggg").corrections
    assert found[0].clues == ["salet=.....", "crony=.yy..", "rigor=.gggg"]


def test_a_slip_is_only_mentioned_while_an_unlikely_word_fits():
    result = advice_after(Game.nyt(history=False), "crane=..... built=..... mossy=gg.gg")
    assert result.guess == "mopsy"
    assert {len(correction.changes) for correction in result.corrections} == {1}


def test_nothing_is_suspected_while_a_likely_word_fits():
    assert advice_after(Game.nyt(history=False), "rigor=.gggg").corrections == []


def test_a_misspelt_guess_gets_a_suggestion():
    assert "Did you mean CRANE" in advice_after(Game.classic(), "crnae=.....").notes[0]
